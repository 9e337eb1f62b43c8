use crate::prelude::*;
use crate::vehicles::Rail;

/// Reacts to activator rails.
#[derive(Debug, Json)]
#[json(component = "minecraft:rail_sensor")]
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
    #[json(default = true, unsimulated)]
    pub tick_command_block_on_activate: bool,
    /// An unpowered one does.
    #[json(unsimulated)]
    pub tick_command_block_on_deactivate: bool,
    /// The type of block is checked before an event is fired.
    #[json(unsimulated)]
    pub check_block_types: bool,
}

impl Ticking for RailSensor {
    type State = Option<bool>;

    fn tick(&'static self, last_power: &mut Option<bool>, cx: &mut MobCx<'_>) -> Tick {
        let rail = Rail::under(&cx.scene.terrain, cx.me.position())
            .filter(|it| it.block.is(BlockId::ACTIVATOR_RAIL));
        let power = rail.map(|it| it.is_powered(&cx.scene.terrain));
        if let Some(is_powered) = power {
            let (trigger, ejects) = if is_powered {
                (&self.on_activate, self.eject_on_activate)
            } else {
                (&self.on_deactivate, self.eject_on_deactivate)
            };
            if power != *last_power {
                cx.trigger(trigger, None);
            }
            if ejects && cx.me.is(Status::HAS_RIDER) {
                cx.later(|live, me| live.eject_riders(me));
            }
        }
        *last_power = power;
        cx.next_tick()
    }
}
