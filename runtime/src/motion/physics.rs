//! One tick of a body under gravity and drag, among any blocks.
//!
//! What is not alive falls at half the usual gravity. Falls count from the highest point: water,
//! webs, ladders and slime cancel them, and a bed halves them.

use super::collision::Sweep;
use super::contact::{current, sense, way_out};
use super::gait::Effort;
use super::profile::step_height;
use crate::prelude::*;
use crate::world::{BlockTraits, PLAIN_FRICTION};

/// A body that nothing drives stops along an axis below this speed.
const STANDSTILL: f32 = 0.003;
pub(super) const LAVA_KEEP: f32 = 0.5;
const WATER_RISE_KEEP: f32 = 0.8;
/// The share of gravity that is left in a fluid.
const FLUID_WEIGHT: f32 = 1.0 / 16.0;
const SLOW_FALLING_GRAVITY: f32 = 0.01;
/// The share of its falling speed that a fluttering mob keeps each tick.
const FLUTTER_KEEP: f32 = 0.6;
/// Carries a mob that walks on a fluid up through it, and clear of its top block.
const SURFACING_SPEED: f32 = 0.2;
const CLIMB_SPEED: f32 = 0.2;
/// The fastest that a body slides down or along a ladder.
const LADDER_SPEED: f32 = 0.15;
const WAY_OUT_SPEED: f32 = 0.1;
/// A slower body does not rebound.
const MIN_BOUNCE_SPEED: f32 = 0.15;
/// Shorter falls have no consequence.
const HARMLESS_FALL: f32 = 1.0;

/// Stops what is left of a motion that nothing keeps up.
#[inline]
pub(super) fn settle(velocity: Vec3, effort: &Effort) -> Vec3 {
    if effort.thrust != Vec3::ZERO {
        return velocity;
    }
    Vec3::select(velocity.abs().cmplt(Vec3::splat(STANDSTILL)), Vec3::ZERO, velocity)
}

/// Whether the entity stands on a block that it cannot jump from.
pub(super) fn is_jump_prevented(me: &Entity, terrain: &Terrain) -> bool {
    terrain.block(block_under(me.position())).is(BlockId::HONEY_BLOCK)
}

/// Moves the entity by one tick. Returns false if it is waiting for its blocks to load.
#[inline(never)]
pub(super) fn step(cx: &mut MoveCx<'_>, effort: &Effort) -> bool {
    let (me, terrain) = (&mut *cx.me, cx.terrain);
    let feet = block_of(me.position());
    me.body.known.room = Default::default();
    if !terrain.is_loaded(feet) {
        me.body.velocity = Vec3::ZERO;
        return false;
    }
    let floor = me.is(Status::ON_GROUND).then(|| terrain.feel(block_under(me.position())));
    let mut velocity = me.body.velocity + effort.thrust * grip(me, floor, effort);
    if me.is(Status::IN_WATER) && !me.loadout.motion.swims {
        velocity += current(terrain, feet);
    }
    if me.is(Status::IN_WATER | Status::IN_LAVA)
        && terrain.traits(feet).is(me.loadout.motion.treads)
    {
        velocity.y = velocity.y.max(SURFACING_SPEED);
    }
    let is_climbing = climb(me, terrain, effort, &mut velocity);
    let gravity = gravity(me, effort, velocity);
    if floor.is_some() && velocity.y == 0.0 {
        velocity.y = -gravity.max(0.0);
    }
    velocity = if velocity.is_nan() {
        Vec3::ZERO
    } else {
        velocity.clamp(Vec3::splat(-MAX_SPEED), Vec3::splat(MAX_SPEED))
    };

    let hindrance = entanglement(me, terrain, feet);
    let wanted = (velocity * hindrance.unwrap_or(Vec3::ONE)).as_dvec3();
    let (moved, is_on_ground) = travel(me, terrain, wanted);
    me.body.position =
        (me.position() + moved).clamp(DVec3::splat(-WORLD_LIMIT), DVec3::splat(WORLD_LIMIT));
    me.body.is_blocked = moved.x != wanted.x || moved.z != wanted.z;
    sense(me, terrain, is_on_ground);
    me.status.set(Status::CLIMBING, is_climbing);

    let landing = is_on_ground.then(|| terrain.feel(block_under(me.position())));
    velocity = match hindrance {
        Some(_) => Vec3::ZERO,
        None => rebound(me, velocity, moved.cmpne(wanted), landing),
    };
    // A body that has just left the ground by its own effort is not held back by it.
    let floor = floor.filter(|_| effort.thrust.y <= 0.0);
    me.body.velocity = settle(drag(me, effort, velocity, floor), effort);
    if !is_on_ground || velocity.y > 0.0 || gravity < 0.0 {
        me.body.velocity.y -= gravity
            * if me.is(Status::IN_WATER | Status::IN_LAVA) {
                1.0
            } else {
                me.loadout.motion.fall_keep
            };
    }

    let is_cushioned = is_climbing
        || hindrance.is_some()
        || me.loadout.motion.falls_slowly
        || gravity <= SLOW_FALLING_GRAVITY;
    if is_cushioned && !me.is(Status::IN_LAVA) || me.is(Status::IN_WATER) {
        me.body.fall_distance = 0.0;
    } else if me.is(Status::IN_LAVA) {
        me.body.fall_distance *= 0.5;
    } else {
        me.body.fall_distance -= moved.y.min(0.0) as f32;
    }
    if let Some(landing) = landing {
        land(cx, landing);
    }
    true
}

