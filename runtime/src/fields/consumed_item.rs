use crate::prelude::*;

/// An item that is used up on an entity.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct ConsumedItem {
    /// What is accepted.
    #[json(required)]
    pub item: ItemMatch,
    /// What the player gets back, such as an empty bucket.
    pub result_item: Option<ItemRef>,
}
