//! Filters.

use crate::prelude::*;

/// A compiled filter.
#[derive(Clone, Copy, Debug)]
pub struct Filter(pub Option<fn(&FilterCx<'_>) -> bool>);

impl Filter {
    /// Whether it passes.
    #[inline]
    pub fn passes(self, cx: &FilterCx<'_>) -> bool {
        self.0.is_none_or(|test| test(cx))
    }

    /// Whether it passes whatever happens.
    #[inline]
    pub fn is_always(self) -> bool {
        self.0.is_none()
    }
}
