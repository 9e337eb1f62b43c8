//! Filters, and the tests that they are made of.
//!
//! A test is one function marked `#[filter]`, and its signature is its whole declaration:
//!
//! | Parameter | Receives |
//! |---|---|
//! | `cx` | The [`FilterCx`]. |
//! | `entity`, `position` or `biome` | The subject, the block that it is in, or that block's biome. Without a subject the test fails uncalled. |
//! | `domain` | The test's `domain`. |
//! | `value` | The test's `value`. The function says whether it holds. |
//!
//! A function without `value` gives a measure, which the test's operator compares with its value;
//! `None` fails under any operator. `#[filter(random)]` marks one that rolls dice, and
//! `#[filter(slow)]` one that the compiler should try last. `#[filter(instead = "…")]` marks one
//! that the game does not document, and names what packs should write.

mod biome;
mod body;
mod combat;
mod equipment;
mod game_rule;
mod identity;
mod list;
mod needs;
mod outline;
mod place;
mod player;
mod relations;
mod world;

pub use biome::*;
pub use body::*;
pub use combat::*;
pub use equipment::*;
pub use game_rule::GameRule;
pub use identity::*;
pub use list::Test;
pub use outline::*;
pub use place::*;
pub use player::*;
pub use relations::*;
pub use world::*;

use crate::prelude::*;
use crate::world::BiomeType;

/// A compiled filter.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    test: Option<fn(&FilterCx<'_>) -> bool>,
    outline: &'static FilterOutline,
}

impl Filter {
    /// The filter that a pack leaves out.
    pub const ALWAYS: Self =
        Self::new(None, &FilterOutline { others: u64::MAX, root: FilterNode::All(&[]) });

    /// Joins a function with its outline. Without a function, it always passes.
    #[doc(hidden)]
    pub const fn new(
        test: Option<fn(&FilterCx<'_>) -> bool>,
        outline: &'static FilterOutline,
    ) -> Self {
        Self { test, outline }
    }

    /// Whether it passes.
    #[inline]
    pub fn passes(self, cx: &FilterCx<'_>) -> bool {
        self.test.is_none_or(|test| test(cx))
    }

    /// Whether it passes whatever the context.
    #[inline]
    pub fn is_always(self) -> bool {
        self.test.is_none()
    }

    /// A mask for the spatial index. An entity with none of its bits cannot pass as `other`.
    #[inline]
    #[doc(hidden)]
    pub fn others(self) -> u64 {
        self.outline.others
    }

    /// What the pack wrote.
    #[doc(hidden)]
    pub fn outline(self) -> &'static FilterNode {
        &self.outline.root
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self::ALWAYS
    }
}

/// Filters are equal when the packs wrote them alike.
impl PartialEq for Filter {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.outline, other.outline) || (self.is_always() && other.is_always())
    }
}

/// Shows the tests on one line.
impl std::fmt::Display for Filter {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.outline().fmt(out)
    }
}

impl FilterCx<'_> {
    /// The block that a subject is in, or is.
    #[inline(always)] // Compiled filters name a constant subject, so one arm remains.
    #[doc(hidden)]
    pub fn position_of(&self, subject: Subject) -> Option<IVec3> {
        match subject {
            Subject::This => Some(self.place()),
            Subject::Block => self.occasion.block,
            _ => self.subject(subject).map(Entity::block_position),
        }
    }

    /// The biome that a subject is in.
    #[doc(hidden)]
    pub fn biome_of(&self, subject: Subject) -> Option<&'static BiomeDef> {
        let position = self.position_of(subject)?;
        let biome = self.occasion.biome.unwrap_or_else(|| self.scene.terrain.biome(position));
        Some(self.scene.registry.biomes.get(biome))
    }
}
