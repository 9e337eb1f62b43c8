//! Builds [`Json`] from text with a visitor, which sees duplicate keys and counts depth.

use std::borrow::Cow;
use std::fmt;

use json5::ErrorCode;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::tokens::{TokenStarts, token_length};
use super::{Json, Span, Value, strict};
use crate::Code;

/// Real packs nest 19 deep. A deeper file is refused, which bounds all recursion over values.
pub(super) const MAX_DEPTH: usize = 96;

/// The largest real files have under 20,000 values. One with more than this is refused.
const MAX_VALUES: usize = 1_000_000;

/// Up to this many keys are compared in pairs faster than they are sorted.
const FEW_MEMBERS: usize = 12;

pub(crate) struct Parsed {
    pub root: Json,
    /// Each key that replaced an earlier member of its object, and the key's offset.
    pub duplicates: Vec<(Box<str>, u32)>,
    /// The first place that is JSON5 but not the game's JSON, and why.
    pub objection: Option<(u32, &'static str)>,
}

#[derive(Debug)]
pub(crate) struct ParseError {
    pub code: Code,
    pub offset: u32,
    pub message: String,
}

impl ParseError {
    /// The message, which names the cause if that came with pasting `text` from a page.
    pub fn explain(&self, text: &str) -> &str {
        match text.get(self.offset as usize..).unwrap_or_default() {
            rest if rest.starts_with("```") => "this is a Markdown code fence; remove its line",
            rest if rest.starts_with(['“', '”']) => {
                "this is a curly quote; type a straight one"
            }
            _ => &self.message,
        }
    }
}

/// Parses the text of the stack's file number `file`.
pub(crate) fn parse(text: &str, file: u32) -> Result<Parsed, ParseError> {
    parse_json5(text, file).or_else(|error| {
        let respelled = (error.code == Code::Syntax).then(|| as_json5(text));
        respelled.and_then(|text| parse_json5(&text, file).ok()).ok_or(error)
    })
}

/// About how many bytes `text` and its values take, without parsing it.
pub(crate) fn size_when_parsed(text: &str) -> usize {
    // Sums that fit in a byte are taken many at a time.
    let starts_value = |byte: &u8| u8::from(matches!(byte, b',' | b'[' | b'{'));
    let count = |chunk: &[u8]| usize::from(chunk.iter().map(starts_value).sum::<u8>());
    let values: usize = text.as_bytes().chunks(128).map(count).sum();
    text.len() + values.min(MAX_VALUES) * size_of::<Json>()
}

/// `text` with what only the game takes respelled, and everything at the same offset.
fn as_json5(text: &str) -> String {
    let (mut starts, mut respelled) = (TokenStarts::new(text), String::with_capacity(text.len()));
    while respelled.len() < text.len() {
        let start = starts.advance() as usize;
        let token = &text[start..start + token_length(&text[start..])];
        respelled += &text[respelled.len()..start];
        respelled += strict::as_json5(token).as_deref().unwrap_or(token);
    }
    respelled
}

fn parse_json5(text: &str, file: u32) -> Result<Parsed, ParseError> {
    let mut parser = Parser::new(TokenStarts::new(text), file);
    let mut deserializer = json5::Deserializer::from_str(text);
    let root =
        parser.deserialize(&mut deserializer).map_err(|error| parser.explain(&error, text))?;
    // Only json5's own entry point can tell trailing text, and it takes no seed. Asking for one
    // more scalar does the same: only at the very end does it fail for want of input.
    match bool::deserialize(&mut deserializer) {
        Err(error) if error.code() == Some(ErrorCode::EofParsingBool) && parser.is_at_end(text) => {
            Ok(Parsed { root, duplicates: parser.duplicates, objection: parser.starts.objection })
        }
        _ => {
            // The first value is known to be shallow, so this cannot overflow the stack.
            let error = json5::from_str::<de::IgnoredAny>(text).err();
            Err(parser
                .explain(&error.unwrap_or(json5::Error::new(ErrorCode::TrailingCharacters)), text))
        }
    }
}

/// A key, borrowed from the text unless it has escapes.
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

struct Parser<'a> {
    starts: TokenStarts<'a>,
    file: u32,
    depth: usize,
    values: usize,
    /// The children so far of each list and object that is still open, outermost first.
    open: Vec<Json>,
    duplicates: Vec<(Box<str>, u32)>,
}

