//! What a mob notices around it.

use crate::components::FollowRange;
use crate::prelude::*;

/// A mob notices a change that nothing tells it of, such as a held item, within this many ticks.
pub(crate) const REACTION_TICKS: u32 = 5;
/// Ticks between a mob's searches for other entities, where the pack has no say.
pub(crate) const SCAN_TICKS: u32 = 10;

impl<'a> MobCx<'a> {
    /// Whether no block lies between its eyes and another's.
    pub fn sees(&self, other: &Entity) -> bool {
        self.scene.sees(self.me, other)
    }

    /// Whether another's feet are within `radius` blocks of its own.
    #[inline]
    pub(crate) fn is_near(&self, other: &Entity, radius: f32) -> bool {
        self.me.is_within(radius, other.position())
    }

    /// The nearest other entity with a bit of `mask` (see [`Class`]) that `accept` takes.
    #[inline]
    pub fn nearest(
        &self,
        radius: f32,
        mask: u64,
        mut accept: impl FnMut(&'a Entity) -> bool,
    ) -> Option<&'a Entity> {
        self.scene.entities.nearest(self.me.position(), radius, mask, |it| {
            it.id != self.me.id && !it.is(Status::SPECTATOR) && accept(it)
        })
    }

    /// As [`MobCx::nearest`], within a box that reaches this far along each axis.
    pub(crate) fn nearest_in_box(
        &self,
        reach: Vec3,
        mask: u64,
        mut accept: impl FnMut(&'a Entity) -> bool,
    ) -> Option<&'a Entity> {
        let is_inside =
            |it: &Entity| (it.position() - self.me.position()).as_vec3().abs().cmple(reach).all();
        self.nearest(reach.length(), mask, |it| is_inside(it) && accept(it))
    }

    /// The nearest player within `radius` who holds one of `items`.
    #[inline]
    pub fn nearest_holder(&self, radius: f32, items: &[ItemMatch]) -> Option<&'a Entity> {
        let holder = self.nearest(radius, Class::HOLDING, |player| player.holds_any(items));
        self.found(holder, || format!("no player within {radius} blocks holds one of its items"))
    }

    /// Its `minecraft:follow_range`, if it has one.
    #[inline]
    pub fn follow_range(&self) -> Option<f32> {
        Some(self.me.get::<FollowRange>()?.attribute.value?.max)
    }

    /// Whether a point lies within an arc of this many degrees in front of its body.
    pub(crate) fn has_ahead(&self, point: DVec3, arc_degrees: f32) -> bool {
        let offset = (point - self.me.position()).as_vec3().with_y(0.0);
        let is_underfoot = offset.length() < self.me.body.size.x / 2.0;
        arc_degrees >= 360.0
            || is_underfoot
            || wrap_degrees(yaw_of(offset) - self.me.body.yaw).abs() <= (arc_degrees / 2.0).max(1.0)
    }

    /// Turns its body and its head along a direction.
    #[inline]
    pub(crate) fn face_along(&mut self, direction: Vec3) {
        self.nav.face(self.me.eyes() + direction.as_dvec3());
    }

    /// Turns to a target for a shot that has been `due` since then, and says whether it may be fired.
    /// A mob that cannot turn its body, such as a rider, fires half a second late.
    pub(crate) fn takes_aim(&mut self, target: &Entity, arc_degrees: f32, due: Tick) -> bool {
        self.nav.face(target.eyes());
        self.has_ahead(target.position(), arc_degrees)
            || self.now.since(due) >= TICKS_PER_SECOND / 2
    }

    /// A running goal's next look at how things stand.
    #[inline]
    pub(crate) fn check_back(&self) -> Step {
        Step::Until(self.now.after(REACTION_TICKS))
    }

    /// Keeps a goal running for as long as the mob is on its way.
    #[inline]
    pub(crate) fn until_there(&self) -> Step {
        if self.nav.is_moving() { self.check_back() } else { Step::Done }
    }

    /// As [`MobCx::rest`], for a goal that has just sent an event. That may take the goal away, which
    /// must happen before it can start again.
    pub(crate) fn rest_after_event(&mut self, ticks: u32) {
        self.rest(ticks.max(2));
    }

    /// Sets or clears one of its own flags, from the next tick on.
    pub(crate) fn set_status(&mut self, flag: Status, is_set: bool) {
        self.later(move |live, me| live[me].status.set(flag, is_set));
    }

    /// Sits down of its own accord, or gets up.
    pub(crate) fn lounge(&mut self, sits: bool) {
        self.set_status(Status::LOUNGING, sits);
        if let Some(event) = self.scene.registry.posture_event(self.me, sits) {
            self.later(move |live, me| live.fire(me, event));
        }
    }

    /// The point this many blocks straight ahead of its feet.
    pub(crate) fn point_ahead(&self, distance: f32) -> DVec3 {
        self.me.position() + (self.me.body.forward() * distance).as_dvec3()
    }

    /// Whether the block at a point holds water.
    pub(crate) fn is_water(&self, point: DVec3) -> bool {
        self.scene.terrain.traits(block_of(point)).is(BlockFlags::WATER)
    }

    /// Whether a liquid stands higher than this many blocks above its feet.
    pub(crate) fn is_immersed(&self, depth: f32) -> bool {
        let waterline = self.me.above(depth);
        let block = block_of(waterline);
        self.scene.terrain.cursor(block).fluid_height(block) > waterline.y - f64::from(block.y)
    }

    /// Plays `sound` if it is `due`, and draws the next time from `interval`.
    pub(crate) fn call_out(
        &mut self,
        sound: Option<&'static str>,
        interval: Range,
        due: &mut Tick,
    ) {
        if let Some(sound) = sound.filter(|_| *due <= self.now) {
            *due = self.now.after(interval.sample_ticks(self.rng).max(TICKS_PER_SECOND));
            self.later(move |live, me| live.play_sound(me, sound));
        }
    }
}

/// `value`, unless the pack left it at 0 to mean the built-in figure.
#[inline]
pub(crate) fn or_built_in(value: f32, built_in: f32) -> f32 {
    if value > 0.0 { value } else { built_in }
}

/// Ticks until something next happens that does so on one tick in `interval`.
#[inline]
pub(crate) fn one_tick_in(interval: i32, rng: &Rng) -> u32 {
    rng.ticks_until(1.0 / interval.max(1) as f32)
}
