//! A stack of items.

use std::sync::Arc;

use super::{Enchantment, ItemExtra, ItemId, ItemMatch, Potion};

/// Some number of one item. Cloning never allocates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ItemStack {
    /// The item.
    pub id: ItemId,
    /// How many there are.
    pub count: u16,
    /// Bedrock's data value: a potion's contents, a bed's colour, a horn's sound.
    pub data: u16,
    /// `None` whenever it would hold only defaults, so that equal stacks compare equal.
    extra: Option<Arc<ItemExtra>>,
}

impl ItemStack {
    /// Nothing.
    pub const EMPTY: Self = Self::new(ItemId::AIR, 0);

    /// A plain stack.
    #[inline]
    pub const fn new(id: ItemId, count: u16) -> Self {
        Self::with_data(id, count, 0)
    }

    /// A plain stack with a data value.
    #[inline]
    pub const fn with_data(id: ItemId, count: u16, data: u16) -> Self {
        Self { id, count, data, extra: None }
    }

    /// Whether it holds nothing.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count == 0 || self.id == ItemId::AIR
    }

    /// Whether it holds at least one of this item.
    #[inline]
    pub fn is(&self, id: ItemId) -> bool {
        self.id == id && self.count > 0
    }

    /// Whether any of `items` accepts it.
    #[inline]
    pub fn is_any(&self, items: &[ItemMatch]) -> bool {
        items.iter().any(|item| item.matches(self))
    }

    /// Whether the two differ in nothing but their counts.
    #[inline]
    pub fn can_merge(&self, other: &Self) -> bool {
        self.id == other.id && self.data == other.data && self.extra == other.extra
    }

    /// The same item in another number.
    #[must_use]
    pub fn with_count(&self, count: u16) -> Self {
        if count == 0 { Self::EMPTY } else { Self { count, ..self.clone() } }
    }

    /// Takes up to `count` items off this stack.
    pub fn split(&mut self, count: u16) -> Self {
        let taken = self.with_count(count.min(self.count));
        self.count -= taken.count;
        if self.count == 0 {
            *self = Self::EMPTY;
        }
        taken
    }

    /// Moves as much of `other` onto this stack as `stack_size` allows, and says how many moved.
    pub fn absorb(&mut self, other: &mut Self, stack_size: u16) -> u16 {
        if self.is_empty() {
            *self = other.split(stack_size);
            return self.count;
        }
        let room = if self.can_merge(other) { stack_size.saturating_sub(self.count) } else { 0 };
        let moved = other.split(room).count;
        self.count += moved;
        moved
    }

    /// What sets it apart from a new stack, if anything does.
    #[inline]
    pub fn extra(&self) -> Option<&ItemExtra> {
        self.extra.as_deref()
    }

    /// Changes its [`extra`](Self::extra), leaving its clones as they are.
    pub fn edit(&mut self, change: impl FnOnce(&mut ItemExtra)) {
        let mut extra = self.extra.take().map(Arc::unwrap_or_clone).unwrap_or_default();
        change(&mut extra);
        self.extra = (extra != ItemExtra::default()).then(|| Arc::new(extra));
    }

    /// Durability used up.
    #[inline]
    pub fn damage(&self) -> u32 {
        self.extra().map_or(0, |extra| extra.damage)
    }

    /// Its custom name.
    pub fn name(&self) -> Option<&str> {
        self.extra()?.name.as_deref()
    }

    /// Its enchantments with their levels.
    #[inline]
    pub fn enchantments(&self) -> &[(Enchantment, u8)] {
        self.extra().map_or(&[], |extra| &extra.enchantments)
    }

    /// The level of an enchantment on it, or 0.
    #[inline]
    pub fn level(&self, enchantment: Enchantment) -> u8 {
        self.enchantments()
            .iter()
            .find(|(own, _)| *own == enchantment)
            .map_or(0, |&(_, level)| level)
    }

    /// Sets an enchantment's level. A book becomes an enchanted book.
    pub fn enchant(&mut self, enchantment: Enchantment, level: u8) {
        if self.id == ItemId::BOOK {
            self.id = ItemId::ENCHANTED_BOOK;
        }
        self.edit(|extra| extra.enchant(enchantment, level));
    }

    /// What is in this bottle, or on this arrow's tip.
    pub fn potion(&self) -> Option<Potion> {
        Potion::from_data(self.data.checked_sub(Potion::first_data_in(self.id)?)?)
    }

    /// Fills a bottle or tips an arrow. Other items are left as they are.
    #[inline]
    pub fn set_potion(&mut self, potion: Potion) {
        if let Some(offset) = Potion::first_data_in(self.id) {
            self.data = potion as u16 + offset;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repaired_stack_merges_with_a_new_one() {
        let new = ItemStack::new(ItemId::BOW, 1);
        let mut used = new.clone();
        used.edit(|extra| extra.damage = 3);
        assert!(!used.can_merge(&new));
        used.edit(|extra| extra.damage = 0);
        assert!(used.can_merge(&new));
    }

    #[test]
    fn absorbing_stops_at_the_stack_size_and_loses_nothing() {
        let (mut slot, mut held) =
            (ItemStack::new(ItemId::EGG, 10), ItemStack::new(ItemId::EGG, 9));
        assert_eq!(slot.absorb(&mut held, 16), 6);
        assert_eq!((slot.count, held.count), (16, 3));
        assert_eq!(ItemStack::new(ItemId::WHEAT, 1).absorb(&mut held, 64), 0);
        assert_eq!(held.split(5).count, 3);
        assert_eq!(held, ItemStack::EMPTY);
    }
}
