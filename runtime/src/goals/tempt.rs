use crate::ai::{Lure, REACTION_TICKS, Temptation};
use crate::prelude::*;

/// Walks toward the nearest player holding one of `items`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.tempt")]
pub struct Tempt {
    /// What draws a mob to a player.
    #[json(flatten)]
    pub lure: Lure,
}

impl Goal for Tempt {
    type State = Temptation;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const SHOWS: Activity = Activity::TEMPTED;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Temptation> {
        self.lure.start(cx)
    }

    fn tick(&'static self, state: &mut Temptation, cx: &mut MobCx<'_>) -> Step {
        let Some((player, gap)) = self.lure.keep(state, cx) else { return Step::Done };
        let offset = (player.position() - cx.me.position()).as_vec3();
        if !self.lure.can_tempt_vertically && offset.with_y(0.0).length() < gap {
            cx.nav.stop();
        } else {
            cx.nav.follow(player.id, self.lure.speed_multiplier, gap);
        }
        Step::Continue
    }

    fn stop(&'static self, state: Temptation, cx: &mut MobCx<'_>) {
        self.lure.stop(&state, cx);
    }
}
