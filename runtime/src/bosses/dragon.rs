//! The ender dragon's body: what it touches, the crystals that heal it, and its end.
//!
//! It throws what it touches in flight, and the blocks that it touches vanish. Projectiles do it no
//! harm while it is perched.

use super::is_perched;
use crate::prelude::*;

const WING_DAMAGE: f32 = 5.0;
const HEAD_DAMAGE: f32 = 10.0;
/// How far from the front of its body the head strikes, in blocks.
const HEAD_REACH: f32 = 3.0;
const BUFFET: Knockback =
    Knockback { horizontal: 1.5, vertical: 0.6, vertical_cap: 0.6, slowdown: 0.5 };
/// How far from its body a crystal heals it, in blocks.
const CRYSTAL_REACH: f32 = 32.0;
/// Ticks for each point of health that a crystal gives.
const HEALING_TICKS: u32 = 10;
/// What losing the crystal that heals it costs.
const BACKLASH_DAMAGE: f32 = 10.0;
const DISSOLVING_TICKS: u32 = 200;
/// How fast its body rises, in blocks per tick.
const ASCENT: f32 = 0.1;
/// Its experience falls in this many equal showers, the last as it vanishes.
const SHOWERS: u32 = 10;
const SHOWER_TICKS: u32 = 5;
const EXPERIENCE: u32 = 500;

/// Whether a block is one of those that the End's arena is built of.
pub(super) fn spares(block: BlockState) -> bool {
    const SPARED: [BlockId; 5] = [
        BlockId::END_STONE,
        BlockId::OBSIDIAN,
        BlockId::CRYING_OBSIDIAN,
        BlockId::RESPAWN_ANCHOR,
        BlockId::IRON_BARS,
    ];
    SPARED.into_iter().any(|it| block.is(it))
}

pub(super) fn attend(cx: &mut MobCx<'_>) {
    let me = cx.me;
    if cx.until_my_turn(HEALING_TICKS) == 1 {
        cx.later(|live, me| live.draw_on_crystal(me));
    }
    if cx.scene.breakable_by(me, me.body.bounds()).next().is_some() {
        cx.later(|live, me| live.smash(me, live[me].body.bounds(), false));
    }
    // A blow that it has just taken buys the attacker half a second.
    if is_perched(me) || cx.now < me.combat.guarded_until {
        return;
    }
    let head = cx.point_ahead(me.body.size.x / 2.0);
    cx.for_each_touching(0.0, Class::LIVING, |cx, other| {
        let is_hit =
            other.is_attackable() && !cx.me.is_kin(other) && other.extra.vehicle != Some(me.id);
        if is_hit {
            let is_bitten = other.is_within(HEAD_REACH, head.with_y(other.position().y));
            let (victim, amount) = (other.id, if is_bitten { HEAD_DAMAGE } else { WING_DAMAGE });
            cx.later(move |live, me| live.bowl_over(me, victim, amount));
        }
        is_hit
    });
}

/// One tick of rising, `ticks_dead` after its end began. Returns whether there is anything left of the body.
pub(crate) fn dissolve(cx: &mut MobCx<'_>, ticks_dead: u32) -> bool {
    let ticks_left = DISSOLVING_TICKS.saturating_sub(ticks_dead);
    cx.nav.impulse(Vec3::Y * ASCENT - cx.me.body.velocity);
    if cx.me.loadout.quirks.contains(Quirks::DRAGON)
        && cx.scene.env.allows(GameRules::DO_MOB_LOOT)
        && ticks_left < SHOWERS * SHOWER_TICKS
        && ticks_left.is_multiple_of(SHOWER_TICKS)
    {
        cx.later(|live, me| live.drop_experience(live[me].position(), EXPERIENCE / SHOWERS));
    }
    ticks_left > 0
}

impl Live<'_> {
    /// Has a boss run into someone.
    pub(crate) fn bowl_over(&mut self, boss: EntityId, victim: EntityId, amount: f32) {
        if self.hurt_in_place(victim, Damage::new(amount, DamageCause::EntityAttack).by(boss)) {
            let away = self[victim].position() - self[boss].position();
            self.knock_back(victim, away.as_vec3(), BUFFET);
        }
    }

    fn draw_on_crystal(&mut self, id: EntityId) {
        let dragon = &self[id];
        let is_cut_off = dragon.roost().crystal.is_some_and(|it| self.entity(it).is_none());
        let reach = CRYSTAL_REACH + dragon.body.size.x / 2.0;
        let crystal = self.entities.nearest(dragon.position(), reach, Class::ANY, |it| {
            it.loadout.quirks.contains(Quirks::HEALS_DRAGONS)
        });
        let crystal = crystal.map(|it| it.id);
        self[id].roost_mut().crystal = crystal;
        if is_cut_off {
            self.hurt_in_place(id, Damage::new(BACKLASH_DAMAGE, DamageCause::EntityExplosion));
            self.wake::<crate::goals::Dragonstrafeplayer>(id);
        } else if crystal.is_some() {
            self.heal(id, 1.0);
        }
    }
}
