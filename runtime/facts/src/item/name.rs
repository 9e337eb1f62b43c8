//! From an item's name, old or new, to its id.

use super::{ITEMS, ItemId, LEGACY_ITEMS};

/// The data value with which old packs say "any".
const ANY_DATA: i64 = 32767;

/// What a name such as `wheat`, `dye:4` or `farm:cheese` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemName {
    /// The modern item.
    pub id: ItemId,
    /// The data value, if one was given and did not just select `id`.
    pub data: Option<u16>,
    /// The items that a data value selects, if this is an old name such as `wool`. Gaps hold air.
    pub variants: &'static [ItemId],
    /// Whether the name covers all of `variants`, as `wool` does, but not `wool:3` or `bucket`.
    pub is_family: bool,
}

impl ItemName {
    /// Reads a name in any letter case. `custom` finds a pack's item by its lowercase namespaced name.
    pub fn parse(text: &str, custom: impl Fn(&str) -> Option<ItemId>) -> Option<Self> {
        let text = text.trim().to_lowercase();
        Self::without_data(&text, &custom).or_else(|| {
            let (name, data) = text.rsplit_once(':')?;
            Some(Self::without_data(name, &custom)?.with_data(data.parse().ok()?))
        })
    }

    fn without_data(name: &str, custom: &impl Fn(&str) -> Option<ItemId>) -> Option<Self> {
        let bare = crate::short_name(name);
        let namespaced = crate::full_name(bare);
        let legacy = LEGACY_ITEMS
            .binary_search_by_key(&bare, |&(name, _)| name)
            .map_or(&[][..], |at| LEGACY_ITEMS[at].1);
        let modern = vanilla(&namespaced);
        let id = modern.or(legacy.first().copied()).or_else(|| custom(&namespaced))?;
        let variants = if legacy.len() > 1 { legacy } else { &[] };
        Some(Self { id, data: None, variants, is_family: modern.is_none() && !variants.is_empty() })
    }

    /// The same name with a data value. A negative one, or 32767, stands for any.
    #[inline]
    #[must_use]
    pub fn with_data(self, data: i64) -> Self {
        if !(0..ANY_DATA).contains(&data) {
            return self;
        }
        match self.variants.get(data as usize) {
            Some(&id) if id != ItemId::AIR => Self { id, data: None, is_family: false, ..self },
            _ if self.variants.is_empty() => Self { data: Some(data as u16), ..self },
            _ => Self { is_family: false, ..self },
        }
    }

    /// The items that a test for this name accepts, sorted.
    pub fn accepted(&self) -> Vec<ItemId> {
        if !self.is_family {
            return vec![self.id];
        }
        let mut ids: Vec<_> =
            self.variants.iter().copied().filter(|&id| id != ItemId::AIR).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}

fn vanilla(name: &str) -> Option<ItemId> {
    if name == ITEMS[0].name {
        return Some(ItemId::AIR);
    }
    ITEMS[1..].binary_search_by_key(&name, |item| item.name).ok().map(|at| ItemId(at as u32 + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Option<(ItemId, Option<u16>)> {
        let custom = |name: &str| (name == "farm:cheese").then_some(ItemId(9000));
        ItemName::parse(text, custom).map(|name| (name.id, name.data))
    }

    #[test]
    fn every_item_and_old_name_is_found() {
        for (index, item) in ITEMS.iter().enumerate() {
            assert_eq!(parse(item.name), Some((ItemId(index as u32), None)), "{}", item.name);
        }
        for (name, variants) in LEGACY_ITEMS {
            assert_eq!(parse(name), Some((variants[0], None)), "{name}");
        }
    }

    #[test]
    fn data_values_select_variants_only_under_old_names() {
        assert_eq!(parse("minecraft:dye:4"), Some((ItemId::LAPIS_LAZULI, None)));
        assert_eq!(parse("muttonRaw"), Some((ItemId::MUTTON, None)));
        assert_eq!(parse("potion:8"), Some((ItemId::POTION, Some(8))));
        assert_eq!(parse("Farm:Cheese:2"), Some((ItemId(9000), Some(2))));
        assert_eq!(parse("farm:wheat"), None);
    }

    #[test]
    fn an_old_family_name_accepts_all_its_members() {
        let accepted = |text| ItemName::parse(text, |_| None).unwrap().accepted();
        assert_eq!(accepted("wool").len(), 16);
        assert_eq!(accepted("wool:14"), [ItemId::RED_WOOL]);
        assert_eq!(accepted("bucket"), [ItemId::BUCKET]);
    }
}
