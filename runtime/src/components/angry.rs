use crate::prelude::*;

/// Keeps the mob hostile to its target for a time, and may rouse others.
#[derive(Debug, Json)]
#[json(component = "minecraft:angry", unsimulated)]
pub struct Angry {
    /// Seconds of anger; -1 is for ever.
    #[json(default = 25)]
    pub duration: i32,
    /// Up to this many seconds of random variation.
    pub duration_delta: i32,
    /// Fired when the anger ends.
    pub calm_event: Trigger,
    /// Whom it is willing to be angry at.
    pub filters: Filter,
    /// Rouses neighbours as the anger starts.
    pub broadcast_anger: bool,
    /// Rouses them whenever it lands a hit.
    pub broadcast_anger_on_attack: bool,
    /// Rouses them whenever it is hit.
    pub broadcast_anger_on_being_attacked: bool,
    /// A fatal hit rouses them too.
    #[json(default = true)]
    pub broadcast_anger_when_dying: bool,
    /// How far the rousing carries, in blocks.
    #[json(default = 20)]
    pub broadcast_range: i32,
    /// Which neighbours respond.
    pub broadcast_filters: Filter,
    /// Families that respond; with none, its own type does.
    pub broadcast_targets: Families,
    /// Played now and then while angry.
    pub angry_sound: Option<&'static str>,
    /// Seconds between those sounds.
    pub sound_interval: Range,
}
