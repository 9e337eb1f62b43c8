//! The answer to `why`.

use mobkiln_facts::short_name;
use mobkiln_runtime::baked::animation::{ControllerState, Track};
use mobkiln_runtime::explain::{Explanation, Standing};
use mobkiln_runtime::kinds::KindId;
use mobkiln_runtime::{Entity, EntityId, Simulation};

/// How many entities one answer explains.
const MAX_EXPLAINED: usize = 4;

/// Indented lines about the goals, sensors and controllers of each entity, every one after a line break.
pub(super) fn entities(sim: &Simulation, ids: &[EntityId]) -> String {
    super::describe::listed(sim, ids, MAX_EXPLAINED, entity)
}

fn entity(sim: &Simulation, entity: &Entity) -> String {
    let mut all = sim.explain(entity.id);
    all.sort_by_key(|it| (it.priority.is_none(), it.standing));
    let mut text = format!("\n  {}", entity.label());
    if all.is_empty() && entity.controller_states().next().is_none() {
        text += " has no goals, sensors or running controllers";
    }
    text.extend(all.iter().map(|it| explanation(sim, it)));
    text.extend(entity.controller_states().map(|(track, state)| controller(track, state)));
    text
}

/// The same lines, about one goal of one entity.
pub(super) fn goal(sim: &Simulation, id: EntityId, kind: KindId) -> String {
    sim.explain(id).iter().filter(|it| it.kind == kind).map(|it| explanation(sim, it)).collect()
}

fn explanation(sim: &Simulation, it: &Explanation) -> String {
    let standing = match (it.standing, it.priority) {
        (Standing::Active, Some(_)) => "running",
        (Standing::Active, None) => "passing",
        (Standing::Waiting, _) => "waiting",
        (Standing::Absent, _) => "absent ",
    };
    let name = short_name(sim.registry.kind_name(it.kind));
    let detail = match (it.priority, it.event) {
        (Some(priority), _) => format!(", priority {priority}"),
        (_, Some(event)) => format!(", sending {}", sim.registry.events.name(event.0)),
        _ => String::new(),
    };
    let mut text = format!("\n    {standing}  {name}{detail} ({})", it.written);
    text.extend(it.reasons.iter().map(|reason| format!("\n               {reason}")));
    text
}

fn controller(track: &Track, state: &ControllerState) -> String {
    let Track { name, source, line, .. } = track;
    let mut text = format!("\n    playing  {name}, in state {} ({source}:{line})", state.name);
    let ways_out = state.transitions.iter();
    text.extend(ways_out.map(|(to, when)| format!("\n               it goes to {to} once {when}")));
    text
}
