//! Reads a line piece by piece.

use std::borrow::Cow;

use mobkiln_facts::{abridged, closest, printable};

use crate::{NameKind, Names, Text};

/// How many choices a message lists when none is close to what was written.
const MAX_LISTED_CHOICES: usize = 10;
/// How many characters of the line a message quotes.
const MAX_QUOTED_CHARS: usize = 48;

/// What a parser gives.
pub type Parsed<T> = Result<T, SyntaxError>;

/// Why a line does not parse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    /// The byte offset in the line.
    pub at: usize,
    /// What is wrong, and what would work.
    pub message: String,
}

/// A piece of the grammar.
pub trait Parse: Sized {
    /// Reads one, and the spaces after it.
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self>;
}

/// Something that could have stood at the end of a line, for completion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// This word.
    Word(&'static str),
    /// Any name of this sort.
    Name(NameKind),
}

/// A place in a line. It always rests on something other than a space.
pub struct Cursor<'a> {
    line: &'a str,
    rest: &'a str,
    pub(crate) names: &'a mut dyn Names,
    wanted: Option<Vec<(usize, Wanted)>>,
    /// Whether the command being read needs something that nothing defines.
    pub(crate) lacks_a_name: bool,
    /// A word that was read as a name but looks like a coordinate, to blame if the line fails.
    suspect: Option<SyntaxError>,
}

impl<'a> Cursor<'a> {
    /// The start of `line`.
    pub fn new(line: &'a str, names: &'a mut dyn Names) -> Self {
        Self {
            line,
            rest: line.trim_start(),
            names,
            wanted: None,
            suspect: None,
            lacks_a_name: false,
        }
    }

    /// What could finish the last word of `line` as a `T`, each with the offset of that word.
    pub fn completions<T: Parse>(line: &'a str, names: &'a mut dyn Names) -> Vec<(usize, Wanted)> {
        let mut cursor = Self { wanted: Some(Vec::new()), ..Self::new(line, names) };
        // An unfinished line is expected to fail; what it tried on the way is the answer.
        let _ = cursor.next::<T>();
        cursor.wanted.unwrap_or_default()
    }

    /// Reads a `T` that must use up the line.
    pub fn whole<T: Parse>(mut self) -> Parsed<T> {
        let parsed = self.next().and_then(|value| {
            if self.is_done() { Ok(value) } else { Err(self.expected("the end of the line")) }
        });
        parsed.map_err(|error| self.suspect.unwrap_or(error))
    }

    /// Reads a `T`.
    #[expect(clippy::should_implement_trait, reason = "each call chooses its own type")]
    pub fn next<T: Parse>(&mut self) -> Parsed<T> {
        T::parse(self)
    }

    /// Reads a `T`, unless the line has ended.
    pub fn optional<T: Parse>(&mut self) -> Parsed<Option<T>> {
        self.optional_with(T::parse)
    }

