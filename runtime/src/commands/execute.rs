//! The `execute` command.

use mobkiln_command::Selector;
use mobkiln_command::commands::{Anchor, Clause, Condition, Execute, Inner};

use super::dimensions::{dimension_of, hand_over};
use super::movement::angles_toward;
use super::scoreboard::score_of;
use super::{CommandError, Origin, Outcome, Reply, Run};
use crate::prelude::*;

const UNMET: CommandError = CommandError::Refused("a condition does not hold");

impl Run for Execute {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        follow(live, &self.clauses, self.command.as_ref(), *origin)
    }
}

/// Applies the clauses in turn. One that finds several entities goes on to the end for each.
fn follow(
    live: &mut Live<'_>,
    mut clauses: &[Clause],
    command: Option<&Inner>,
    mut origin: Origin,
) -> Outcome {
    let mut dimension = live.env.dimension;
    while let [clause, rest @ ..] = clauses
        && (dimension == live.env.dimension || is_geometry(clause))
    {
        clauses = rest;
        live.spend(1)?;
        let (selector, adopt): (&Selector, fn(&mut Origin, &Entity)) = match clause {
            Clause::As(selector) => (selector, |origin, it| origin.entity = Some(it.id)),
            Clause::At(selector) => (selector, |origin, it| {
                origin.position = it.position();
                origin.turn_like(it);
            }),
            Clause::PositionedAs(selector) => {
                (selector, |origin, it| origin.position = it.position())
            }
            Clause::RotatedAs(selector) => (selector, Origin::turn_like),
            Clause::FacingEntity(selector, Anchor::Eyes) => {
                (selector, |origin, it| origin.face(it.eyes()))
            }
            Clause::FacingEntity(selector, Anchor::Feet) => {
                (selector, |origin, it| origin.face(it.position()))
            }
            Clause::In(realm) => {
                origin.cross(dimension, dimension_of(*realm));
                dimension = dimension_of(*realm);
                continue;
            }
            _ => {
                apply(live, clause, &mut origin)?;
                continue;
            }
        };
        let mut outcome = Err(CommandError::NoTargets);
        for id in live.targets(selector, &origin)? {
            let mut fork = origin;
            adopt(&mut fork, &live[id]);
            outcome = match (outcome, follow(live, clauses, command, fork)) {
                (Ok(Reply::Entities(a)), Ok(Reply::Entities(b))) => Ok(Reply::Entities(a + b)),
                (Ok(reply), Err(_)) => Ok(reply),
                (_, latest) => latest,
            };
            live.spend(0)?;
        }
        return outcome;
    }
    if dimension != live.env.dimension {
        return hand_over(live, dimension, clauses, command, origin);
    }
    command.map_or(Ok(Reply::Done), |command| live.dispatch(command, &origin))
}

/// Whether a clause needs neither entities nor blocks, and so can be applied for any dimension.
fn is_geometry(clause: &Clause) -> bool {
    use Clause::{Align, Facing, In, Positioned, Rotated};
    matches!(clause, In(_) | Positioned(_) | Rotated(..) | Facing(_) | Align(_))
}

/// Applies a clause that leaves at most one origin.
fn apply(live: &mut Live<'_>, clause: &Clause, origin: &mut Origin) -> Outcome<()> {
    match clause {
        Clause::Positioned(position) => {
            origin.position = origin.point(*position);
            if !is_in_world(origin.position) {
                return Err(SpawnError::OutsideWorld.into());
            }
        }
        Clause::Rotated(yaw, pitch) => {
            (origin.yaw, origin.pitch) = (yaw.resolve(origin.yaw), pitch.resolve(origin.pitch));
        }
        Clause::Facing(position) => origin.face(origin.point(*position)),
        Clause::Align(axes) => {
            origin.position =
                DVec3::select((*axes).into(), origin.position.floor(), origin.position);
        }
        Clause::Anchored(anchor) => {
            if let Some(me) = origin.entity.and_then(|id| live.entities.get(id)) {
                origin.position = if *anchor == Anchor::Eyes { me.eyes() } else { me.position() };
            }
        }
        Clause::If(condition) if !holds(live, condition, origin)? => return Err(UNMET),
        Clause::Unless(condition) if holds(live, condition, origin)? => return Err(UNMET),
        _ => {}
    }
    Ok(())
}

fn holds(live: &mut Live<'_>, condition: &Condition, origin: &Origin) -> Outcome<bool> {
    match condition {
        Condition::Entity(selector) => Ok(!live.find(selector, origin)?.is_empty()),
        Condition::Block(test) => {
            Ok(test.block.matches(live.block_at_position(test.position, origin)?))
        }
        Condition::Blocks(test) => super::cloning::are_alike(live, test, origin),
        Condition::Score(score, range, is_negated) => {
            Ok(score_of(live, score, origin)?.is_some_and(|it| range.contains(it) != *is_negated))
        }
        Condition::Scores(left, range, right) => {
            let scores = score_of(live, left, origin)?.zip(score_of(live, right, origin)?);
            Ok(scores
                .is_some_and(|(left, right)| range.contains(f64::from(left) - f64::from(right))))
        }
    }
}

impl Origin {
    fn turn_like(&mut self, entity: &Entity) {
        (self.yaw, self.pitch) = (entity.body.head_yaw(), entity.body.pitch());
    }

    fn face(&mut self, point: DVec3) {
        (self.yaw, self.pitch) = angles_toward(point - self.position);
    }
}
