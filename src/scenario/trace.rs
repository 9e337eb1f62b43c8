//! `--trace`: a log of what happens to the entities that a selector matches.

use mobkiln_command::Selector;
use mobkiln_runtime::commands::Origin;
use mobkiln_runtime::{EntityId, Output, Registry, Simulation};
use rustc_hash::FxHashMap;

use super::happenings::{Streak, describe, subject};
use super::line::parse_whole;
use super::log::Log;

/// Follows the matches of a selector. It needs `Config::trace`.
#[derive(Clone, Debug)]
pub struct Tracer {
    selector: Selector,
    /// The labels of those that matched last time, who may have died since.
    matched: FxHashMap<EntityId, String>,
    /// The steps of this tick and the one before.
    recent: FxHashMap<(EntityId, String), Streak>,
}

impl Tracer {
    /// Parses the selector. An error has the cause, then the source.
    pub fn new(source: &str, registry: &'static Registry) -> Result<Self, String> {
        let selector = parse_whole(source.trim(), registry)?;
        Ok(Self { selector, matched: Default::default(), recent: Default::default() })
    }

    /// Logs the outputs of one tick or line.
    pub(super) fn follow(
        &mut self,
        sim: &Simulation,
        outputs: &[Output],
        origin: &Origin,
        log: &mut Log,
    ) {
        let found = sim.peek(&self.selector, origin);
        let matched: FxHashMap<_, _> =
            found.into_iter().filter_map(|id| Some((id, sim.entities.get(id)?.label()))).collect();
        let tick = sim.env.age_ticks;
        self.recent.retain(|_, streak| streak.last + 1 >= tick);
        for output in outputs {
            let label = |id| matched.get(&id).or(self.matched.get(&id));
            let Some((id, label)) = subject(output).and_then(|id| Some((id, label(id)?))) else {
                continue;
            };
            let step = describe(sim, output);
            let streak = self.recent.entry((id, step.clone())).or_insert(Streak::at(tick));
            if !streak.extend(tick) {
                *streak = Streak::at(tick);
                log.push(format!("tick {tick}: {label} {step}"));
            } else if streak.first + 1 == tick {
                log.push(format!("tick {tick}: {label} {step}, and so on"));
            }
        }
        self.matched = matched;
    }
}
