use crate::ai::{keeps_near_home, or_built_in};
use crate::prelude::*;

const BUILT_IN_RANGE: f32 = 7.0;

/// Tags along with a nearby mob.
///
/// Without `filters` it follows any mob that is not of its own type.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_mob")]
pub struct FollowMob {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Whom it follows.
    pub filters: Filter,
    /// Followed in preference to others.
    pub preferred_actor_type: Option<EntityRef>,
    /// How far it looks sideways, in blocks.
    pub search_range: i32,
    /// Halts this near, in blocks.
    #[json(default = 2.0)]
    pub stop_distance: f32,
    /// Stays within the bounds that `minecraft:home` sets.
    #[json(default = true)]
    pub use_home_position_restriction: bool,
}

impl Goal for FollowMob {
    type State = EntityId;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(2 * TICKS_PER_SECOND)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<EntityId> {
        let preferred = self.preferred_actor_type.and_then(|it| it.entity);
        let is_preferred = |it: &Entity| Some(it.def().id) == preferred;
        let suits = |it: &Entity| {
            let is_invited = is_preferred(it)
                || !self.filters.is_always()
                || !it.is(Status::PLAYER) && !cx.me.is_kin(it);
            is_invited && self.is_in_reach(it, cx) && cx.passes_for(self.filters, it)
        };
        let favourite = preferred.and_then(|_| {
            cx.nearest(self.range(), Class::LIVING, |it| is_preferred(it) && suits(it))
        });
        let other = favourite.or_else(|| cx.nearest(self.range(), Class::LIVING, suits));
        let other =
            cx.found(other, || format!("nobody suits it within search_range, {}", self.range()))?;
        cx.require_free()?;
        cx.require_beyond(other, "stop_distance", self.stop_distance)?;
        Some(other.id)
    }

    fn begin(&'static self, whom: &mut EntityId, cx: &mut MobCx<'_>) {
        cx.nav.follow(*whom, self.speed_multiplier, self.stop_distance);
    }

    fn tick(&'static self, whom: &mut EntityId, cx: &mut MobCx<'_>) -> Step {
        if cx.entity(*whom).is_some_and(|it| self.is_in_reach(it, cx)) {
            cx.until_there()
        } else {
            Step::Done
        }
    }
}

impl FollowMob {
    fn range(&self) -> f32 {
        or_built_in(self.search_range as f32, BUILT_IN_RANGE)
    }

    fn is_in_reach(&self, other: &Entity, cx: &MobCx<'_>) -> bool {
        !other.is(Status::INVISIBLE)
            && cx.is_near(other, self.range())
            && (!self.use_home_position_restriction || keeps_near_home(cx.me, other.position()))
    }
}
