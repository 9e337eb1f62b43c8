//! Entities that the simulation itself has taken out, and keeps in its own saves.

use super::shared::PACKS_KEY;
use super::{Save, SavedHerd};
use crate::prelude::*;
use crate::state::{Loaded, Loading, Saving, Tag};

/// What [`Live::take_out`] gives.
#[derive(Debug)]
pub(crate) struct Stowed(pub Vec<u8>);

impl State for Stowed {
    fn to_tag(&self, cx: &Saving) -> Tag {
        // The bytes name the packs that wrote them, which a hash must not depend on.
        let Some(save) = cx.is_for_hash.then(|| Save::open(&self.0).ok()).flatten() else {
            return self.0.to_tag(cx);
        };
        Tag::list(save.herds.iter().filter_map(SavedHerd::parse).flat_map(|mut herd| {
            if let Tag::Compound(shared) = &mut herd.shared {
                shared.remove(PACKS_KEY);
            }
            std::iter::once(herd.shared).chain(herd.members)
        }))
    }

    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        Vec::from_tag(tag, cx).map(Self)
    }
}
