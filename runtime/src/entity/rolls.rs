//! Finds entities by type and by tag, wherever they are.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::prelude::*;

/// An entity has at most this many tags.
const MAX_TAGS: usize = 1024;

/// Some entities' ids, those of the dying too.
pub(crate) type Roll = BTreeSet<EntityId>;

static NOBODY: Roll = Roll::new();

#[derive(Debug, Default)]
pub(crate) struct Rolls {
    by_type: FxHashMap<EntityTypeId, Roll>,
    by_tag: FxHashMap<String, Roll>,
}

impl Rolls {
    pub(crate) fn of_type(&self, id: EntityTypeId) -> &Roll {
        self.by_type.get(&id).unwrap_or(&NOBODY)
    }

    pub(crate) fn tagged(&self, tag: &str) -> &Roll {
        self.by_tag.get(tag).unwrap_or(&NOBODY)
    }

    pub(super) fn enter(&mut self, entity: &Entity) {
        self.by_type.entry(entity.def().id).or_default().insert(entity.id);
        entity.tags().iter().for_each(|tag| self.tag(entity.id, tag));
    }

    pub(super) fn strike(&mut self, entity: &Entity) {
        self.by_type.entry(entity.def().id).or_default().remove(&entity.id);
        entity.tags().iter().for_each(|tag| self.untag(entity.id, tag));
    }

    pub(super) fn hold(&self, entity: &Entity) -> bool {
        let tagged = entity.tags().iter().map(|tag| self.tagged(tag));
        tagged.chain([self.of_type(entity.def().id)]).all(|roll| roll.contains(&entity.id))
    }

    fn tag(&mut self, id: EntityId, tag: &str) {
        self.by_tag.entry(tag.to_owned()).or_default().insert(id);
    }

    fn untag(&mut self, id: EntityId, tag: &str) {
        if self.by_tag.get_mut(tag).is_some_and(|roll| roll.remove(&id) && roll.is_empty()) {
            self.by_tag.remove(tag);
        }
    }
}

impl Entity {
    /// What the `tag` command and [`Live::add_tag`] gave it.
    #[inline]
    pub fn tags(&self) -> &[String] {
        &self.extra.tags
    }

    /// Whether it has this tag.
    #[inline]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags().iter().any(|own| own == tag)
    }
}

impl Live<'_> {
    /// Gives an entity a tag. Returns false if it has that already, or has too many.
    pub fn add_tag(&mut self, id: EntityId, tag: &str) -> bool {
        let fits = |it: &Entity| !it.has_tag(tag) && it.tags().len() < MAX_TAGS;
        let is_added = self.entities.get(id).is_some_and(fits);
        if is_added {
            self[id].extra.tags.push(tag.to_owned());
            self.scene.entities.rolls.tag(id, tag);
        }
        is_added
    }

    /// Takes a tag from an entity. Returns whether it had it.
    pub fn remove_tag(&mut self, id: EntityId, tag: &str) -> bool {
        let had_it = self.entities.get(id).is_some_and(|it| it.has_tag(tag));
        if had_it {
            self[id].extra.tags.retain(|own| own != tag);
            self.scene.entities.rolls.untag(id, tag);
        }
        had_it
    }
}
