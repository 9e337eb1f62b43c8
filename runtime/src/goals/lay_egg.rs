use crate::ai::{BlockSearch, Material};
use crate::prelude::*;

/// When pregnant, walks to a suitable block and lays on it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.lay_egg", unsimulated)]
pub struct LayEgg {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// May lay from underneath, as in water.
    pub allow_laying_from_below: bool,
    /// The block laid.
    #[json(default = "minecraft:turtle_egg")]
    pub egg_type: BlockState,
    /// Played as it lays.
    #[json(default = "lay_egg")]
    pub lay_egg_sound: &'static str,
    /// Seconds that laying takes.
    #[json(default = 10.0)]
    pub lay_seconds: f32,
    /// Fired once it has laid.
    pub on_lay: Trigger,
    /// What it lays on.
    #[json(default = ["minecraft:sand"])]
    pub target_blocks: &'static [BlockMatch],
    /// What may be above that block.
    #[json(default = ["air"])]
    pub target_materials_above_block: &'static [Material],
    /// Shows the digging animation.
    #[json(default = true)]
    pub use_default_animation: bool,
}
