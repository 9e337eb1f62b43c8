//! The wandering trader's visits. Its own file says when it leaves.

use glam::IVec2;

use super::SpawnLimits;
use crate::components::ManagedWanderingTrader;
use crate::prelude::*;

/// The chance of a visit on the first day without one, the second, and each after that.
const DAILY_CHANCES: [f32; 3] = [0.025, 0.05, 0.075];
/// How many columns around the player are tried.
const MAX_TRIES: u32 = 10;

/// How long the world has gone without a wandering trader.
#[derive(Debug, Default, State)]
pub(crate) struct TraderSchedule {
    days_missed: u8,
}

impl Live<'_> {
    pub(super) fn send_wandering_trader(&mut self) {
        if !self.env.age_ticks.is_multiple_of(Environment::DAY_TICKS)
            || self.env.dimension != Dimension::Overworld
            || !self.config.spawning.mob_events.contains(&SpawnLimits::WANDERING_TRADERS)
            || self.has_trader()
        {
            return;
        }
        let missed = usize::from(self.spawner.trader.days_missed).min(DAILY_CHANCES.len() - 1);
        let has_come = self.rng.chance(DAILY_CHANCES[missed]) && self.place_trader().is_some();
        self.spawner.trader.days_missed = if has_come { 0 } else { missed as u8 + 1 };
    }

    /// Brings a wandering trader to a player now, unless the last one is still here.
    pub fn call_wandering_trader(&mut self) -> Option<EntityId> {
        if self.has_trader() { None } else { self.place_trader() }
    }

    fn has_trader(&self) -> bool {
        self.entities.iter().any(Entity::has::<ManagedWanderingTrader>)
    }

    fn place_trader(&mut self) -> Option<EntityId> {
        let trader = self.registry.wandering_trader()?;
        let players = Vec::from_iter(self.playing());
        let host = self.rng.pick(&players)?.block_position();
        let reach = self.config.spawning.reach() as i32;
        (0..MAX_TRIES).find_map(|_| {
            let [x, z] = [host.x, host.z].map(|it| it + self.rng.int_between(-reach, reach));
            let &(feet, is_surface) = self.floors(IVec2::new(x, z)).first()?;
            (is_surface && !self.terrain.traits(feet).is(BlockFlags::FLUID)).then_some(())?;
            let id =
                self.spawn_if_it_fits(trader, feet, |it| it.status.insert(Status::SURFACE_MOB))?;
            self[id].extra.home = Some(host);
            Some(id)
        })
    }
}
