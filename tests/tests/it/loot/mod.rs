//! Items, loot tables and trades, on the pack in `packs/loot`.

mod commands;
mod mistakes;
mod odds;
mod stacks;
mod trades;

use mobkiln_runtime::loot::{LootCx, LootEntity, LootTableDef};
use mobkiln_runtime::prelude::*;
use mobkiln_tests::loot::REGISTRY;

fn table(path: &str) -> &'static LootTableDef {
    REGISTRY.find_loot_table(path).unwrap()
}

fn roll(table: &LootTableDef, cx: &LootCx<'_>) -> Vec<ItemStack> {
    let mut stacks = Vec::new();
    table.roll(cx, &mut stacks);
    stacks
}

fn item(name: &str) -> ItemId {
    REGISTRY.items.find(name).unwrap().id
}

fn entity(name: &str) -> LootEntity {
    LootEntity::of(REGISTRY.find_entity(name).unwrap())
}
