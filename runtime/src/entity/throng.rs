//! A cell of the spatial index that is too full to walk through, as in a packed pen.
//!
//! Its entities are listed by mask, so a search meets only those that it may want. While mobs
//! think, they are also sorted into bands of look-alikes, each a quadtree. A survey goes through a
//! band from the near end, and leaves it after a run of members that it had no use for.
//! So its cost follows the variety of a crowd, and not the size.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;
use std::sync::OnceLock;

use glam::IVec2;

use super::index::{CELL_SHIFT, place_of, z_order};
use super::search::{Survey, Verdict};
use crate::prelude::*;

/// A cell with more entities than this is a throng.
pub(super) const MAX_LOOSE: u32 = 64;
/// Up to this many entities of one mask are all shown to every survey.
const MAX_UNSORTED: usize = 32;
/// A survey leaves a band after this many in a row that stand in the wrong place.
const MAX_MISSES: u32 = 32;
/// It does so too after this many in a row that it refuses.
const MAX_REFUSALS: u32 = 6;
/// It also sees this many members that change from tick to tick. So one that stands out only by
/// what [`likeness`] leaves aside, such as a name, is still found after a while.
const SAMPLE: usize = 4;
/// A quadtree is not split below this many members.
const LEAF: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Throng {
    by_mask: BTreeMap<u64, Kin>,
}

/// The entities of a throng that have one mask.
#[derive(Debug, Default)]
struct Kin {
    slots: BTreeMap<EntityId, u32>,
    /// By band, and then along a Z-order curve. The first survey of a tick sorts them.
    members: OnceLock<Vec<Member>>,
}

#[derive(Debug)]
struct Member {
    likeness: u32,
    slot: u32,
    /// Within the cell.
    place: [u8; 2],
    on_curve: u16,
}

impl Throng {
    pub(super) fn insert(&mut self, mask: u64, id: EntityId, slot: u32) {
        self.by_mask.entry(mask).or_default().slots.insert(id, slot);
    }

    pub(super) fn remove(&mut self, mask: u64, id: EntityId) {
        let kin = self.by_mask.entry(mask).or_default();
        kin.slots.remove(&id);
        if kin.slots.is_empty() {
            self.by_mask.remove(&mask);
        }
    }

    pub(super) fn masks(&self) -> impl Iterator<Item = u64> {
        self.by_mask.keys().copied()
    }

    /// The slot of the oldest entity that is newer than `id`.
    pub(super) fn next_newer(&self, id: EntityId) -> Option<u32> {
        let newer = self.by_mask.values().filter_map(|kin| kin.slots.range(id..).next());
        newer.min().map(|(_, &slot)| slot)
    }

    /// The slots that have a bit of `mask`.
    pub(super) fn slots(&self, mask: u64) -> impl Iterator<Item = usize> {
        self.kin(mask).flat_map(|(_, kin)| kin.slots.values().map(|&slot| slot as usize))
    }

    /// Forgets where everyone stood.
    pub(super) fn thaw(&mut self) {
        self.by_mask.values_mut().for_each(|kin| drop(kin.members.take()));
    }

