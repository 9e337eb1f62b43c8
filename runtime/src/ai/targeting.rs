//! Looking for a target.

use super::{Matcher, Patience, Pursuit, may_target};
use crate::components::{Angry, IsHiddenWhenInvisible};
use crate::prelude::*;

/// A new target must be this many blocks nearer than the old, so that a mob does not dither.
const RESELECT_MARGIN: f32 = 1.0;
/// A path that ends this many blocks from a mob's side counts as reaching someone.
const REACH_MARGIN: f32 = 1.0;
/// For `must_reach`, a mob searches for a way round to this many of the nearest. Each one beyond
/// gets a search by this chance, so that a herd behind a fence does not cost a search a head.
const SURE_SEARCHES: u32 = 2;
const FURTHER_SEARCH_CHANCE: f32 = 0.125;

/// How a mob looks for a target, and when it gives one up.
#[derive(Debug, Json)]
pub struct TargetSearch {
    /// Who may be picked.
    pub entity_types: &'static [EntityMatch],
    /// How far it looks and pursues, in blocks. `minecraft:follow_range` overrides it; with
    /// neither, each entry's `max_dist` decides.
    pub within_radius: f32,
    /// How far it looks up and down, in blocks; negative is as far as sideways.
    #[json(default = -1.0)]
    pub target_search_height: f32,
    /// Ticks between searches.
    #[json(default = 10)]
    pub scan_interval: i32,
    /// Seconds between searches; when above 0 it replaces `scan_interval`.
    pub attack_interval: Range,
    /// Keeps searching, and switches to a better target.
    pub reselect_targets: bool,
    /// Picks only what is in sight.
    pub must_see: bool,
    /// Seconds out of sight after which the target is forgotten.
    #[json(default = 3.0)]
    pub must_see_forget_duration: f32,
    /// Picks only what it can walk up to.
    pub must_reach: bool,
    /// Seconds for which it keeps a target that no longer qualifies.
    pub persist_time: f32,
    /// May pick its own owner.
    #[json(alias = "hurt_owner")]
    pub attack_owner: bool,
    /// Going after a player protects the mob from despawning.
    pub set_persistent: bool,
    /// Chance that a find is taken up, from 0 to 1.
    #[json(default = 1.0)]
    pub target_acquisition_probability: f32,
    /// Scales `max_dist` for those who sneak.
    #[json(default = 0.8)]
    pub target_sneak_visibility_multiplier: f32,
    /// Scales `max_dist` for the invisible, along with the share of armor they wear.
    #[json(default = 0.7)]
    pub target_invisible_multiplier: f32,
}

impl TargetSearch {
    /// Ticks until the next search.
    pub(crate) fn delay(&self, cx: &MobCx<'_>) -> u32 {
        // An interval that may be 0 is so for the first search.
        let is_first = self.attack_interval.min <= 0.0 && cx.now.since(cx.me.created) <= 1;
        if self.attack_interval.max > 0.0 && !is_first {
            self.attack_interval.sample_ticks(cx.rng).max(1)
        } else {
            cx.until_my_turn(self.scan_interval.max(1) as u32)
        }
    }

    /// Takes the nearest entity that qualifies. With `ranked`, entries' priorities count first.
    pub(crate) fn start(&'static self, ranked: bool, cx: &mut MobCx<'_>) -> Option<Pursuit> {
        let is_set_on_another = cx.target.is_some() && cx.me.has::<Angry>();
        cx.require(!is_set_on_another, "minecraft:angry keeps it on its target")?;
        self.pick(ranked, None, |_| true, cx)
    }

