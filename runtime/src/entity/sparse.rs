//! Values that take no memory until they are written.

use std::ops::{Deref, DerefMut};

use crate::state::{Loaded, Loading, Saving, State, Tag};

/// A part of an entity that is allocated when it is first written.
#[derive(Clone, Debug, Default)]
pub struct Sparse<T>(Option<Box<T>>);

/// What a [`Sparse`] can hold.
pub trait Unwritten: Default + 'static {
    /// The default value, which all share.
    fn unwritten() -> &'static Self;
}

impl<T: Unwritten> Deref for Sparse<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0.as_deref().unwrap_or_else(|| T::unwritten())
    }
}

impl<T: Unwritten> DerefMut for Sparse<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.get_or_insert_default()
    }
}

impl<T: State> State for Sparse<T> {
    fn to_tag(&self, cx: &Saving) -> Tag {
        self.0.to_tag(cx)
    }

    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        State::from_tag(tag, cx).map(Self)
    }

    fn is_blank(&self) -> bool {
        self.0.as_deref().is_none_or(T::is_blank)
    }
}