    /// Shows a survey the entities that have a bit of `mask`. None may move until [`Throng::thaw`].
    #[inline(never)]
    pub(super) fn survey(
        &self,
        mask: u64,
        now: Tick,
        survey: &mut Survey<'_, '_>,
    ) -> ControlFlow<()> {
        for (own_mask, kin) in self.kin(mask) {
            if kin.slots.len() <= MAX_UNSORTED || own_mask & Class::PLAYER != 0 {
                kin.slots
                    .values()
                    .try_for_each(|&slot| survey.show(slot as usize).map_continue(drop))?;
                continue;
            }
            let mut rest = &kin.members.get_or_init(|| kin.sorted(survey.entities))[..];
            while let Some(first) = rest.first() {
                let band;
                (band, rest) =
                    rest.split_at(rest.partition_point(|it| it.likeness == first.likeness));
                Walk::through(band, now, survey)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn kin(&self, mask: u64) -> impl Iterator<Item = (u64, &Kin)> {
        let all = self.by_mask.iter().map(|(&own_mask, kin)| (own_mask, kin));
        all.filter(move |(own_mask, _)| own_mask & mask != 0)
    }
}

impl Kin {
    fn sorted(&self, entities: &[Entity]) -> Vec<Member> {
        let member = |&slot: &u32| {
            let entity = &entities[slot as usize];
            let place = place_of(entity.position()) & ((1 << CELL_SHIFT) - 1);
            let (likeness, on_curve) = (likeness(entity), z_order(place) as u16);
            Member { likeness, slot, place: [place.x as u8, place.y as u8], on_curve }
        };
        let mut members: Vec<_> = self.slots.values().map(member).collect();
        // Stable, so that of several in one place the oldest comes first, as it wins a tie.
        members.sort_by_key(|it| u64::from(it.likeness) << 16 | u64::from(it.on_curve));
        members
    }
}

/// What searches mostly tell entities apart by, and the storey that one is on.
fn likeness(entity: &Entity) -> u32 {
    let mut hasher = rustc_hash::FxHasher::default();
    (entity.loadout.likeness, entity.status.bits(), entity.held().id, entity.color)
        .hash(&mut hasher);
    (entity.tags(), entity.block_position().y >> 2).hash(&mut hasher);
    for (_, value) in &entity.properties {
        match *value {
            PropertyValue::Bool(value) => value.hash(&mut hasher),
            PropertyValue::Enum(value) => value.hash(&mut hasher),
            PropertyValue::Int(_) | PropertyValue::Float(_) => {}
        }
    }
    hasher.finish() as u32
}

/// A survey on its way through one band.
struct Walk<'a, 'b, 'c> {
    survey: &'a mut Survey<'b, 'c>,
    /// The survey's middle, from the corner of the cell.
    center: IVec2,
    /// Those that are shown last, however many were turned down.
    sample: &'a [Member],
    misses: u32,
    refusals: u32,
}

impl Walk<'_, '_, '_> {
    fn through(band: &[Member], now: Tick, survey: &mut Survey<'_, '_>) -> ControlFlow<()> {
        let turn = Rng::new(now.0.into()).next_u64() % band.len().div_ceil(SAMPLE) as u64;
        let sample = band.chunks(SAMPLE).nth(turn as usize).unwrap_or_default();
        let place = place_of(survey.entities[band[0].slot as usize].position());
        let center = survey.center - (place >> CELL_SHIFT << CELL_SHIFT);
        let mut walk = Walk { survey, center, sample, misses: 0, refusals: 0 };
        walk.descend(band)?;
        sample.iter().try_for_each(|member| walk.show(member))
    }

    fn descend(&mut self, members: &[Member]) -> ControlFlow<()> {
        let (first, last) = (&members[0], &members[members.len() - 1]);
        let differing = (first.on_curve ^ last.on_curve).checked_ilog2();
        let bit = match differing {
            None if !self.reaches(first) => return ControlFlow::Continue(()),
            Some(bit) if members.len() > LEAF => bit,
            _ => return self.show_leaf(members),
        };
        let (axis, shift) = (bit as usize % 2, bit / 2);
        let offset = self.center[axis] - i32::from(last.place[axis] >> shift << shift);
        let (low, high) =
            members.split_at(members.partition_point(|it| it.on_curve >> bit & 1 == 0));
        let (near, far, gap) =
            if offset < 0 { (low, high, -offset) } else { (high, low, offset + 1) };
        self.descend(near)?;
        if gap <= self.survey.reach && self.is_hopeful() {
            self.descend(far)?;
        }
        ControlFlow::Continue(())
    }

    fn show_leaf(&mut self, members: &[Member]) -> ControlFlow<()> {
        for member in members {
            if !self.is_hopeful() {
                break;
            }
            if self.sample.element_offset(member).is_none() {
                self.show(member)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn show(&mut self, member: &Member) -> ControlFlow<()> {
        if self.reaches(member) {
            match self.survey.show(member.slot as usize)? {
                Verdict::Missed => self.misses += 1,
                Verdict::Refused => self.refusals += 1,
                _ => (self.misses, self.refusals) = (0, 0),
            }
        }
        ControlFlow::Continue(())
    }

    fn is_hopeful(&self) -> bool {
        self.misses < MAX_MISSES && self.refusals < MAX_REFUSALS
    }

    fn reaches(&self, member: &Member) -> bool {
        let place = IVec2::from_array(member.place.map(i32::from));
        (place - self.center).abs().max_element() <= self.survey.reach
    }
}
