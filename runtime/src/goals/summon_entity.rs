use crate::prelude::*;

/// Casts spells that call up other entities.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.summon_entity", unsimulated)]
pub struct SummonEntity {
    /// The spells it chooses among.
    pub summon_choices: &'static [SummonSpell],
}

/// A summoning spell.
#[derive(Debug, Json)]
pub struct SummonSpell {
    /// Its relative odds.
    pub weight: f32,
    /// Must pass for it to be chosen.
    pub filters: Filter,
    /// Nearest target, in blocks.
    #[json(default = 1.0)]
    pub min_activation_range: f32,
    /// Farthest target, in blocks.
    #[json(default = 32.0)]
    pub max_activation_range: f32,
    /// Seconds of casting; negative means the sum of the steps' delays.
    #[json(default = -1.0)]
    pub cast_duration: f32,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
    /// Shows the casting pose and particles.
    #[json(default = true)]
    pub do_casting: bool,
    /// Colour of those particles, in hexadecimal.
    pub particle_color: Option<&'static str>,
    /// Played as casting begins.
    pub start_sound_event: Option<&'static str>,
    /// Its steps, in order.
    pub sequence: &'static [SummonStep],
}

/// One wave of a summoning spell.
#[derive(Debug, Json)]
pub struct SummonStep {
    /// What appears.
    pub entity_type: Option<EntityRef>,
    /// Fired on each as it appears.
    pub summon_event: Option<EventId>,
    /// How many appear.
    #[json(default = 1)]
    pub num_entities_spawned: i32,
    /// How they are laid out.
    pub shape: SummonShape,
    /// The line's length or the circle's radius, in blocks.
    #[json(default = 1.0)]
    pub size: f32,
    /// Where the shape starts.
    pub target: SummonOrigin,
    /// Seconds before this step.
    pub base_delay: f32,
    /// Seconds between one and the next.
    pub delay_per_summon: f32,
    /// Seconds that each lasts; negative is no limit.
    #[json(default = -1.0)]
    pub entity_lifespan: f32,
    /// No more appear once this many are near; 0 is no limit.
    pub summon_cap: i32,
    /// How near they count, in blocks.
    pub summon_cap_radius: f32,
    /// Played with this step.
    pub sound_event: Option<&'static str>,
}

/// The layout of summoned entities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum SummonShape {
    /// A row toward the target.
    Line,
    /// A ring.
    Circle,
}

/// Where a summoning is centred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum SummonOrigin {
    /// On the caster.
    #[json(name = "self")]
    Caster,
    /// On its target.
    Target,
}
