//! Explosions, and what they do to entities.
//!
//! A blast of power `P` reaches `2P` blocks. Its impact `i` on an entity is `1 − distance/2P`,
//! times the share of the body that no block hides. It pushes by `i` blocks a tick, and deals
//! `0.64 × (7P(i² + i) + 1)`.

use crate::prelude::*;

/// Stronger blasts count as this strong. It already reaches past the blocks that a mob can see.
const MAX_POWER: f32 = 64.0;
/// Once a tick's blasts have read about this many blocks, further fuses wait for the next tick.
/// It is enough for over a hundred blocks of TNT.
const MAX_WORK_PER_TICK: usize = 4_000_000;
/// Brings the damage formula down to the peak that Bedrock publishes for a creeper.
const DAMAGE_SCALE: f32 = 0.64;
/// How long after a gust its victim can still land unhurt.
const CUSHION_TICKS: u32 = 100;

/// An explosion.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    /// Its middle.
    pub center: DVec3,
    /// Its size; it hurts out to twice this many blocks.
    pub power: f32,
    /// What its damage counts as. Blocks that a block explosion breaks all drop.
    pub cause: DamageCause,
    /// Who is to blame.
    pub attacker: Option<EntityId>,
    /// What blew up. The blast leaves it alone.
    pub source: Option<EntityId>,
    /// Scales the damage.
    pub damage_scaling: f32,
    /// Scales the push.
    pub knockback_scaling: f32,
    /// Those thrown land unhurt.
    pub negates_fall_damage: bool,
    /// It destroys blocks.
    pub breaks_blocks: bool,
    /// It leaves fires.
    pub causes_fire: bool,
    /// It works levers, doors, trapdoors and gates.
    pub toggles_blocks: bool,
    /// No breakable block counts as tougher than this.
    pub max_resistance: f32,
    /// Water does not shield blocks from it.
    pub ignores_water: bool,
    /// It leaves dropped items and experience alone.
    pub spares_pickups: bool,
}

/// The work done for blasts in one tick.
#[derive(Debug, Default, State)]
pub(crate) struct BlastWork {
    tick: Tick,
    block_reads: usize,
}

impl Blast {
    /// A blast like that of TNT, which nobody is to blame for.
    pub fn new(center: DVec3, power: f32) -> Self {
        Self {
            center,
            power,
            cause: DamageCause::BlockExplosion,
            attacker: None,
            source: None,
            damage_scaling: 1.0,
            knockback_scaling: 1.0,
            negates_fall_damage: false,
            breaks_blocks: true,
            causes_fire: false,
            toggles_blocks: false,
            max_resistance: f32::MAX,
            ignores_water: false,
            spares_pickups: false,
        }
    }
}

impl Live<'_> {
    /// Sets off an explosion. One without power, or outside the world, does nothing.
    pub fn explode(&mut self, blast: &Blast) {
        if !(blast.power > 0.0 && is_in_world(blast.center)) {
            return;
        }
        let blast = &Blast { power: blast.power.min(MAX_POWER), ..*blast };
        let (sim, world) = self.parts();
        sim.scene.terrain.ensure_blocks_around(blast.center, world);
        self.output(Output::Explosion { position: blast.center, power: blast.power });
        if let Some(source) = blast.source {
            self.alert_listeners(source);
        }
        let is_exposed = |it: &Entity| {
            Some(it.id) != blast.source
                && !it.is(Status::SPECTATOR)
                && !(blast.spares_pickups && it.loadout.quirks.intersects(Quirks::PICKUP))
        };
        let victims =
            self.entities.ids_within(blast.center, 2.0 * blast.power, Class::ANY, is_exposed);
        self.count_blast_work(victims.len() * SAMPLES.len() * (2 * blast.power as usize + 8));
        // Entities first, while the blocks still give cover and before their drops appear.
        for victim in victims {
            self.buffet(victim, blast);
        }
        self.blast_blocks(blast);
    }

    /// Whether this tick's blasts have left time for another.
    pub(crate) fn has_time_for_a_blast(&self) -> bool {
        let work = &self.scratch.blast_work;
        work.tick != self.now() || work.block_reads < MAX_WORK_PER_TICK
    }

    pub(super) fn count_blast_work(&mut self, block_reads: usize) {
        let (tick, work) = (self.now(), &mut self.scratch.blast_work);
        let so_far = if work.tick == tick { work.block_reads } else { 0 };
        *work = BlastWork { tick, block_reads: so_far + block_reads };
    }

    fn buffet(&mut self, id: EntityId, blast: &Blast) {
        let Some(victim) = self.entity(id) else { return };
        let nearness = 1.0 - victim.distance_squared(blast.center).sqrt() / (2.0 * blast.power);
        let impact = nearness.max(0.0) * self.exposure(victim, blast.center);
        let away = (victim.eyes() - blast.center).as_vec3().normalize_or(Vec3::Y);
        let push = away * impact * blast.knockback_scaling * (1.0 - blast_resistance(victim));
        if blast.damage_scaling > 0.0 && !victim.is_blastproof_item() {
            let amount = (7.0 * blast.power * (impact * impact + impact) + 1.0)
                * DAMAGE_SCALE
                * blast.damage_scaling;
            let projectile = blast.source.filter(|_| blast.source != blast.attacker);
            self.hurt_in_place(
                id,
                Damage { amount, cause: blast.cause, attacker: blast.attacker, projectile },
            );
        }
        if push != Vec3::ZERO && self.entity(id).is_some() {
            self.push(id, push);
            if blast.negates_fall_damage {
                self[id].extra.cushioned_until = self.now().after(CUSHION_TICKS);
            }
        }
    }

    /// The share of a body that no block hides from a point.
    fn exposure(&self, entity: &Entity, from: DVec3) -> f32 {
        let Bounds { min, max } = entity.body.bounds();
        let points = SAMPLES.iter().map(|&share| min + (max - min) * DVec3::from(share));
        points.filter(|&point| self.terrain.line_of_sight(point, from)).count() as f32
            / SAMPLES.len() as f32
    }
}

/// Where a body is tested for cover, as shares of its box: at eight heights, round its four edges.
const SAMPLES: [[f64; 3]; 8] = [
    [0.1, 0.06, 0.1],
    [0.9, 0.19, 0.9],
    [0.1, 0.31, 0.9],
    [0.9, 0.44, 0.1],
    [0.9, 0.56, 0.9],
    [0.1, 0.69, 0.1],
    [0.9, 0.81, 0.1],
    [0.1, 0.94, 0.9],
];

/// The share of a blast's push that Blast Protection cancels.
fn blast_resistance(entity: &Entity) -> f32 {
    if entity.loadout.quirks.contains(Quirks::ANCHORED) {
        return 1.0;
    }
    let levels = Slot::ARMOR.map(|slot| entity.worn(slot).level(Enchantment::BlastProtection));
    (0.15 * f32::from(levels.into_iter().max().unwrap_or(0))).min(1.0)
}
