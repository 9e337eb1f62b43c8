//! Splits Molang source into tokens.

use super::Mistake;

/// Longer symbols come first, so that `<=` is not read as `<`.
const SYMBOLS: [&str; 26] = [
    "->", "??", "&&", "||", "==", "!=", "<=", ">=", "<", ">", "=", "!", "?", ":", "+", "-", "*",
    "/", "(", ")", "[", "]", "{", "}", ",", ";",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Number(f32),
    Text(&'a str),
    /// A name with its dots, as written.
    Name(&'a str),
    Symbol(&'static str),
    End,
}

/// Each token with its byte offset. The last is always [`Token::End`].
pub(super) fn tokens(source: &str) -> Result<Vec<(Token<'_>, usize)>, Mistake> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let at = source.len() - rest.len();
        let (token, length) = token(rest, first).map_err(|message| Mistake { at, message })?;
        tokens.push((token, at));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, source.trim_end().len()));
    Ok(tokens)
}

fn token(rest: &str, first: char) -> Result<(Token<'_>, usize), String> {
    match first {
        '\'' => {
            let (text, _) = rest[1..].split_once('\'').ok_or("this string has no closing `'`")?;
            Ok((Token::Text(text), text.len() + 2))
        }
        '0'..='9' | '.' => number(rest),
        'a'..='z' | 'A'..='Z' | '_' => {
            let length = span(rest, |c| c.is_ascii_alphanumeric() || matches!(c, '_' | '.'));
            Ok((Token::Name(&rest[..length]), length))
        }
        _ => match SYMBOLS.into_iter().find(|symbol| rest.starts_with(symbol)) {
            Some(symbol) => Ok((Token::Symbol(symbol), symbol.len())),
            None => Err(match first {
                '&' | '|' => format!("unexpected `{first}`; did you mean `{first}{first}`?"),
                '"' => "strings go in single quotes".to_owned(),
                '%' => "there is no `%` operator; use `math.mod`".to_owned(),
                '^' => "there is no `^` operator; use `math.pow`".to_owned(),
                _ => format!("unexpected `{}`", first.escape_debug()),
            }),
        },
    }
}

fn number(rest: &str) -> Result<(Token<'_>, usize), String> {
    let mut length = span(rest, |c| c.is_ascii_digit() || c == '.');
    if let Some(signed) = rest[length..].strip_prefix(['e', 'E']) {
        let exponent = signed.strip_prefix(['+', '-']).unwrap_or(signed);
        let digits = span(exponent, |c| c.is_ascii_digit());
        if digits > 0 {
            length = rest.len() - exponent.len() + digits;
        }
    }
    let written = &rest[..length];
    let suffix = usize::from(rest[length..].starts_with(['f', 'F']));
    match written.parse::<f32>() {
        Ok(number) if number.is_finite() => Ok((Token::Number(number), length + suffix)),
        Ok(_) => Err("this number is too large".to_owned()),
        Err(_) => Err(format!("`{written}` is not a number")),
    }
}

fn span(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}
