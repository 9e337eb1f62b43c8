//! The condition on the tool used.

use crate::prelude::*;

/// Tests the weapon or tool used. It fails if there is none.
#[derive(Debug, Json)]
#[json(loot_condition = "match_tool")]
pub struct MatchTool {
    /// The item.
    pub item: Option<ItemMatch>,
    /// The size of its stack.
    pub count: OpenRange,
    /// The durability that it has left.
    pub durability: OpenRange,
    /// Enchantments that it must all have.
    pub enchantments: &'static [WantedEnchantment],
    /// Item tags of which it must have one.
    #[json(name = "minecraft:match_tool_filter_any")]
    pub any_tags: &'static [&'static str],
    /// Item tags that it must all have.
    #[json(name = "minecraft:match_tool_filter_all")]
    pub all_tags: &'static [&'static str],
    /// Item tags that it must not have.
    #[json(name = "minecraft:match_tool_filter_none")]
    pub no_tags: &'static [&'static str],
}

impl LootCondition for MatchTool {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        let Some(tool) = cx.tool.filter(|tool| !tool.is_empty()) else { return false };
        let facts = cx.registry.item(tool.id);
        let has_tag = |tag: &&str| facts.has_tag(tag);
        let has_enchantment = |wanted: &WantedEnchantment| {
            let level = tool.level(wanted.enchantment);
            level > 0 && wanted.levels.contains(level.into())
        };
        self.item.is_none_or(|item| item.matches(tool))
            && self.count.contains(tool.count.into())
            && self.durability.contains(facts.durability.saturating_sub(tool.damage()))
            && self.enchantments.iter().all(has_enchantment)
            && (self.any_tags.is_empty() || self.any_tags.iter().any(has_tag))
            && self.all_tags.iter().all(has_tag)
            && !self.no_tags.iter().any(has_tag)
    }
}

/// An enchantment that a tool must have.
#[derive(Debug, Json)]
pub struct WantedEnchantment {
    /// The enchantment.
    #[json(required)]
    pub enchantment: Enchantment,
    /// Its level.
    pub levels: OpenRange,
}

/// A range whose ends may be open. A bare number is its lower end.
#[derive(Debug, Json)]
#[json(shorthand = "range_min")]
pub struct OpenRange {
    /// The least that passes.
    #[json(alias = "min")]
    pub range_min: i32,
    /// The most that passes.
    #[json(alias = "max")]
    pub range_max: Option<i32>,
}

impl OpenRange {
    fn contains(&self, value: u32) -> bool {
        (self.range_min.into()..=self.range_max.map_or(i64::MAX, i64::from)).contains(&value.into())
    }
}
