//! `tp` and `ride`.

use mobkiln_command::commands::{
    Destination, Mover, NewEntity, Ride, RideAction, RideRule, Seating, Teleport,
};
use mobkiln_command::{Angle, Facing, Selector};

use super::{CommandError, Origin, Outcome, Run};
use crate::components::Rideable;
use crate::prelude::*;

/// A [`Facing`] whose selector and position have been worked out.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    None,
    To(Angle, Option<Angle>),
    Toward(DVec3),
}

pub(super) fn resolve_turn(live: &mut Live<'_>, facing: &Facing, origin: &Origin) -> Outcome<Turn> {
    Ok(match facing {
        Facing::Unchanged => Turn::None,
        Facing::Angles(yaw, pitch) => Turn::To(*yaw, *pitch),
        Facing::Position(position) => Turn::Toward(origin.point(*position)),
        Facing::Entity(selector) => {
            let other = live.only_target(selector, origin)?;
            Turn::Toward(live[other].position())
        }
    })
}

impl Turn {
    /// Turns an entity. `~` is relative to the yaw and pitch in `from`.
    pub(super) fn apply(self, entity: &mut Entity, from: (f32, f32)) {
        let (yaw, pitch) = match self {
            Self::None => return,
            Self::To(yaw, pitch) => {
                (yaw.resolve(from.0), pitch.map_or(from.1, |it| it.resolve(from.1)))
            }
            Self::Toward(point) => angles_toward(point - entity.position()),
        };
        entity.body.aim(wrap_degrees(yaw), pitch.clamp(-90.0, 90.0));
    }
}

/// The yaw and the pitch that look along `way`.
pub(super) fn angles_toward(way: DVec3) -> (f32, f32) {
    let way = way.as_vec3();
    (yaw_of(way), mobkiln_facts::math::atan2(-way.y, way.with_y(0.0).length()))
}

impl Run for Teleport {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let (position, turn) = match &self.destination {
            Destination::Position(position, facing) => {
                (origin.point(*position), resolve_turn(live, facing, origin)?)
            }
            Destination::Entity(selector) => {
                let other = live.only_target(selector, origin)?;
                let there = Origin::of(&live[other]);
                let exactly = |degrees| Angle { degrees, is_relative: false };
                (there.position, Turn::To(exactly(there.yaw), Some(exactly(there.pitch))))
            }
        };
        if !is_in_world(position) {
            return Err(SpawnError::OutsideWorld.into());
        }
        live.for_targets(&self.targets, origin, "blocks are in the way", |live, id| {
            let body = Bounds::standing(position, live[id].body.size);
            let moved = !(self.checks_for_blocks && meets_a_block(live, body))
                && live.teleport(id, position);
            if moved {
                let before = Origin::of(&live[id]);
                turn.apply(&mut live[id], (before.yaw, before.pitch));
                live.seat_riders(id);
            }
            moved
        })
    }
}

fn meets_a_block(live: &mut Live<'_>, body: Bounds) -> bool {
    live.load_around(body.min);
    !live.terrain.is_clear(body)
}

impl Run for Ride {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let targets = &self.targets;
        match &self.action {
            RideAction::Start(vehicle, mover, seating) => {
                let vehicle = live.only_target(vehicle, origin)?;
                start_riding(live, origin, targets, vehicle, (*mover, *seating))
            }
            RideAction::Stop => {
                live.for_targets(targets, origin, "no target is riding", Live::dismount)
            }
            RideAction::Evict => {
                live.for_targets(targets, origin, "no target has a rider", |live, id| {
                    let riders = live[id].extra.riders.clone();
                    riders.into_iter().filter(|&rider| live.dismount(rider)).count() > 0
                })
            }
            RideAction::SummonRider(new) => live.for_targets(
                targets,
                origin,
                "no target has a seat for that rider",
                |live, id| summon_beside(live, new, id, |live, rider| live.mount(rider, id)),
            ),
            RideAction::SummonRide(new, rule) => {
                let excluded = match rule {
                    RideRule::Reassign => Status::empty(),
                    RideRule::SkipRiders => Status::RIDING,
                    RideRule::NoChange => Status::RIDING | Status::HAS_RIDER,
                };
                live.for_targets(targets, origin, "no target can ride that", |live, id| {
                    !live[id].is(excluded)
                        && summon_beside(live, new, id, |live, vehicle| live.mount(id, vehicle))
                })
            }
        }
    }
}

fn start_riding(
    live: &mut Live<'_>,
    origin: &Origin,
    riders: &Selector,
    vehicle: EntityId,
    (mover, seating): (Mover, Seating),
) -> Outcome {
    let seats = live[vehicle].get::<Rideable>().map_or(0, |it| it.seat_count.max(0) as usize);
    let free_seats = seats.saturating_sub(live[vehicle].extra.riders.len());
    if seating == Seating::IfGroupFits && live.targets(riders, origin)?.len() > free_seats {
        return Err(CommandError::Refused("there are not enough seats for all the riders"));
    }
    let meeting_place = match mover {
        Mover::Rider => None,
        Mover::Vehicle => {
            Some(live.only_target(riders, origin).map(|rider| live[rider].position())?)
        }
    };
    let refusal = "the vehicle has no seat for any of the riders";
    let reply =
        live.for_targets(riders, origin, refusal, |live, rider| live.mount(rider, vehicle))?;
    if let Some(position) = meeting_place {
        live.teleport(vehicle, position);
    }
    Ok(reply)
}

/// Summons an entity where another stands, and takes it back unless `join` succeeds.
fn summon_beside(
    live: &mut Live<'_>,
    new: &NewEntity,
    other: EntityId,
    join: impl FnOnce(&mut Live<'_>, EntityId) -> bool,
) -> bool {
    let Ok(id) = live.summon(new, live[other].position()) else { return false };
    let joined = join(live, id);
    if !joined {
        live.remove(id, Removal::ByHost);
    }
    joined
}
