//! Builds [`Json`] from YAML, by the core schema of YAML 1.2, with anchors and merge keys.

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};

use super::parse::{MAX_DEPTH, drop_replaced};
use super::{Json, ParseError, Parsed, Span, Value};
use crate::Code;

/// The most that a file may grow by through anchors and aliases, in bytes of memory.
const MAX_COPIED_BYTES: usize = 4 << 20;

/// Parses the text of the stack's file number `file`.
pub(crate) fn parse_yaml(text: &str, file: u32) -> Result<Parsed, ParseError> {
    // Text pasted from a web page has these, and they silently join a key to its value.
    let is_key = |before: &str| {
        let line = before.rsplit('\n').next().unwrap_or_default();
        !line.contains(['"', '\'', '#']) && !line.contains(": ")
    };
    if let Some((at, _)) = text.match_indices(":\u{a0}").next().filter(|it| is_key(&text[..it.0])) {
        let message = "this colon is followed by a no-break space; type a plain space";
        return Err(refusal(Code::Syntax, at as u32, message));
    }
    let mut reader = Reader {
        events: Parser::new_from_str(text),
        offsets: text.char_indices().map(|(at, _)| at as u32).chain([text.len() as u32]).collect(),
        file,
        anchors: FxHashMap::default(),
        copied_bytes: 0,
        duplicates: Vec::new(),
    };
    let root = reader.next(0)?.ok_or_else(|| refusal(Code::Syntax, 0, "this file is empty"))?;
    if let Some(second) = reader.next(0)? {
        return Err(refusal(Code::Syntax, second.span.offset, "a file holds one YAML document"));
    }
    Ok(Parsed { root, duplicates: reader.duplicates, objection: None })
}

fn refusal(code: Code, offset: u32, message: impl Into<String>) -> ParseError {
    ParseError { code, offset, message: message.into() }
}

struct Reader<'a> {
    events: Parser<'a, StrInput<'a>>,
    /// The offset of each character, and of the end.
    offsets: Vec<u32>,
    file: u32,
    anchors: FxHashMap<usize, Json>,
    copied_bytes: usize,
    duplicates: Vec<(Box<str>, u32)>,
}

impl Reader<'_> {
    fn offset(&self, marker: &Marker) -> u32 {
        self.offsets[marker.index().min(self.offsets.len() - 1)]
    }

    /// The next value, or none at the end of a list, a map or the file.
    fn next(&mut self, depth: usize) -> Result<Option<Json>, ParseError> {
        let (event, offset) = loop {
            match self.events.next_event() {
                None => return Ok(None),
                Some(Err(it)) => {
                    return Err(refusal(Code::Syntax, self.offset(it.marker()), it.info()));
                }
                Some(Ok((
                    Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd,
                    _,
                ))) => {}
                Some(Ok((event, span))) => break (event, self.offset(&span.start)),
            }
        };
        if depth > MAX_DEPTH {
            return Err(refusal(
                Code::Limit,
                offset,
                format!("values nest more than {MAX_DEPTH} deep"),
            ));
        }
        let (value, anchor) = match event {
            Event::Scalar(text, style, anchor, tag) => {
                let is_text =
                    style != ScalarStyle::Plain || tag.is_some_and(|tag| tag.suffix == "str");
                (if is_text { Value::String(text.as_ref().into()) } else { plain(&text) }, anchor)
            }
            Event::SequenceStart(anchor, _) => {
                let items = std::iter::from_fn(|| self.next(depth + 1).transpose());
                (Value::List(items.collect::<Result<_, _>>()?), anchor)
            }
            Event::MappingStart(anchor, _) => (Value::Object(self.members(depth + 1)?), anchor),
            Event::Alias(anchor) => {
                let inside =
                    || refusal(Code::Syntax, offset, "this alias is inside its own anchor");
                let copy = self.anchors.get(&anchor).ok_or_else(inside)?.clone();
                self.charge(&copy, depth, offset)?;
                (copy.value, 0)
            }
            _ => return Ok(None),
        };
        let json = Json::new(value, Span { file: self.file, offset });
        if anchor != 0 {
            self.charge(&json, depth, offset)?;
            self.anchors.insert(anchor, json.clone());
        }
        Ok(Some(json))
    }

    fn members(&mut self, depth: usize) -> Result<Vec<Json>, ParseError> {
        let (mut members, mut inherited) = (Vec::new(), Vec::new());
        while let Some(key) = self.next(depth)? {
            let name: smol_str::SmolStr = match key.value {
                Value::String(text) => text.into(),
                Value::Number(number) => number.to_string().into(),
                Value::Bool(flag) => flag.to_string().into(),
                _ => return Err(refusal(Code::Syntax, key.key_offset, "a key must be text")),
            };
            let Some(value) = self.next(depth)? else { break };
            match value.value {
                Value::Object(shared) if &*name == "<<" => inherited.extend(shared),
                Value::List(maps) if &*name == "<<" => {
                    inherited.extend(maps.iter().flat_map(Json::children).cloned());
                }
                _ => members.push(Json { key: name, key_offset: key.key_offset, ..value }),
            }
        }
        drop_replaced(&mut members, &mut self.duplicates);
        let mut taken: rustc_hash::FxHashSet<_> = members.iter().map(|it| it.key.clone()).collect();
        inherited.retain(|it| taken.insert(it.key.clone()));
        inherited.append(&mut members);
        Ok(inherited)
    }

    /// Counts a copy against the limits.
    fn charge(&mut self, json: &Json, depth: usize, offset: u32) -> Result<(), ParseError> {
        let text = if let Value::String(text) = &json.value { text.len() } else { 0 };
        self.copied_bytes += size_of::<Json>() + json.key.len() + text;
        if self.copied_bytes > MAX_COPIED_BYTES || depth > MAX_DEPTH {
            return Err(refusal(
                Code::Limit,
                offset,
                "aliases make this file too large or too deep",
            ));
        }
        json.children().iter().try_for_each(|child| self.charge(child, depth + 1, offset))
    }
}

/// What a scalar without quotes stands for.
fn plain(text: &str) -> Value {
    let in_base =
        |prefix, base| u32::from_str_radix(text.strip_prefix(prefix)?, base).ok().map(f64::from);
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => Value::Bool(true),
        "false" | "False" | "FALSE" => Value::Bool(false),
        _ => (text.parse().ok().filter(|it: &f64| it.is_finite()))
            .or_else(|| in_base("0x", 16).or_else(|| in_base("0o", 8)))
            .map_or_else(|| Value::String(text.into()), Value::Number),
    }
}
