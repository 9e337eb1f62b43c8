//! Finds the entity that a list of `entity_types` picks.

use smallvec::SmallVec;

use crate::explain::Notes;
use crate::prelude::*;

/// A search tests sight and reach for at most this many of the nearest matches.
const MAX_CANDIDATES: usize = 16;
/// Groups of this many or more count as equally strong.
const MAX_GROUP: u32 = 64;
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
        cx.scene.entities.survey(here, radius, mask, |entity| {
            let mut offset = (entity.position() - here).as_vec3();
            let (distance, rise) = (offset.length_squared(), offset.y.abs());
            if self.height > radius {
                offset.y *= radius / self.height;
            }
            let gap = offset.length_squared();
            if !(gap <= radius * radius && distance <= farthest) || entity.id == cx.me.id {
                return Verdict::Missed;
            }
            let Some(share) = visibility(entity) else { return Verdict::Refused };
            let mut failure = Verdict::Missed;
            let fits = |entry: &EntityMatch| {
                let is_in_range = entity.loadout.index_mask & entry.filters.others() != 0
                    && gap <= (range(entry) * share).powi(2)
                    && !(0.0..rise).contains(&entry.max_height);
                if is_in_range {
                    failure = Verdict::Refused;
                }
                is_in_range
                    && !(self.spares_things && is_stray_thing(entry, entity))
                    && describes(entry, cx, entity)
            };
            let Some(entry) = self.entries.iter().position(fits) else { return failure };
            let rank = if self.ranked { self.entries[entry].priority } else { 0 };
            let key = (rank, distance.to_bits(), entity.id);
            let at = nearest.partition_point(|(other, _)| *other < key);
            if at == MAX_CANDIDATES {
                return Verdict::Missed;
            }
            nearest.truncate(MAX_CANDIDATES - 1);
            nearest.insert(at, (key, Found { entity, entry: entry as u16 }));
            let last = nearest.get(MAX_CANDIDATES - 1).filter(|_| !self.ranked);
            last.map_or(Verdict::Taken, |(last, _)| {
                farthest = f32::from_bits(last.1);
                Verdict::Narrowed(farthest.sqrt())
            })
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
    cx.scene.entities.count_within((center, radius), Class::LIVING, MAX_GROUP, |it| {
        let view = FilterCx { this: Some(it), ..cx.view(Some(it)) };
        rules.map_or(it.def().id == member.def().id, |it| it.filters.passes(&view))
    })
}

/// Whether `other` is an item, a vehicle or the like that an entry takes in without naming it.
#[inline]
fn is_stray_thing(entry: &EntityMatch, other: &Entity) -> bool {
    entry.filters.others() & Class::ANY != 0
        && !other.loadout.is_living()
        && (!other.loadout.quirks.is_empty() || other.has::<crate::components::Projectile>())
}
