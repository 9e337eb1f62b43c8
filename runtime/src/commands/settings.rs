//! Commands that change the world's and the players' settings.

use mobkiln_command::GameMode as Mode;
use mobkiln_command::commands::{
    Clock, DayLock, SetDifficulty, SetGameMode, SetGameRule, SetWeather, Sky, Time, ToggleDownfall,
};

use super::{Origin, Outcome, Reply, Run, listing};
use crate::prelude::*;

impl Run for SetDifficulty {
    fn run(&self, live: &mut Live<'_>, _: &Origin) -> Outcome {
        live.env_mut().difficulty = match self {
            Self::Peaceful => Difficulty::Peaceful,
            Self::Easy => Difficulty::Easy,
            Self::Normal => Difficulty::Normal,
            Self::Hard => Difficulty::Hard,
        };
        Ok(Reply::Done)
    }
}

impl Run for SetGameMode {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let mode = match self.mode {
            Mode::Survival => GameMode::Survival,
            Mode::Creative => GameMode::Creative,
            Mode::Adventure => GameMode::Adventure,
            Mode::Spectator => GameMode::Spectator,
        };
        live.for_targets(&self.players, origin, "no target is a player", |live, id| {
            live.set_game_mode(id, mode);
            id.is_player()
        })
    }
}

impl Run for SetGameRule {
    fn run(&self, live: &mut Live<'_>, _: &Origin) -> Outcome {
        let rules = &mut live.env_mut().rules;
        let (Self::Get(name) | Self::Set(name, _)) = *self else {
            let row = |(name, rule): (&str, _)| {
                format!("{} = {}", name.replace('_', "").to_lowercase(), rules.contains(rule))
            };
            return listing(GameRules::all().iter_names().map(row));
        };
        Ok(match (GameRules::find(name), *self) {
            (Some(rule), Self::Set(_, value)) => {
                rules.set(rule, value != 0);
                Reply::Done
            }
            (Some(rule), _) => Reply::Text(rules.contains(rule).to_string()),
            (None, _) => Reply::Text(format!("`{name}` has no effect on mobs, and is not kept")),
        })
    }
}

impl Run for Time {
    fn run(&self, live: &mut Live<'_>, _: &Origin) -> Outcome {
        const DAY: u64 = Environment::DAY_TICKS;
        let env = live.env_mut();
        // The clock does not run from before the first dawn, so such a time is that of day 0.
        let from_dawn = |time: u64, ticks: i32| {
            let in_first_day = ((time % DAY) as i64 + i64::from(ticks)).rem_euclid(DAY as i64);
            time.checked_add_signed(ticks.into()).unwrap_or(in_first_day as u64)
        };
        env.time = match *self {
            Self::Set(ticks) => from_dawn(0, ticks),
            Self::Add(ticks) => from_dawn(env.time, ticks),
            Self::OfDay(tick) => env.time - env.time % DAY + u64::from(tick),
            Self::Query(Clock::DayTime) => return listing([env.time_of_day().to_string()]),
            Self::Query(Clock::GameTime) => return listing([env.age_ticks.to_string()]),
            Self::Query(Clock::Day) => return listing([(env.time / DAY).to_string()]),
        };
        Ok(Reply::Done)
    }
}

impl Run for SetWeather {
    fn run(&self, live: &mut Live<'_>, _: &Origin) -> Outcome {
        // The duration belongs to the weather cycle, which is the host's.
        live.env_mut().weather = match self {
            Self::Set(Sky::Clear, _) => Weather::Clear,
            Self::Set(Sky::Rain, _) => Weather::Rain,
            Self::Set(Sky::Thunder, _) => Weather::Thunder,
            Self::Query => return listing([format!("{:?}", live.env.weather).to_lowercase()]),
        };
        Ok(Reply::Done)
    }
}

impl Run for ToggleDownfall {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let sky = if live.env.weather == Weather::Clear { Sky::Rain } else { Sky::Clear };
        SetWeather::Set(sky, None).run(live, origin)
    }
}

impl Run for DayLock {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        if self.0 {
            Time::OfDay(5000).run(live, origin)?;
        }
        SetGameRule::Set("dodaylightcycle", (!self.0).into()).run(live, origin)
    }
}
