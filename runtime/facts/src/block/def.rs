//! The facts that all states of a block share, and the arithmetic of its states.

use super::{BlockId, BlockState, StateValue};

/// One kind of block.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BlockDef {
    /// Its identifier, with the namespace.
    pub name: &'static str,
    /// Its id.
    pub id: BlockId,
    /// Its states. The last one varies fastest as state numbers rise.
    pub properties: &'static [BlockProperty],
    /// How well it withstands explosions.
    pub resistance: f32,
    /// Its tags.
    pub tags: &'static [&'static str],
    /// The name of the item that it leaves when it is destroyed.
    pub drop: Option<&'static str>,
}

/// One of a block's states, such as `open_bit`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BlockProperty {
    /// Its name.
    pub name: &'static str,
    /// Its values, the default first.
    pub values: &'static [StateValue<'static>],
}

impl BlockDef {
    /// Each property's name, and its value in `state`, which is a state of this block.
    pub fn values(
        &self,
        state: BlockState,
    ) -> impl Iterator<Item = (&'static str, StateValue<'static>)> {
        self.digits(state).map(|(property, _, digit)| (property.name, property.values[digit]))
    }

    /// The value of one property in `state`.
    pub fn value(&self, state: BlockState, name: &str) -> Option<StateValue<'static>> {
        self.values(state).find(|&(found, _)| found == name).map(|(_, value)| value)
    }

    /// `state` with one property changed, if this block has that property and value.
    pub fn with(&self, state: BlockState, name: &str, value: StateValue<'_>) -> Option<BlockState> {
        let (property, stride, old) =
            self.digits(state).find(|(property, ..)| property.name == name)?;
        let new = property.values.iter().position(|known| known.means(value))?;
        Some(BlockState((usize::from(state.0) - old * stride + new * stride) as u16))
    }

    /// Each property, with its place value and its digit in the state's number.
    fn digits(
        &self,
        state: BlockState,
    ) -> impl Iterator<Item = (&'static BlockProperty, usize, usize)> {
        let offset = usize::from(state.0.wrapping_sub(self.id.state().0));
        let mut stride = self.id.numbers().len();
        self.properties.iter().map(move |property| {
            stride /= property.values.len();
            (property, stride, offset / stride % property.values.len())
        })
    }
}
