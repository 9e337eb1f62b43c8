use crate::ai::REACTION_TICKS;
use crate::prelude::*;

/// Picks a new heading now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.slime_random_direction")]
pub struct SlimeRandomDirection {
    /// Up to this many whole seconds are added to each wait.
    #[json(default = 3)]
    pub add_random_time_range: i32,
    /// Shortest wait between turns, in seconds.
    #[json(default = 2.0)]
    pub min_change_direction_time: f32,
    /// Widest turn, in degrees.
    #[json(default = 360.0)]
    pub turn_range: f32,
}

impl Goal for SlimeRandomDirection {
    type State = Turn;
    const CONTROLS: Controls = Controls::LOOK;
    const NEEDS: Status = Status::ON_GROUND.union(Status::IN_WATER).union(Status::IN_LAVA);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        ticks(
            self.min_change_direction_time
                + cx.rng.int_between(0, self.add_random_time_range.max(0)) as f32,
        )
        .max(1)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Turn> {
        let yaw = cx.me.body.yaw + cx.rng.between(-0.5, 0.5) * self.turn_range;
        // The turn lasts until the goal that makes it hop has taken up the new heading.
        Some(Turn { heading: direction_of(yaw), ends_at: cx.now.after(2 * REACTION_TICKS) })
    }

    fn tick(&'static self, turn: &mut Turn, cx: &mut MobCx<'_>) -> Step {
        cx.face_along(turn.heading);
        Step::while_(cx.now < turn.ends_at)
    }
}

/// A change of heading.
#[derive(Debug, State)]
pub struct Turn {
    heading: Vec3,
    ends_at: Tick,
}