    pub(crate) fn optional_with<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        if !self.is_done() {
            return read(self).map(Some);
        }
        if self.wanted.is_some() {
            let _ = read(self);
        }
        Ok(None)
    }

    /// Whether nothing is left.
    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    /// The byte offset in the line.
    pub fn at(&self) -> usize {
        self.line.len() - self.rest.len()
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    pub(crate) fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }

    /// Takes `symbol` if it is next.
    pub fn eat(&mut self, symbol: &str) -> bool {
        let found = self.rest.starts_with(symbol);
        if found {
            self.take(symbol.len());
        }
        found
    }

    pub(crate) fn require(&mut self, symbol: &str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    /// The next word, which is empty at a bracket or other punctuation.
    pub fn peek_word(&self) -> &'a str {
        let ends = |c: char| {
            c.is_whitespace() || matches!(c, '[' | ']' | '{' | '}' | ',' | '=' | '"' | '~' | '^')
        };
        &self.rest[..self.rest.find(ends).unwrap_or(self.rest.len())]
    }

    /// Takes `word`, in any letter case, if it is next.
    pub fn eat_word(&mut self, word: &'static str) -> bool {
        self.want(Wanted::Word(word));
        let found = self.peek_word().eq_ignore_ascii_case(word);
        if found {
            self.take(word.len());
        }
        found
    }

    pub(crate) fn require_word(&mut self, word: &'static str) -> Parsed<()> {
        self.choose("word", &[(word, ())])
    }

    /// Takes the next word if it is one of `choices`.
    pub fn eat_choice<T: Copy>(&mut self, choices: &[(&'static str, T)]) -> Option<T> {
        if self.wanted.is_some() {
            choices.iter().for_each(|&(word, _)| self.want(Wanted::Word(word)));
        }
        let next = self.peek_word();
        let &(word, value) = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(next))?;
        self.take(word.len());
        Some(value)
    }

    /// Takes the next word, which must be one of `choices`.
    pub fn choose<T: Copy>(&mut self, what: &str, choices: &[(&'static str, T)]) -> Parsed<T> {
        self.eat_choice(choices).ok_or_else(|| self.not_among(what, choices.iter().map(|it| it.0)))
    }

    /// The error for a next word that is none of `words`.
    pub fn not_among<'w>(&self, what: &str, words: impl Iterator<Item = &'w str>) -> SyntaxError {
        let words: Vec<_> = words.collect();
        let found = self.peek_word();
        let meant = closest(found, words.iter().copied()).filter(|_| !found.is_empty());
        if meant.is_none() && words.len() <= MAX_LISTED_CHOICES {
            return self.expected(&format!("`{}`", words.join("` or `")));
        }
        if found.is_empty() {
            return self.expected(&format!("the {what}"));
        }
        unknown(self.at(), what, found, meant)
    }

    /// Reads a word, or any text in double quotes.
    pub fn string(&mut self, what: &str) -> Parsed<Cow<'a, str>> {
        let Some(quoted) = self.rest.strip_prefix('"') else {
            return match self.peek_word().len() {
                0 => Err(self.expected(what)),
                length => {
                    if self.sees_botched_number() {
                        self.suspect = Some(self.expected("a number such as `12` or `-3.5`"));
                    }
                    Ok(self.take(length).into())
                }
            };
        };
        let (mut text, mut chars) = (String::new(), quoted.chars());
        loop {
            match chars.next() {
                Some('"') => break,
                Some('\\') if chars.as_str().starts_with(['"', '\\']) => text.extend(chars.next()),
                Some(other) => text.push(other),
                None => return Err(self.error("this text has no closing `\"`")),
            }
        }
        self.take(self.rest.len() - chars.as_str().len());
        Ok(text.into())
    }

    /// Reads a name, which `find` must know.
    pub(crate) fn name<T>(
        &mut self,
        kind: NameKind,
        what: &str,
        find: impl FnOnce(&mut (dyn Names + 'a), &str) -> Option<T>,
    ) -> Parsed<T> {
        self.name_or(kind, what, find, |_| None)
    }

    /// As [`Cursor::name`], with `stand_in` for an id that [`Names::undefined`] gives.
    pub(crate) fn name_or<T>(
        &mut self,
        kind: NameKind,
        what: &str,
        find: impl FnOnce(&mut (dyn Names + 'a), &str) -> Option<T>,
        stand_in: impl FnOnce(u32) -> Option<T>,
    ) -> Parsed<T> {
        self.want(Wanted::Name(kind));
        let at = self.at();
        let name = self.string(&format!("the {what}"))?;
        find(self.names, &name)
            .or_else(|| stand_in(self.names.undefined(kind, &name)?))
            .ok_or_else(|| unknown(at, what, &name, closest(&name, self.names.all(kind))))
    }

    /// Gives none for a name that nothing defines, if [`Names::forgives`] it.
    pub(crate) fn if_defined<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        match read(self) {
            Err(error) if self.names.forgives(&error) => Ok(None),
            parsed => parsed.map(Some),
        }
    }

    /// As [`Cursor::if_defined`], for a name without which the command can only fail.
    pub(crate) fn needed<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        let found = self.if_defined(read)?;
        self.lacks_a_name |= found.is_none();
        Ok(found)
    }

    /// Reads `item, item…` up to and including `close`.
    pub(crate) fn separated(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        while !self.eat(close) {
            item(self)?;
            if !self.eat(",") && !self.rest.starts_with(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(())
    }

    /// Notes what could stand here, if here is the line's last word.
    pub fn want(&mut self, wanted: Wanted) {
        let at = self.at();
        if self.wanted.is_some() && self.peek_word().len() == self.rest.len() {
            let follows_a_word = self.line[..at].ends_with(|c: char| !" \t[{,=!/".contains(c));
            self.wanted.get_or_insert_default().extend((!follows_a_word).then_some((at, wanted)));
        }
    }

    /// An error here.
    pub fn error(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError { at: self.at(), message: message.into() }
    }

    /// The error "expected `what`, found …".
    pub fn expected(&self, what: &str) -> SyntaxError {
        self.error(match self.rest.split_whitespace().next() {
            Some(found) => format!("expected {what}, found `{}`", quote(found)),
            None => format!("expected {what}, but the line ends"),
        })
    }
}

pub(crate) fn unknown(at: usize, what: &str, name: &str, meant: Option<&str>) -> SyntaxError {
    let hint = meant.map(|meant| format!("; did you mean `{}`?", quote(meant))).unwrap_or_default();
    SyntaxError { at, message: format!("unknown {what} `{}`{hint}", quote(name)) }
}

/// `text`, short enough for a message and safe for a terminal.
fn quote(text: &str) -> String {
    printable(&abridged(text, MAX_QUOTED_CHARS))
}

impl Parse for Text {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(line.string("a name")?.into_owned().into())
    }
}
