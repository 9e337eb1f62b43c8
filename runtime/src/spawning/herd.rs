//! Who is in a herd, and with which event each starts.

use super::Candidate;
use crate::prelude::*;
use crate::traits::Variant;

/// One entry of `minecraft:herd`.
#[derive(Debug, Json)]
pub struct Herd {
    /// The fewest members.
    #[json(default = 1, min = 0, max = 1024)]
    pub min_size: i32,
    /// The most members.
    #[json(default = 1, min = 0, max = 1024)]
    pub max_size: i32,
    /// The spawn event of the first members.
    pub initial_event: Option<EventId>,
    /// How many members get `initial_event`.
    pub initial_event_count: i32,
    /// The spawn event of the later members.
    pub event: Option<EventId>,
    /// How many members come before those that get `event`.
    pub event_skip_count: i32,
}

impl Herd {
    fn event_of(&self, member: i32) -> Option<EventId> {
        let initial = self.initial_event.filter(|_| member < self.initial_event_count);
        initial.or(self.event.filter(|_| member >= self.event_skip_count))
    }
}

/// One entry of `minecraft:permute_type`.
#[derive(Debug, Json)]
pub struct Permutation {
    /// Its share of each member's draw.
    #[json(required, min = 0)]
    pub weight: i32,
    /// What the member is; the rule's own entity if left out.
    pub entity_type: Option<EntityRef>,
    /// How many members are of this type without a draw.
    #[json(alias = "guaranteed_count", min = 0)]
    pub min_guaranteed: i32,
}

/// The followers of a mob whose variant has a `group_size`. They take the place of the rest of its herd.
pub(super) struct Band {
    pub variant: &'static Variant,
    member: EntityRef,
    left: i32,
}

impl Band {
    pub(super) fn led_by(leader: &Entity, member: EntityRef, rng: &Rng) -> Option<Self> {
        let variant = leader.preset()?;
        Some(Self { variant, member, left: variant.group_size?.sample(rng) - 1 })
    }

    pub(super) fn next(&mut self) -> Option<EntityRef> {
        self.left -= 1;
        (self.left >= 0).then_some(self.member)
    }
}

impl Candidate {
    /// Draws a herd: each member's type and spawn event.
    pub fn draw_herd(self, rng: &Rng) -> impl Iterator<Item = EntityRef> {
        let condition = self.condition;
        let herd = rng.pick(condition.herds);
        let size = herd.map_or(1, |it| rng.int_between(it.min_size, it.max_size.max(it.min_size)));
        let mut guaranteed = (condition.permutations.iter())
            .flat_map(|it| std::iter::repeat_n(it, it.min_guaranteed as usize));
        (0..size).map(move |member| {
            let drawn = || rng.pick_weighted(condition.permutations, |it| it.weight as u32);
            let named = guaranteed.next().or_else(drawn).and_then(|it| it.entity_type);
            let herd_event = herd.and_then(|herd| herd.event_of(member));
            EntityRef {
                entity: named.map_or(self.rule.entity, |it| it.entity),
                event: herd_event.or(named.and_then(|it| it.event)).or(condition.spawn_event.event),
            }
        })
    }
}