impl<'a> Parser<'a> {
    fn new(starts: TokenStarts<'a>, file: u32) -> Self {
        Self { starts, file, depth: 0, values: 0, open: Vec::new(), duplicates: Vec::new() }
    }

    fn is_at_end(&mut self, text: &str) -> bool {
        self.starts.advance() as usize == text.len()
    }

    fn explain(&self, error: &json5::Error, text: &str) -> ParseError {
        use ErrorCode::{ExpectedComma, ExpectedIdentifier, TrailingCharacters};
        let is_excessive = self.depth > MAX_DEPTH || self.values > MAX_VALUES;
        let code = if is_excessive { Code::Limit } else { Code::Syntax };
        let offset = error.position().map_or(text.trim_end().len(), |at| offset_of(at, text));
        let message = match error.code() {
            _ if text.trim().is_empty() => "this file is empty".to_owned(),
            Some(ExpectedComma) => "expected a comma or the matching closing bracket".to_owned(),
            Some(ExpectedIdentifier) => "expected a key in double quotes".to_owned(),
            Some(TrailingCharacters) => "text continues after the end of the JSON".to_owned(),
            Some(code) => code.to_string().replace("EOF parsing", "the file ends inside a JSON"),
            None => error.to_string().split(" at line ").take(1).collect(),
        };
        ParseError { code, offset: offset as u32, message }
    }

    fn nested<E: de::Error>(
        &mut self,
        mut next: impl FnMut(&mut Self) -> Result<Option<Json>, E>,
    ) -> Result<Vec<Json>, E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(E::custom(format!("values nest more than {MAX_DEPTH} deep")));
        }
        let first = self.open.len();
        while let Some(child) = next(self)? {
            self.open.push(child);
            self.values += 1;
            if self.values > MAX_VALUES {
                return Err(E::custom(format!("this file has more than {MAX_VALUES} values")));
            }
        }
        self.depth -= 1;
        Ok(self.open.drain(first..).collect())
    }
}

/// Keeps the last member of each key, and notes those that replace another.
pub(super) fn drop_replaced(members: &mut Vec<Json>, duplicates: &mut Vec<(Box<str>, u32)>) {
    let is_repeated = |at: usize| members[..at].iter().any(|it| it.key == members[at].key);
    if members.len() <= FEW_MEMBERS && !(1..members.len()).any(is_repeated) {
        return;
    }
    let mut keys: Vec<_> = members.iter().map(|it| (&*it.key, it.key_offset)).collect();
    keys.sort_unstable();
    let mut replaced = Vec::new();
    for pair in keys.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        replaced.push(pair[0].1);
        duplicates.push((pair[1].0.into(), pair[1].1));
    }
    replaced.sort_unstable();
    members.retain(|member| replaced.binary_search(&member.key_offset).is_err());
}

fn offset_of(position: json5::Position, text: &str) -> usize {
    let mut offset = 0;
    for _ in 0..position.line {
        let mut breaks = text[offset..].match_indices(['\n', '\r', '\u{2028}', '\u{2029}']);
        let Some((at, mark)) = breaks.next() else { break };
        offset += at + if text[offset + at..].starts_with("\r\n") { 2 } else { mark.len() };
    }
    text[offset..].char_indices().nth(position.column).map_or(text.len(), |(at, _)| offset + at)
}

impl<'de> DeserializeSeed<'de> for &mut Parser<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        let span = Span { file: self.file, offset: self.starts.advance() };
        Ok(Json::new(deserializer.deserialize_any(self)?, span))
    }
}

impl<'de> Visitor<'de> for &mut Parser<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Value, E> {
        if value.is_finite() {
            Ok(Value::Number(value))
        } else {
            Err(E::custom("not a finite number"))
        }
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(Value::String(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        self.nested(|parser| list.next_element_seed(parser)).map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let mut members = self.nested::<A::Error>(|parser| {
            let Some(Key(key)) = object.next_key()? else { return Ok(None) };
            let key_offset = parser.starts.advance();
            Ok(Some(Json { key: (&*key).into(), key_offset, ..object.next_value_seed(parser)? }))
        })?;
        drop_replaced(&mut members, &mut self.duplicates);
        Ok(Value::Object(members))
    }
}
