//! Functions that name, wear, dye or otherwise mark the item.

use crate::item::{Banner, Book, DyeColor, Text, Trim};
use crate::loot::Draft;
use crate::prelude::*;

fn texts(lines: &[&'static str]) -> Vec<Text> {
    lines.iter().map(|&line| line.into()).collect()
}

/// Wears the item down, if it has durability.
#[derive(Debug, Json)]
#[json(loot_function = "set_damage")]
pub struct SetDamage {
    /// The share of its durability that is left: 1 is new.
    #[json(required, min = 0, max = 1)]
    pub damage: Range,
    /// Has no effect: the damage is always replaced.
    #[json(unsimulated)]
    pub add: bool,
}

impl LootFunction for SetDamage {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        let durability = cx.registry.item(item.stack.id).durability;
        if durability > 0 {
            let damage = (1.0 - self.damage.sample(cx.rng)) * durability as f32;
            item.stack.edit(|extra| extra.damage = damage as u32);
        }
    }
}

/// Names the item.
#[derive(Debug, Json)]
#[json(loot_function = "set_name")]
pub struct SetName {
    /// The name.
    #[json(required)]
    pub name: &'static str,
}

impl LootFunction for SetName {
    fn apply(&self, _: &LootCx<'_>, item: &mut Draft) {
        item.stack.edit(|extra| extra.name = Some(self.name.into()));
    }
}

/// Sets the lines under the item's name.
#[derive(Debug, Json)]
#[json(loot_function = "set_lore")]
pub struct SetLore {
    /// The lines.
    #[json(required)]
    pub lore: &'static [&'static str],
}

impl LootFunction for SetLore {
    fn apply(&self, _: &LootCx<'_>, item: &mut Draft) {
        item.stack.edit(|extra| extra.lore = texts(self.lore));
    }
}

/// Writes a book.
#[derive(Debug, Json)]
#[json(loot_function = "set_book_contents")]
pub struct SetBookContents {
    /// The title.
    pub title: &'static str,
    /// The author.
    pub author: &'static str,
    /// The text of each page.
    pub pages: &'static [&'static str],
}

impl LootFunction for SetBookContents {
    fn apply(&self, _: &LootCx<'_>, item: &mut Draft) {
        let book =
            Book { title: self.title.into(), author: self.author.into(), pages: texts(self.pages) };
        item.stack.edit(|extra| extra.book = Some(book));
    }
}

/// Trims a piece of armor.
#[derive(Debug, Json)]
#[json(loot_function = "set_armor_trim")]
pub struct SetArmorTrim {
    /// Such as `copper`.
    #[json(required)]
    pub material: &'static str,
    /// Such as `flow`.
    #[json(required)]
    pub pattern: &'static str,
}

impl LootFunction for SetArmorTrim {
    fn apply(&self, _: &LootCx<'_>, item: &mut Draft) {
        let trim = Trim { material: self.material.into(), pattern: self.pattern.into() };
        item.stack.edit(|extra| extra.trim = Some(trim));
    }
}

/// Designs a banner.
#[derive(Debug, Json)]
#[json(loot_function = "set_banner_details")]
pub struct SetBannerDetails {
    /// 1 for the illagers' banner, which is white.
    #[json(min = 0, max = 1)]
    pub r#type: i32,
    /// The colour of the cloth.
    pub base_color: Option<DyeColor>,
    /// The layers, from the bottom.
    pub patterns: &'static [BannerLayer],
}

impl LootFunction for SetBannerDetails {
    fn apply(&self, _: &LootCx<'_>, item: &mut Draft) {
        let ominous = self.r#type == 1;
        if let Some(color) = if ominous { Some(DyeColor::White) } else { self.base_color } {
            // Banners count their colours from black.
            item.stack.data = DyeColor::Black as u16 - color as u16;
        }
        let layers =
            self.patterns.iter().map(|layer| (layer.pattern.into(), layer.color.name().into()));
        item.stack
            .edit(|extra| extra.banner = Some(Banner { ominous, patterns: layers.collect() }));
    }
}

/// One layer of a banner's design.
#[derive(Debug, Json)]
pub struct BannerLayer {
    /// Such as `stripe_top`.
    #[json(required)]
    pub pattern: &'static str,
    /// Its colour.
    #[json(default = "white")]
    pub color: DyeColor,
}

/// Dyes the item with a mix of one to three random dyes.
#[derive(Debug, Json)]
#[json(loot_function = "random_dye")]
pub struct RandomDye;

impl LootFunction for RandomDye {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        let (mut sums, mut dyes) = ([0; 4], 0);
        for chance in [1.0, 0.3, 0.2] {
            if cx.rng.chance(chance)
                && let Some(dye) = cx.rng.pick(DyeColor::ALL)
            {
                for (sum, channel) in sums.iter_mut().zip(dye.facts().to_be_bytes()) {
                    *sum += u32::from(channel);
                }
                dyes += 1;
            }
        }
        let mixed = u32::from_be_bytes(sums.map(|sum| (sum / dyes) as u8));
        item.stack.edit(|extra| extra.color = Some(mixed));
    }
}

/// Turns a map into an explorer map. The host finds the structure.
#[derive(Debug, Json)]
#[json(loot_function = "exploration_map")]
pub struct ExplorationMap {
    /// The structure, such as `monument`.
    #[json(required)]
    pub destination: &'static str,
}

impl LootFunction for ExplorationMap {
    fn apply(&self, _: &LootCx<'_>, item: &mut Draft) {
        if matches!(item.stack.id, ItemId::EMPTY_MAP | ItemId::FILLED_MAP) {
            item.stack.id = ItemId::FILLED_MAP;
            item.stack.edit(|extra| extra.destination = Some(self.destination.into()));
        }
    }
}

/// Marks a chest or other container, for the host to fill when it is opened.
#[derive(Debug, Json)]
#[json(loot_function = "fill_container")]
pub struct FillContainer {
    /// The table that fills it.
    #[json(required)]
    pub loot_table: LootTableId,
}

impl LootFunction for FillContainer {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        if self.loot_table != LootTableId::EMPTY {
            let path = cx.registry.loot_table(self.loot_table).source.file;
            item.stack.edit(|extra| extra.loot_table = Some(path.into()));
        }
    }
}

/// Is accepted, and does nothing.
#[derive(Debug, Json)]
#[json(loot_function = "set_nbt", unsimulated)]
pub struct SetNbt {
    /// The data, as text.
    pub tag: &'static str,
}

impl LootFunction for SetNbt {
    fn apply(&self, _: &LootCx<'_>, _: &mut Draft) {}
}
