//! Where the game's JSON differs from JSON5.

/// Why the game would not take a token that JSON5 does.
pub(super) fn objection(token: &str) -> Option<&'static str> {
    match token.as_bytes() {
        [b'"', ..] if token.contains('\\') && has_foreign_escape(token) => {
            Some("the game's JSON has no such escape; write a backslash as `\\\\`")
        }
        [b'"' | b'{' | b'[', ..] | b"true" | b"false" | b"null" => None,
        [b'\'', ..] => Some("the game's JSON needs double quotes, not single ones"),
        [b'0', b'x' | b'X', ..] | [b'-', b'0', b'x' | b'X', ..] => {
            Some("the game's JSON has no hexadecimal numbers")
        }
        [b'+', ..] => Some("the game's JSON allows no `+` before a number"),
        [b'.', ..] => Some("the game's JSON needs a digit before the decimal point"),
        [b'0'..=b'9' | b'-', ..] => None,
        _ => Some("the game's JSON needs double quotes around a key"),
    }
}

fn has_foreign_escape(string: &str) -> bool {
    let mut bytes = string.bytes();
    while bytes.any(|byte| byte == b'\\') {
        if !bytes.next().is_some_and(|byte| b"\"\\/bfnrtu".contains(&byte)) {
            return true;
        }
    }
    false
}

/// A token that only the game takes, as JSON5 of the same length: a string over several lines,
/// as long Molang often is, or a number with leading zeros.
pub(super) fn as_json5(token: &str) -> Option<String> {
    if token.starts_with('"') {
        // With a quote left out, what lies between strings would pass for one.
        let is_closed = token.len() > 1 && token.ends_with('"');
        return (is_closed && token.contains(['\n', '\r']))
            .then(|| token.replace(['\n', '\r'], " "));
    }
    let (sign, digits) = token.split_at(usize::from(token.starts_with('-')));
    let zeros =
        digits.as_bytes().windows(2).take_while(|it| matches!(it, [b'0', b'0'..=b'9'])).count();
    (zeros > 0).then(|| format!("{sign}{}{}", &digits[zeros..], " ".repeat(zeros)))
}
