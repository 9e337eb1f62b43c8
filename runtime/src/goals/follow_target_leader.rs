use crate::ai::{Escort, SCAN_TICKS};
use crate::prelude::*;

/// Marches with a leader.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_target_leader")]
pub struct FollowTargetLeader {
    /// How a mob keeps up with a leader.
    #[json(flatten)]
    pub escort: Escort,
    /// Seeks another leader when it has lost its first.
    pub always_look_for_leader: bool,
    /// Who can lead.
    pub leader_filters: Filter,
    /// Ticks between searches.
    #[json(default = 20)]
    pub search_cooldown: i32,
}

impl Goal for FollowTargetLeader {
    type State = EntityId;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn((self.search_cooldown.max(0) as u32).max(SCAN_TICKS))
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<EntityId> {
        self.escort.find(cx, self.leader_filters.others(), |it| {
            it.loadout.is_living() && cx.passes_for(self.leader_filters, it)
        })
    }

    fn tick(&'static self, leader: &mut EntityId, cx: &mut MobCx<'_>) -> Step {
        let still_leads =
            cx.entity(*leader).is_some_and(|it| cx.passes_for(self.leader_filters, it));
        if !still_leads && !self.always_look_for_leader {
            cx.rest(u32::MAX);
        }
        if still_leads { self.escort.follow(*leader, cx) } else { Step::Done }
    }
}