    /// Keeps the target, trades it for a better one, or gives it up.
    pub(crate) fn tick(
        &'static self,
        ranked: bool,
        pursuit: &mut Pursuit,
        cx: &mut MobCx<'_>,
    ) -> Step {
        if pursuit.began != cx.now {
            let entry = self.entity_types.get(usize::from(pursuit.entry));
            let patience =
                self.patience(self.range(cx).or(entry.map(|it| it.max_dist)).unwrap_or_default());
            let Some(target) = pursuit.review(self.entity_types, patience, cx) else {
                return Step::Done;
            };
            if self.reselect_targets
                && let Some(better) = self.pick(ranked, Some(target), |_| true, cx)
            {
                *pursuit = better;
            }
        }
        Step::Until(cx.now.after(self.delay(cx).min(TICKS_PER_SECOND)))
    }

    /// When a target is given up, if it is pursued for `range` blocks.
    pub(crate) fn patience(&self, range: f32) -> Patience {
        Patience {
            range,
            must_see: self.must_see,
            unseen_seconds: self.must_see_forget_duration,
            invalid_seconds: self.persist_time,
        }
    }

    /// How far it looks and pursues, unless the entries decide that.
    pub(crate) fn range(&self, cx: &MobCx<'_>) -> Option<f32> {
        cx.follow_range().or((self.within_radius > 0.0).then_some(self.within_radius))
    }

    /// Takes the nearest entity that qualifies and that `accept` takes, if it beats `current`.
    pub(crate) fn pick(
        &'static self,
        ranked: bool,
        current: Option<&Entity>,
        accept: impl Fn(&Entity) -> bool,
        cx: &mut MobCx<'_>,
    ) -> Option<Pursuit> {
        let mut limit = self.range(cx).unwrap_or(f32::MAX);
        if let Some(current) = current.filter(|_| !ranked) {
            limit = limit.min(cx.me.distance_to(current) - RESELECT_MARGIN);
        }
        cx.require(limit > 0.0, "its minecraft:follow_range is 0")?;
        let height = if current.is_none() { self.target_search_height } else { 0.0 };
        let matcher = Matcher {
            limit,
            height,
            ranked,
            spares_things: true,
            ..Matcher::new(self.entity_types, self.must_see)
        };
        let reach = cx.me.body.size.x / 2.0 + REACH_MARGIN;
        let mut searches = 0;
        let mut may_search = || {
            searches += 1;
            searches <= SURE_SEARCHES || cx.rng.chance(FURTHER_SEARCH_CHANCE)
        };
        let found = matcher.nearest(
            cx,
            |entry| entry.max_dist,
            |other| (accept(other) && self.allows(cx, other)).then(|| self.visibility(other)),
            |other| {
                !self.must_reach
                    || cx.scene.can_reach_if(cx.me, other.position(), reach, &mut may_search)
            },
        )?;
        if current.is_some_and(|it| it.id == found.entity.id) {
            return None;
        }
        cx.require_luck(self.target_acquisition_probability)?;
        persist_for(self.set_persistent, found.entity, cx);
        Some(Pursuit::begin(found, cx))
    }

    fn allows(&self, cx: &MobCx<'_>, other: &Entity) -> bool {
        let is_owner = cx.me.is(Status::HAS_OWNER) && cx.me.extra.owner == Some(other.id);
        (self.attack_owner || !is_owner) && may_target(cx, other)
    }

    /// The share of the usual distance at which an entity is noticed.
    #[inline]
    fn visibility(&self, other: &Entity) -> f32 {
        let mut share = 1.0;
        if other.is(Status::SNEAKING) {
            share *= self.target_sneak_visibility_multiplier;
        }
        if other.is(Status::INVISIBLE) && other.has::<IsHiddenWhenInvisible>() {
            let pieces = Slot::ARMOR.iter().filter(|&&slot| !other.worn(slot).is_empty()).count();
            share *= self.target_invisible_multiplier * (pieces as f32 / 4.0).min(1.0);
        }
        share
    }
}

/// Carries out a goal's `set_persistent`.
pub(crate) fn persist_for(set_persistent: bool, target: &Entity, cx: &mut MobCx<'_>) {
    if set_persistent && target.is(Status::PLAYER) && !cx.me.is(Status::PERSISTENT) {
        cx.set_status(Status::PERSISTENT, true);
    }
}
