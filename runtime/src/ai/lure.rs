//! Following a held item.

use super::or_built_in;
use crate::prelude::*;

const BUILT_IN_RADIUS: f32 = 10.0;
/// The gap that a mob leaves between its body and the player's, in blocks.
const ELBOW_ROOM: f32 = 1.5;
/// A shy mob is startled by a player within this many blocks.
const WARY_DISTANCE: f32 = 6.0;
/// In blocks per tick: faster than sneaking, slower than walking.
const STARTLING_SPEED: f32 = 0.1;
const SCARED_TICKS: u32 = 100;
/// Positions are remembered modulo this many blocks.
const WRAP: f64 = 1024.0;

/// What draws a mob to a player.
#[derive(Debug, Json)]
pub struct Lure {
    /// Items that attract it when held.
    pub items: &'static [ItemMatch],
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far away a held item is noticed, in blocks; 0 means the built-in 10.
    pub within_radius: f32,
    /// Halts this far from the player, in blocks. The first 1.5 count from body to body.
    #[json(default = 1.5)]
    pub stop_distance: f32,
    /// Loses interest for a while if a nearby player moves suddenly.
    pub can_get_scared: bool,
    /// Also closes the difference in height.
    pub can_tempt_vertically: bool,
    /// Follows even with a rider.
    pub can_tempt_while_ridden: bool,
    /// Played while it follows.
    pub tempt_sound: Option<&'static str>,
    /// Seconds between sounds.
    pub sound_interval: Range,
    /// Fired when it starts to follow.
    pub on_tempt_start: Trigger,
    /// Fired when it stops following.
    pub on_tempt_end: Trigger,
}

/// The player that a mob is following.
#[derive(Debug, State)]
pub struct Temptation {
    player: EntityId,
    /// Where the player stood on the last tick, along the ground, wrapped to keep it precise.
    last_place: Vec2,
    sound_due: Tick,
}

impl Lure {
    /// Notices the nearest player who holds one of the items.
    #[inline]
    pub(crate) fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Temptation> {
        let player = cx.nearest_holder(self.radius(), self.items)?;
        cx.require(self.is_willing(cx), "it has a rider, and can_tempt_while_ridden is off")?;
        cx.trigger(&self.on_tempt_start, Some(player));
        cx.set_status(Status::PERSISTENT, true);
        let sound_due = cx.now.after(self.sound_interval.sample_ticks(cx.rng));
        Some(Temptation { player: player.id, last_place: ground_place(player), sound_due })
    }

    /// Watches the player. Returns them, and how near to come, for as long as the lure holds.
    pub(crate) fn keep<'a>(
        &self,
        state: &mut Temptation,
        cx: &mut MobCx<'a>,
    ) -> Option<(&'a Entity, f32)> {
        let is_tempting = |it: &&Entity| cx.is_near(it, self.radius()) && it.holds_any(self.items);
        let player = cx.entity(state.player).filter(is_tempting).filter(|_| self.is_willing(cx))?;
        let step =
            ground_place(player) - std::mem::replace(&mut state.last_place, ground_place(player));
        let step = step - (step / WRAP as f32).round() * WRAP as f32;
        if self.can_get_scared
            && step.length() > STARTLING_SPEED
            && cx.is_near(player, WARY_DISTANCE)
        {
            cx.rest(SCARED_TICKS);
            return None;
        }
        cx.nav.look_at(player.eyes());
        cx.call_out(self.tempt_sound, self.sound_interval, &mut state.sound_due);
        let touching = cx.me.touching_distance(player);
        Some((player, self.stop_distance.max(touching + self.stop_distance.min(ELBOW_ROOM))))
    }

    pub(crate) fn stop(&'static self, state: &Temptation, cx: &mut MobCx<'_>) {
        cx.trigger(&self.on_tempt_end, cx.entity(state.player));
    }

    fn radius(&self) -> f32 {
        or_built_in(self.within_radius, BUILT_IN_RADIUS)
    }

    fn is_willing(&self, cx: &MobCx<'_>) -> bool {
        self.can_tempt_while_ridden || !cx.me.is(Status::HAS_RIDER)
    }
}

fn ground_place(player: &Entity) -> Vec2 {
    Vec2::new((player.position().x % WRAP) as f32, (player.position().z % WRAP) as f32)
}
