//! The wither's waking, its second phase, its answer to blows, and its end.
//!
//! | Stage | What happens |
//! |---|---|
//! | Waking | It stays put and cannot be hurt. Then a blast, and 50%, 75% or 100% health by difficulty. |
//! | First phase | After a blow it breaks the blocks around it and fires a blue skull. |
//! | At half health | Another blast, and wither skeletons on normal and hard. |
//! | Second phase | Projectiles do no harm. After each volley it dashes through blocks, for 15 damage. |
//! | Death | Loot drops at once. The last blast spares items and experience. |

use crate::prelude::*;

/// How long it gathers strength before its first blast.
const WAKING_TICKS: u32 = 220;
/// How long its body stays before its last blast.
const BURNING_OUT_TICKS: u32 = 200;
const BLAST_POWER: f32 = 7.0;
/// How long after a blow it breaks what is around it.
const RETORT_TICKS: u32 = 20;
/// How far beyond its body it then reaches, in blocks.
const RETORT_REACH: f64 = 1.5;
/// The same for a dash.
const DASH_REACH: f64 = 2.5;
/// Ticks between the skulls that it fires at nothing.
const IDLE_SKULL_TICKS: u32 = 300;
const GUARDS: u32 = 3;

/// How far a wither's fight has come.
#[derive(Clone, Debug, Default, State)]
pub(crate) struct Fury {
    /// Ticks that it has spent waking.
    woken_ticks: u32,
    is_shielded: bool,
    /// When it answers the last blow.
    retorts_at: Option<Tick>,
}

impl Entity {
    /// Ticks until a wither has woken; 0 for anything else.
    pub(crate) fn waking_ticks(&self) -> u32 {
        if !self.loadout.quirks.contains(Quirks::WITHER) {
            return 0;
        }
        WAKING_TICKS.saturating_sub(self.extra.fury.as_ref().map_or(0, |it| it.woken_ticks))
    }

    /// Whether it is a wither in its second phase.
    pub(crate) fn is_shielded(&self) -> bool {
        self.extra.fury.as_ref().is_some_and(|it| it.is_shielded)
    }

    fn fury_mut(&mut self) -> &mut Fury {
        self.extra.fury.get_or_insert_default()
    }
}

/// One tick after death. Returns whether the last blast is yet to come.
pub(super) fn burn_out(cx: &mut MobCx<'_>) -> bool {
    let is_over = cx.me.ticks_dead(cx.now) >= BURNING_OUT_TICKS;
    if is_over {
        cx.later(|live, me| live.erupt(me));
    }
    !is_over
}

impl Live<'_> {
    pub(super) fn tend_wither(&mut self, id: EntityId) -> Option<()> {
        let (now, wither) = (self.now(), self.entity(id)?);
        if let ticks_left @ 1.. = wither.waking_ticks() {
            self[id].fury_mut().woken_ticks += 1;
            return (ticks_left == 1).then(|| self.awaken(id));
        }
        if wither.is_shielded() {
            return None;
        }
        if wither.health <= wither.max_health / 2.0 {
            self.raise_shield(id);
            return None;
        }
        let retorts_at = wither.extra.fury.as_ref()?.retorts_at;
        let is_bored =
            wither.target.is_none() && now.since(wither.created).is_multiple_of(IDLE_SKULL_TICKS);
        if retorts_at.is_some_and(|at| at <= now) {
            self[id].fury_mut().retorts_at = None;
            self.smash_around(id, RETORT_REACH, true);
            self.fire_skull(id, true);
        } else if retorts_at.is_none() && now.since(wither.combat.hurt_at) <= 1 {
            self[id].fury_mut().retorts_at = Some(now.after(RETORT_TICKS));
        } else if is_bored && self.env.difficulty >= Difficulty::Normal {
            self.fire_skull(id, true);
        }
        Some(())
    }

    fn awaken(&mut self, id: EntityId) {
        let share = match self.env.difficulty {
            Difficulty::Peaceful | Difficulty::Easy => 0.5,
            Difficulty::Normal => 0.75,
            Difficulty::Hard => 1.0,
        };
        let wither = &mut self[id];
        (wither.health, wither.max_health) = (wither.health * share, wither.max_health * share);
        self.erupt(id);
    }

    fn raise_shield(&mut self, id: EntityId) {
        self[id].fury_mut().is_shielded = true;
        self.erupt(id);
        let has_guards = self.env.difficulty >= Difficulty::Normal;
        if let Some(guard) = self.registry.wither_guard().filter(|_| has_guards) {
            for _ in 0..GUARDS {
                self.spawn_beside(id, guard, SpawnCause::ByEntity);
            }
        }
    }

    fn erupt(&mut self, id: EntityId) {
        self.play_sound(id, "explode");
        self.explode(&Blast {
            cause: DamageCause::EntityExplosion,
            attacker: Some(id),
            source: Some(id),
            breaks_blocks: self.env.allows(GameRules::MOB_GRIEFING),
            spares_pickups: true,
            ..Blast::new(self[id].center(), BLAST_POWER)
        });
    }

    /// Breaks what a dashing wither passes.
    pub(crate) fn plough(&mut self, id: EntityId) {
        self.smash_around(id, DASH_REACH, false);
    }

    /// Breaks the blocks beside and above a wither, and leaves its floor.
    fn smash_around(&mut self, id: EntityId, reach: f64, leaves_items: bool) {
        let bounds = self[id].body.bounds().grown(DVec3::splat(reach)).shifted(DVec3::Y * reach);
        self.smash(id, bounds, leaves_items);
    }

    /// Fires a skull at the mob's target, or in any level direction if it has none.
    pub(crate) fn fire_skull(&mut self, id: EntityId, is_blue: bool) -> Option<EntityId> {
        let aim = match self.target_of(self.entity(id)?) {
            Some(target) => Aim::At(target.center()),
            None => Aim::Along(direction_of(self.rng(id).between(-180.0, 180.0))),
        };
        self.launch(id, Launch { aim, ..Launch::new(self.registry.wither_skull(is_blue)?) })
    }

    /// Leaves a wither rose where a creature died: planted if it can be, or else as an item.
    pub(crate) fn leave_rose(&mut self, victim: EntityId) {
        const SOILS: [BlockId; 8] = [
            BlockId::GRASS_BLOCK,
            BlockId::DIRT,
            BlockId::COARSE_DIRT,
            BlockId::PODZOL,
            BlockId::FARMLAND,
            BlockId::NETHERRACK,
            BlockId::SOUL_SAND,
            BlockId::SOUL_SOIL,
        ];
        let at = self[victim].block_position();
        let floor = self.block(at - IVec3::Y);
        let is_planted = self.env.allows(GameRules::MOB_GRIEFING)
            && self.block(at).is_air()
            && SOILS.into_iter().any(|soil| floor.is(soil))
            && self.set_block(at, BlockState::WITHER_ROSE).is_some();
        if !is_planted {
            let rose = ItemStack::new(ItemId::WITHER_ROSE, 1);
            self.drop_item(self[victim].position(), rose);
        }
    }
}
