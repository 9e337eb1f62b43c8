use crate::prelude::*;

/// Sits down and glances about.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_look_around_and_sit")]
pub struct RandomLookAroundAndSit {
    /// Stays seated on a lead.
    pub continue_if_leashed: bool,
    /// Is still seated after a reload.
    #[json(unsimulated)]
    pub continue_sitting_on_reload: bool,
    /// Most glances per sitting.
    #[json(default = 2)]
    pub max_look_count: i32,
    /// Fewest glances per sitting.
    #[json(default = 1)]
    pub min_look_count: i32,
    /// Longest glance, in ticks.
    #[json(default = 40)]
    pub max_look_time: i32,
    /// Shortest glance, in ticks.
    #[json(default = 20)]
    pub min_look_time: i32,
    /// Seconds between sittings.
    pub random_look_around_cooldown: f32,
    /// Farthest turn to the right, in degrees.
    #[json(default = 180.0)]
    pub max_angle_of_view_horizontal: f32,
    /// Farthest turn to the left, in degrees.
    #[json(default = -180.0)]
    pub min_angle_of_view_horizontal: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.02)]
    pub probability: f32,
}

impl Goal for RandomLookAroundAndSit {
    type State = Sitting;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::ON_GROUND;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.probability)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Sitting> {
        self.require_peace(cx)?;
        Some(Sitting {
            glances_left: cx.rng.int_between(self.min_look_count, self.max_look_count),
            glance_ends_at: cx.now,
        })
    }

    fn begin(&'static self, _: &mut Sitting, cx: &mut MobCx<'_>) {
        cx.lounge(true);
    }

    fn tick(&'static self, sitting: &mut Sitting, cx: &mut MobCx<'_>) -> Step {
        if sitting.glance_ends_at <= cx.now {
            if sitting.glances_left <= 0 {
                return Step::Done;
            }
            sitting.glances_left -= 1;
            let turn = cx
                .rng
                .between(self.min_angle_of_view_horizontal, self.max_angle_of_view_horizontal);
            sitting.glance_ends_at = cx
                .now
                .after(cx.rng.int_between(self.min_look_time, self.max_look_time).max(1) as u32);
            cx.nav.look_at(cx.me.eyes() + direction_of(cx.me.body.yaw + turn).as_dvec3());
        }
        if self.require_peace(cx).is_some() { cx.check_back() } else { Step::Done }
    }

    fn stop(&'static self, _: Sitting, cx: &mut MobCx<'_>) {
        cx.lounge(false);
        cx.rest(ticks(self.random_look_around_cooldown));
    }
}

/// A spell of sitting.
#[derive(Debug, State)]
pub struct Sitting {
    glances_left: i32,
    glance_ends_at: Tick,
}

impl RandomLookAroundAndSit {
    fn require_peace(&self, cx: &MobCx<'_>) -> Option<()> {
        cx.require_ease()?;
        cx.require_not(Status::SLEEPING)?;
        let is_held = !self.continue_if_leashed && cx.me.is(Status::LEASHED);
        cx.require(!is_held, "it is leashed, and continue_if_leashed is off")
    }
}
