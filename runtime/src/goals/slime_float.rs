use crate::prelude::*;

/// Hops to stay afloat in water or lava.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.slime_float")]
pub struct SlimeFloat {
    /// Scales the mob's movement speed.
    #[json(default = 1.2)]
    pub speed_multiplier: f32,
    /// Chance per tick of a hop, from 0 to 1.
    #[json(default = 0.8)]
    pub jump_chance_percentage: f32,
}

impl Goal for SlimeFloat {
    type State = ();
    const CONTROLS: Controls = Controls::JUMP;
    const NEEDS: Status = Status::IN_WATER.union(Status::IN_LAVA);

    fn start(&'static self, _: &mut MobCx<'_>) -> Option<()> {
        Some(())
    }

    fn tick(&'static self, _: &mut (), cx: &mut MobCx<'_>) -> Step {
        if cx.rng.chance(self.jump_chance_percentage) {
            cx.nav.jump();
        }
        cx.nav.set_speed(self.speed_multiplier);
        Step::while_(cx.me.is(Self::NEEDS))
    }
}
