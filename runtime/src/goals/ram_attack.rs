use crate::ai::{ARRIVAL_RADIUS, MAX_REACH, SCAN_TICKS, may_target};
use crate::components::IsBaby;
use crate::prelude::*;

/// How long it may take to get to where the run starts.
const LINING_UP_TICKS: u32 = 160;
const LOWERING_TICKS: u32 = 20;
const MAX_RUN_TICKS: u32 = 60;
/// How many blocks it runs on past its mark.
const OVERRUN: f32 = 3.0;
/// How many blocks it may be out of range when it lowers its head.
const LEEWAY: f32 = 1.0;
/// The turns from its present bearing, in degrees, at which it looks for a run-up.
const BEARINGS: [f32; 8] = [0.0, 45.0, -45.0, 90.0, -90.0, 135.0, -135.0, 180.0];

/// Backs off, lowers its head and butts its target.
///
/// It aims as it lowers its head, runs straight a second later, and hits the first creature of
/// another type in its way. Then it lets its target go. A new mob first waits its shortest cooldown.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.ram_attack")]
pub struct RamAttack {
    /// Scales the push for a baby.
    #[json(default = 0.333333)]
    pub baby_knockback_modifier: f32,
    /// Upward speed given to the victim, in blocks per tick.
    #[json(default = 0.1)]
    pub knockback_height: f32,
    /// Shortest run-up, in blocks.
    #[json(default = 4.0)]
    pub min_ram_distance: f32,
    /// Longest run-up, in blocks.
    #[json(default = 7.0)]
    pub ram_distance: f32,
    /// Played before the run.
    pub pre_ram_sound: Option<&'static str>,
    /// Played on a hit.
    pub ram_impact_sound: Option<&'static str>,
    /// Scales its speed during the run.
    #[json(default = 2.0)]
    pub ram_speed: f32,
    /// Seconds before it may start again.
    #[json(default = [10.0, 20.0])]
    pub cooldown_range: Range,
    /// Level speed given to the victim, in blocks per tick.
    #[json(default = 5.0)]
    pub knockback_force: f32,
    /// Fired as it lowers its head.
    pub on_start: &'static [Trigger],
    /// Scales the mob's movement speed on the way.
    #[json(default = 1.0)]
    pub run_speed: f32,
}

/// How far a ram has got.
#[derive(Debug, State)]
pub struct Ram {
    stage: RamStage,
    /// When that stage is over.
    ends_at: Tick,
    /// The whole run, from where it starts.
    run: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum RamStage {
    LiningUp,
    Lowering,
    Running,
}

impl Goal for RamAttack {
    type State = Ram;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;
    const SHOWS: Activity = Activity::RAM_ATTACKING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Ram> {
        let (target, ready_at) =
            (cx.require_target()?, cx.me.created.after_seconds(self.cooldown_range.min));
        cx.require(ready_at <= cx.now, "it is newer than its shortest cooldown")?;
        cx.require_any(Status::ON_GROUND)?;
        cx.require_free()?;
        let has_room = self.is_lined_up(target, 0.0, cx) || self.run_up(target, cx).is_some();
        cx.require(has_room, "there is no room for a run-up")?;
        let ends_at = cx.now.after(LINING_UP_TICKS);
        Some(Ram { stage: RamStage::LiningUp, ends_at, run: Vec3::ZERO })
    }

    fn begin(&'static self, _: &mut Ram, cx: &mut MobCx<'_>) {
        cx.hide_pose(true);
    }

    fn tick(&'static self, ram: &mut Ram, cx: &mut MobCx<'_>) -> Step {
        match ram.stage {
            RamStage::LiningUp => self.line_up(ram, cx),
            RamStage::Lowering => {
                cx.face_along(ram.run);
                if ram.ends_at <= cx.now {
                    (ram.stage, ram.ends_at) = (RamStage::Running, cx.now.after(MAX_RUN_TICKS));
                    cx.nav.move_toward(cx.me.position() + ram.run.as_dvec3(), self.ram_speed);
                }
                Step::Continue
            }
            RamStage::Running => self.charge(ram, cx),
        }
    }

    fn stop(&'static self, ram: Ram, cx: &mut MobCx<'_>) {
        cx.hide_pose(false);
        if ram.stage == RamStage::LiningUp {
            cx.rest(ticks(self.cooldown_range.min).min(LINING_UP_TICKS));
        } else {
            cx.rest(self.cooldown_range.sample_ticks(cx.rng));
        }
        if ram.stage == RamStage::Running {
            cx.set_target(None);
        }
    }
}

impl RamAttack {
    fn is_lined_up(&self, target: &Entity, leeway: f32, cx: &MobCx<'_>) -> bool {
        let distance = cx.me.distance_to(target);
        (self.min_ram_distance - leeway..=self.ram_distance + leeway).contains(&distance)
            && has_clear_run(cx.me.position(), target, cx)
    }

