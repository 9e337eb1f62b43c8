use crate::ai::{MAX_REACH, Matcher, REACTION_TICKS, is_free};
use crate::prelude::*;

/// The most blocks that it tries for a place to teleport to.
const MAX_TRIES: i32 = 64;

/// Brings someone a gift.
///
/// A pet prefers its owner. One that may not walk off gives only to someone near enough.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.drop_item_for")]
pub struct DropItemFor {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Who receives gifts.
    pub entity_types: &'static [EntityMatch],
    /// Highest point that it looks up to, in blocks.
    #[json(default = 10.0)]
    pub max_head_look_at_height: f32,
    /// Teleports when it has farther than this to go, in blocks.
    #[json(default = 2.0)]
    pub minimum_teleport_distance: f32,
    /// How far from the recipient it stops, in blocks.
    #[json(default = 1.0)]
    pub offering_distance: f32,
    /// Fired whether or not anything drops.
    pub on_drop_attempt: Trigger,
    /// Seconds before the gift can be picked up.
    pub seconds_before_pickup: f32,
    /// How far it looks for a recipient along each axis, in blocks.
    #[json(default = [1.0, 1.0, 1.0])]
    pub target_range: Vec3,
    /// Where it lands, relative to the recipient.
    #[json(default = [0.0, 1.0, 0.0])]
    pub teleport_offset: Vec3,
    /// When it gives: 0 is noon, 0.25 dusk, 0.5 midnight and 0.75 dawn.
    #[json(default = [0.0, 1.0])]
    pub time_of_day_range: Range,
    /// Seconds before it may start again.
    #[json(default = 0.25)]
    pub cooldown: f32,
    /// Chance that something drops, from 0 to 1.
    #[json(default = 1.0)]
    pub drop_item_chance: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
    /// What drops.
    pub loot_table: Option<LootTableId>,
    /// Random blocks tried for a place to land; at most 64, which 0 also means.
    pub search_count: i32,
    /// How far it looks up and down for that place, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
    /// How far it looks sideways for that place, in blocks.
    pub search_range: i32,
}

impl Goal for DropItemFor {
    /// The recipient.
    type State = EntityId;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<EntityId> {
        let time = crate::filters::clock_time(&cx.view(None));
        cx.require(self.time_of_day_range.contains(time), || {
            format!("the time, {time:.3}, is outside time_of_day_range")
        })?;
        let is_in_range = |it: &Entity| {
            let offset = (it.position() - cx.me.position()).as_vec3();
            offset.abs().cmple(self.target_range).all()
                && (is_free(cx.me) || self.gap(it, cx) <= self.goal_radius)
        };
        let nearest = |only: Option<EntityId>| {
            let counts = |it: &Entity| only.is_none_or(|id| id == it.id) && is_in_range(it);
            Matcher::new(self.entity_types, false).nearest(
                cx,
                |entry| entry.max_dist,
                |it| counts(it).then_some(1.0),
                |_| true,
            )
        };
        let owner = cx.me.extra.owner.and_then(|owner| nearest(Some(owner)));
        Some(cx.found(owner.or_else(|| nearest(None)), "no recipient is in range")?.entity.id)
    }

    fn tick(&'static self, recipient: &mut EntityId, cx: &mut MobCx<'_>) -> Step {
        let Some(recipient) = cx.entity(*recipient) else { return Step::Done };
        let highest = cx.me.position().y + f64::from(self.max_head_look_at_height);
        cx.nav.look_at(recipient.eyes().with_y(recipient.eyes().y.min(highest)));
        let gap = self.gap(recipient, cx);
        if gap <= self.goal_radius {
            cx.later(|live, me| {
                live.drop_by_chance(
                    me,
                    self.loot_table,
                    self.drop_item_chance,
                    ticks(self.seconds_before_pickup),
                );
            });
            cx.trigger(&self.on_drop_attempt, Some(recipient));
            return Step::Done;
        }
        if !is_free(cx.me) || cx.nav.has_failed() {
            return Step::Done;
        }
        if gap > self.minimum_teleport_distance
            && let Some(spot) = self.landing(recipient, cx)
        {
            cx.later(move |live, me| live.teleport(me, spot));
        }
        cx.nav.follow(recipient.id, self.speed_multiplier, self.offering_distance);
        cx.check_back()
    }

    fn stop(&'static self, _: EntityId, cx: &mut MobCx<'_>) {
        cx.rest_after_event(ticks(self.cooldown));
    }
}

impl DropItemFor {
    /// How many blocks it has yet to go. It need not get nearer than to touch.
    fn gap(&self, recipient: &Entity, cx: &MobCx<'_>) -> f32 {
        let touching = cx.me.touching_distance(recipient);
        cx.me.distance_to(recipient) - self.offering_distance.max(touching)
    }

    /// A spot from which it could give.
    fn landing(&self, recipient: &Entity, cx: &MobCx<'_>) -> Option<DVec3> {
        let offset = self.teleport_offset.clamp_length_max(MAX_REACH as f32);
        let middle = block_of(recipient.position() + offset.as_dvec3());
        let range = self.search_range.clamp(0, MAX_REACH);
        let tries =
            if self.search_count > 0 { self.search_count.min(MAX_TRIES) } else { MAX_TRIES };
        let aside = || cx.rng.int_between(-range, range);
        (0..tries).find_map(|_| {
            let block = middle + IVec3::new(aside(), 0, aside());
            let spot = cx.scene.snap_to_ground(cx.me, block, self.search_height)?;
            recipient.is_within(self.offering_distance + self.goal_radius, spot).then_some(spot)
        })
    }
}
