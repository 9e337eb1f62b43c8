//! `mobkiln trades`

use std::collections::BTreeMap;

use mobkiln_runtime::trade::{Offer, TradeTableDef};
use mobkiln_runtime::{EntityTypeId, ItemId, ItemStack, Registry};
use serde_json::json;

use super::report::percent;
use super::{Context, Failure, specimens};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The table's path, such as `trading/economy_trades/farmer_trades.json`.
    table: String,
    /// How many traders draw their offers.
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    count: u32,
    /// Who trades, for the filters of items. If left out, someone with no variants.
    #[arg(long, value_name = "ENTITY")]
    trader: Option<String>,
}

/// The offers of one trade that name the same items.
struct Row {
    tier: u32,
    wants: Vec<Seen>,
    gives: Vec<Seen>,
    max_uses: Option<u32>,
    traders: u32,
}

/// One item of a row, over all the traders that had it.
struct Seen {
    id: ItemId,
    least: u16,
    most: u16,
    is_enchanted: bool,
}

impl Row {
    fn new(offer: &Offer) -> Self {
        let unseen = |stacks: &[ItemStack]| {
            stacks
                .iter()
                .map(|it| Seen { id: it.id, least: u16::MAX, most: 0, is_enchanted: false })
                .collect()
        };
        Self {
            tier: offer.tier,
            wants: unseen(&offer.wants),
            gives: unseen(&offer.gives),
            max_uses: offer.max_uses,
            traders: 0,
        }
    }

    fn add(&mut self, offer: &Offer) {
        self.traders += 1;
        for (seen, stack) in
            self.wants.iter_mut().chain(&mut self.gives).zip(offer.wants.iter().chain(&offer.gives))
        {
            (seen.least, seen.most) = (seen.least.min(stack.count), seen.most.max(stack.count));
            seen.is_enchanted |= !stack.enchantments().is_empty();
        }
    }
}

impl Seen {
    fn text(&self, registry: &Registry) -> String {
        let Self { id, least, most, is_enchanted } = *self;
        let count = if least == most { least.to_string() } else { format!("{least}-{most}") };
        let note = if is_enchanted && id != ItemId::ENCHANTED_BOOK { " (enchanted)" } else { "" };
        format!("{count} {}{note}", registry.item(id).name)
    }
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let registry = cx.registry;
    let table = registry.find_trade_table(&args.table)?;
    let rows = draw(args, table, cx)?;
    let chance = |row: &Row| f64::from(row.traders) / f64::from(args.count);
    let tiers = table.tiers.iter().zip(0..).map(|(tier, index)| {
        (tier.total_exp_required, rows.iter().filter(move |row| row.tier == index))
    });

    let (path, report) = (table.source.file, &mut cx.report);
    if report.is_json {
        let names = |side: &[Seen]| Vec::from_iter(side.iter().map(|it| registry.item(it.id).name));
        let counts = |side: &[Seen]| Vec::from_iter(side.iter().map(|it| [it.least, it.most]));
        let offer = |row: &Row| {
            json!({
                "wants": names(&row.wants),
                "gives": names(&row.gives),
                "chance": chance(row),
                "wants_counts": counts(&row.wants),
                "gives_counts": counts(&row.gives),
                "max_uses": row.max_uses,
            })
        };
        let tiers =
            tiers.map(|(exp, rows)| json!({"exp": exp, "offers": Vec::from_iter(rows.map(offer))}));
        return Ok(report
            .json(&json!({"table": path, "count": args.count, "tiers": Vec::from_iter(tiers)}))?);
    }
    report.line(format_args!("{path}, drawn for {} traders", args.count))?;
    let text = |side: &[Seen]| Vec::from_iter(side.iter().map(|it| it.text(registry))).join(" + ");
    let uses = |row: &Row| row.max_uses.map_or("any".to_owned(), |uses| uses.to_string());
    for ((exp, rows), number) in tiers.zip(1..) {
        report.line("")?;
        report.line(format_args!("Tier {number}, from {exp} experience"))?;
        let rows =
            rows.map(|row| [text(&row.wants), text(&row.gives), uses(row), percent(chance(row))]);
        report.table(["Wants", "Gives", "Uses", "Traders"], rows)?;
    }
    Ok(())
}

/// Every offer that some trader gets, in the file's order.
fn draw(args: &Args, table: &TradeTableDef, cx: &Context<'_>) -> Result<Vec<Row>, Failure> {
    let trader = args.trader.as_ref().map(|name| cx.registry.find_entity(name)).transpose()?;
    let trader = trader.map_or(EntityTypeId::PLAYER, |trader| trader.id);
    let mut rows = BTreeMap::new();
    specimens::examine(trader, None, args.count, cx, |live, id| {
        for offer in live.draw_offers(id, table) {
            let items =
                Vec::from_iter(offer.wants.iter().chain(&offer.gives).map(|stack| stack.id));
            rows.entry((offer.trade, items)).or_insert_with(|| Row::new(&offer)).add(&offer);
        }
    })?;
    Ok(rows.into_values().collect())
}
