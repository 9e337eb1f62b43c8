use crate::prelude::*;

/// Reacts to activator rails.
#[derive(Debug, Json)]
#[json(component = "minecraft:rail_sensor", unsimulated)]
pub struct RailSensor {
    /// Fired on a powered one.
    pub on_activate: Trigger,
    /// Fired on an unpowered one.
    pub on_deactivate: Trigger,
    /// A powered one throws riders out.
    #[json(default = true)]
    pub eject_on_activate: bool,
    /// An unpowered one does.
    pub eject_on_deactivate: bool,
    /// A powered one runs its command block.
    #[json(default = true)]
    pub tick_command_block_on_activate: bool,
    /// An unpowered one does.
    pub tick_command_block_on_deactivate: bool,
    /// The type of block is checked before an event is fired.
    pub check_block_types: bool,
}
