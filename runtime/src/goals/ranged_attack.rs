use super::ChargeHeldItem;
use crate::ai::{ARRIVAL_RADIUS, Area, REACTION_TICKS, or_built_in, persist_for};
use crate::components::Shooter;
use crate::prelude::*;

/// Shoots at its target from a distance. Needs `minecraft:shooter`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.ranged_attack")]
pub struct RangedAttack {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Seconds between shots, longer for a farther target. Replaces the next two.
    pub attack_interval: Option<Range>,
    /// Seconds between shots at close range.
    pub attack_interval_min: f32,
    /// Seconds between shots at full range.
    pub attack_interval_max: f32,
    /// Shoots from within this many blocks.
    pub attack_radius: f32,
    /// Backs off from a target nearer than this, in blocks.
    pub attack_radius_min: f32,
    /// Seconds between the shots of a volley.
    pub burst_interval: f32,
    /// Shots per volley.
    #[json(default = 1)]
    pub burst_shots: i32,
    /// Seconds of charging before it looks charged.
    pub charge_charged_trigger: f32,
    /// Seconds of charging before a volley; 0 turns charging off.
    pub charge_shoot_trigger: f32,
    /// Swings its arm with each shot.
    pub swing: bool,
    /// Seconds with the target in sight before it stops closing in.
    #[json(default = 1.0)]
    pub target_in_sight_time: f32,
    /// The target must be within this arc ahead, in degrees.
    #[json(default = 90.0)]
    pub ranged_fov: f32,
    /// Going after a player protects the mob from despawning.
    pub set_persistent: bool,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 30.0)]
    pub x_max_rotation: f32,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 30.0)]
    pub y_max_head_rotation: f32,
}

/// The range of a mob whose pack gives none, in blocks.
const USUAL_RADIUS: f32 = 15.0;

/// A fight at a distance.
#[derive(Debug, State)]
pub struct Volley {
    /// When the wait, the charge or the pause within a volley is over.
    due: Tick,
    /// Since when the target has been in sight.
    seen_since: Tick,
    /// Above 0 from when it starts charging until the volley's last shot.
    shots_left: u32,
}

impl RangedAttack {
    fn radius(&self) -> f32 {
        or_built_in(self.attack_radius, USUAL_RADIUS)
    }

    fn interval_ticks(&self, cx: &MobCx<'_>, target: &Entity) -> u32 {
        let older = Range { min: self.attack_interval_min, max: self.attack_interval_max };
        let Range { min, max } = self.attack_interval.unwrap_or(older);
        let farness = (cx.me.distance_to(target) / self.radius()).min(1.0);
        ticks(min + (max - min).max(0.0) * farness).max(1)
    }

    /// Closes in, stands or backs off.
    fn keep_distance(&self, volley: &Volley, target: &Entity, cx: &mut MobCx<'_>) {
        let has_watched = volley.seen_since.after_seconds(self.target_in_sight_time) <= cx.now;
        if !has_watched || !cx.is_near(target, self.radius()) {
            let touching = cx.me.touching_distance(target);
            cx.nav.follow(target.id, self.speed_multiplier, touching + 1.0);
        } else if !cx.is_near(target, self.attack_radius_min) {
            cx.nav.stop();
        } else if !cx.nav.is_moving()
            && let Some(spot) =
                Area::new(self.attack_radius_min as i32, 2).away_from(cx, target.position())
        {
            cx.nav.go_to(spot, self.speed_multiplier, ARRIVAL_RADIUS);
        }
        if cx.nav.is_moving() { cx.nav.look_at(target.eyes()) } else { cx.nav.face(target.eyes()) }
    }

    fn fire(
        &self,
        shooter: &'static Shooter,
        volley: &mut Volley,
        target: &Entity,
        cx: &mut MobCx<'_>,
    ) {
        volley.shots_left -= 1;
        let is_last = volley.shots_left == 0;
        volley.due = cx.now.after(if is_last {
            self.interval_ticks(cx, target)
        } else {
            ticks(self.burst_interval)
        });
        let (target, swings) = (target.id, self.swing);
        cx.later(move |live, me| {
            shooter.shoot(live, me, target);
            if swings {
                live.output(Output::Swing { entity: me });
            }
            if is_last {
                live[me].status.remove(Status::CHARGED);
            }
        });
    }
}

impl Goal for RangedAttack {
    type State = Volley;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const SHOWS: Activity = Activity::FACING_TARGET_TO_RANGE_ATTACK;
    const NEEDS: Status = Status::HAS_TARGET;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Volley> {
        let target = cx.require_target()?;
        cx.require_kind::<Shooter>()?;
        persist_for(self.set_persistent, target, cx);
        let wait_ticks =
            if self.charge_shoot_trigger > 0.0 { 0 } else { self.interval_ticks(cx, target) };
        Some(Volley { due: cx.now.after(wait_ticks), seen_since: Tick::NEVER, shots_left: 0 })
    }

    fn tick(&'static self, volley: &mut Volley, cx: &mut MobCx<'_>) -> Step {
        let Some((target, shooter)) = cx.target.zip(cx.me.get::<Shooter>()) else {
            return Step::Done;
        };
        let sees = cx.sees(target);
        volley.seen_since = if sees { volley.seen_since.min(cx.now) } else { Tick::NEVER };
        self.keep_distance(volley, target, cx);
        cx.nav.limit_head(self.y_max_head_rotation, self.x_max_rotation);
        if ChargeHeldItem::is_unloaded(cx.me) {
            volley.due = cx.now.after(self.interval_ticks(cx, target));
        }
        let is_busy = shooter.magic && cx.me.activity.contains(Activity::DRINKING);
        if !sees || is_busy || !cx.is_near(target, self.radius()) {
            return cx.check_back();
        }
        if volley.shots_left == 0 && volley.due <= cx.now {
            volley.shots_left = self.burst_shots.max(1) as u32;
            volley.due = cx.now.after_seconds(self.charge_shoot_trigger);
        }
        let looks_charged = volley.due.since(cx.now)
            <= ticks(self.charge_shoot_trigger - self.charge_charged_trigger);
        if self.charge_shoot_trigger > 0.0
            && volley.shots_left > 0
            && looks_charged
            && !cx.me.is(Status::CHARGED)
        {
            cx.set_status(Status::CHARGED, true);
        }
        if volley.due <= cx.now && cx.takes_aim(target, self.ranged_fov, volley.due) {
            self.fire(shooter, volley, target, cx);
        }
        Step::Until(volley.due.clamp(cx.next_tick(), cx.now.after(REACTION_TICKS)))
    }

    fn stop(&'static self, _: Volley, cx: &mut MobCx<'_>) {
        if self.charge_shoot_trigger > 0.0 {
            cx.set_status(Status::CHARGED, false);
        }
    }
}
