//! An item on its way through an entry's functions.

use crate::item::ItemName;
use crate::prelude::*;

/// Oversized counts stop splitting once the output holds this many stacks: 2,400 full chests.
const MAX_STACKS: usize = 1 << 16;

/// The item that an entry or a trade names.
#[derive(Clone, Copy, Debug)]
pub struct LootItem {
    /// The item.
    pub id: ItemId,
    /// Its data value.
    pub data: u16,
    /// The items that a data value selects, if it was named in the old way, as `wool` is.
    pub variants: &'static [ItemId],
}

/// A stack that functions are working on. Its count may be 0, or more than a stack holds.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(crate) stack: ItemStack,
    variants: &'static [ItemId],
    /// In a trade, replaces the count of the first wanted item.
    pub(crate) price: Option<u16>,
    /// In a trade, is added to that count.
    pub(crate) surcharge: u16,
}

impl Draft {
    /// One of `item`.
    #[inline]
    pub fn new(item: LootItem) -> Self {
        let stack = ItemStack::with_data(item.id, 1, item.data);
        Self { stack, variants: item.variants, price: None, surcharge: 0 }
    }

    #[inline]
    pub(crate) fn set_count(&mut self, count: i32) {
        self.stack.count = saturate(count);
    }

    pub(super) fn has_variants(&self) -> bool {
        !self.variants.is_empty()
    }

    #[inline]
    pub(super) fn set_data(&mut self, data: i32) {
        let name =
            ItemName { id: self.stack.id, data: None, variants: self.variants, is_family: false };
        self.turn_into(name.with_data(data.into()).into());
    }

    #[inline]
    pub(super) fn turn_into(&mut self, item: ItemRef) {
        (self.stack.id, self.stack.data) = (item.id, item.data);
    }

    /// Appends the result, as however many stacks it takes.
    #[inline]
    pub fn finish(self, cx: &LootCx<'_>, out: &mut Vec<ItemStack>) {
        let stack_size =
            if self.stack.count > 1 { cx.registry.item(self.stack.id).stack_size } else { 1 };
        self.finish_in_stacks_of(stack_size, out);
    }

    /// As [`Draft::finish`], when the compiler knows the item.
    #[inline]
    pub fn finish_in_stacks_of(self, stack_size: u16, out: &mut Vec<ItemStack>) {
        if self.stack.count > stack_size {
            split(self.stack, stack_size, out);
        } else if self.stack.count > 0 {
            out.push(self.stack);
        }
    }
}

#[inline(never)]
fn split(mut stack: ItemStack, stack_size: u16, out: &mut Vec<ItemStack>) {
    out.push(stack.split(stack_size));
    while !stack.is_empty() && out.len() < MAX_STACKS {
        out.push(stack.split(stack_size));
    }
}

/// The nearest count or data value that a stack can hold.
#[inline]
pub(super) fn saturate(number: i32) -> u16 {
    number.clamp(0, u16::MAX.into()) as u16
}
