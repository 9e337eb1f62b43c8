use crate::prelude::*;
use crate::village::has_news;

/// Checks are at least this many ticks apart, whatever the pack says.
const MIN_UPDATE_TICKS: u32 = 20;

/// Makes the mob a member of a village. An inhabitant that can find sites founds one at a bed.
#[derive(Debug, Json)]
#[json(component = "minecraft:dweller")]
pub struct Dweller {
    /// What it joins.
    pub dwelling_type: DwellingType,
    /// Its part there.
    pub dweller_role: DwellerRole,
    /// It claims beds, bells and job sites.
    pub can_find_poi: bool,
    /// It may move to another village.
    pub can_migrate: bool,
    /// Standing that players gain when it founds one.
    pub first_founding_reward: i32,
    /// The job whose sites it looks for.
    pub preferred_profession: Option<&'static str>,
    /// The shortest gap between checks on its village, in ticks.
    pub update_interval_base: f32,
    /// Up to this many ticks are added at random.
    pub update_interval_variant: f32,
    /// Blocks outside the village that still count as inside.
    pub dwelling_bounds_tolerance: f32,
}

/// A kind of settlement.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum DwellingType {
    /// A village.
    Village,
}

/// A mob's part in a village.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json, State)]
pub enum DwellerRole {
    /// Lives there, like a villager.
    Inhabitant,
    /// Guards it, like an iron golem.
    Defender,
    /// Raids it.
    Hostile,
    /// Hangs around, like a cat.
    Passive,
}

impl Component for Dweller {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].status.set(Status::RAIDER, self.dweller_role == DwellerRole::Hostile);
    }

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].status.remove(Status::RAIDER);
        live.leave_village(me);
    }

    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::Hurt(damage) | Notice::Died(damage) = notice
            && let Some(offender) = damage.attacker
        {
            live.report_harm(me, self.dweller_role, offender, matches!(notice, Notice::Died(_)));
        }
    }
}

impl Ticking for Dweller {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        if has_news(self, cx) {
            cx.later(|live, me| live.settle(me));
        }
        let gap = self.update_interval_base + cx.rng.between(0.0, self.update_interval_variant);
        cx.now.after((gap as u32).max(MIN_UPDATE_TICKS))
    }
}
