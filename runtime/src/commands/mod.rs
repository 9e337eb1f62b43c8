//! Runs commands, which [`syntax`] parses.

mod blocks;
mod client;
mod cloning;
mod dimensions;
mod entities;
mod execute;
pub(crate) mod functions;
mod items;
mod loot;
mod movement;
mod names;
mod origin;
mod scoreboard;
mod select;
mod settings;
mod slots;
mod spreading;
mod work;

pub use client::{ClientCommand, Phrase};
pub use dimensions::Errand;
pub(crate) use functions::Scheduled;
pub(crate) use functions::{Functions, Line};
pub use mobkiln_command as syntax;
pub use names::BakedNames;
pub use origin::Origin;
pub use scoreboard::{ScoreHolder, Scores};
pub(crate) use slots::places;
use syntax::{Command, Selector};
pub(crate) use work::CommandWork;
pub use work::{CommandLimit, MAX_COMMANDS_PER_CALL, MAX_SCHEDULED_CALLS, MAX_STEPS_PER_TICK};

use crate::prelude::*;

/// The entities that a selector found; most find few.
type Targets = smallvec::SmallVec<[EntityId; 4]>;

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
    /// A box is larger than [`Origin::max_fill_blocks`], or than `clone` takes.
    #[error("that is {blocks} blocks, and one command takes at most {limit}")]
    TooManyBlocks {
        /// The size of the box.
        blocks: u128,
        /// The limit.
        limit: u32,
    },
    /// It was cut short.
    #[error(transparent)]
    Limit(CommandLimit),
    /// `testforblock` found this block instead.
    #[error("the block there is {0}")]
    OtherBlock(String),
    /// `scoreboard players test` found this score instead.
    #[error("the score is {0}")]
    OtherScore(i32),
    /// The command could not be done, or would change nothing, for this reason.
    #[error("{0}")]
    Refused(&'static str),
}

type Outcome<T = Reply> = Result<T, CommandError>;

/// A command's effect.
trait Run {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome;
}

impl Run for syntax::commands::Futile {
    fn run(&self, _: &mut Live<'_>, _: &Origin) -> Outcome {
        Err(CommandError::Refused("no pack defines what it names"))
    }
}

impl Live<'_> {
    /// Runs a command that was parsed with this simulation's [`BakedNames`].
    pub fn run_command(&mut self, command: &Command, origin: &Origin) -> Outcome {
        self.scratch.commands.renew();
        let outcome = self.dispatch(command, origin);
        match self.run_calls() {
            // As in the game, a function that is cut short has still run.
            Err(limit) => outcome.map(|_| Reply::Text(format!("cut short: {limit}"))),
            Ok(()) => outcome,
        }
    }

    /// Runs a command, but not yet the functions that it calls.
    fn dispatch(&mut self, command: &Command, origin: &Origin) -> Outcome {
        self.spend(1)?;
        macro_rules! dispatch {
            ($($type:ident)*) => { match command { $(Command::$type(it) => it.run(self, origin),)* } };
        }
        mobkiln_command::with_commands!(dispatch)
    }

    /// The entities that a selector matches.
    fn find(&mut self, selector: &Selector, origin: &Origin) -> Outcome<Targets> {
        let (found, considered) = self.search(selector, origin, &self.rng);
        self.spend(considered).map(|()| found)
    }

    /// As [`Live::find`], but there must be some.
    fn targets(&mut self, selector: &Selector, origin: &Origin) -> Outcome<Targets> {
        Some(self.find(selector, origin)?)
            .filter(|it| !it.is_empty())
            .ok_or(CommandError::NoTargets)
    }

    /// The one entity that a selector matches.
    fn only_target(&mut self, selector: &Selector, origin: &Origin) -> Outcome<EntityId> {
        match self.targets(selector, origin)?[..] {
            [only] => Ok(only),
            ref many => Err(CommandError::TooManyTargets(many.len())),
        }
    }

    /// Acts on each target that is still there at its turn. If `act` accepts none, the command
    /// fails with `refusal`.
    fn for_targets(
        &mut self,
        selector: &Selector,
        origin: &Origin,
        refusal: &'static str,
        mut act: impl FnMut(&mut Self, EntityId) -> bool,
    ) -> Outcome {
        let targets = self.targets(selector, origin)?;
        match targets.into_iter().filter(|&id| self.exists(id) && act(self, id)).count() {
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
