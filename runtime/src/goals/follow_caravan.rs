use crate::ai::{entry_for, is_free};
use crate::prelude::*;

/// A mob joins a line whose last member is within this many blocks.
const JOIN_DISTANCE: f32 = 9.0;
/// It drops out when it has fallen this many blocks behind.
const LOST_DISTANCE: f32 = 26.0;
/// The gap between bodies in the line, in blocks.
const GAP: f32 = 1.5;
/// No line is longer, whatever `entity_count` says.
const MAX_LENGTH: i32 = 256;

/// Joins the line behind a leashed mob. It is sent `minecraft:join_caravan` and
/// `minecraft:leave_caravan`, if it has them.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_caravan")]
pub struct FollowCaravan {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Most mobs in one line.
    #[json(default = 1)]
    pub entity_count: i32,
    /// Which entities qualify.
    pub entity_types: &'static [EntityMatch],
}

impl Goal for FollowCaravan {
    type State = EntityId;
    const CONTROLS: Controls = Controls::MOVE;
    const SHOWS: Activity = Activity::IN_CARAVAN;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(TICKS_PER_SECOND)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<EntityId> {
        let is_last = |it: &Entity| {
            (it.is(Status::LEASHED) || it.activity.contains(Activity::IN_CARAVAN))
                && has_room_behind(cx.scene, it)
                && self.is_led(it, cx)
                && if self.entity_types.is_empty() {
                    cx.me.is_kin(it)
                } else {
                    entry_for(self.entity_types, cx, it).is_some()
                }
        };
        let head = cx.nearest(JOIN_DISTANCE, Class::LIVING, is_last);
        let head = cx
            .found(head, || format!("no led caravan with room ends within {JOIN_DISTANCE} blocks"))?
            .id;
        cx.require_free()?;
        cx.later(move |live, me| {
            if has_room_behind(live, &live[head]) {
                live[head].extra.caravan_tail = Some(me);
                set_head(live, me, Some(head));
            }
        });
        Some(head)
    }

    fn tick(&'static self, head: &mut EntityId, cx: &mut MobCx<'_>) -> Step {
        let is_in_line = !cx.me.activity.contains(Activity::IN_CARAVAN)
            || cx.me.extra.caravan_head == Some(*head);
        let is_ahead = |it: &&Entity| {
            is_in_line && is_free(cx.me) && cx.is_near(it, LOST_DISTANCE) && self.is_led(it, cx)
        };
        let Some(ahead) = cx.entity(*head).filter(is_ahead) else { return Step::Done };
        cx.nav.follow(ahead.id, self.speed_multiplier, GAP + cx.me.touching_distance(ahead));
        cx.check_back()
    }

    fn stop(&'static self, _: EntityId, cx: &mut MobCx<'_>) {
        cx.later(|live, me| set_head(live, me, None));
    }
}

impl FollowCaravan {
    /// Whether the line that ends in `last` starts with a leashed mob, and is short enough to join.
    fn is_led(&self, last: &Entity, cx: &MobCx<'_>) -> bool {
        std::iter::successors(Some(last), |it| cx.entity(it.extra.caravan_head?))
            .take((self.entity_count.clamp(2, MAX_LENGTH) - 1) as usize)
            .any(|it| it.is(Status::LEASHED))
    }
}

fn set_head(live: &mut Live<'_>, me: EntityId, head: Option<EntityId>) {
    if std::mem::replace(&mut live[me].extra.caravan_head, head) != head
        && let Some(event) = live.registry.caravan_event(&live[me], head.is_some())
    {
        live.fire(me, event);
    }
}

fn has_room_behind(scene: &Scene, head: &Entity) -> bool {
    let tail = head.extra.caravan_tail.and_then(|id| scene.entity(id));
    tail.is_none_or(|it| it.extra.caravan_head != Some(head.id))
}
