//! Outputs as things that happened to an entity, which the trace and the journal both tell.

use mobkiln_runtime::{EntityId, Output, Simulation};

/// The ticks over which something happened without a break. A sensor fires on every tick while it
/// passes, which would drown all else if each were told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Streak {
    pub first: u64,
    pub last: u64,
}

impl Streak {
    pub(super) fn at(tick: u64) -> Self {
        Self { first: tick, last: tick }
    }

    /// Takes in `tick` if that follows on, and says whether it does.
    pub(super) fn extend(&mut self, tick: u64) -> bool {
        let follows = self.last + 1 == tick;
        self.last += u64::from(follows);
        follows
    }
}

/// Whom an output is about, if a trace shows it.
pub(super) fn subject(output: &Output) -> Option<EntityId> {
    match *output {
        Output::Traced { entity, .. }
        | Output::TracedCommand { entity, .. }
        | Output::Spawned { entity, .. }
        | Output::Hurt { entity, .. }
        | Output::Died { entity, .. }
        | Output::Removed { entity, .. } => Some(entity),
        _ => None,
    }
}

/// What an output that has a [`subject`] says of it.
pub(super) fn describe(sim: &Simulation, output: &Output) -> String {
    match *output {
        Output::Traced { kind, step, .. } => {
            match step.describe(sim.registry.entity(kind), sim.registry) {
                (text, Some(written)) => format!("{text} ({written})"),
                (text, None) => text,
            }
        }
        Output::TracedCommand { command, ref failure, .. } => match failure {
            Some(cause) => format!("runs `{command}`, which fails: {cause}"),
            None => format!("runs `{command}`"),
        },
        Output::Hurt { damage, .. } => {
            format!("takes {} damage from {}", damage.amount, damage.cause)
        }
        Output::Spawned { .. } => "appears".to_owned(),
        Output::Died { .. } => "dies".to_owned(),
        _ => "is gone".to_owned(),
    }
}
