//! Lightning bolts.

use crate::prelude::*;

/// How long a bolt can be seen.
const FLASH_TICKS: u32 = 8;
/// How far a bolt strikes to each side and downward, in blocks. It strikes three times as far up.
const REACH: f64 = 3.0;
const DAMAGE: f32 = 5.0;
const BURN_SECONDS: f32 = 8.0;

pub(super) fn flash(cx: &mut MobCx<'_>) {
    if cx.me.combat.struck_at == Tick::LONG_AGO {
        cx.later(|live, bolt| live.strike(bolt));
    } else if cx.now.since(cx.me.created) >= FLASH_TICKS {
        cx.later(|live, bolt| live.remove(bolt, Removal::UsedUp));
    }
}

impl Live<'_> {
    fn strike(&mut self, bolt: EntityId) {
        self[bolt].combat.struck_at = self.now();
        self.play_sound(bolt, "thunder");
        let foot = self[bolt].position();
        let zone = Bounds { min: foot - REACH, max: foot + DVec3::new(REACH, 3.0 * REACH, REACH) };
        let radius = 4.0 * REACH as f32 + self.entities.body_margin();
        let is_struck = |it: &Entity| {
            !it.loadout.quirks.contains(Quirks::LIGHTNING) && zone.overlaps(&it.body.bounds())
        };
        for victim in self.entities.ids_within(foot, radius, Class::ANY, is_struck) {
            if self.hurt_in_place(victim, Damage::new(DAMAGE, DamageCause::Lightning).by(bolt)) {
                self.ignite(victim, ticks(BURN_SECONDS));
            }
        }
        if self.env.allows(GameRules::DO_FIRE_TICK)
            && matches!(self.env.difficulty, Difficulty::Normal | Difficulty::Hard)
        {
            self.start_fire(self[bolt].block_position());
        }
    }
}
