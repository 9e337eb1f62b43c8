//! Finds the entity that a list of `entity_types` picks.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use crate::explain::Notes;
use crate::prelude::*;

/// A search tests sight and reach for at most this many of the nearest matches.
const MAX_CANDIDATES: usize = 16;
/// `why` also speaks of those who are up to this many blocks out of range.
const EXPLAINED_MARGIN: f32 = 32.0;

/// An entity that an entry picked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found<'a> {
    pub entity: &'a Entity,
    /// The entry's position in its list.
    pub entry: u16,
}

/// One search over `entity_types`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matcher {
    pub entries: &'static [EntityMatch],
    /// Nothing farther is picked, whatever its entry says.
    pub limit: f32,
    /// Replaces the entries' range upward and downward, when it is larger.
    pub height: f32,
    /// Applies to entries that do not say.
    pub must_see: bool,
    /// Whether an entry's `priority` counts before distance.
    pub ranked: bool,
    /// Items, vehicles and projectiles count only for an entry that asks for their family.
    pub spares_things: bool,
}

impl Matcher {
    /// A search that goes by the entries alone.
    pub(crate) fn new(entries: &'static [EntityMatch], must_see: bool) -> Self {
        Self {
            entries,
            limit: f32::MAX,
            height: 0.0,
            must_see,
            ranked: false,
            spares_things: false,
        }
    }

