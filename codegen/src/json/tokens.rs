//! Finds where keys and values start, which json5 does not tell.

/// Whether a byte only lies between tokens. Half of a pack's text does.
static IS_GAP: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b':' | b']' | b'}');
        byte += 1;
    }
    table
};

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
        loop {
            let rest = &self.text[self.offset..];
            let Some(gap) = rest.bytes().position(|byte| !IS_GAP[usize::from(byte)]) else {
                self.offset = self.text.len();
                return self.offset as u32;
            };
            let (start, rest) = (self.offset + gap, &rest[gap..]);
            if rest.starts_with('/') {
                self.offset = start + comment_length(rest);
            } else if let Some(space) = rest.chars().next().filter(|&c| is_space(c)) {
                self.object(start, Some("the game's JSON does not take this as a space"));
                self.offset = start + space.len_utf8();
            } else {
                self.offset = start + token_length(rest);
                self.object(start, super::strict::objection(&self.text[start..self.offset]));
                return start as u32;
            }
        }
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
    if matches!(first, '[' | '{') {
        1
    } else if matches!(first, '"' | '\'') {
        let mut end = 1;
        let next_mark = |from| memchr::memchr2(bytes[0], b'\\', bytes.get(from..)?);
        while let Some(gap) = next_mark(end) {
            if bytes[end + gap] == bytes[0] {
                return end + gap + 1;
            }
            end += gap + 2;
        }
        bytes.len()
    } else {
        text.find(ends_word).unwrap_or(text.len()).max(first.len_utf8())
    }
}
