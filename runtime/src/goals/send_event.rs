use crate::prelude::*;

/// Casts a spell that fires events on its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.send_event", unsimulated)]
pub struct SendEvent {
    /// The spells it chooses among.
    pub event_choices: &'static [EventSpell],
    /// Faces the target while casting.
    #[json(default = true)]
    pub look_at_target: bool,
    /// Seconds of casting for `sequence`; by default the sum of its delays.
    pub cast_duration: Option<f32>,
    /// The steps of a single spell, for use without `event_choices`.
    pub sequence: &'static [EventStep],
}

/// A spell made of events.
#[derive(Debug, Json)]
pub struct EventSpell {
    /// Its relative odds.
    #[json(default = 1.0, min = 0)]
    pub weight: f32,
    /// Must pass for it to be chosen.
    pub filters: Filter,
    /// Nearest target, in blocks.
    pub min_activation_range: f32,
    /// Farthest target, in blocks.
    #[json(default = 32.0)]
    pub max_activation_range: f32,
    /// Seconds of casting; by default the sum of the steps' delays.
    pub cast_duration: Option<f32>,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
    /// Colour of the casting particles, in hexadecimal.
    pub particle_color: Option<&'static str>,
    /// Played as casting begins.
    pub start_sound_event: Option<&'static str>,
    /// Its steps, in order.
    pub sequence: &'static [EventStep],
}

/// One event of a spell.
#[derive(Debug, Json)]
pub struct EventStep {
    /// Seconds before this step.
    pub base_delay: f32,
    /// Fired on the target.
    pub event: Option<EventId>,
    /// Played with this step.
    pub sound_event: Option<&'static str>,
}
