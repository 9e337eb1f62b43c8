//! Values whose type the compiler cannot know, such as a variable's.

use std::sync::Arc;

use xxhash_rust::const_xxh3::xxh3_64;

use crate::prelude::*;

/// A string or a variable's name. Molang can only compare strings, so a 64-bit hash stands for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text(pub u64);

impl Text {
    /// The hash of `text`. It is the same in every build, so saves may hold it.
    pub const fn of(text: &str) -> Self {
        Self(xxh3_64(text.as_bytes()))
    }
}

/// Any Molang value.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// What an unset variable or an error gives. It reads as 0, and `??` skips it.
    #[default]
    Missing,
    /// A number.
    Number(f32),
    /// A string.
    Text(Text),
    /// A reference to an entity, which may since have gone.
    Entity(EntityId),
    /// An array of entities.
    Entities(Arc<[EntityId]>),
    /// A struct.
    Struct(Variables),
}

impl Value {
    /// The number; anything else reads as 0.
    #[inline]
    pub fn number(&self) -> f32 {
        if let Self::Number(number) = *self { number } else { 0.0 }
    }

    /// The string; anything else reads as `''`.
    #[inline]
    pub fn text(&self) -> Text {
        if let Self::Text(text) = *self { text } else { const { Text::of("") } }
    }

    /// Molang's `==`.
    #[inline]
    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Missing, Self::Number(number)) | (Self::Number(number), Self::Missing) => {
                *number == 0.0
            }
            _ => self == other,
        }
    }

    /// `a / b` as the left side of `??`, where dividing by zero is told from a result of 0.
    pub fn quotient(a: f32, b: f32) -> Self {
        if b == 0.0 { Self::Missing } else { Self::Number(a / b) }
    }

    /// Itself, unless `??` should skip it.
    #[inline]
    pub fn valid(self, cx: &FilterCx<'_>) -> Option<Self> {
        match self {
            Self::Missing => None,
            Self::Entity(_) if self.entity(cx).is_none() => None,
            _ => Some(self),
        }
    }

    /// The entity that it refers to, if that still exists.
    #[inline]
    pub fn entity<'a>(&self, cx: &FilterCx<'a>) -> Option<&'a Entity> {
        if let Self::Entity(id) = *self { cx.scene.entities.get(id) } else { None }
    }

    /// The entities that it holds: all of an array, one, or none.
    pub fn entities(&self) -> &[EntityId] {
        match self {
            Self::Entity(id) => std::slice::from_ref(id),
            Self::Entities(ids) => ids,
            _ => &[],
        }
    }

    /// `self[index]`. An index below 0 means 0, and one past the end wraps round.
    pub fn element(&self, index: f32) -> Self {
        let all = self.entities();
        (index as usize).checked_rem(all.len()).map_or(Self::Missing, |at| Self::Entity(all[at]))
    }

    /// Which of an enum property's `choices` it names, or −1 for none.
    pub fn position_in(&self, choices: &[Text]) -> f32 {
        match *self {
            Self::Number(position) => position,
            Self::Text(text) => {
                choices.iter().position(|&it| it == text).map_or(-1.0, |at| at as f32)
            }
            _ => -1.0,
        }
    }
}

impl From<Option<&Entity>> for Value {
    fn from(entity: Option<&Entity>) -> Self {
        entity.map_or(Self::Missing, |entity| Self::Entity(entity.id))
    }
}
