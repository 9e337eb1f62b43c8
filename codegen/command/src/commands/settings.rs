//! Commands that change the world's and the players' settings.

use crate::keyword::keywords;
use crate::{Bake, Cursor, GameMode, Parse, Parsed, Selector, Wanted};

keywords! {
    /// `difficulty DIFFICULTY`
    SetDifficulty "difficulty" {
        Peaceful "peaceful" | "p" | "0",
        Easy "easy" | "e" | "1",
        Normal "normal" | "n" | "2",
        Hard "hard" | "h" | "3",
    }
}

/// `gamemode MODE [PLAYERS]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct SetGameMode {
    /// The new mode.
    pub mode: GameMode,
    /// Whose.
    pub players: Selector,
}

impl Parse for SetGameMode {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(Self { mode: line.next()?, players: line.optional()?.unwrap_or(Selector::THIS) })
    }
}

/// `gamerule [RULE [VALUE]]`
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub enum SetGameRule {
    /// Lists the rules.
    List,
    /// Tells a rule's value.
    Get(&'static str),
    /// Sets a rule; a switch is 0 or 1.
    Set(&'static str, i32),
}

#[rustfmt::skip]
const SWITCHES: &[&str] = &[
    "commandblockoutput", "commandblocksenabled", "dodaylightcycle", "doentitydrops", "dofiretick",
    "doimmediaterespawn", "doinsomnia", "dolimitedcrafting", "domobloot", "domobspawning",
    "dotiledrops", "doweathercycle", "drowningdamage", "falldamage", "firedamage", "freezedamage",
    "keepinventory", "locatorbar", "mobgriefing", "naturalregeneration", "playerwaypoints",
    "projectilescanbreakblocks", "pvp", "recipesunlock", "respawnblocksexplode",
    "sendcommandfeedback", "showbordereffect", "showcoordinates", "showdaysplayed",
    "showdeathmessages", "showrecipemessages", "showtags", "tntexplodes", "tntexplosiondropdecay",
];

const NUMBERS: &[&str] = &[
    "functioncommandlimit",
    "maxcommandchainlength",
    "playerssleepingpercentage",
    "randomtickspeed",
    "spawnradius",
];

impl Parse for SetGameRule {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let mut rules = SWITCHES.iter().chain(NUMBERS).copied();
        rules.clone().for_each(|rule| line.want(Wanted::Word(rule)));
        if line.is_done() {
            return Ok(Self::List);
        }
        let all = rules.clone();
        let rule = rules.find(|rule| line.eat_word(rule));
        let rule = rule.ok_or_else(|| line.not_among("game rule", all))?;
        let value = line.optional_with(|line| match rule {
            "playerwaypoints" => line.choose("value", &[("everyone", 1), ("off", 0)]),
            _ if NUMBERS.contains(&rule) => line.integer("the value", 0..=i32::MAX),
            _ => line.next::<bool>().map(i32::from),
        })?;
        Ok(value.map_or(Self::Get(rule), |value| Self::Set(rule, value)))
    }
}

/// `time set|add|query …`
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub enum Time {
    /// Sets the ticks since the first dawn.
    Set(i32),
    /// Goes to this tick of the current day.
    OfDay(u16),
    /// Adds ticks.
    Add(i32),
    /// Tells the time.
    Query(Clock),
}

keywords! {
    /// What `time query` tells.
    Clock "clock" {
        DayTime "daytime",
        GameTime "gametime",
        Day "day",
    }
}

impl Parse for Time {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        const TIMES: &[(&str, u16)] = &[
            ("day", 1000),
            ("noon", 6000),
            ("sunset", 12000),
            ("night", 13000),
            ("midnight", 18000),
            ("sunrise", 23000),
        ];
        type Reader = fn(&mut Cursor<'_>) -> Parsed<Time>;
        const MODES: &[(&str, Reader)] = &[
            ("set", |line| match line.sees_number() {
                true => line.next().map(Time::Set),
                false => line.choose("time", TIMES).map(Time::OfDay),
            }),
            ("add", |line| line.next().map(Time::Add)),
            ("query", |line| line.next().map(Time::Query)),
        ];
        line.choose("mode", MODES)?(line)
    }
}

keywords! {
    /// The weather.
    Sky "weather" {
        Clear "clear",
        Rain "rain",
        Thunder "thunder",
    }
}

/// `weather clear|rain|thunder [TICKS]`, `weather query`
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub enum SetWeather {
    /// Sets it, perhaps for so many ticks.
    Set(Sky, Option<u32>),
    /// Tells it.
    Query,
}

impl Parse for SetWeather {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        if line.eat_word("query") {
            return Ok(Self::Query);
        }
        Ok(Self::Set(line.next()?, line.optional_integer("the duration", 0..=1_000_000)?))
    }
}

/// `toggledownfall`
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub struct ToggleDownfall;

impl Parse for ToggleDownfall {
    fn parse(_: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(Self)
    }
}

/// `daylock [LOCK]`
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub struct DayLock(pub bool);

impl Parse for DayLock {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(Self(line.optional()?.unwrap_or(true)))
    }
}
