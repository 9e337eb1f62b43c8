//! Finds where keys and values start, which json5 does not tell.

/// The offset of each key, scalar and opening bracket of a JSON5 text, in order.
pub(super) struct TokenStarts<'a> {
    text: &'a str,
    offset: usize,
    /// The first place so far that is JSON5 but not the game's JSON, and why.
    pub objection: Option<(u32, &'static str)>,
}

impl<'a> TokenStarts<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, objection: None }
    }

    /// The next token's offset, or the end of the text.
    pub fn advance(&mut self) -> u32 {
        let bytes = self.text.as_bytes();
        while self.offset < bytes.len() {
            match bytes[self.offset] {
                b' ' | b'\t'..=b'\r' | b',' | b':' | b']' | b'}' => self.offset += 1,
                b'/' => self.offset += comment_length(&self.text[self.offset..]),
                _ => {
                    let (start, rest) = (self.offset, &self.text[self.offset..]);
                    if let Some(space) = rest.chars().next().filter(|&c| is_space(c)) {
                        self.object(start, Some("the game's JSON does not take this as a space"));
                        self.offset += space.len_utf8();
                    } else {
                        let length = token_length(rest);
                        self.object(start, super::strict::objection(&rest[..length]));
                        self.offset += length;
                        return start as u32;
                    }
                }
            }
        }
        bytes.len() as u32
    }

    fn object(&mut self, offset: usize, why: Option<&'static str>) {
        self.objection = self.objection.or(why.map(|why| (offset as u32, why)));
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn comment_length(text: &str) -> usize {
    let end = match text.strip_prefix("/*") {
        Some(body) => body.find("*/").map(|end| end + "/**/".len()),
        None => text.find(['\n', '\r', '\u{2028}', '\u{2029}']),
    };
    end.unwrap_or(text.len())
}

/// How many bytes the string, word or punctuation mark at the start of `text` takes.
pub(crate) fn token_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let Some(first) = text.chars().next() else { return 0 };
    let ends_word = |c| matches!(c, ',' | ':' | '/' | '[' | ']' | '{' | '}') || is_space(c);
    if matches!(first, '"' | '\'') {
        let mut end = 1;
        while end < bytes.len() && bytes[end] != bytes[0] {
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        bytes.len().min(end + 1)
    } else {
        text.find(ends_word).unwrap_or(text.len()).max(first.len_utf8())
    }
}
