//! What the dropped stacks are, and what the pack says about items.

use std::collections::BTreeSet;

use mobkiln_runtime::Config;
use mobkiln_runtime::goals::Tempt;
use mobkiln_runtime::item::{EnchantSlots, Potion, Trim};
use mobkiln_runtime::loot::{LootCx, LootEntity};
use mobkiln_runtime::prelude::*;

use super::{REGISTRY, entity, item, roll, table};

fn names(path: &str, cx: &LootCx<'_>) -> Vec<&'static str> {
    roll(table(path), cx)
        .iter()
        .map(|stack| REGISTRY.item(stack.id).name.trim_start_matches("minecraft:"))
        .collect()
}

#[test]
fn each_condition_sees_its_own_circumstance() {
    let rng = Rng::new(0);
    let (base, yak) = (LootCx::new(&REGISTRY, &rng), entity("test:yak"));
    let this = |this| LootCx { this, ..base };
    let flowering = [PropertyId(REGISTRY.properties.find("test:flowering").unwrap())];
    let plains = [REGISTRY.biomes.find_tag("plains").unwrap()];
    let tool = |id, level| {
        let mut tool = ItemStack::new(id, 1);
        tool.enchant(Enchantment::Fortune, level);
        tool
    };
    let [good, weak, wrong] =
        [tool(ItemId::IRON_PICKAXE, 3), tool(ItemId::IRON_PICKAXE, 1), tool(ItemId::IRON_AXE, 3)];
    let cases: [(LootCx<'_>, &[&str]); 16] = [
        (base, &[]),
        (LootCx { killer: Some(yak), ..base }, &["arrow"]),
        (LootCx { killer: Some(LootEntity { is_pet: true, ..yak }), ..base }, &["bone", "arrow"]),
        (
            LootCx { killer: Some(LootEntity { is_on_fire: true, ..entity("player") }), ..base },
            &["bone", "coal"],
        ),
        (LootCx { damager: yak.entity_type, ..base }, &["fire_charge"]),
        (LootCx { victim: yak.entity_type, ..base }, &["slime_ball"]),
        (this(LootEntity { vehicle: yak.entity_type, ..yak }), &["saddle"]),
        (this(LootEntity { is_baby: true, ..yak }), &["egg"]),
        (this(LootEntity { variant: 1, ..yak }), &["paper"]),
        (this(LootEntity { mark_variant: 2, ..yak }), &["book"]),
        (LootCx { true_properties: &flowering, ..base }, &["poppy"]),
        (LootCx { biome_tags: &plains, ..base }, &["sand"]),
        (LootCx { regional_difficulty: 1.0, ..base }, &["clock"]),
        (LootCx { tool: Some(&good), ..base }, &["diamond"]),
        (LootCx { tool: Some(&weak), ..base }, &[]),
        (LootCx { tool: Some(&wrong), ..base }, &[]),
    ];
    for (cx, wanted) in cases {
        assert_eq!(names("conditions", &cx), wanted);
    }
}

#[test]
fn a_living_entity_supplies_its_circumstances() {
    let (mut sim, mut world) =
        (Simulation::new(&REGISTRY, Config::default()), mobkiln::sandbox::Sandbox::new(&REGISTRY));
    let mut live = sim.live(&mut world);
    let yak = live
        .spawn(Spawn::new(entity("test:yak").entity_type.unwrap(), DVec3::new(0.5, 64.0, 0.5)))
        .unwrap();
    assert_eq!(live.with_loot_cx(yak, |cx| names("conditions", &cx)), ["book", "poppy", "sand"]);
}

#[test]
fn old_names_become_modern_items_and_burning_cooks_them() {
    let rng = Rng::new(0);
    let mut cx = LootCx::new(&REGISTRY, &rng);
    cx.this.color = 14;
    let raw = names("old_names", &cx);
    assert_eq!(raw[..5], ["mutton", "lapis_lazuli", "red_wool", "charcoal", "white_wool"]);
    let saplings: BTreeSet<_> = (0..50).map(|_| names("old_names", &cx)[5]).collect();
    assert_eq!(Vec::from_iter(saplings), ["birch_sapling", "spruce_sapling"]);
    cx.this.is_on_fire = true;
    let cooked = names("old_names", &cx);
    assert_eq!([raw[6], cooked[0], cooked[6]], ["test:cheese", "cooked_mutton", "charcoal"]);
}

#[test]
fn oversized_counts_split_into_stacks() {
    let stacks = roll(table("weights"), &LootCx::new(&REGISTRY, &Rng::new(0)));
    let eggs: Vec<_> =
        stacks.iter().filter(|stack| stack.is(ItemId::EGG)).map(|stack| stack.count).collect();
    assert_eq!(eggs, [16, 16, 8]);
}

#[test]
fn functions_mark_their_items() {
    let rng = Rng::new(0);
    let this = LootEntity { mark_variant: 3, ..LootEntity::NONE };
    let stacks = roll(table("marked"), &LootCx { this, ..LootCx::new(&REGISTRY, &rng) });
    let stack = |name| {
        stacks.iter().find(|stack| stack.is(item(name))).unwrap_or_else(|| panic!("no {name}"))
    };
    let extra = |name| stack(name).extra().unwrap();
    assert_eq!(stack("bow").enchantments(), [(Enchantment::Power, 2)]);
    assert_eq!(stack("iron_helmet").enchantments(), [(Enchantment::Binding, 1)]);
    assert_eq!(stack("iron_boots").extra(), None);
    assert_eq!(
        extra("iron_helmet").trim,
        Some(Trim { material: "copper".into(), pattern: "flow".into() })
    );
    assert_eq!((stack("arrow").potion(), stack("arrow").data), (Some(Potion::Poison), 26));
    assert_eq!(
        (stack("potion").potion(), stack("potion").name()),
        (Some(Potion::LongSwiftness), Some("Haste \"2\""))
    );
    assert_eq!(extra("potion").lore, ["a", "b"]);
    assert_eq!(stack("test:cleaver").damage(), 150);
    assert_eq!(REGISTRY.item(stack("test:yak_spawn_egg").id).spawns, Some("test:yak"));
    assert_eq!(extra("filled_map").destination.as_deref(), Some("monument"));
    assert_eq!(
        extra("banner").banner.as_ref().unwrap().patterns,
        [("cross".into(), "light_gray".into())]
    );
    assert_eq!(extra("written_book").book.as_ref().unwrap().pages, ["Moo"]);
    assert_eq!(extra("chest").loot_table.as_deref(), Some("loot_tables/rods.json"));
    assert!(extra("leather_boots").color.is_some());
    assert_eq!(extra("cake").block_states, [("bite_counter".into(), 3)]);
    let data =
        ["banner", "suspicious_stew", "ominous_bottle", "acacia_boat"].map(|name| stack(name).data);
    assert_eq!(data, [1, 3, 2, 0]);
}

#[test]
fn random_enchantments_fit_their_item_and_each_other() {
    use Enchantment::*;
    let enchanted = table("enchanted");
    let rng = Rng::new(0);
    let (mut on_swords, mut on_books, mut several, mut boots) =
        (BTreeSet::new(), BTreeSet::new(), 0, 0);
    for _ in 0..4000 {
        let [sword, book, gear, stick] = &roll(enchanted, &LootCx::new(&REGISTRY, &rng))[..] else {
            panic!()
        };
        let ids = Vec::from_iter(sword.enchantments().iter().map(|&(id, _)| id));
        assert!(
            !ids.is_empty()
                && ids.iter().all(|&a| ids.iter().all(|&b| a == b || !a.conflicts_with(b))),
            "{ids:?}"
        );
        assert!(matches!(sword.level(Sharpness), 0 | 3 | 4), "{sword:?}");
        assert_eq!(
            (book.id, book.enchantments().len(), stick.extra()),
            (ItemId::ENCHANTED_BOOK, 1, None)
        );
        several += usize::from(ids.len() > 1);
        boots += usize::from(gear.extra().is_some());
        on_swords.extend(ids);
        on_books.insert(book.enchantments()[0].0);
    }
    assert_eq!(
        Vec::from_iter(on_swords),
        [Sharpness, Smite, BaneOfArthropods, Knockback, FireAspect, Looting, Unbreaking]
    );
    assert_eq!(
        Vec::from_iter(Enchantment::ALL.iter().filter(|id| !on_books.contains(id))),
        [&SoulSpeed, &SwiftSneak, &WindBurst]
    );
    // The mean power is 33, so a second enchantment comes 34 times in 50.
    assert!((2600..2840).contains(&several) && (900..1100).contains(&boots), "{several} {boots}");
}

#[test]
fn custom_items_bring_their_facts() {
    let [cleaver, cheese] = ["test:cleaver", "test:cheese"].map(|name| REGISTRY.item(item(name)));
    assert_eq!((cleaver.stack_size, cleaver.durability, cleaver.attack_damage), (1, 200, 5));
    assert_eq!(
        (cleaver.enchant_slot, cheese.stack_size, cheese.nutrition),
        (EnchantSlots::SWORD, 8, Some(3))
    );
}

#[test]
fn a_mob_s_item_list_takes_families_tags_queries_and_data() {
    let (mut sim, mut world) =
        (Simulation::new(&REGISTRY, Config::default()), mobkiln::sandbox::Sandbox::new(&REGISTRY));
    let mut live = sim.live(&mut world);
    let yak = live
        .spawn(Spawn::new(entity("test:yak").entity_type.unwrap(), DVec3::new(0.5, 64.0, 0.5)))
        .unwrap();
    let items = live[yak].get::<Tempt>().unwrap().lure.items;
    let tempts = |name| ItemRef::from(REGISTRY.items.find(name).unwrap()).stack(1).is_any(items);
    assert_eq!(["red_wool", "test:cleaver", "salmon", "potion:8"].map(tempts), [true; 4]);
    assert_eq!(["red_carpet", "test:cheese", "beef", "potion"].map(tempts), [false; 4]);
}
