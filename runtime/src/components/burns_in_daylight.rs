use crate::prelude::*;

/// Sunlight sets the entity on fire within a second, unless it is wet.
#[derive(Debug, Json)]
#[json(component = "minecraft:burns_in_daylight")]
pub struct BurnsInDaylight {
    /// Anything worn here shades it.
    #[json(default = "slot.armor.head")]
    pub protection_slot: Slot,
}

/// The least sunlight that burns.
const SCORCHING_LIGHT: u8 = 12;
const BURN_SECONDS: f32 = 8.0;

impl Ticking for BurnsInDaylight {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let Scene { env, terrain, .. } = cx.scene;
        if env.is_day()
            && 15 - env.sky_dimming() >= SCORCHING_LIGHT
            && cx.me.armor(self.protection_slot).is_empty()
            && terrain.sees_sky(block_of(cx.me.eyes()))
        {
            cx.later(|live, me| live.ignite(me, ticks(BURN_SECONDS)));
        }
        cx.now.after(cx.until_my_turn(TICKS_PER_SECOND))
    }
}
