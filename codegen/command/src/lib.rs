//! The Bedrock command grammar that mobkiln's compiler and console share.
//!
//! Parsing resolves every name to an id, through [`Names`]. The tree holds lists and text as
//! [`Cow`]s, so a parse can own one and generated code can write one as a `static`.
//!
//! A command is a type that implements [`Parse`], and a row in the table in [`commands`].

mod bake;
pub mod commands;
mod cursor;
mod keyword;
mod message;
mod names;
mod numbers;
mod position;
mod selector;
mod things;

use std::borrow::Cow;

pub use bake::bake;
use bake::{Bake, Oven};
pub use commands::Command;
pub use cursor::{Cursor, Parse, Parsed, SyntaxError, Wanted};
pub use keyword::Keyword;
pub use message::Part;
use mobkiln_derive::Bake;
pub use names::{NameKind, Names, UNDEFINED_ENTITY};
pub use numbers::Bounds;
pub use position::{Angle, Coordinate, Facing, MAX_COORDINATE, Position};
pub use selector::{Base, Check, HasItem, PropertyTest, Selector, Test};
pub use things::{BlockTest, EventName, GameMode, ItemTest, NewItem, SlotKind};

/// Every type of the tree under one path, for generated code.
#[doc(hidden)]
pub mod baked {
    pub use std::borrow::Cow::Borrowed;

    pub use crate::commands::*;
    pub use crate::*;
}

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
