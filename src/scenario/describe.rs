//! The state of entities, for someone who is finding out why a line failed.

use std::collections::BTreeMap;

use mobkiln_command::{Base, Check, Selector};
use mobkiln_facts::short_name;
use mobkiln_runtime::commands::Origin;
use mobkiln_runtime::kinds::KindId;
use mobkiln_runtime::{Entity, EntityId, Simulation};

/// How many entities one message describes.
const MAX_DESCRIBED: usize = 8;

/// Indented lines about each entity, every one after a line break.
pub(super) fn entities(sim: &Simulation, ids: &[EntityId]) -> String {
    listed(sim, ids, MAX_DESCRIBED, entity)
}

/// What `tell` says of each of the first `most` entities, and how many are left out.
pub(super) fn listed(
    sim: &Simulation,
    ids: &[EntityId],
    most: usize,
    tell: fn(&Simulation, &Entity) -> String,
) -> String {
    let shown = ids.iter().filter_map(|&id| sim.entities.get(id)).take(most);
    let rest = (ids.len() > most).then(|| format!("\n  and {} more", ids.len() - most));
    shown.map(|it| tell(sim, it)).chain(rest).collect()
}

/// The entities that a selector names, wherever they are and whatever their state. If there are
/// none, what there is instead.
pub(super) fn near_misses(sim: &Simulation, selector: &Selector, origin: &Origin) -> String {
    let names_it =
        |check: &Check| matches!(check, Check::Type(_) | Check::Name(_) | Check::Family(_));
    let tests = selector.tests.iter().filter(|test| names_it(&test.check)).cloned().collect();
    let base = if matches!(selector.base, Base::Players | Base::NearestPlayer) {
        Base::Players
    } else {
        Base::Entities
    };
    let nearest =
        Selector { tests, origin: selector.origin, count: Some(i32::MAX), ..Selector::all(base) };
    let named = sim.select(&nearest, origin);
    if !named.is_empty() {
        let is_wanted = |kind: &KindId| {
            selector.tests.iter().any(|test| test.check == Check::Goal(kind.number()))
        };
        let goals = sim.registry.kinds().filter(is_wanted);
        let reasons: String = goals.map(|kind| super::why::goal(sim, named[0], kind)).collect();
        return entities(sim, &named[..1]) + &reasons + &entities(sim, &named[1..]);
    }
    let counts: Vec<_> =
        census(sim).iter().map(|(name, count)| format!("{count} {}", short_name(name))).collect();
    format!(
        "\n  the world holds {}",
        if counts.is_empty() { "no entities".into() } else { counts.join(", ") }
    )
}

/// How many living entities there are of each type.
pub(crate) fn census(sim: &Simulation) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    sim.entities.iter().for_each(|it| *counts.entry(it.def().identifier).or_default() += 1);
    counts
}

fn entity(sim: &Simulation, it: &Entity) -> String {
    let [x, y, z] = it.position().to_array();
    let mut text = format!(
        "\n  {} at {x:.2} {y:.2} {z:.2}, health {}/{}",
        it.label(),
        it.health,
        it.max_health
    );
    for (title, items) in facts(sim, it) {
        text += &format!("\n    {title}: {}", items.join(", "));
    }
    text
}

/// What there is to say of an entity besides its place and health, as titled lists.
pub(crate) fn facts(sim: &Simulation, it: &Entity) -> Vec<(&'static str, Vec<String>)> {
    let (registry, mut facts) = (sim.registry, Vec::new());
    let mut row = |title: &'static str, items: &mut dyn Iterator<Item = String>| {
        let items: Vec<_> = items.collect();
        if !items.is_empty() {
            facts.push((title, items));
        }
    };
    let flags = it.status.iter_names().map(|(name, _)| name.to_lowercase());
    let goals = sim.running_goals(it.id).map(|goal| sim.registry.kind_name(goal.config.kind()));
    let stacks = it.places().map(|place| it.item(place)).filter(|stack| !stack.is_empty());
    let property =
        |&(id, value): &(mobkiln_runtime::PropertyId, mobkiln_runtime::entity::PropertyValue)| {
            format!("{}={}", registry.properties.name(id.0), value.text(registry))
        };
    row("status", &mut flags.filter(|name| name != "alive" && name != "persistent"));
    row("goals", &mut goals.map(|name| name.trim_start_matches("minecraft:behavior.").to_owned()));
    row("target", &mut sim.target_of(it).map(Entity::label).into_iter());
    row("owner", &mut sim.owner_of(it).map(Entity::label).into_iter());
    row("riding", &mut sim.vehicle_of(it).map(Entity::label).into_iter());
    row(
        "groups",
        &mut it.loadout.groups().iter().map(|&group| it.def().group(group).name.to_owned()),
    );
    row("properties", &mut it.properties.iter().map(property));
    row(
        "effects",
        &mut it
            .effects
            .iter()
            .map(|it| format!("{} {}", it.effect.name(), u16::from(it.amplifier) + 1)),
    );
    row(
        "items",
        &mut stacks
            .map(|it| format!("{} {}", it.count, short_name(registry.items.get(it.id).name))),
    );
    row("tags", &mut it.tags().iter().cloned());
    let scores = sim.scores.of_entity(it.id).into_iter();
    row("scores", &mut scores.map(|(objective, score)| format!("{objective}={score}")));
    let states = it.controller_states();
    row("controllers", &mut states.map(|(track, state)| format!("{}: {}", track.name, state.name)));
    facts
}
