use crate::prelude::*;

/// Makes the mob a member of a village.
#[derive(Debug, Json)]
#[json(component = "minecraft:dweller", unsimulated)]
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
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
