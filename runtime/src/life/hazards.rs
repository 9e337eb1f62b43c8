//! Places that hurt: fire, heat, thorns, powder snow and the void.
//!
//! Fire, magma, a campfire, a cactus and a wall around the head deal 1 every half second, and the
//! void 4. Powder snow deals 1 every 2 seconds after the first 7, unless any leather armor is worn.

use crate::prelude::*;

const FIRE_BLOCK_BURN_SECONDS: f32 = 8.0;
const WITHER_ROSE_SECONDS: f32 = 2.0;
/// How often cold and the void are felt.
const BEAT_TICKS: u32 = 10;
/// How long powder snow takes to freeze a creature.
const FREEZING_TICKS: u32 = 140;
const FROSTBITE_PERIOD_TICKS: u32 = 40;
const VOID_DAMAGE: f32 = 4.0;

pub(super) fn feel_blocks(cx: &mut MobCx<'_>) {
    let (me, terrain) = (cx.me, &cx.scene.terrain);
    let touched: BlockFlags =
        me.body.bounds().blocks().positions().map(|at| terrain.traits(at).flags).collect();
    if touched.contains(BlockFlags::FREEZES) && cx.until_my_turn(BEAT_TICKS) == 1 {
        cx.later(|live, me| live.chill(me));
    }
    if touched.contains(BlockFlags::WITHERS)
        && !me.effects.has(Effect::Wither)
        && cx.scene.env.difficulty != Difficulty::Peaceful
    {
        cx.later(|live, me| live.add_effect(me, Effect::Wither, 0, ticks(WITHER_ROSE_SECONDS)));
    }
    if me.combat.guarded_until > cx.now {
        return;
    }
    let floor = terrain.traits(block_under(me.position()));
    let is_on_heat = floor.is(BlockFlags::HOT)
        && me.is(Status::ON_GROUND)
        && !me.is(Status::SNEAKING)
        && me.loadout.is_living();
    let cause = match touched {
        _ if touched.contains(BlockFlags::FIRE) => DamageCause::Fire,
        _ if is_on_heat && floor.is(BlockFlags::FULL) => DamageCause::Magma,
        _ if is_on_heat => DamageCause::Campfire,
        _ if touched.contains(BlockFlags::PRICKLY) => DamageCause::Contact,
        _ => return,
    };
    cx.later(move |live, me| {
        live.hurt(me, Damage::new(1.0, cause));
        if cause == DamageCause::Fire {
            live.ignite(me, ticks(FIRE_BLOCK_BURN_SECONDS));
        }
    });
}

impl Scene {
    /// The block that dealt a hit which nobody is to blame for.
    pub(crate) fn hazard_behind(&self, victim: &Entity, damage: &Damage) -> Option<IVec3> {
        let touched = |flag| {
            victim.body.bounds().blocks().positions().find(|&at| self.terrain.traits(at).is(flag))
        };
        match damage.cause {
            _ if damage.attacker.is_some() => None,
            DamageCause::Contact => touched(BlockFlags::PRICKLY),
            DamageCause::Fire => touched(BlockFlags::FIRE),
            DamageCause::Freezing => touched(BlockFlags::FREEZES),
            DamageCause::Magma | DamageCause::Campfire | DamageCause::Fall => {
                Some(block_under(victim.position()))
            }
            _ => None,
        }
    }
}

/// Creatures die of the void; things just go.
pub(super) fn feel_the_void(cx: &mut MobCx<'_>) {
    if !cx.me.loadout.is_living() {
        cx.later(|live, me| live.discard(me, Removal::Despawned));
    } else if cx.until_my_turn(BEAT_TICKS) == 1 {
        cx.later(|live, me| live.hurt(me, Damage::new(VOID_DAMAGE, DamageCause::Void)));
    }
}

impl Live<'_> {
    /// One beat in powder snow. Leaving it for a beat starts the freezing over.
    fn chill(&mut self, id: EntityId) {
        const WARM: [ItemId; 5] = [
            ItemId::LEATHER_HELMET,
            ItemId::LEATHER_CHESTPLATE,
            ItemId::LEATHER_LEGGINGS,
            ItemId::LEATHER_BOOTS,
            ItemId::LEATHER_HORSE_ARMOR,
        ];
        self.extinguish(id);
        let (now, entity) = (self.now(), &mut self[id]);
        let quirks = entity.loadout.quirks;
        let is_wrapped_up = Slot::ARMOR.iter().any(|&slot| WARM.contains(&entity.worn(slot).id));
        if is_wrapped_up || quirks.contains(Quirks::FROSTPROOF) || !entity.loadout.is_living() {
            return;
        }
        if now.since(std::mem::replace(&mut entity.extra.chilled_at, now)) > BEAT_TICKS {
            entity.extra.frozen_at = now.after(FREEZING_TICKS);
        }
        if now >= entity.extra.frozen_at
            && now.since(entity.extra.frozen_at).is_multiple_of(FROSTBITE_PERIOD_TICKS)
        {
            let amount = if quirks.contains(Quirks::FIERY) { 5.0 } else { 1.0 };
            self.hurt(id, Damage::new(amount, DamageCause::Freezing));
        }
    }
}
