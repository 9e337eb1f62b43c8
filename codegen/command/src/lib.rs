//! The Bedrock command grammar that mobkiln's compiler and console share.
//!
//! Parsing resolves every name to an id, through [`Names`]. The tree holds lists and text as
//! [`Cow`]s, so a parse can own one and generated code can write one as a `static`.
//!
//! A command is a type that implements [`Parse`], and a row in the table in [`commands`].

pub mod commands;
mod cursor;
mod keyword;
mod names;
mod numbers;
mod position;
mod selector;
mod things;

use std::borrow::Cow;

pub use commands::Command;
pub use cursor::{Cursor, Parse, Parsed, SyntaxError, Wanted};
pub use keyword::Keyword;
pub use names::{NameKind, Names};
pub use numbers::Bounds;
pub use position::{Angle, Coordinate, Facing, MAX_COORDINATE, Position};
pub use selector::{Base, Check, HasItem, PropertyTest, Selector, Test};
pub use things::{BlockTest, EventName, GameMode, ItemTest, NewItem, SlotKind};

/// Text that a parse owns, or that generated code borrows.
pub type Text = Cow<'static, str>;
/// A list that a parse owns, or that generated code borrows.
pub type List<T> = Cow<'static, [T]>;

/// Parses one command, with or without a leading `/`.
pub fn parse(line: &str, names: &mut dyn Names) -> Parsed<Command> {
    Cursor::new(line, names).whole()
}

#[cfg(test)]
mod tests;
