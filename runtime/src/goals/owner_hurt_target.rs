use crate::ai::{Pursuit, REACTION_TICKS, side_with_owner};
use crate::prelude::*;

/// Targets whomever its owner hurts.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.owner_hurt_target")]
pub struct OwnerHurtTarget {
    /// Whom it takes on; empty means anyone. It never takes on a mob that has `swell`.
    pub entity_types: &'static [EntityMatch],
}

impl Goal for OwnerHurtTarget {
    type State = Pursuit;
    const CONTROLS: Controls = Controls::TARGET;
    const NEEDS: Status = Status::HAS_OWNER;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Pursuit> {
        side_with_owner(self.entity_types, |it| (it.victim, it.struck_at), cx)
    }

    fn tick(&'static self, pursuit: &mut Pursuit, cx: &mut MobCx<'_>) -> Step {
        pursuit.hold_grudge(self.entity_types, cx)
    }

    fn stop(&'static self, pursuit: Pursuit, cx: &mut MobCx<'_>) {
        pursuit.end(self.entity_types, cx);
    }
}
