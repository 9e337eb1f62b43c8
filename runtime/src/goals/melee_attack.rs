use crate::ai::{Bout, Melee, is_within_reach};
use crate::prelude::*;

/// Chases its target and strikes it, with a reach that follows from its width.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.melee_attack")]
pub struct MeleeAttack {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// Its reach, as a multiple of its width.
    #[json(default = 2.0)]
    pub reach_multiplier: f32,
    /// Keeps after the target when a path runs out.
    pub track_target: bool,
}

impl Goal for MeleeAttack {
    type State = Bout;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Bout> {
        self.melee.start(cx)
    }

    fn tick(&'static self, bout: &mut Bout, cx: &mut MobCx<'_>) -> Step {
        self.melee.fight(bout, self.track_target, cx, |me, target| {
            is_within_reach(me, target, self.reach_multiplier)
        })
    }
}