/// Scales a mob's thrust: feet slip on ice, which also holds them back less.
fn grip(me: &Entity, floor: Option<&BlockTraits>, effort: &Effort) -> Vec3 {
    let is_walking =
        !effort.is_cruising && effort.thrust.y == 0.0 && !me.is(Status::IN_WATER | Status::IN_LAVA);
    let ratio = floor
        .filter(|it| is_walking && it.collides())
        .map_or(1.0, |it| PLAIN_FRICTION / it.friction.max(0.3));
    Vec3::splat(ratio * ratio * ratio)
}

/// Takes a body up a ladder or a wall, and says whether it holds on to one.
fn climb(me: &Entity, terrain: &Terrain, effort: &Effort, velocity: &mut Vec3) -> bool {
    let profile = &me.loadout.motion;
    let is_on_ladder = me.is(Status::ON_LADDER)
        && match terrain.block(block_of(me.position())).is(BlockId::SCAFFOLDING) {
            true => profile.climbs_blocks,
            false => profile.climbs_ladders,
        };
    let is_on_wall = profile.climbs_walls && me.body.is_blocked && effort.wants_up;
    if is_on_ladder || is_on_wall {
        *velocity = velocity
            .clamp(Vec3::splat(-LADDER_SPEED), Vec3::new(LADDER_SPEED, MAX_SPEED, LADDER_SPEED));
        if me.body.is_blocked || effort.wants_up {
            velocity.y = velocity.y.max(CLIMB_SPEED);
        }
    }
    is_on_ladder || is_on_wall
}

/// What the body loses of its upward speed in this tick; negative if it is borne up.
fn gravity(me: &Entity, effort: &Effort, velocity: Vec3) -> f32 {
    let profile = &me.loadout.motion;
    let levitation = me.effects.level(Effect::Levitation);
    if levitation > 0 {
        (velocity.y - 0.05 * f32::from(levitation)) * 0.2
    } else if effort.is_cruising || profile.stays_aloft && me.is(Status::ALIVE) {
        0.0
    } else if me.is(Status::IN_WATER | Status::IN_LAVA) {
        let share = if profile.floats {
            -FLUID_WEIGHT * 2.0
        } else {
            FLUID_WEIGHT * f32::from(u8::from(profile.sinks))
        };
        profile.gravity * share
    } else if velocity.y <= 0.0 && me.effects.has(Effect::SlowFalling) {
        profile.gravity.min(SLOW_FALLING_GRAVITY)
    } else {
        profile.gravity
    }
}

