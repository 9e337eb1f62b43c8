use crate::prelude::*;

/// Where the entity can breathe, and how long it lasts elsewhere.
#[derive(Debug, Json)]
#[json(component = "minecraft:breathable", unsimulated)]
pub struct Breathable {
    /// Seconds of air in full lungs.
    #[json(default = 15)]
    pub total_supply: i32,
    /// Spacing of the damage once air has run out.
    #[json(default = -20)]
    pub suffocate_time: i32,
    /// Seconds to refill empty lungs; 0 is at once.
    pub inhale_time: f32,
    /// Can breathe in the open.
    #[json(default = true)]
    pub breathes_air: bool,
    /// Can breathe under water.
    pub breathes_water: bool,
    /// Can breathe under lava.
    #[json(default = true)]
    pub breathes_lava: bool,
    /// Can breathe inside solid blocks.
    pub breathes_solids: bool,
    /// Further blocks that it can breathe in.
    pub breathe_blocks: &'static [BlockMatch],
    /// Blocks that it never can.
    pub non_breathe_blocks: &'static [BlockMatch],
    /// Clients draw bubbles under water.
    #[json(default = true)]
    pub generates_bubbles: bool,
}
