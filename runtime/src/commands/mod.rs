//! Runs commands, which [`syntax`] parses.

mod blocks;
mod entities;
mod items;
mod movement;
mod names;
mod origin;
mod scoreboard;
mod select;
mod settings;
mod slots;

pub use mobkiln_command as syntax;
pub use names::BakedNames;
pub use origin::Origin;
pub use scoreboard::{ScoreHolder, Scores};
pub(crate) use slots::places;
use syntax::{Command, Selector};

use crate::prelude::*;

/// What a command that succeeded has to say.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// It changed a setting.
    Done,
    /// It found or changed this many entities.
    Entities(usize),
    /// It changed this many blocks.
    Blocks(usize),
    /// It answered a question.
    Text(String),
}

/// Why a command failed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError {
    /// A selector found nobody.
    #[error("no entity matches the selector")]
    NoTargets,
    /// A selector that must name one entity found this many.
    #[error("the selector must match one entity, but matches {0}")]
    TooManyTargets(usize),
    /// The entity could not be created.
    #[error(transparent)]
    Spawn(#[from] SpawnError),
    /// A `fill` is larger than [`Origin::max_fill_blocks`].
    #[error("that is {blocks} blocks, and one fill changes at most {limit}")]
    TooManyBlocks {
        /// The size of the box.
        blocks: u128,
        /// The limit.
        limit: u32,
    },
    /// `testforblock` found this block instead.
    #[error("the block there is {0}")]
    OtherBlock(String),
    /// The command could not be done, or would change nothing, for this reason.
    #[error("{0}")]
    Refused(&'static str),
}

type Outcome<T = Reply> = Result<T, CommandError>;

/// A command's effect.
trait Run {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome;
}

impl Live<'_> {
    /// Runs a command that was parsed with this simulation's [`BakedNames`].
    pub fn run_command(&mut self, command: &Command, origin: &Origin) -> Outcome {
        macro_rules! dispatch {
            ($($type:ident)*) => { match command { $(Command::$type(it) => it.run(self, origin),)* } };
        }
        mobkiln_command::with_commands!(dispatch)
    }

    /// The entities that a selector matches, of which there must be some.
    fn targets(&self, selector: &Selector, origin: &Origin) -> Outcome<Vec<EntityId>> {
        Some(self.select(selector, origin))
            .filter(|it| !it.is_empty())
            .ok_or(CommandError::NoTargets)
    }

    /// The one entity that a selector matches.
    fn only_target(&self, selector: &Selector, origin: &Origin) -> Outcome<EntityId> {
        match self.targets(selector, origin)?[..] {
            [only] => Ok(only),
            ref many => Err(CommandError::TooManyTargets(many.len())),
        }
    }

    /// Acts on each target that is still alive at its turn. If `act` accepts none, the command
    /// fails with `refusal`.
    fn for_targets(
        &mut self,
        selector: &Selector,
        origin: &Origin,
        refusal: &'static str,
        mut act: impl FnMut(&mut Self, EntityId) -> bool,
    ) -> Outcome {
        let targets = self.targets(selector, origin)?;
        match targets.into_iter().filter(|&id| self.entity(id).is_some() && act(self, id)).count() {
            0 => Err(CommandError::Refused(refusal)),
            count => Ok(Reply::Entities(count)),
        }
    }
}

impl std::fmt::Display for Reply {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Done => out.write_str("done"),
            Self::Entities(1) => out.write_str("1 entity"),
            Self::Entities(count) => write!(out, "{count} entities"),
            Self::Blocks(1) => out.write_str("1 block"),
            Self::Blocks(count) => write!(out, "{count} blocks"),
            Self::Text(text) => out.write_str(text),
        }
    }
}

/// A reply that lists `items`.
fn listing(items: impl IntoIterator<Item: Into<String>>) -> Outcome {
    let items: Vec<String> = items.into_iter().map(Into::into).collect();
    Ok(Reply::Text(if items.is_empty() { "none".to_owned() } else { items.join(", ") }))
}
