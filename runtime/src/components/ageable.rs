use crate::prelude::*;

/// Makes a baby grow up with time and food.
#[derive(Debug, Json)]
#[json(component = "minecraft:ageable", unsimulated)]
pub struct Ageable {
    /// Seconds of childhood; -1 is for ever.
    #[json(default = 1200.0)]
    pub duration: f32,
    /// Food that shortens it.
    pub feed_items: &'static [GrowthFood],
    /// Dropped on growing up.
    pub drop_items: &'static [ItemRef],
    /// Fired on growing up.
    pub grow_up: Trigger,
    /// Must pass for feeding to work.
    pub interact_filters: Filter,
    /// Items that halt growth.
    pub pause_growth_items: &'static [ItemMatch],
    /// Items that start childhood afresh.
    pub reset_growth_items: &'static [ItemMatch],
}

/// Food for a baby.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct GrowthFood {
    /// What is eaten.
    #[json(required)]
    pub item: ItemMatch,
    /// The share of the whole childhood that it skips.
    #[json(default = 0.1)]
    pub growth: f32,
    /// What the player gets back.
    pub result_item: Option<ItemRef>,
}
