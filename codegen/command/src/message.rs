//! The text of chat messages and titles: plain, or as `{"rawtext": […]}`.

use crate::commands::{Holders, Score};
use crate::{Bake, Cursor, Parsed, Selector, SyntaxError, Text};

/// How deep raw text may nest.
const MAX_DEPTH: usize = 16;

/// A piece of a message.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum Part {
    /// Shown as it is.
    Text(Text),
    /// The names of these entities.
    Names(Selector),
    /// A score. That of [`Holders::Tracked`] is the reader's.
    Score(Score),
    /// A key that clients translate, and how many of the parts that follow are inside it.
    Translate(Text, u32),
}

/// Reads the rest of the line, in which selectors stand for names.
pub(crate) fn plain(line: &mut Cursor<'_>) -> Parsed<Vec<Part>> {
    if line.is_done() {
        return Err(line.expected("a message"));
    }
    let (whole, mut parts, mut written) = (line.rest(), Vec::new(), 0);
    let text = |text: &str| (!text.is_empty()).then(|| Part::Text(text.to_owned().into()));
    while !line.is_done() {
        let start = whole.len() - line.rest().len();
        if matches!(line.peek_word(), "@a" | "@e" | "@n" | "@p" | "@r" | "@s" | "@initiator") {
            parts.extend(text(&whole[written..start]));
            // A bracket after a space belongs to the message: `say @s [1/3]`.
            let length = line.peek_word().len();
            let selector = match line.rest()[length..].starts_with('[') {
                true => line.next()?,
                false => Cursor::new(line.take(length), line.names).whole()?,
            };
            parts.push(Part::Names(selector));
            written = whole[..whole.len() - line.rest().len()].trim_end().len();
        } else {
            line.take(line.rest().find(char::is_whitespace).unwrap_or(line.rest().len()));
        }
    }
    parts.extend(text(whole[written..].trim_end()));
    Ok(parts)
}

/// Reads raw text.
pub(crate) fn raw(line: &mut Cursor<'_>) -> Parsed<Vec<Part>> {
    let mut parts = Vec::new();
    component(line, &mut parts, 0)?;
    Ok(parts)
}

/// Reads a string, an object, or a list of those.
fn component(line: &mut Cursor<'_>, parts: &mut Vec<Part>, depth: usize) -> Parsed<()> {
    if depth > MAX_DEPTH {
        return Err(line.error(format!("raw text nests at most {MAX_DEPTH} deep")));
    }
    if line.rest().starts_with('"') {
        parts.push(Part::Text(string(line)?));
        return Ok(());
    }
    if line.eat("[") {
        return line.separated("]", |line| component(line, parts, depth + 1));
    }
    let (mut key, mut arguments) = (None, Vec::new());
    members(line, |line, name| {
        match name {
            "rawtext" | "text" => component(line, parts, depth + 1)?,
            "with" => component(line, &mut arguments, depth + 1)?,
            "translate" => key = Some(string(line)?),
            "selector" => parts.push(Part::Names(quoted(line)?)),
            "score" => parts.push(Part::Score(score(line)?)),
            // The game skips other keys, such as Java Edition's `color`.
            _ if line.eat_choice(&[("true", ()), ("false", ())]).is_some() => {}
            _ => component(line, &mut Vec::new(), depth + 1)?,
        }
        Ok(())
    })?;
    if let Some(key) = key {
        parts.push(Part::Translate(key, arguments.len() as u32));
        parts.append(&mut arguments);
    }
    Ok(())
}

fn score(line: &mut Cursor<'_>) -> Parsed<Score> {
    let (mut holders, mut objective) = (None, None);
    members(line, |line, key| {
        match key {
            "name" if line.rest().starts_with("\"@") => holders = Some(quoted(line)?),
            "name" if line.eat("\"*\"") => holders = Some(Holders::Tracked),
            "name" => holders = Some(Holders::Named(string(line)?)),
            "objective" => objective = Some(string(line)?),
            _ => return Err(line.error("a score has a `name` and an `objective`")),
        }
        Ok(())
    })?;
    let score = holders.zip(objective).map(|(holders, objective)| Score(holders, objective));
    score.ok_or_else(|| line.error("a score needs a `name` and an `objective`"))
}

fn members(
    line: &mut Cursor<'_>,
    mut member: impl FnMut(&mut Cursor<'_>, &str) -> Parsed<()>,
) -> Parsed<()> {
    line.require("{")?;
    line.separated("}", |line| {
        let key = string(line)?;
        line.require(":")?;
        member(line, &key)
    })
}

/// Reads a `T` from inside a string.
fn quoted<T: crate::Parse>(line: &mut Cursor<'_>) -> Parsed<T> {
    let (at, text) = (line.at(), string(line)?);
    Cursor::new(&text, line.names).whole().map_err(|error| SyntaxError { at, ..error })
}

/// Reads a JSON string.
fn string(line: &mut Cursor<'_>) -> Parsed<Text> {
    let mut chars = line.rest().strip_prefix('"').ok_or_else(|| line.expected("`\"`"))?.chars();
    let mut units = Vec::new();
    loop {
        let next = match chars.next().ok_or_else(|| line.error("this text has no closing `\"`"))? {
            '"' => break,
            '\\' => match chars.next().unwrap_or_default() {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'u' => {
                    let unit = u16::from_str_radix(&String::from_iter(chars.by_ref().take(4)), 16);
                    units
                        .push(unit.map_err(|_| line.error("`\\u` needs four hexadecimal digits"))?);
                    continue;
                }
                other => other,
            },
            other => other,
        };
        units.extend_from_slice(next.encode_utf16(&mut [0; 2]));
    }
    line.take(line.rest().len() - chars.as_str().len());
    Ok(String::from_utf16_lossy(&units).into())
}
