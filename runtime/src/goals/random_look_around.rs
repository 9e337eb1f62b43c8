use crate::prelude::*;

/// Glances about while idle.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_look_around")]
pub struct RandomLookAround {
    /// Ticks that a glance lasts.
    #[json(default = [20, 40])]
    pub look_time: IntRange,
    /// Written by many packs, though a glance has only a direction.
    #[json(unsimulated)]
    pub look_distance: f32,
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

impl Goal for RandomLookAround {
    /// When the glance ends.
    type State = Tick;
    const CONTROLS: Controls = Controls::LOOK;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.probability)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        let turn =
            cx.rng.between(self.min_angle_of_view_horizontal, self.max_angle_of_view_horizontal);
        cx.nav.look_at(cx.me.eyes() + direction_of(cx.me.body.yaw + turn).as_dvec3());
        Some(cx.now.after(self.look_time.sample(cx.rng).max(0) as u32))
    }

    fn tick(&'static self, until: &mut Tick, cx: &mut MobCx<'_>) -> Step {
        if cx.now < *until { Step::Until(*until) } else { Step::Done }
    }
}
