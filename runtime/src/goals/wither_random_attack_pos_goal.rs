use crate::ai::spot_behind;
use crate::components::Shooter;
use crate::prelude::*;

/// Flies to a random spot near its target, hovers, and fires three black skulls and a blue one, the
/// faster the less health it has. A mob with `minecraft:shooter` fires that instead. A wither in its
/// second phase keeps level with the target, and dashes at it after each volley.
///
/// # Differences from Bedrock
/// It works on any mob. Distances and times are mobkiln's choices.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.wither_random_attack_pos_goal")]
pub struct WitherRandomAttackPosGoal;

/// How far to the side of its target it hovers, in blocks.
const STANDOFF: Range = Range { min: 5.0, max: 10.0 };
/// How far above, while it has no shield.
const HEIGHT: IntRange = IntRange { min: 2, max: 6 };
/// Its flying speed for each unit of `minecraft:movement`, in blocks per tick.
const PACE: f32 = 2.0;
/// It fires from where it is, if the spot is not reached by then.
const FLIGHT_TICKS: u32 = 60;
const VOLLEY_SHOTS: u8 = 4;
/// Ticks between shots, from no health to full health.
const SHOT_TICKS: Range = Range { min: 8.0, max: 20.0 };
const DASH_TICKS: u32 = 20;
const DASH_SPEED: f32 = 0.8;
const DASH_DAMAGE: f32 = 15.0;

/// Where a wither is in its round.
#[derive(Debug, State)]
pub enum Sortie {
    /// It has yet to choose a spot.
    Waiting,
    /// It is on its way to a block, until then at most.
    Flying(IVec3, Tick),
    /// It has this many shots left, and the next is due then.
    Firing(u8, Tick),
    /// It rushes along at this velocity, until then.
    Dashing(Vec3, Tick),
}

fn set_off(target: &Entity, cx: &MobCx<'_>) -> Sortie {
    let (me, terrain) = (cx.me, &cx.scene.terrain);
    let spot = spot_behind(cx, target, STANDOFF, 360.0, |beside| {
        let block = beside + IVec3::Y * if me.is_shielded() { 0 } else { HEIGHT.sample(cx.rng) };
        let feet = floor_of(block);
        let is_open = terrain.is_clear(Bounds::standing(feet, me.body.size))
            && terrain.line_of_sight(feet + (me.eyes() - me.position()), target.eyes());
        is_open.then_some(block)
    });
    Sortie::Flying(spot.unwrap_or(me.block_position()), cx.now.after(FLIGHT_TICKS))
}

fn next_shot(cx: &MobCx<'_>) -> Tick {
    let vigour = (cx.me.health / cx.me.max_health).clamp(0.0, 1.0);
    cx.now.after((SHOT_TICKS.min + (SHOT_TICKS.max - SHOT_TICKS.min) * vigour) as u32)
}

fn shoot(target: EntityId, is_last: bool, cx: &mut MobCx<'_>) {
    match cx.me.get::<Shooter>() {
        Some(shooter) => cx.later(move |live, me| shooter.shoot(live, me, target)),
        None => cx.later(move |live, me| live.fire_skull(me, is_last)),
    }
}

fn dash(cx: &mut MobCx<'_>) {
    cx.later(|live, me| live.plough(me));
    cx.for_each_touching(1.0, Class::LIVING, |cx, other| {
        let is_hit = !other.is_family(FamilyId::UNDEAD);
        if is_hit {
            let victim = other.id;
            cx.later(move |live, me| live.bowl_over(me, victim, DASH_DAMAGE));
        }
        is_hit
    });
}

impl Goal for WitherRandomAttackPosGoal {
    type State = Sortie;
    const CONTROLS: Controls = Controls::MOVE;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Sortie> {
        cx.require(cx.target.is_some() || cx.me.waking_ticks() > 0, "it has no target")?;
        Some(Sortie::Waiting)
    }

    fn tick(&'static self, sortie: &mut Sortie, cx: &mut MobCx<'_>) -> Step {
        // Holding the controls keeps a waking wither from strolling off.
        if cx.me.waking_ticks() > 0 {
            return cx.check_back();
        }
        let Some(target) = cx.target else { return Step::Done };
        let (me, mut velocity) = (cx.me, Vec3::ZERO);
        // The body keeps to the target, while look goals may turn the head elsewhere.
        let yaw = yaw_of((target.position() - me.position()).as_vec3());
        cx.later(move |live, me| live[me].body.yaw = yaw);
        let is_aiming = matches!(sortie, Sortie::Firing(..));
        cx.nav.look_at(if is_aiming { target.eyes() } else { target.eyes().with_y(me.eyes().y) });
        match *sortie {
            Sortie::Flying(block, until)
                if cx.now < until && !me.is_within(1.0, floor_of(block)) =>
            {
                let offset = (floor_of(block) - me.position()).as_vec3();
                velocity = offset.clamp_length_max((me.speed * PACE).max(0.0));
            }
            Sortie::Flying(..) => *sortie = Sortie::Firing(VOLLEY_SHOTS, next_shot(cx)),
            Sortie::Firing(_, due) if cx.now < due => {}
            Sortie::Firing(shots @ 1.., _) => {
                shoot(target.id, shots == 1, cx);
                *sortie = Sortie::Firing(shots - 1, next_shot(cx));
            }
            Sortie::Firing(..) if me.is_shielded() => {
                let along = (target.position() - me.position()).as_vec3().normalize_or_zero();
                *sortie = Sortie::Dashing(along * DASH_SPEED, cx.now.after(DASH_TICKS));
            }
            Sortie::Dashing(rush, until) if cx.now < until => {
                velocity = rush;
                dash(cx);
            }
            _ => *sortie = set_off(target, cx),
        }
        cx.nav.impulse(velocity - me.body.velocity);
        Step::Continue
    }
}
