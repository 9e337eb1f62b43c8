//! The commands.

mod blocks;
mod entities;
mod items;
mod movement;
mod scoreboard;
mod settings;

pub use blocks::*;
pub use entities::*;
pub use items::*;
pub use movement::*;
pub use scoreboard::*;
pub use settings::*;

use crate::{Cursor, Parse, Parsed};

type Reader = fn(&mut Cursor<'_>) -> Parsed<Command>;

macro_rules! commands {
    ($($name:literal $(| $alias:literal)* => $type:ident,)*) => {
        /// One command.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command {
            $(#[doc = concat!("`", $name, "`")] $type($type),)*
        }

        /// Calls a macro with the name of each variant of [`Command`], which is also its type's.
        #[macro_export]
        macro_rules! with_commands {
            ($callback:ident) => { $callback! { $($type)* } };
        }

        const COMMANDS: &[(&str, Reader)] = &[$(
            ($name, |line| line.next().map(Command::$type)),
            $(($alias, |line| line.next().map(Command::$type)),)*
        )*];
    };
}

commands! {
    "clear" => Clear,
    "damage" => Damage,
    "difficulty" => SetDifficulty,
    "effect" => SetEffect,
    "enchant" => Enchant,
    "event" => Event,
    "fill" => Fill,
    "gamemode" => SetGameMode,
    "gamerule" => SetGameRule,
    "give" => Give,
    "kill" => Kill,
    "replaceitem" => ReplaceItem,
    "ride" => Ride,
    "scoreboard" => Scoreboard,
    "setblock" => SetBlock,
    "summon" => Summon,
    "tag" => Tag,
    "testfor" => TestFor,
    "testforblock" => TestForBlock,
    "time" => Time,
    "tp" | "teleport" => Teleport,
    "weather" => SetWeather,
}

impl Command {
    /// The word that starts each command.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        COMMANDS.iter().map(|command| command.0)
    }

    /// Reads a command, if the next word starts one.
    pub fn try_parse(line: &mut Cursor<'_>) -> Option<Parsed<Self>> {
        line.eat_choice(COMMANDS).map(|read| read(line))
    }
}

impl Parse for Command {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        line.eat("/");
        Self::try_parse(line).unwrap_or_else(|| Err(line.not_among("command", Self::names())))
    }
}
