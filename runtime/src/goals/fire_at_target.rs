use crate::prelude::*;

/// Winds up and launches one projectile at its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.fire_at_target")]
pub struct FireAtTarget {
    /// Distances at which it fires, in blocks; 0 is any.
    pub attack_range: Range,
    /// Where on the mob the shot starts.
    #[json(default = "middle")]
    pub owner_anchor: ShotAnchor,
    /// Added to that point, in blocks.
    pub owner_offset: Vec3,
    /// Where on the target it aims.
    #[json(default = "middle")]
    pub target_anchor: ShotAnchor,
    /// Added to that point, in blocks.
    pub target_offset: Vec3,
    /// Seconds of recovery after the shot.
    #[json(default = 0.2)]
    pub post_shoot_delay: f32,
    /// Seconds of wind-up.
    #[json(default = 0.75)]
    pub pre_shoot_delay: f32,
    /// What it launches.
    pub projectile_def: Option<EntityRef>,
    /// Seconds between attacks.
    #[json(default = 0.5)]
    pub attack_cooldown: f32,
    /// Must pass for the goal to run.
    pub filters: Filter,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 30.0)]
    pub max_head_rotation_x: f32,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 30.0)]
    pub max_head_rotation_y: f32,
    /// The target must be within this arc ahead, in degrees.
    #[json(default = 90.0)]
    pub ranged_fov: f32,
}

/// A point on a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum ShotAnchor {
    /// The bottom of its box.
    #[json(code = 0)]
    Feet,
    /// Eye level.
    #[json(code = 1)]
    Eyes,
    /// The centre of its box.
    #[json(code = 2)]
    Middle,
}

impl ShotAnchor {
    fn on(self, entity: &Entity, offset: Vec3) -> DVec3 {
        let point = match self {
            Self::Feet => entity.position(),
            Self::Eyes => entity.eyes(),
            Self::Middle => entity.center(),
        };
        point + offset.as_dvec3()
    }
}

/// A wind-up, or the recovery after it.
#[derive(Debug, State)]
pub struct WindUp {
    ends: Tick,
    has_fired: bool,
}

impl FireAtTarget {
    fn target<'a>(&self, cx: &MobCx<'a>) -> Option<&'a Entity> {
        let target = cx.require_target()?;
        if self.attack_range.max > 0.0 {
            cx.require_between(target, "attack_range", self.attack_range)?;
        }
        cx.require_sight(target).map(|()| target)
    }
}

impl Goal for FireAtTarget {
    type State = WindUp;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<WindUp> {
        cx.found(self.projectile_def, "it has no projectile_def")?;
        cx.require_passing_for(self.filters, cx.require_target()?)?;
        self.target(cx)
            .map(|_| WindUp { ends: cx.now.after_seconds(self.pre_shoot_delay), has_fired: false })
    }

    fn tick(&'static self, wind_up: &mut WindUp, cx: &mut MobCx<'_>) -> Step {
        if wind_up.has_fired {
            return Step::while_(cx.now < wind_up.ends);
        }
        let Some((target, entity)) = self.target(cx).zip(self.projectile_def) else {
            return Step::Done;
        };
        cx.nav.limit_head(self.max_head_rotation_y, self.max_head_rotation_x);
        if cx.takes_aim(target, self.ranged_fov, wind_up.ends) && wind_up.ends <= cx.now {
            *wind_up =
                WindUp { ends: cx.now.after_seconds(self.post_shoot_delay), has_fired: true };
            let origin = Some(self.owner_anchor.on(cx.me, self.owner_offset));
            let aim = Aim::At(self.target_anchor.on(target, self.target_offset));
            cx.later(move |live, me| {
                live.launch(me, Launch { origin, aim, ..Launch::new(entity) })
            });
        }
        Step::Continue
    }

    fn stop(&'static self, _: WindUp, cx: &mut MobCx<'_>) {
        cx.rest(ticks(self.attack_cooldown));
    }
}
