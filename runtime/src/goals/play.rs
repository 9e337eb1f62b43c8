use crate::ai::{ARRIVAL_RADIUS, Area, MAX_REACH, entry_for};
use crate::components::IsBaby;
use crate::prelude::*;

/// Plays tag: chases a playmate, and dashes off once it has caught up.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.play")]
pub struct Play {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// The gap it keeps when chasing, in blocks.
    #[json(default = 2.0)]
    pub follow_distance: f32,
    /// How far it looks for playmates along each axis, in blocks.
    #[json(default = [6.0, 3.0, 6.0])]
    pub friend_search_area: Vec3,
    /// Whom it plays with; babies of its own kind if empty.
    pub friend_types: &'static [EntityMatch],
    /// Longest game, in seconds.
    #[json(default = 50.0)]
    pub max_play_duration_seconds: f32,
    /// How far up or down it dashes, in blocks.
    #[json(default = 3)]
    pub random_pos_search_height: i32,
    /// How far sideways it dashes, in blocks.
    #[json(default = 16)]
    pub random_pos_search_range: i32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.0025)]
    pub chance_to_start: f32,
}

impl Goal for Play {
    /// Whom it is chasing, and when the game is over.
    type State = (Option<EntityId>, Tick);
    const CONTROLS: Controls = Controls::MOVE;
    const SHOWS: Activity = Activity::PLAYING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.chance_to_start)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<(Option<EntityId>, Tick)> {
        let friend = self.friend_within(self.friend_search_area, cx);
        let friend = cx.found(friend, "no playmate is in its friend_search_area")?;
        Some((Some(friend.id), cx.now.after_seconds(self.max_play_duration_seconds)))
    }

    fn begin(&'static self, (chased, _): &mut (Option<EntityId>, Tick), cx: &mut MobCx<'_>) {
        if let Some(friend) = *chased {
            cx.nav.follow(friend, self.speed_multiplier, self.follow_distance);
        }
    }

    fn tick(
        &'static self,
        (chased, ends_at): &mut (Option<EntityId>, Tick),
        cx: &mut MobCx<'_>,
    ) -> Step {
        if *ends_at <= cx.now {
            return Step::Done;
        }
        if cx.nav.is_moving() {
            return cx.check_back();
        }
        if let Some(friend) = chased.take().and_then(|id| cx.entity(id)) {
            let area = Area::new(self.random_pos_search_range, self.random_pos_search_height);
            let Some(spot) = area.away_from(cx, friend.position()) else { return Step::Done };
            cx.nav.go_to(spot, self.speed_multiplier, ARRIVAL_RADIUS);
        } else {
            // Its dash has taken it beyond where it first looks for playmates.
            let reach =
                self.friend_search_area + self.random_pos_search_range.clamp(0, MAX_REACH) as f32;
            let Some(friend) = self.friend_within(reach, cx) else { return Step::Done };
            *chased = Some(friend.id);
            cx.nav.follow(friend.id, self.speed_multiplier, self.follow_distance);
        }
        cx.check_back()
    }
}

impl Play {
    fn friend_within<'a>(&self, reach: Vec3, cx: &MobCx<'a>) -> Option<&'a Entity> {
        cx.nearest_in_box(reach, Class::LIVING, |it| match self.friend_types {
            [] => cx.me.is_kin(it) && it.has::<IsBaby>(),
            entries => entry_for(entries, cx, it).is_some(),
        })
    }
}
