//! Herds: entities that are alike, saved together so that what they share is written and read once.
//! Each herd stands alone, so it can be read by any thread and any simulation.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::file::{Documents, MAX_HERD_MEMBERS, encode_herd};
use super::makeup::{Makeups, SavedMakeup};
use super::record::{self, Arrival};
use super::shared::{self, Likeness, Shared};
use super::{LoadReport, Note, nbt};
use crate::prelude::*;
use crate::state::{Compound, Loading, Saving, Tag};

/// Entities of a simulation that are to be written together.
pub(super) struct Herd {
    makeup: Arc<SavedMakeup>,
    /// Their ids and slots, by id; never empty.
    members: Vec<(EntityId, usize)>,
}

impl Herd {
    /// Sorts the entities in `slots` into herds, in a way that neither their order nor any cache
    /// has a say in.
    pub(super) fn gather(
        all: &[Entity],
        slots: impl Iterator<Item = usize>,
        cx: &Saving,
    ) -> Vec<Self> {
        let (mut by_loadout, mut distinct) = (FxHashMap::default(), FxHashSet::default());
        let mut alike = FxHashMap::default();
        for slot in slots {
            let entity = &all[slot];
            let key = (Arc::as_ptr(&entity.loadout), entity.unknown_groups());
            // Equal loadouts are not always one, since their cache can start over.
            let makeup = by_loadout.entry(key).or_insert_with(|| {
                let makeup = Arc::new(SavedMakeup::of(entity, cx.registry));
                distinct.insert(makeup.clone());
                distinct.get(&makeup).cloned().unwrap_or(makeup)
            });
            let key = (Arc::as_ptr(makeup), Likeness::of(entity, cx));
            let new = || Self { makeup: makeup.clone(), members: Vec::new() };
            alike.entry(key).or_insert_with(new).members.push((entity.id, slot));
        }
        let mut herds = Vec::new();
        for Self { makeup, mut members } in alike.into_values() {
            members.sort_unstable();
            let parts = members.chunks(MAX_HERD_MEMBERS);
            herds.extend(parts.map(|part| Self { makeup: makeup.clone(), members: part.into() }));
        }
        herds.sort_unstable_by_key(|herd| herd.members[0]);
        herds
    }

    /// Its bytes, with what `record` gives for the slot of each member.
    pub(super) fn write(
        &self,
        all: &[Entity],
        mut record: impl FnMut(usize) -> Compound,
        cx: &Saving,
    ) -> Vec<u8> {
        let shared = shared::write(&all[self.members[0].1], &self.makeup, cx);
        encode_herd(&shared, self.members.iter().map(|it| Tag::Compound(record(it.1))))
    }
}

/// A herd just as it was saved.
#[derive(Debug)]
pub(crate) struct SavedHerd {
    pub(super) shared: Tag,
    pub(super) members: Vec<Tag>,
}

impl SavedHerd {
    pub(super) fn parse(herd: &Documents<'_>) -> Option<Self> {
        let members = herd.members.iter().map(|member| nbt::read(member)).collect::<Option<_>>()?;
        Some(Self { shared: nbt::read(herd.shared)?, members })
    }

    pub(super) fn write(&self) -> Vec<u8> {
        encode_herd(&self.shared, &self.members)
    }
}

/// A herd that has been read, and is not yet in a simulation.
pub(super) struct ReadHerd {
    pub arrivals: Vec<Arrival>,
    /// The members that these packs cannot run.
    pub set_aside: Option<SavedHerd>,
    pub report: LoadReport,
}

impl ReadHerd {
    /// Gives none if a document is not NBT.
    pub(super) fn of(
        herd: &Documents<'_>,
        makeups: &Makeups<'_>,
        mut cx: Loading<'_>,
    ) -> Option<Self> {
        let shared_tag = nbt::read(herd.shared)?;
        let shared = Shared::read(&shared_tag, makeups, &mut cx);
        let (mut arrivals, mut refused) = (Vec::with_capacity(herd.members.len()), Vec::new());
        let mut report = LoadReport::default();
        for member in &herd.members {
            let tag = nbt::read(member)?;
            let shared = shared.as_ref().map_err(Clone::clone);
            match shared.and_then(|shared| record::read(&tag, shared, &mut cx)) {
                Ok(arrival) => {
                    let identifier = arrival.entity.def().identifier;
                    report.extend(cx.kept.drain(..).map(|it| (Note::Kept(identifier, it), 1)));
                    report.extend(cx.reset.drain(..).map(|it| (Note::Reset(identifier, it), 1)));
                    arrivals.push(arrival);
                }
                Err(cause) => {
                    let identifier = shared_tag.get("identifier").as_text().unwrap_or_default();
                    report.extend([(Note::SetAside(identifier.into_owned(), cause), 1)]);
                    (cx.kept, cx.reset) = Default::default();
                    refused.push(tag);
                }
            }
        }
        if let Some((shared, first)) = shared.ok().zip(arrivals.first()) {
            let note = |cause| (Note::Kept(first.entity.def().identifier, cause), arrivals.len());
            report.extend(shared.unused.into_iter().map(note));
        }
        let set_aside =
            (!refused.is_empty()).then_some(SavedHerd { shared: shared_tag, members: refused });
        Some(Self { arrivals, set_aside, report })
    }
}
