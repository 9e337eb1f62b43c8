//! `mobkiln loot`

use std::collections::BTreeMap;

use mobkiln_runtime::loot::{ItemOdds, LootCx, LootEntity, LootTableDef};
use mobkiln_runtime::{BiomeId, Difficulty, Environment, ItemId, Registry, Rng};
use serde_json::json;

use super::report::percent;
use super::{Context, Failure};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The table's path, such as `loot_tables/entities/zombie.json` or `entities/zombie`.
    table: String,
    /// How many times to roll it.
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    rolls: u32,
    /// Computes the odds from the table's structure instead of rolling.
    #[arg(long)]
    exact: bool,
    /// The killer's level of Looting.
    #[arg(long, default_value_t = 0, value_name = "LEVEL")]
    looting: u8,
    /// The level of Luck of the Sea.
    #[arg(long, default_value_t = 0, value_name = "LEVEL")]
    luck: u8,
    /// Who made the kill, such as `player` or `skeleton`.
    #[arg(long, value_name = "ENTITY")]
    killer: Option<String>,
    /// What dealt the last blow, such as `fireball`; the killer if left out.
    #[arg(long, value_name = "ENTITY")]
    damager: Option<String>,
    /// The weapon or tool used.
    #[arg(long, value_name = "ITEM")]
    tool: Option<String>,
    /// The entity died burning.
    #[arg(long)]
    on_fire: bool,
    /// The entity is a baby.
    #[arg(long)]
    baby: bool,
    /// The entity's variant.
    #[arg(long, default_value_t = 0, allow_negative_numbers = true, value_name = "N")]
    variant: i32,
    /// The entity's mark variant.
    #[arg(long, default_value_t = 0, allow_negative_numbers = true, value_name = "N")]
    mark_variant: i32,
    /// The difficulty.
    #[arg(long, default_value = "normal", value_parser = Difficulty::find)]
    difficulty: Difficulty,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let registry = cx.registry;
    let table = registry.find_loot_table(&args.table)?;
    let mut odds = Vec::from_iter(odds(args, table, registry, cx.seed)?);
    odds.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
    let items = odds.into_iter().map(|(id, odds)| (registry.item(id).name, odds));

    let (path, report) = (table.source.file, &mut cx.report);
    if report.is_json {
        let items = items
            .map(|(item, odds)| json!({"item": item, "mean": odds.mean, "chance": odds.chance}));
        let (rolls, items) = (args.rolls, Vec::from_iter(items));
        return Ok(report
            .json(&json!({"table": path, "rolls": rolls, "exact": args.exact, "items": items}))?);
    }
    let how =
        if args.exact { "exact odds".to_owned() } else { format!("rolled {} times", args.rolls) };
    report.line(format_args!("{path}, {how}"))?;
    report.line("")?;
    if items.len() == 0 {
        return Ok(report.line("It gives nothing in these circumstances.")?);
    }
    let rows =
        items.map(|(item, odds)| [item.into(), format!("{:.4}", odds.mean), percent(odds.chance)]);
    Ok(report.table(["Item", "Mean count", "Chance"], rows)?)
}

fn odds(
    args: &Args,
    table: &LootTableDef,
    registry: &'static Registry,
    seed: u64,
) -> Result<BTreeMap<ItemId, ItemOdds>, Failure> {
    let entity =
        |name: &Option<String>| name.as_ref().map(|name| registry.find_entity(name)).transpose();
    let (killer, damager) = (entity(&args.killer)?, entity(&args.damager)?);
    let tool = args.tool.as_ref().map(|name| registry.find_item(name)).transpose()?;
    let tool = tool.map(|item| item.stack(1));
    let rng = Rng::new(seed);
    let cx = LootCx {
        this: LootEntity {
            is_on_fire: args.on_fire,
            is_baby: args.baby,
            variant: args.variant,
            mark_variant: args.mark_variant,
            ..LootEntity::NONE
        },
        killer: killer.map(LootEntity::of),
        damager: damager.or(killer).map(|entity| entity.id),
        tool: tool.as_ref(),
        looting: args.looting,
        luck: args.luck,
        difficulty: args.difficulty,
        regional_difficulty: Environment { difficulty: args.difficulty, ..Environment::default() }
            .regional_difficulty(),
        biome_tags: registry.biomes.get(BiomeId::PLAINS).tags,
        ..LootCx::new(registry, &rng)
    };
    if args.exact {
        return table
            .odds(&cx)
            .map_err(|why| Failure::Failed(format!("{why}; roll the table instead")));
    }
    Ok(sample(table, &cx, args.rolls))
}

fn sample(table: &LootTableDef, cx: &LootCx<'_>, rolls: u32) -> BTreeMap<ItemId, ItemOdds> {
    #[derive(Clone, Default)]
    struct Tally {
        count: u64,
        rolls: u32,
        last_roll: Option<u32>,
    }
    let mut tallies = vec![Tally::default(); cx.registry.items.iter().count()];
    let mut stacks = Vec::new();
    for roll in 0..rolls {
        table.roll(cx, &mut stacks);
        for stack in stacks.drain(..) {
            let tally = &mut tallies[stack.id.index()];
            tally.count += u64::from(stack.count);
            tally.rolls += u32::from(tally.last_roll.replace(roll) != Some(roll));
        }
    }
    let rolls = f64::from(rolls);
    let odds = |tally: Tally| ItemOdds {
        mean: tally.count as f64 / rolls,
        chance: f64::from(tally.rolls) / rolls,
    };
    (0..)
        .map(ItemId)
        .zip(tallies.into_iter().map(odds))
        .filter(|(_, odds)| odds.mean > 0.0)
        .collect()
}