    /// The nearest match that `confirm` takes. `range` is how far away an entry notices someone,
    /// and `visibility` scales that for one entity or rules it out. `confirm` is asked last, nearest first, so it may be costly.
    #[inline]
    pub(crate) fn nearest<'a>(
        self,
        cx: &MobCx<'a>,
        range: impl Fn(&EntityMatch) -> f32,
        visibility: impl Fn(&Entity) -> Option<f32>,
        mut confirm: impl FnMut(&'a Entity) -> bool,
    ) -> Option<Found<'a>> {
        let (mask, radius) = self.entries.iter().fold((0, 0.0_f32), |(mask, radius), entry| {
            (mask | entry.filters.others(), radius.max(range(entry)))
        });
        let (here, radius) = (cx.me.position(), radius.min(self.limit));
        let mut nearest = SmallVec::<[((i32, u32, EntityId), Found<'a>); MAX_CANDIDATES]>::new();
        // Once the list is full, whoever is farther than all on it need not be asked about.
        let mut farthest = f32::INFINITY;
        cx.scene.entities.visit_near::<()>(here, radius, mask, |entity| {
            let mut offset = (entity.position() - here).as_vec3();
            let (distance, rise) = (offset.length_squared(), offset.y.abs());
            if self.height > radius {
                offset.y *= radius / self.height;
            }
            let gap = offset.length_squared();
            let is_near = gap <= radius * radius && distance <= farthest && entity.id != cx.me.id;
            let Some(share) = is_near.then(|| visibility(entity)).flatten() else {
                return ControlFlow::Continue(());
            };
            let fits = |entry: &EntityMatch| {
                entity.loadout.index_mask & entry.filters.others() != 0
                    && gap <= (range(entry) * share).powi(2)
                    && !(0.0..rise).contains(&entry.max_height)
                    && !(self.spares_things && is_stray_thing(entry, entity))
                    && describes(entry, cx, entity)
            };
            if let Some(entry) = self.entries.iter().position(fits) {
                let rank = if self.ranked { self.entries[entry].priority } else { 0 };
                let key = (rank, distance.to_bits(), entity.id);
                let at = nearest.partition_point(|(other, _)| *other < key);
                if at < MAX_CANDIDATES {
                    nearest.truncate(MAX_CANDIDATES - 1);
                    nearest.insert(at, (key, Found { entity, entry: entry as u16 }));
                    if !self.ranked
                        && let Some((last, _)) = nearest.get(MAX_CANDIDATES - 1)
                    {
                        farthest = f32::from_bits(last.1);
                    }
                }
            }
            ControlFlow::Continue(())
        });
        let found = nearest.iter().map(|&(_, found)| found).find(|found| {
            let entry = &self.entries[usize::from(found.entry)];
            !self.is_hidden(entry, cx, found.entity) && confirm(found.entity)
        });
        if let Some(notes) = cx.notes.filter(|_| found.is_none()) {
            self.explain(cx, notes, radius, &|entry, other| {
                Some(range(entry).min(self.limit) * visibility(other)?)
            });
        }
        found
    }

    #[inline]
    fn is_hidden(self, entry: &EntityMatch, cx: &MobCx<'_>, other: &Entity) -> bool {
        entry.must_see.unwrap_or(self.must_see) && !cx.sees(other)
    }

    /// Says what is wrong with the likeliest candidates, which a search may not even look at.
    #[cold]
    fn explain(
        self,
        cx: &MobCx<'_>,
        notes: &Notes,
        radius: f32,
        range: &dyn Fn(&EntityMatch, &Entity) -> Option<f32>,
    ) {
        let entry = |other: &Entity| self.entries.iter().find(|it| describes(it, cx, other));
        let wide = radius + EXPLAINED_MARGIN;
        let described = cx.nearest(wide, Class::LIVING, |other| entry(other).is_some());
        let candidates = match described {
            Some(_) => [described, None],
            None => [Class::PLAYER, Class::LIVING].map(|class| cx.nearest(wide, class, |_| true)),
        };
        notes.clear();
        notes.say(|| format!("it finds none of its entity_types within {radius} blocks"));
        for other in candidates.into_iter().flatten() {
            let Some(entry) = notes.unless_found(|| entry(other)) else { continue };
            let distance = cx.me.distance_to(other);
            let fault = match range(entry, other) {
                None => "may not be picked".to_owned(),
                Some(most) if distance > most => {
                    format!("is {distance:.1} blocks away, and is noticed within {most:.1}")
                }
                Some(_) if self.is_hidden(entry, cx, other) => "is out of sight".to_owned(),
                Some(_) => "is out of reach".to_owned(),
            };
            notes.say(|| format!("{} fits, but {fault}", other.label()));
        }
    }
}

/// The position of the first entry that describes `other`, at any distance. An empty list takes
/// anyone, and gives a position that is not in it.
pub(crate) fn entry_for(entries: &[EntityMatch], cx: &MobCx<'_>, other: &Entity) -> Option<u16> {
    let position = entries.iter().position(|entry| describes(entry, cx, other));
    position.or(entries.is_empty().then_some(0)).map(|position| position as u16)
}

#[inline]
fn describes(entry: &EntityMatch, cx: &MobCx<'_>, other: &Entity) -> bool {
    !other.is(Status::SPECTATOR)
        && cx.passes_for(entry.filters, other)
        && (!entry.check_if_outnumbered || is_outnumbered(cx, other, entry.max_dist))
}

#[cold]
fn is_outnumbered(cx: &MobCx<'_>, by: &Entity, radius: f32) -> bool {
    group_size(cx, by, radius) > group_size(cx, cx.me, radius)
}

/// How many an entity's `minecraft:group_size` counts, or else how many of its type are near the mob.
fn group_size(cx: &MobCx<'_>, member: &Entity, radius: f32) -> u32 {
    let rules = member.get::<crate::components::GroupSize>();
    let (center, radius) =
        rules.map_or((cx.me.position(), radius), |it| (member.position(), it.radius));
    let mut count = 0;
    cx.scene.entities.for_each_within(center, radius, Class::LIVING, |it| {
        let view = FilterCx { this: Some(it), ..cx.view(Some(it)) };
        count +=
            u32::from(rules.map_or(it.def().id == member.def().id, |it| it.filters.passes(&view)));
    });
    count
}

/// Whether `other` is an item, a vehicle or the like that an entry takes in without naming it.
#[inline]
fn is_stray_thing(entry: &EntityMatch, other: &Entity) -> bool {
    entry.filters.others() & Class::ANY != 0
        && !other.loadout.is_living()
        && (!other.loadout.quirks.is_empty() || other.has::<crate::components::Projectile>())
}