/// The share of its motion that is left to a body caught in a web, a bush or powder snow.
fn entanglement(me: &Entity, terrain: &Terrain, feet: IVec3) -> Option<Vec3> {
    let is_caught =
        |at: &IVec3| me.loadout.motion.collides && terrain.feel(*at).is(BlockFlags::ENTANGLES);
    let traits = terrain.traits([feet, block_of(me.eyes())].into_iter().find(is_caught)?);
    if traits.is(BlockFlags::FREEZES) {
        Some(Vec3::new(0.9, 1.5, 0.9))
    } else if traits.is(BlockFlags::PRICKLY) {
        Some(Vec3::new(0.8, 0.75, 0.8))
    } else {
        let weaves = me.loadout.motion.climbs_walls || me.loadout.quirks.contains(Quirks::WEAVES);
        (!weaves).then_some(Vec3::new(0.25, 0.05, 0.25))
    }
}

/// How far the blocks let the body go, and whether it ends on the ground.
fn travel(me: &Entity, terrain: &Terrain, wanted: DVec3) -> (DVec3, bool) {
    let profile = &me.loadout.motion;
    if !profile.collides {
        return (wanted, false);
    }
    if profile.leaves_walls
        && let Some(way) = way_out(me, terrain)
    {
        return ((way * WAY_OUT_SPEED).as_dvec3(), false);
    }
    let bearing = if profile.climbs_blocks { BlockFlags::FREEZES } else { BlockFlags::empty() };
    let mut sweep = Sweep::new(terrain, me.body.bounds(), bearing | profile.treads);
    let step_height =
        step_height(me, || me.is(Status::ON_GROUND) && is_jump_prevented(me, terrain));
    let moved = sweep.slide(wanted, step_height.into());
    // A weightless body stays on the ground that it touches.
    let is_on_ground = match wanted.y {
        0.0 => me.is(Status::ON_GROUND) && sweep.along::<1>(-0.001) != -0.001,
        down => down < 0.0 && moved.y > down,
    };
    (moved, is_on_ground)
}

/// The velocity after the body has been stopped along some axes.
fn rebound(
    me: &Entity,
    velocity: Vec3,
    stopped: glam::BVec3,
    landing: Option<&BlockTraits>,
) -> Vec3 {
    let mut bounce = Vec3::splat(me.loadout.motion.bounciness);
    if let Some(block) = landing.filter(|it| it.is(BlockFlags::BOUNCY)) {
        bounce.y = bounce.y.max(if block.is(BlockFlags::FULL) { 1.0 } else { 0.66 });
    }
    let is_hard = velocity.abs().cmpgt(Vec3::splat(MIN_BOUNCE_SPEED));
    Vec3::select(
        stopped,
        Vec3::select(is_hard, Vec3::ZERO - velocity * bounce, Vec3::ZERO),
        velocity,
    )
}

fn drag(me: &Entity, effort: &Effort, velocity: Vec3, floor: Option<&BlockTraits>) -> Vec3 {
    let profile = &me.loadout.motion;
    let (level, vertical) = if effort.is_cruising {
        (1.0, 1.0)
    } else if me.is(Status::IN_WATER) {
        (profile.water_keep, WATER_RISE_KEEP)
    } else if me.is(Status::IN_LAVA) {
        (LAVA_KEEP, WATER_RISE_KEEP)
    } else if let Some(floor) = floor {
        (
            profile.ground_keep(floor.friction) * f32::from(floor.speed_percent) / 100.0,
            profile.fall_keep,
        )
    } else if profile.stays_aloft && me.is(Status::ALIVE) {
        (profile.air_keep, profile.air_keep)
    } else {
        (
            profile.air_keep,
            if profile.falls_slowly && velocity.y < 0.0 { FLUTTER_KEEP } else { profile.fall_keep },
        )
    };
    velocity * Vec3::new(level, vertical, level)
}

fn land(cx: &mut MoveCx<'_>, block: &BlockTraits) {
    let softness = match (block.is(BlockFlags::BOUNCY), block.is(BlockFlags::FULL)) {
        (true, true) => 0.0,
        (true, false) => 0.5,
        _ => 1.0,
    };
    // Rounding must not make a fall of exactly three blocks hurt.
    let distance = std::mem::take(&mut cx.me.body.fall_distance) * softness - 1e-3;
    if distance > HARMLESS_FALL {
        cx.later(move |live, me| live.land(me, distance));
    }
}
