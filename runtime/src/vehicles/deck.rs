//! Standing on another entity.

use crate::ai::REACTION_TICKS;
use crate::prelude::*;

/// What is up to this many blocks over a deck is watched on every tick, in case it falls.
const WATCHED_HEIGHT: f32 = 10.0;
/// Feet this many blocks below a deck are still lifted onto it.
const TOLERANCE: f64 = 0.1;

/// Keeps the entities that `accept` takes from falling through a mob's top. Says when to look again.
pub(crate) fn bear_up(cx: &mut MobCx<'_>, accept: impl Fn(&Entity) -> bool) -> Tick {
    let (me, entities) = (cx.me, &cx.scene.entities);
    let (deck, mut is_watching) = (me.body.bounds(), false);
    let reach = me.body.size.x + entities.body_margin();
    entities.survey(me.position(), reach, Class::ANY, |other| {
        let (body, height) = (other.body.bounds(), other.position().y - deck.max.y);
        let is_over = (-TOLERANCE..WATCHED_HEIGHT.into()).contains(&height)
            && deck.overlaps(&body.shifted(DVec3::Y * (deck.min.y - body.min.y)));
        if is_over
            && other.id != me.id
            && !other.is(Status::PLAYER | Status::RIDING)
            && accept(other)
        {
            is_watching = true;
            let load = other.id;
            cx.later(move |live, me| live.set_on_deck(me, load));
            return Verdict::Taken;
        }
        if is_over { Verdict::Refused } else { Verdict::Missed }
    });
    cx.now.after(if is_watching { 1 } else { cx.until_my_turn(REACTION_TICKS) })
}

impl Live<'_> {
    fn set_on_deck(&mut self, bearer: EntityId, load: EntityId) {
        let (top, position) = (self[bearer].body.bounds().max.y, self[load].position());
        if position.y < top {
            self.place(load, position.with_y(top));
            let entity = &mut self[load];
            (entity.body.velocity.y, entity.body.fall_distance) = (0.0, 0.0);
            entity.status.insert(Status::ON_GROUND);
            self.seat_riders(load);
        }
    }
}
