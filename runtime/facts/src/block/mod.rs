//! Blocks: their ids, states, shapes and traits.

mod def;
mod names;
mod state;
mod traits;

pub use def::{BlockDef, BlockProperty};
pub use names::{BlockError, NamedBlock};
pub use state::{BlockId, BlockMatch, BlockState, StateValue};
pub use traits::{BlockBox, BlockFlags, BlockTraits, JOIN_SIDES};

mod vanilla {
    use super::names::LegacyName;
    use super::*;

    include!(concat!(env!("OUT_DIR"), "/blocks.rs"));
}

/// Every block: the vanilla ones, which are built in, and those that packs add.
#[derive(Debug, Clone, Copy, Default)]
pub struct Blocks {
    /// The packs' blocks, by ascending id.
    pub custom: &'static [BlockDef],
    /// The traits of their states, from number [`Self::VANILLA_STATES`].
    pub custom_traits: &'static [BlockTraits],
    /// Their shapes, from index [`Self::VANILLA_SHAPES`].
    pub custom_shapes: &'static [&'static [BlockBox]],
}

impl Blocks {
    /// The vanilla blocks alone.
    pub const VANILLA: Self = Self { custom: &[], custom_traits: &[], custom_shapes: &[] };
    /// How many states the vanilla blocks have.
    pub const VANILLA_STATES: usize = vanilla::TRAITS.len();
    /// How many shapes the vanilla blocks have.
    pub const VANILLA_SHAPES: usize = vanilla::SHAPES.len();

    /// The traits of `state`. A number that no block has behaves as the block `unknown`.
    #[inline]
    pub fn traits(&self, state: BlockState) -> &'static BlockTraits {
        let number = usize::from(state.0);
        vanilla::TRAITS.get(number).unwrap_or_else(|| {
            std::hint::cold_path();
            let unknown = &vanilla::TRAITS[usize::from(BlockState::UNKNOWN.0)];
            self.custom_traits.get(number - Self::VANILLA_STATES).unwrap_or(unknown)
        })
    }

    /// The boxes of the shape with this index.
    #[inline]
    pub fn shape(&self, shape: u16) -> &'static [BlockBox] {
        let index = usize::from(shape);
        vanilla::SHAPES
            .get(index)
            .unwrap_or_else(|| &self.custom_shapes[index - Self::VANILLA_SHAPES])
    }

    /// The block that `state` is a state of.
    pub fn def(&self, state: BlockState) -> &'static BlockDef {
        let defs = if usize::from(state.0) < Self::VANILLA_STATES {
            &vanilla::BLOCKS
        } else {
            self.custom
        };
        let index = defs.partition_point(|def| def.id.numbers().end <= state.0);
        defs.get(index).unwrap_or_else(|| self.def(BlockState::UNKNOWN))
    }

    /// Every block, by ascending id.
    pub fn all(&self) -> impl Iterator<Item = &'static BlockDef> + use<> {
        vanilla::BLOCKS.iter().chain(self.custom)
    }

    /// The identifier of the block of `state`.
    pub fn name(&self, state: BlockState) -> &'static str {
        self.def(state).name
    }

    /// Whether the block of `state` has this tag.
    pub fn has_tag(&self, state: BlockState, tag: &str) -> bool {
        self.def(state).tags.contains(&tag)
    }

    /// The value of the property `name` in `state`.
    pub fn value(&self, state: BlockState, name: &str) -> Option<StateValue<'static>> {
        self.def(state).value(state, name)
    }

    /// The value of a numeric or boolean property in `state`.
    pub fn int(&self, state: BlockState, name: &str) -> Option<i32> {
        self.value(state, name)?.int()
    }

    /// `state` with one property changed, if its block has that property and value.
    pub fn with<'a>(
        &self,
        state: BlockState,
        name: &str,
        value: impl Into<StateValue<'a>>,
    ) -> Option<BlockState> {
        self.def(state).with(state, name, value.into())
    }
}

#[cfg(test)]
mod tests;