    /// A spot from which it has a clear run at the target.
    fn run_up(&self, target: &Entity, cx: &MobCx<'_>) -> Option<DVec3> {
        let bearing = yaw_of((cx.me.position() - target.position()).as_vec3());
        let lengths =
            [f32::midpoint(self.min_ram_distance, self.ram_distance), self.min_ram_distance];
        lengths.into_iter().flat_map(|length| BEARINGS.map(|turn| (length, turn))).find_map(
            |(length, turn)| {
                let offset = direction_of(bearing + turn) * length.clamp(0.0, MAX_REACH as f32);
                let block = block_of(target.position() + offset.as_dvec3());
                cx.scene
                    .snap_to_ground(cx.me, block, 1)
                    .filter(|&spot| has_clear_run(spot, target, cx))
            },
        )
    }

    fn line_up(&'static self, ram: &mut Ram, cx: &mut MobCx<'_>) -> Step {
        let Some(target) = cx.target.filter(|_| cx.now < ram.ends_at) else { return Step::Done };
        let leeway = if cx.nav.has_arrived() { LEEWAY } else { 0.0 };
        if self.is_lined_up(target, leeway, cx) {
            let offset = (target.position() - cx.me.position()).as_vec3().with_y(0.0);
            let run = offset + offset.normalize_or_zero() * OVERRUN;
            *ram = Ram { stage: RamStage::Lowering, ends_at: cx.now.after(LOWERING_TICKS), run };
            cx.nav.stop();
            cx.hide_pose(false);
            cx.utter(self.pre_ram_sound);
            for trigger in self.on_start {
                cx.trigger(trigger, Some(target));
            }
            return Step::Continue;
        }
        if !cx.nav.is_moving() {
            let Some(spot) = self.run_up(target, cx).filter(|_| !cx.nav.has_failed()) else {
                return Step::Done;
            };
            cx.nav.go_to(spot, self.run_speed, ARRIVAL_RADIUS);
        }
        cx.check_back()
    }

    fn charge(&'static self, ram: &Ram, cx: &mut MobCx<'_>) -> Step {
        let (body, heading) = (&cx.me.body, ram.run.normalize_or_zero());
        // It covers a block or more in a tick, so all of the coming step counts.
        let stride = body.velocity.with_y(0.0).length() + 0.2;
        let path = body.bounds().swept((heading * stride).as_dvec3());
        let mut first = None;
        cx.for_each_touching(stride, Class::LIVING, |cx, other| {
            let is_fair = !cx.me.is_kin(other) || cx.me.target == Some(other.id);
            let is_in_the_way = is_fair
                && path.overlaps(&other.body.bounds())
                && may_target(cx, other)
                && cx.sees(other);
            if is_in_the_way {
                let key = (cx.me.distance_squared(other.position()).to_bits(), other.id);
                first = Some(first.map_or(key, |first| key.min(first)));
            }
            is_in_the_way
        });
        if let Some((_, victim)) = first {
            cx.nav.impulse(-body.velocity.with_y(0.0));
            cx.later(move |live, me| self.butt(live, me, victim, heading));
        } else if body.is_blocked()
            && let Some(block) = obstacle(heading, cx)
        {
            cx.later(move |live, me| live.strike_horns(me, block));
        } else {
            return Step::while_(cx.now < ram.ends_at && cx.nav.is_moving());
        }
        cx.utter(self.ram_impact_sound);
        Step::Done
    }

    fn butt(&self, live: &mut Live<'_>, me: EntityId, victim: EntityId, heading: Vec3) {
        let share = if live[me].has::<IsBaby>() { self.baby_knockback_modifier } else { 1.0 };
        let (horizontal, vertical) = (self.knockback_force * share, self.knockback_height);
        if live.attack(me, victim) {
            let knockback =
                Knockback { horizontal, vertical, vertical_cap: f32::MAX, slowdown: 0.0 };
            live.knock_back(victim, heading, knockback);
        }
    }
}

/// Whether no block lies at chest height between a spot and the target.
fn has_clear_run(from: DVec3, target: &Entity, cx: &MobCx<'_>) -> bool {
    let chest = cx.me.center() - cx.me.position();
    (from.y - target.position().y).abs() < 1.5
        && cx.scene.terrain.line_of_sight(from + chest, target.position() + chest)
}

/// The block that a mob has run into.
fn obstacle(heading: Vec3, cx: &MobCx<'_>) -> Option<BlockState> {
    let ahead = (heading * (cx.me.body.size.x + 1.0)).as_dvec3();
    let hit = |from| cx.scene.terrain.cast(from, from + ahead);
    Some(hit(cx.me.center()).or_else(|| hit(cx.me.eyes()))?.state)
}
