//! What explosions do to blocks.
//!
//! Rays weaken with distance and with each block's resistance, and water stops them unless
//! `allow_underwater` is set. Blocks that TNT breaks all drop; otherwise one in `power` does. TNT
//! blocks are lit with a short fuse.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::prelude::*;

/// Rays go out through the surface points of a cube with this many along each edge.
const RAYS_PER_EDGE: i32 = 16;
/// A ray starts with a share of the blast's power between these.
const MIN_RAY_STRENGTH: f32 = 0.7;
const MAX_RAY_STRENGTH: f32 = 1.3;
const STEP_BLOCKS: f32 = 0.3;
/// What a ray loses with each step, even through air.
const FADE_PER_STEP: f32 = 0.225;
/// Blocks at least this tough, such as bedrock, withstand any blast.
pub(crate) const UNBREAKABLE: f32 = 1e6;
/// Drops are gathered into stacks of up to this many, so that a crater holds few entities.
const DROPS_PER_STACK: u16 = 16;
/// Up to this power, reading every block in reach is quicker than following the rays.
const MAX_SURVEYED_POWER: f32 = 5.0;
const FIRE_CHANCE: f32 = 1.0 / 3.0;
/// What changing a block costs, in block reads.
const WORK_PER_CHANGE: usize = 64;

/// One step of each ray.
static RAYS: LazyLock<Vec<DVec3>> = LazyLock::new(|| {
    let last = RAYS_PER_EDGE - 1;
    let cube = BlockRegion::between(IVec3::ZERO, IVec3::splat(last)).positions();
    let surface = cube.filter(|it| it.min_element() == 0 || it.max_element() == last);
    surface.map(|it| (it * 2 - last).as_dvec3().normalize() * f64::from(STEP_BLOCKS)).collect()
});

