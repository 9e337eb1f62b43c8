//! The commands.

mod blocks;
mod client;
mod entities;
mod execute;
mod functions;
mod items;
mod loot;
mod movement;
mod scoreboard;
mod settings;

pub use blocks::*;
pub use client::*;
pub use entities::*;
pub use execute::*;
pub use functions::*;
pub use items::*;
pub use loot::*;
pub use movement::*;
pub use scoreboard::*;
pub use settings::*;

use crate::{Bake, Cursor, Parse, Parsed};

type Reader = fn(&mut Cursor<'_>) -> Parsed<Command>;

/// A command that needs an item, a block, a function or a loot table that no pack defines.
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Futile;

macro_rules! commands {
    ($($name:literal $(| $alias:literal)* => $type:ident,)*) => {
        /// One command.
        #[derive(Clone, Debug, PartialEq, Bake)]
        pub enum Command {
            $(#[doc = concat!("`", $name, "`")] $type($type),)*
            /// One for the host, such as `playsound`.
            Client(Client),
            /// One that can only fail.
            Futile(Futile),
        }

        /// Calls a macro with the name of each variant of [`Command`], which is also its type's.
        #[macro_export]
        macro_rules! with_commands {
            ($callback:ident) => { $callback! { $($type)* Client Futile } };
        }

        const COMMANDS: &[(&str, Reader)] = &[$(
            ($name, |line| line.next().map(Command::$type)),
            $(($alias, |line| line.next().map(Command::$type)),)*
        )*];
    };
}

commands! {
    "clear" => Clear,
    "clone" => CloneBlocks,
    "damage" => Damage,
    "daylock" | "alwaysday" => DayLock,
    "difficulty" => SetDifficulty,
    "effect" => SetEffect,
    "enchant" => Enchant,
    "event" => Event,
    "execute" => Execute,
    "fill" => Fill,
    "function" => FunctionId,
    "gamemode" => SetGameMode,
    "gamerule" => SetGameRule,
    "give" => Give,
    "kill" => Kill,
    "loot" => Loot,
    "replaceitem" => ReplaceItem,
    "ride" => Ride,
    "schedule" => Schedule,
    "scoreboard" => Scoreboard,
    "setblock" => SetBlock,
    "spreadplayers" => Spread,
    "summon" => Summon,
    "tag" => Tag,
    "testfor" => TestFor,
    "testforblock" => TestForBlock,
    "testforblocks" => TestForBlocks,
    "time" => Time,
    "toggledownfall" => ToggleDownfall,
    "tp" | "teleport" => Teleport,
    "weather" => SetWeather,
}

/// Commands that run a server, or touch its files or its network.
#[rustfmt::skip]
const ADMINISTRATION: &[&str] = &[
    "allowlist", "changesetting", "connect", "deop", "editor-allowlist", "gametest", "kick", "op",
    "ops", "permission", "place", "project", "reload", "reloadconfig", "reloadpacketlimitconfig", "save",
    "script", "sendshowstoreoffer", "setmaxplayers", "stop", "transfer", "whitelist", "wsserver",
];

impl Command {
    /// The word that starts each command.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        COMMANDS.iter().map(|command| command.0).chain(Self::names_for_the_host())
    }

    /// The word that starts each [`Client`] command.
    pub fn names_for_the_host() -> impl Iterator<Item = &'static str> + Clone {
        CLIENT_COMMANDS.iter().map(|command| command.0)
    }

    /// Reads a command, if the next word starts one.
    pub fn try_parse(line: &mut Cursor<'_>) -> Option<Parsed<Self>> {
        let word = line.peek_word();
        if let Some(name) = ADMINISTRATION.iter().find(|it| it.eq_ignore_ascii_case(word)) {
            return Some(Err(
                line.error(format!("`{name}` administers the server, which a pack may not do"))
            ));
        }
        let parsed = match line.eat_choice(COMMANDS) {
            Some(read) => read(line),
            None => Client::try_parse(line)?.map(Self::Client),
        };
        let is_futile = std::mem::take(&mut line.lacks_a_name);
        Some(parsed.map(|command| if is_futile { Self::Futile(Futile) } else { command }))
    }
}

impl Parse for Command {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        line.eat("/");
        Self::try_parse(line).unwrap_or_else(|| Err(line.not_among("command", Self::names())))
    }
}
