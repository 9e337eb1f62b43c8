//! How often each item drops: by the rules, by the exact odds, and by rolling.

use mobkiln_runtime::loot::LootCx;
use mobkiln_runtime::prelude::*;

use super::{REGISTRY, entity, item, roll, table};

const ROLLS: u32 = 20_000;

/// Checks each item's mean count and chance, both as computed and as rolled.
#[track_caller]
fn expect(path: &str, adjust: impl Fn(&mut LootCx<'_>), wanted: &[(&str, f64, f64)]) {
    let (table, rng) = (table(path), Rng::new(1));
    let mut cx = LootCx::new(&REGISTRY, &rng);
    adjust(&mut cx);
    let exact = table.odds(&cx).unwrap();
    let rolls: Vec<_> = (0..ROLLS).map(|_| roll(table, &cx)).collect();
    for &(name, mean, chance) in wanted {
        let id = item(name);
        let count = |stacks: &Vec<ItemStack>| {
            stacks.iter().filter(|it| it.id == id).map(|it| f64::from(it.count)).sum::<f64>()
        };
        let rolled_mean = rolls.iter().map(count).sum::<f64>() / f64::from(ROLLS);
        let rolled_chance =
            rolls.iter().filter(|it| count(it) > 0.0).count() as f64 / f64::from(ROLLS);
        let exact = exact.get(&id).copied().unwrap_or_default();
        assert!(
            (exact.mean - mean).abs() < 1e-6 && (exact.chance - chance).abs() < 1e-6,
            "{name}: {exact:?}"
        );
        assert!((rolled_mean - mean).abs() <= 0.03 * mean.sqrt(), "{name}: mean {rolled_mean}");
        assert!(
            (rolled_chance - chance).abs() <= 0.025 * chance.sqrt(),
            "{name}: chance {rolled_chance}"
        );
    }
}

#[test]
fn looting_leaves_a_count_of_zero_alone() {
    expect("rods", |_| {}, &[("blaze_rod", 0.0, 0.0)]);
    for (looting, mean) in (0..).zip([0.5, 0.75, 1.0, 1.25]) {
        let hunted =
            |cx: &mut LootCx<'_>| (cx.killer, cx.looting) = (Some(entity("player")), looting);
        expect("rods", hunted, &[("blaze_rod", mean, 0.5)]);
    }
}

#[test]
fn looting_rounds_one_real_draw() {
    expect(
        "looting",
        |cx| cx.looting = 3,
        &[("bone", 2.5, 1.0), ("string", 4.0, 1.0), ("emerald", 0.25, 0.25)],
    );
    let (table, rng, mut seen) = (table("looting"), Rng::new(2), [0.0; 4]);
    for _ in 0..ROLLS {
        let bones = roll(table, &LootCx { looting: 3, ..LootCx::new(&REGISTRY, &rng) })[0].count;
        seen[usize::from(bones - 1)] += 6.0 / f64::from(ROLLS);
    }
    assert_eq!(seen.map(|sixths: f64| (sixths * 5.0).round() / 5.0), [1.0, 2.0, 2.0, 1.0]);
}

#[test]
fn extreme_weights_and_ranges_keep_their_meaning() {
    let weights =
        [("stone", 0.25, 0.25), ("dirt", 0.25, 0.25), ("diamond", 0.0, 0.0), ("coal", 0.0, 0.0)];
    expect("weights", |_| {}, &weights);
    expect(
        "weights",
        |_| {},
        &[("apple", 7.0, 1.0), ("egg", 40.0, 1.0), ("stick", 1.0 / 3.0, 1.0 / 3.0)],
    );
}

#[test]
fn luck_moves_weights_and_adds_rolls() {
    expect("luck", |_| {}, &[("cod", 0.5, 0.5), ("bowl", 0.3, 0.3), ("saddle", 0.2, 0.2)]);
    expect("luck", |cx| cx.luck = 2, &[("cod", 0.5, 0.4375), ("saddle", 1.0, 0.75)]);
    expect("luck", |cx| cx.luck = 6, &[("cod", 0.0, 0.0)]);
}

#[test]
fn tiers_ignore_rolls_weights_and_conditions() {
    let ingots = [
        ("copper_ingot", 0.125, 0.125),
        ("iron_ingot", 0.375, 0.375),
        ("gold_ingot", 0.375, 0.375),
    ];
    expect("tiers", |_| {}, &ingots);
}

#[test]
fn nested_inline_missing_and_cyclic_tables() {
    let gems = [("diamond", 0.5, 0.4375), ("emerald", 2.0, 0.75), ("paper", 1.0, 0.4375)];
    expect("nested", |_| {}, &gems);
    expect(
        "nested",
        |_| {},
        &[("iron_helmet", 1.0, 1.0), ("iron_boots", 0.25, 0.25), ("flint", 1.0 / 3.0, 1.0 / 3.0)],
    );
    expect("nested", |cx| cx.difficulty = Difficulty::Hard, &[("iron_boots", 0.75, 0.75)]);
    expect("cycle", |_| {}, &[("clock", 1.0, 1.0)]);
}

#[test]
fn only_entries_whose_conditions_pass_share_the_draw() {
    expect(
        "doubtful",
        |_| {},
        &[("apple", 0.425, 0.425), ("bread", 0.175, 0.175), ("cake", 0.0, 0.0)],
    );
}

#[test]
fn an_explosion_destroys_each_item_separately() {
    expect("blast", |_| {}, &[("cobblestone", 8.0, 1.0)]);
    expect(
        "blast",
        |cx| cx.explosion_radius = Some(4.0),
        &[("cobblestone", 2.0, 1.0 - 0.75_f64.powi(8))],
    );
}

#[test]
fn every_table_agrees_with_the_interpreter() {
    assert!(crate::baseline::loot::check(&REGISTRY, 3000).unwrap() > 100);
}

#[test]
fn rolling_plain_loot_into_a_used_buffer_allocates_nothing() {
    let (tables, rng) = (["looting", "nested", "weights"].map(table), Rng::new(3));
    let (cx, mut stacks, mut dropped) = (LootCx::new(&REGISTRY, &rng), Vec::with_capacity(64), 0);
    let used = allocation_counter::measure(|| {
        for table in tables.iter().cycle().take(300) {
            table.roll(&cx, &mut stacks);
            dropped += stacks.drain(..).count();
        }
    });
    assert_eq!((used.count_total, dropped > 0), (0, true));
}
