//! Positions and directions.

use crate::numbers::decimal;
use crate::{Bake, Cursor, Parse, Parsed, Selector};

/// How far from 0 a coordinate may be, in blocks: the edge of the game's world.
pub const MAX_COORDINATE: f64 = 30_000_000.0;

/// One number of a position.
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub enum Coordinate {
    /// Written without a decimal point. An entity goes to the middle of that block.
    Block(i32),
    /// Written with a decimal point.
    Exact(f64),
    /// `~`, or `~` and an offset.
    Relative(f64),
}

impl Coordinate {
    /// `~ ~ ~`
    pub const HERE: [Self; 3] = [Self::Relative(0.0); 3];
}

/// A place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    /// Along the world's x, y and z.
    World([Coordinate; 3]),
    /// `^left ^up ^forward`.
    Local([f64; 3]),
}

impl Position {
    /// `~ ~ ~`
    pub const HERE: Self = Self::World(Coordinate::HERE);
}

/// A rotation about one axis.
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub struct Angle {
    /// The angle, or the change to it.
    pub degrees: f32,
    /// Whether it was written with `~`.
    pub is_relative: bool,
}

impl Angle {
    /// The angle in degrees, where `~` stands for `base`.
    pub fn resolve(self, base: f32) -> f32 {
        self.degrees + if self.is_relative { base } else { 0.0 }
    }
}

/// Which way an entity ends up looking.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum Facing {
    /// The command does not say.
    Unchanged,
    /// A yaw, and perhaps a pitch.
    Angles(Angle, Option<Angle>),
    /// Toward a place.
    Position(Position),
    /// Toward an entity.
    Entity(Selector),
}

impl Cursor<'_> {
    /// Whether a coordinate or an angle is next.
    pub(crate) fn sees_coordinate(&self) -> bool {
        self.rest().starts_with(['~', '^']) || self.sees_number()
    }

    /// Reads `marker` and the number joined to it, if any.
    fn offset(&mut self, marker: char) -> Parsed<Option<f64>> {
        let Some(after) = self.rest().strip_prefix(marker) else { return Ok(None) };
        self.take(1);
        let is_joined = after.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        if is_joined { self.distance().map(Some) } else { Ok(Some(0.0)) }
    }

    /// Reads a number of blocks.
    pub(crate) fn distance(&mut self) -> Parsed<f64> {
        if decimal(self.peek_word()).is_some_and(|number| number.abs() > MAX_COORDINATE) {
            return Err(self.error(format!("the world ends {MAX_COORDINATE} blocks from 0")));
        }
        self.next()
    }
}

impl Parse for Coordinate {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        if let Some(offset) = line.offset('~')? {
            return Ok(Self::Relative(offset));
        }
        if !line.sees_number() {
            return Err(line.expected("a coordinate such as `12`, `-3.5` or `~1`"));
        }
        let has_point = line.peek_word().contains('.');
        let number = line.distance()?;
        Ok(if has_point { Self::Exact(number) } else { Self::Block(number as i32) })
    }
}

impl Parse for Position {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        const MIXED: &str = "either all three coordinates start with `^`, or none does";
        if let Some(left) = line.offset('^')? {
            let mut local = || line.offset('^')?.ok_or_else(|| line.error(MIXED));
            return Ok(Self::Local([left, local()?, local()?]));
        }
        let mut world =
            || if line.rest().starts_with('^') { Err(line.error(MIXED)) } else { line.next() };
        Ok(Self::World([world()?, world()?, world()?]))
    }
}

impl Parse for Angle {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let offset = line.offset('~')?;
        let degrees = offset.map_or_else(|| line.next(), Ok)?;
        Ok(Self { degrees: (degrees % 360.0) as f32, is_relative: offset.is_some() })
    }
}

impl Parse for Facing {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(if line.eat_word("facing") {
            if line.sees_coordinate() {
                Self::Position(line.next()?)
            } else {
                Self::Entity(line.next()?)
            }
        } else if line.sees_coordinate() {
            Self::Angles(line.next()?, line.sees_coordinate().then(|| line.next()).transpose()?)
        } else {
            Self::Unchanged
        })
    }
}
