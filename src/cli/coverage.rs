//! `mobkiln coverage`

use std::collections::{BTreeMap, BTreeSet};

use mobkiln_facts::short_name;
use mobkiln_runtime::EntityDef;
use mobkiln_runtime::kinds::{KindId, Support};
use serde_json::json;

use super::{Context, Failure};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only this entity.
    entity: Option<String>,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let entities: Vec<&EntityDef> = match &args.entity {
        Some(name) => vec![cx.registry.find_entity(name)?],
        None => cx.registry.entities_of_packs().collect(),
    };
    let missing: BTreeMap<_, _> =
        entities.iter().map(|it| (it.identifier, unsimulated(it))).collect();
    let kinds: BTreeSet<_> = missing.values().flatten().collect();
    let complete = missing.values().filter(|kinds| kinds.is_empty()).count();
    if cx.report.is_json {
        let describe = |kind: KindId| {
            let users =
                entities.iter().filter(|entity| entity.kinds().any(|used| used == kind)).count();
            json!({"kind": kind.name(), "support": support(kind), "entities": users})
        };
        let all: Vec<_> = KindId::all().map(describe).collect();
        let entities: Vec<_> =
            missing.iter().map(|(id, kinds)| json!({"entity": id, "missing": kinds})).collect();
        return Ok(cx.report.json(
            &json!({"entities": entities, "complete": complete, "missing": kinds, "kinds": all}),
        )?);
    }
    for (entity, kinds) in missing.iter().filter(|(_, kinds)| !kinds.is_empty()) {
        let names: Vec<_> = kinds.iter().map(|kind| short_name(kind)).collect();
        cx.report.line(format_args!("{entity}: {}", names.join(", ")))?;
    }
    let (all, kinds) = (missing.len(), kinds.len());
    Ok(cx.report.line(format_args!(
        "{complete} of {all} entities are complete; {kinds} kinds are not simulated."
    ))?)
}

fn support(kind: KindId) -> &'static str {
    match kind.support() {
        Support::Simulated => "simulated",
        Support::Informs => "only informing",
        Support::Unsimulated => "not simulated",
    }
}

fn unsimulated(entity: &EntityDef) -> BTreeSet<&'static str> {
    entity.kinds().filter(|kind| kind.support() == Support::Unsimulated).map(KindId::name).collect()
}
