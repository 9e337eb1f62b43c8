//! Commands that move entities.

use super::NewEntity;
use crate::keyword::keywords;
use crate::{Bake, Coordinate, Cursor, Facing, Keyword, Parse, Parsed, Position, Selector};

/// `tp [TARGETS] POSITION [YAW [PITCH] | facing …] [CHECK]`, `tp [TARGETS] ENTITY [CHECK]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Teleport {
    /// Who moves.
    pub targets: Selector,
    /// Where to.
    pub destination: Destination,
    /// Whether blocks in the way stop it.
    pub checks_for_blocks: bool,
}

/// Where `tp` leads.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum Destination {
    /// To a place.
    Position(Position, Facing),
    /// To an entity, looking the same way.
    Entity(Selector),
}

impl Parse for Teleport {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let first = if line.sees_coordinate() { Selector::THIS } else { line.next()? };
        let (targets, destination) = if line.sees_coordinate() {
            (first, Destination::Position(line.next()?, line.next()?))
        } else if line.is_done() || matches!(line.peek_word(), "true" | "false") {
            (Selector::THIS, Destination::Entity(first))
        } else {
            (first, Destination::Entity(line.next()?))
        };
        Ok(Self { targets, destination, checks_for_blocks: line.optional()?.unwrap_or(false) })
    }
}

/// `ride TARGETS ACTION …`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Ride {
    /// The riders; for `evict_riders` and `summon_rider`, the vehicles.
    pub targets: Selector,
    /// What they do.
    pub action: RideAction,
}

/// What `ride` does.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum RideAction {
    /// `start_riding VEHICLE [MOVER] [SEATING]`
    Start(Selector, Mover, Seating),
    /// `stop_riding`
    Stop,
    /// `evict_riders`
    Evict,
    /// `summon_rider TYPE [EVENT] [NAME]`
    SummonRider(NewEntity),
    /// `summon_ride TYPE [RULE] [EVENT] [NAME]`
    SummonRide(NewEntity, RideRule),
}

keywords! {
    /// Who is moved to whom.
    Mover "teleport rule" {
        Rider "teleport_rider",
        Vehicle "teleport_ride",
    }
}

keywords! {
    /// What happens when there are more riders than seats.
    Seating "filling rule" {
        UntilFull "until_full",
        IfGroupFits "if_group_fits",
    }
}

keywords! {
    /// Who gets a new vehicle: all, those who ride nothing, or those who also carry nobody.
    RideRule "ride rule" {
        Reassign "reassign_rides",
        SkipRiders "skip_riders",
        NoChange "no_ride_change",
    }
}

impl Parse for Ride {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        type Reader = fn(&mut Cursor<'_>) -> Parsed<RideAction>;
        const ACTIONS: &[(&str, Reader)] = &[
            ("start_riding", |line| {
                let (vehicle, mover) = (line.next()?, line.optional()?.unwrap_or(Mover::Rider));
                Ok(RideAction::Start(
                    vehicle,
                    mover,
                    line.optional()?.unwrap_or(Seating::UntilFull),
                ))
            }),
            ("stop_riding", |_| Ok(RideAction::Stop)),
            ("evict_riders", |_| Ok(RideAction::Evict)),
            ("summon_rider", |line| {
                let entity = line.next()?;
                NewEntity::parse_rest(line, entity).map(RideAction::SummonRider)
            }),
            ("summon_ride", |line| {
                let entity = line.next()?;
                let rule = line.eat_choice(RideRule::WORDS).unwrap_or(RideRule::Reassign);
                Ok(RideAction::SummonRide(NewEntity::parse_rest(line, entity)?, rule))
            }),
        ];
        Ok(Self { targets: line.next()?, action: line.choose("action", ACTIONS)?(line)? })
    }
}

/// `spreadplayers X Z SPACING RANGE TARGETS [MAX_HEIGHT]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Spread {
    /// The middle of the square, at the greatest height if there is one.
    pub center: Position,
    /// Whether there is a greatest height.
    pub has_ceiling: bool,
    /// The least distance between two targets.
    pub spacing: f64,
    /// Half the side of the square.
    pub range: f64,
    /// Who is moved.
    pub targets: Selector,
}

impl Parse for Spread {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let (x, z, spacing) = (line.next()?, line.next()?, line.distance()?);
        let (at, range) = (line.at(), line.distance()?);
        if spacing < 0.0 || range < spacing + 1.0 {
            let message = "the spacing must be 0 or more, and the range at least 1 more than that";
            return Err(crate::SyntaxError { at, message: message.to_owned() });
        }
        let (targets, ceiling) = (line.next()?, line.optional()?);
        let center = Position::World([x, ceiling.unwrap_or(Coordinate::Relative(0.0)), z]);
        Ok(Self { center, has_ceiling: ceiling.is_some(), spacing, range, targets })
    }
}