impl Live<'_> {
    pub(super) fn blast_blocks(&mut self, blast: &Blast) {
        if !(blast.breaks_blocks || blast.causes_fire || blast.toggles_blocks) {
            return;
        }
        let rng = self.rng.fork();
        let is_gust = !(blast.breaks_blocks || blast.causes_fire);
        if is_gust && blast.power <= MAX_SURVEYED_POWER && !self.may_toggle_any(blast) {
            return;
        }
        let (reached, steps) = self.trace_rays(blast, &rng);
        self.count_blast_work(steps + reached.len() * WORK_PER_CHANGE);
        if blast.breaks_blocks {
            self.shatter(&reached, blast, &rng);
        } else if blast.toggles_blocks {
            reached.iter().for_each(|&at| _ = self.toggle(at, &reached));
        }
        if blast.causes_fire {
            reached.iter().filter(|_| rng.chance(FIRE_CHANCE)).for_each(|&at| self.start_fire(at));
        }
    }

    /// The blocks that the blast overcomes, in order, and the steps taken to find them. Air counts
    /// only if it can be set on fire.
    fn trace_rays(&self, blast: &Blast, rng: &Rng) -> (Vec<IVec3>, usize) {
        let (mut reached, mut steps) = (Vec::new(), 0);
        let mut cursor = self.terrain.cursor(block_of(blast.center));
        let mut known = (BlockState::AIR, 0.0);
        let sky_y = if blast.causes_fire { f64::INFINITY } else { self.sky_over(blast).into() };
        for &step in &*RAYS {
            let strength = blast.power * rng.between(MIN_RAY_STRENGTH, MAX_RAY_STRENGTH);
            let (mut position, mut strength) = (blast.center, strength);
            while strength > 0.0 {
                if position.y >= sky_y && step.y > 0.0 {
                    steps += (strength / FADE_PER_STEP).ceil() as usize;
                    break;
                }
                let at = block_of(position);
                let state = cursor.block(at);
                if !state.is_air() {
                    if known.0 != state {
                        known = (state, self.resistance(state, blast));
                    }
                    strength -= (known.1 + 0.3) * STEP_BLOCKS;
                }
                if strength > 0.0
                    && (blast.causes_fire || !state.is_air())
                    && reached.last() != Some(&at)
                {
                    reached.push(at);
                }
                (position, strength, steps) =
                    (position + step, strength - FADE_PER_STEP, steps + 1);
            }
        }
        reached.sort_unstable_by_key(order);
        reached.dedup();
        (reached, steps)
    }

    /// Most gusts have nothing to swing, which is much quicker to see than where their rays go.
    fn may_toggle_any(&self, blast: &Blast) -> bool {
        let (mut cursor, mut known) = (self.terrain.idle_cursor(), BlockState::AIR);
        reach_of(blast).positions().map(|at| cursor.block(at)).any(|state| {
            !state.is_air()
                && std::mem::replace(&mut known, state) != state
                && self.terrain.blocks().int(state, "open_bit").is_some()
        })
    }

    /// The height from which there is only air within a blast's reach.
    fn sky_over(&self, blast: &Blast) -> i32 {
        let BlockRegion { min, max } = reach_of(blast);
        let columns = BlockRegion::between((min >> 4_i32).with_y(0), (max >> 4_i32).with_y(0));
        let is_air = |y| {
            let blocks = |at: IVec3| self.terrain.section_blocks((at << 4_i32).with_y(y));
            columns.positions().all(|at| blocks(at).is_layer_of(y, BlockState::AIR))
        };
        (min.y..=max.y).rfind(|&y| !is_air(y)).map_or(min.y, |y| y + 1)
    }

    fn resistance(&self, state: BlockState, blast: &Blast) -> f32 {
        let blocks = self.terrain.blocks();
        match blocks.def(state).resistance {
            _ if blast.ignores_water && blocks.traits(state).is(BlockFlags::WATER) => 0.0,
            resistance @ UNBREAKABLE.. => resistance,
            resistance => resistance.min(blast.max_resistance).max(0.0),
        }
    }

    fn shatter(&mut self, reached: &[IVec3], blast: &Blast, rng: &Rng) {
        let decays = blast.cause != DamageCause::BlockExplosion
            || self.env.allows(GameRules::TNT_EXPLOSION_DROP_DECAY);
        let tnt =
            self.registry.tnt_lit_by_a_blast().filter(|_| self.env.allows(GameRules::TNT_EXPLODES));
        let mut piles = BTreeMap::new();
        for &at in reached {
            if self.terrain.traits(at).is(BlockFlags::AIR | BlockFlags::FLUID) {
                continue;
            }
            let Some(old) = self.set_block(at, BlockState::AIR) else { continue };
            let floor = floor_of(at);
            let lit = tnt
                .filter(|_| old.is(BlockId::TNT))
                .and_then(|it| Spawn::of(it, floor, SpawnCause::ByEntity))
                .map(|it| self.spawn_with(it, |live, lit| live.set_owner(lit, blast.attacker)));
            let is_left = || match lit {
                Some(spawned) => spawned.is_err(),
                None => !decays || rng.chance(1.0 / blast.power),
            };
            if let Some(item) = self.drop_of(old).filter(|_| is_left()) {
                let (position, count) = piles.entry(item).or_insert((floor, 0));
                *count += 1;
                if *count == DROPS_PER_STACK {
                    self.drop_named(*position, item, *count);
                    piles.remove(item);
                }
            }
        }
        for (item, (position, count)) in piles {
            self.drop_named(position, item, count);
        }
    }

    fn toggle(&mut self, at: IVec3, reached: &[IVec3]) -> Option<()> {
        let (blocks, state) = (*self.terrain.blocks(), self.terrain.block(at));
        let traits = blocks.traits(state);
        let was_open = blocks
            .int(state, "open_bit")
            .filter(|_| !traits.is(BlockFlags::IRON) && !traits.is(BlockFlags::FULL))?;
        let other_half =
            blocks.int(state, "upper_block_bit").map(|is_upper| at + IVec3::Y * (1 - 2 * is_upper));
        // A door whose halves are both reached swings once, with the lower.
        if other_half.is_some_and(|half| {
            half.y < at.y && reached.binary_search_by_key(&order(&half), order).is_ok()
        }) {
            return None;
        }
        for part in other_half.into_iter().chain([at]) {
            if let Some(toggled) = blocks.with(self.terrain.block(part), "open_bit", was_open == 0)
            {
                self.set_block(part, toggled);
            }
        }
        Some(())
    }

    /// Puts fire in a block, if that is empty and has a floor.
    pub(crate) fn start_fire(&mut self, at: IVec3) {
        if self.terrain.block(at).is_air()
            && self.terrain.traits(at - IVec3::Y).is(BlockFlags::FULL)
        {
            self.set_block(at, BlockState::FIRE);
        }
    }
}

/// The blocks that a blast's rays can get to.
fn reach_of(blast: &Blast) -> BlockRegion {
    let reach = f64::from((blast.power * MAX_RAY_STRENGTH / FADE_PER_STEP + 1.0) * STEP_BLOCKS);
    BlockRegion { min: block_of(blast.center - reach), max: block_of(blast.center + reach) }
}

fn order(at: &IVec3) -> [i32; 3] {
    [at.y, at.z, at.x]
}
