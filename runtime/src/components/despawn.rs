use std::ops::ControlFlow;

use crate::prelude::*;

/// Removes the entity once no player would miss it. The distance rules spare one that is persistent,
/// named, owned, on a lead or riding, and do nothing while there is no player.
///
/// # Differences from Bedrock
/// The distance rules are applied once a second, with the odds scaled to match.
#[derive(Debug, Json)]
#[json(component = "minecraft:despawn")]
pub struct Despawn {
    /// Turns on the distance rules.
    pub despawn_from_distance: Option<DespawnDistance>,
    /// Beyond the minimum distance, removal is by random draw.
    #[json(default = true)]
    pub despawn_from_chance: bool,
    /// That draw succeeds once in this many ticks.
    #[json(default = 800)]
    pub min_range_random_chance: i32,
    /// Beyond the minimum distance, it must first have been idle.
    #[json(default = true)]
    pub despawn_from_inactivity: bool,
    /// Seconds of idleness needed.
    #[json(default = 30)]
    pub min_range_inactivity_timer: i32,
    /// It goes at once on the rim of what the host has loaded.
    #[json(default = true)]
    pub despawn_from_simulation_edge: bool,
    /// A condition for removal, in place of the usual rules.
    pub filters: Option<Filter>,
    /// Entities leashed to it go too.
    pub remove_child_entities: bool,
}

/// Distances from the nearest player, in blocks.
#[derive(Debug, Json)]
pub struct DespawnDistance {
    /// Any nearer, the entity stays.
    #[json(default = 32)]
    pub min_distance: i32,
    /// Any farther, it goes at once.
    #[json(default = 128)]
    pub max_distance: i32,
}

/// How often the distance rules are applied.
const CHECK_TICKS: u32 = TICKS_PER_SECOND;
/// How near a player keeps an entity whose pack gives no distances, in blocks.
const USUAL_MIN_DISTANCE: i32 = 32;

impl Despawn {
    fn is_forgotten(&self, cx: &MobCx<'_>) -> bool {
        const IN_USE: Status = Status::HAS_OWNER.union(Status::LEASHED).union(Status::RIDING);
        let (me, distances) = (cx.me, self.despawn_from_distance.as_ref());
        let has_player_within = |blocks: i32| {
            let keeps = |it: &Entity| {
                !it.is(Status::SPECTATOR) && it.is_within(blocks as f32, me.position())
            };
            let stop_at =
                |it| if keeps(it) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            cx.scene
                .entities
                .visit_near(me.position(), blocks as f32, Class::PLAYER, stop_at)
                .is_some()
        };
        if me.is(IN_USE)
            || me.name.is_some()
            || cx.scene.playing().next().is_none()
            || has_player_within(
                distances.map_or(USUAL_MIN_DISTANCE, |it| it.min_distance.min(it.max_distance)),
            )
        {
            return false;
        }
        let idle_ticks = me.undisturbed_ticks(cx.now);
        let is_idle = !self.despawn_from_inactivity
            || idle_ticks >= ticks(self.min_range_inactivity_timer as f32);
        let is_drawn = || {
            !self.despawn_from_chance
                || cx.rng.below(self.min_range_random_chance.max(1) as u32) < CHECK_TICKS
        };
        (self.despawn_from_chance || self.despawn_from_inactivity) && is_idle && is_drawn()
            || distances.is_some_and(|it| !has_player_within(it.max_distance))
            || self.despawn_from_simulation_edge && cx.scene.terrain.is_at_edge(me.block_position())
    }
}

impl Ticking for Despawn {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let (goes, wait_ticks) = match self.filters {
            Some(filters) => (cx.passes(filters), 1),
            None if cx.me.is(Status::PERSISTENT) => return Tick::NEVER,
            None => (self.is_forgotten(cx), cx.until_my_turn(CHECK_TICKS)),
        };
        if goes {
            cx.later(move |live, me| live.despawn(me, self.remove_child_entities));
        }
        cx.now.after(wait_ticks)
    }
}

impl Live<'_> {
    /// Removes an entity, and perhaps those on its leads.
    pub(super) fn despawn(&mut self, id: EntityId, with_children: bool) {
        /// Longer than any lead stretches, in blocks.
        const LEAD_REACH: f32 = 32.0;
        if with_children {
            let is_led = |it: &Entity| it.extra.leash_holder == Some(id);
            for child in
                self.entities.ids_within(self[id].position(), LEAD_REACH, Class::ANY, is_led)
            {
                self.discard(child, Removal::Despawned);
            }
        }
        self.discard(id, Removal::Despawned);
    }
}
