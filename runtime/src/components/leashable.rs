use crate::prelude::*;

/// Lets players put the entity on a lead.
#[derive(Debug, Json)]
#[json(component = "minecraft:leashable", unsimulated)]
pub struct Leashable {
    /// How the lead behaves; the first whose filter passes is used.
    pub presets: &'static [LeashPreset],
    /// Fired when a lead goes on.
    pub on_leash: Trigger,
    /// Fired when it comes off.
    pub on_unleash: Trigger,
    /// Only when a player takes it off by hand.
    pub on_unleash_interact_only: bool,
    /// Shears cut the lead.
    #[json(default = true)]
    pub can_be_cut: bool,
    /// A player may take over a lead that another holds.
    #[json(default = true)]
    pub can_be_stolen: bool,
    /// Losing this component drops the lead.
    #[json(default = true)]
    pub unleash_on_removal: bool,
}

/// How a lead behaves. Distances are in blocks.
#[derive(Debug, Json)]
pub struct LeashPreset {
    /// When this applies; `other` is the holder.
    pub filter: Filter,
    /// Beyond this, the mob walks after the holder.
    #[json(default = 4.0)]
    pub soft_distance: f32,
    /// Beyond this, it is dragged.
    #[json(default = 7.0)]
    pub hard_distance: f32,
    /// Beyond this, the lead snaps.
    #[json(default = 12.0)]
    pub max_distance: f32,
    /// How the dragging feels.
    pub spring_type: LeashSpring,
    /// Degrees between its facing and the pull, once settled.
    pub rotation_adjustment: f32,
}

/// How a taut lead pulls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum LeashSpring {
    /// One line that settles.
    Dampened,
    /// One line that keeps springing.
    Bouncy,
    /// Four lines, one to each corner, that settle.
    QuadDampened,
}
