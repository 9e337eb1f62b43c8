//! `mobkiln summon`

use std::collections::BTreeMap;

use serde_json::json;

use super::report::percent;
use super::{Context, Failure, specimens};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The entity, such as `zombie`.
    entity: String,
    /// The event that it starts with, in place of `minecraft:entity_spawned`.
    #[arg(long)]
    event: Option<String>,
    /// How many to summon.
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    count: u32,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let registry = cx.registry;
    let def = registry.find_entity(&args.entity)?;
    let event = args.event.as_ref().map(|name| registry.find_event(def, name)).transpose()?;

    let mut in_group = vec![0; def.groups.len()];
    let mut with_value = vec![BTreeMap::<String, u32>::new(); def.properties.len()];
    let mut carrying = BTreeMap::<&str, BTreeMap<String, u32>>::new();
    specimens::examine(def.id, event, args.count, cx, |live, id| {
        live[id].loadout.groups().iter().for_each(|group| in_group[usize::from(group.0)] += 1);
        for (counts, (_, value)) in with_value.iter_mut().zip(&live[id].properties) {
            *counts.entry(value.text(registry)).or_default() += 1;
        }
        for (gene, genotype, _) in live[id].genes() {
            *carrying.entry(gene.key).or_default().entry(genotype.to_string()).or_default() += 1;
        }
    })?;

    let share = |count: u32| f64::from(count) / f64::from(args.count);
    let groups = def.groups.iter().zip(in_group).filter(|&(_, count)| count > 0);
    let groups: BTreeMap<_, _> = groups.map(|(group, count)| (group.name, share(count))).collect();
    let names = def.properties.iter().map(|property| registry.properties.name(property.id.0));
    let shares = |counts: BTreeMap<_, _>| {
        BTreeMap::from_iter(counts.into_iter().map(|(value, n)| (value, share(n))))
    };
    let properties: BTreeMap<_, _> = names.zip(with_value.into_iter().map(shares)).collect();
    let genotypes: BTreeMap<_, _> =
        carrying.into_iter().map(|(key, counts)| (key, shares(counts))).collect();

    let report = &mut cx.report;
    if report.is_json {
        let (entity, count) = (def.identifier, args.count);
        return Ok(report.json(&json!({"entity": entity, "count": count, "groups": groups, "properties": properties, "genotypes": genotypes}))?);
    }
    report.line(format_args!("{}, summoned {} times", def.identifier, args.count))?;
    if !groups.is_empty() {
        let mut groups = Vec::from_iter(groups);
        groups.sort_by(|a, b| b.1.total_cmp(&a.1));
        report.line("")?;
        report.table(
            ["Group", "Share"],
            groups.iter().map(|&(name, share)| [name.into(), percent(share)]),
        )?;
    }
    let tables =
        [(["Property", "Value", "Share"], properties), (["Gene", "Genotype", "Share"], genotypes)];
    for (titles, table) in tables.into_iter().filter(|it| !it.1.is_empty()) {
        let rows = table.iter().flat_map(|(&name, values)| {
            values.iter().map(move |(value, &share)| [name.into(), value.clone(), percent(share)])
        });
        report.line("")?;
        report.table(titles, rows)?;
    }
    Ok(())
}
