use crate::prelude::*;

/// Reacts to being stared at.
#[derive(Debug, Json)]
#[json(component = "minecraft:looked_at", unsimulated)]
pub struct LookedAt {
    /// How far away a watcher counts, in blocks.
    #[json(default = 10.0)]
    pub search_radius: f32,
    /// Which watchers count.
    pub filters: Filter,
    /// Only players do.
    pub find_players_only: bool,
    /// Width of the watcher's gaze, in degrees.
    #[json(default = 26.0)]
    pub field_of_view: f32,
    /// The gaze must be more exact from farther away.
    #[json(default = true)]
    pub scale_fov_by_distance: bool,
    /// Parts of the body that can be stared at; with none, the head.
    pub look_at_locations: &'static [WatchedSpot],
    /// Which shape of a block is in the way.
    pub line_of_sight_obstruction_type: SightObstruction,
    /// Seconds that the stare must be held.
    pub min_looked_at_duration: f32,
    /// Seconds between checks.
    #[json(alias = "look_cooldown")]
    pub looked_at_cooldown: Range,
    /// Whether the watcher becomes the target.
    pub set_target: WatcherTargeting,
    /// Fired when there is a watcher.
    pub looked_at_event: WatchTrigger,
    /// Fired when there is none.
    pub not_looked_at_event: WatchTrigger,
}

/// An event about a watcher.
#[derive(Debug, Json)]
#[json(shorthand = "trigger")]
pub struct WatchTrigger {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
    /// Has no effect. Vanilla writes it where it means `target`.
    #[json(unsimulated)]
    pub filter: Option<Subject>,
}

/// A point that can be stared at.
#[derive(Debug, Json)]
#[json(shorthand = "location")]
pub struct WatchedSpot {
    /// The part of the body.
    pub location: WatchedPart,
    /// Blocks above that part.
    pub vertical_offset: f32,
}

/// A part of the body.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum WatchedPart {
    /// Eye level.
    Head,
    /// The middle.
    Body,
    /// The bottom.
    Feet,
}

/// The shape by which a block hides things.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum SightObstruction {
    /// What stops movement.
    Collision,
    /// What the cursor selects.
    Outline,
    /// What stops a camera, which glass does not.
    CollisionForCamera,
}

/// Whether a watcher becomes the target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum WatcherTargeting {
    /// Yes, and checks pause while there is a target.
    #[json(boolean = true)]
    OnceAndStopScanning,
    /// Yes, and checks go on.
    OnceAndKeepScanning,
    /// No; only the events are fired.
    #[json(boolean = false)]
    Never,
}
