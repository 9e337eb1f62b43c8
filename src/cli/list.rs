//! `mobkiln list`

use super::{Context, Failure};

#[derive(clap::Args)]
pub(super) struct Args {
    /// What to list.
    what: Listing,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Listing {
    Entities,
    Loot,
    Trades,
    Spawns,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let registry = cx.registry;
    let mut names: Vec<&str> = match args.what {
        Listing::Loot => registry.loot_tables.iter().map(|table| table.source.file).collect(),
        Listing::Trades => registry.trade_tables.iter().map(|table| table.source.file).collect(),
        Listing::Spawns => registry.spawn_rules.iter().map(|rule| rule.identifier).collect(),
        Listing::Entities => registry.entities_of_packs().map(|entity| entity.identifier).collect(),
    };
    names.sort_unstable();
    if cx.report.is_json {
        return Ok(cx.report.json(&names)?);
    }
    Ok(names.iter().try_for_each(|name| cx.report.line(name))?)
}
