//! How a pack names an item to create, or to test for.

use super::{ItemId, ItemName, ItemStack};

/// An item to create.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ItemRef {
    /// The item.
    pub id: ItemId,
    /// Its data value.
    pub data: u16,
}

impl ItemRef {
    /// A new stack of it.
    #[inline]
    pub const fn stack(self, count: u16) -> ItemStack {
        ItemStack::with_data(self.id, count, self.data)
    }
}

impl From<ItemId> for ItemRef {
    fn from(id: ItemId) -> Self {
        Self { id, data: 0 }
    }
}

impl From<ItemName> for ItemRef {
    fn from(name: ItemName) -> Self {
        Self { id: name.id, data: name.data.unwrap_or(0) }
    }
}

/// An item to test for. The compiler has already turned tags and old family names into ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemMatch {
    /// The accepted items, sorted. Air stands for an empty slot.
    pub ids: &'static [ItemId],
    /// The data value that the stack must have, if any.
    pub data: Option<u16>,
}

impl ItemMatch {
    /// Accepts nothing.
    pub const NONE: Self = Self { ids: &[], data: None };

    /// Whether the stack is of an accepted item.
    #[inline]
    pub fn matches(&self, stack: &ItemStack) -> bool {
        let id = if stack.is_empty() { ItemId::AIR } else { stack.id };
        let listed = match self.ids {
            [only] => *only == id,
            ids => ids.binary_search(&id).is_ok(),
        };
        listed && self.data.is_none_or(|data| data == stack.data)
    }
}
