//! Every event of the packs, compiled against interpreted. Both decide the event and queue its
//! changes; applying them is the same code for both, and is not timed.

use std::hint::black_box;

use anyhow::{anyhow, ensure};
use mobkiln_runtime::baked::{EventCx, Queued};
use mobkiln_runtime::kinds::FilterCx;
use mobkiln_runtime::{EntityDef, EntityId, EventId, Registry};

use crate::baseline::check_events;
use crate::baseline::interpreter::Interpreter;
use crate::baseline::situations::Situations;
use crate::timing::{Comparison, compare};

/// Each event is sent to this many individuals of the entity that has it.
const INDIVIDUALS: usize = 8;

type Cast<'a> = [(&'static EntityDef, Vec<EventId>, Vec<(EntityId, FilterCx<'a>)>)];

pub fn measure(registry: &'static Registry) -> anyhow::Result<Comparison> {
    let situations = Situations::new(registry, 0, INDIVIDUALS);
    let tally = check_events(&situations).map_err(|difference| anyhow!(difference))?;
    ensure!(tally.positive > 0, "the packs have no event that changes anything");
    let ids = |def: &EntityDef| def.events.iter().map(|event| event.id).collect();
    let cast: Vec<_> =
        situations.by_entity().into_iter().map(|(def, views)| (def, ids(def), views)).collect();
    let interpreter = Interpreter::new(registry);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    let compiled = || run(&cast, &mut ours, |def, event, cx| (def.fire)(event, cx));
    let interpreted =
        || run(&cast, &mut theirs, |def, event, cx| interpreter.events_of(def).fire(event, cx));
    Ok(compare("a typed-tree interpreter", "event", tally.runs, compiled, interpreted))
}

fn run(
    cast: &Cast<'_>,
    queue: &mut Vec<Queued>,
    fire: impl Fn(&EntityDef, EventId, &mut EventCx<'_>),
) {
    for (def, events, views) in black_box(cast) {
        for &event in events {
            for &(receiver, view) in views {
                fire(def, event, &mut EventCx::new(view, receiver, queue));
            }
            black_box(&mut *queue).clear();
        }
    }
}
