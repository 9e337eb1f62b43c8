//! `execute in`. A simulation is one dimension, so what concerns another goes to the host.

use mobkiln_command::commands::{Clause, Destination, Execute, Inner, Realm, Teleport};
use mobkiln_command::{Bounds, Command};

use super::{CommandError, Origin, Outcome, Reply};
use crate::prelude::*;

/// How many blocks of the other dimensions one of the Nether spans.
const NETHER_SCALE: f64 = 8.0;
/// The steps that an errand counts as, which bounds the memory that a tick's errands take.
const STEPS_PER_ERRAND: usize = 64;

/// The rest of an `execute in`, for [`Live::run_command`] in that dimension's simulation.
#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    /// Where to run it.
    pub dimension: Dimension,
    /// What to run.
    pub command: Command,
    /// From where. Its `@s` matches nothing there, unless the host has moved that entity.
    pub origin: Origin,
}

pub(super) fn dimension_of(realm: Realm) -> Dimension {
    match realm {
        Realm::Overworld => Dimension::Overworld,
        Realm::Nether => Dimension::Nether,
        Realm::TheEnd => Dimension::TheEnd,
    }
}

impl Origin {
    /// Moves to the matching place in another dimension.
    pub(super) fn cross(&mut self, from: Dimension, to: Dimension) {
        let span = |it| if it == Dimension::Nether { NETHER_SCALE } else { 1.0 };
        let factor = span(from) / span(to);
        self.position *= DVec3::new(factor, 1.0, factor);
    }
}

/// Tells the host what is left of a command that has reached another dimension.
pub(super) fn hand_over(
    live: &mut Live<'_>,
    dimension: Dimension,
    clauses: &[Clause],
    command: Option<&Inner>,
    origin: Origin,
) -> Outcome {
    live.spend(STEPS_PER_ERRAND)?;
    let command = command.ok_or(CommandError::Refused("another dimension cannot be tested"))?;
    if let ([], Command::Teleport(Teleport { targets, destination, .. })) = (clauses, &**command)
        && let Destination::Position(position, _) = destination
        // Distances and volumes are measured in the other dimension, and find only who is there.
        && targets.distance == Bounds::ANY
        && targets.volume.is_none()
    {
        let position = origin.point(*position);
        if !is_in_world(position) {
            return Err(SpawnError::OutsideWorld.into());
        }
        let travellers = live.find(targets, &origin)?;
        for &entity in &travellers {
            live.output(Output::Travels { entity, dimension, position });
        }
        if !travellers.is_empty() {
            return Ok(Reply::Entities(travellers.len()));
        }
    }
    let rest = Execute { clauses: clauses.to_vec().into(), command: Some(command.clone()) };
    let errand = Errand { dimension, command: Command::Execute(rest), origin };
    live.output(Output::Errand(Box::new(errand)));
    Ok(Reply::Text("left to the host, as it concerns another dimension".to_owned()))
}
