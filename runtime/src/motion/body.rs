//! Where an entity is, how large, and how it is moving.

use crate::prelude::*;

/// No body moves faster than this along any axis, in blocks per tick, which bounds collision work.
pub(crate) const MAX_SPEED: f32 = 10.0;

/// An entity's place, size and motion.
#[derive(Clone, Debug, State)]
#[repr(C)] // Neighbours read only the first fields.
pub struct Body {
    /// Where its feet are. Change it with [`Live::teleport`].
    #[state(name = "Pos")]
    pub position: DVec3,
    /// Its width and height, in blocks.
    #[state(skip)]
    pub size: Vec2,
    /// It moved or was jostled in the last tick, so it looks for bodies to push.
    pub(super) is_stirring: bool,
    /// A block stopped its last move along the ground.
    pub(super) is_blocked: bool,
    /// Ticks until it may jump or hop again.
    pub(super) jump_rest_ticks: u16,
    /// In blocks per tick. Change it with [`Live::set_velocity`].
    #[state(name = "Motion")]
    pub velocity: Vec3,
    /// Where its body faces, in degrees: 0 is south (+z) and 90 is west.
    #[state(skip)]
    pub yaw: f32,
    /// Toward what its head is turned; zero for straight ahead. Angles are only worked out on demand.
    pub(crate) gaze: Vec3,
    /// How far it has fallen since it last stood, swam or climbed, in blocks.
    #[state(name = "FallDistance")]
    pub fall_distance: f32,
    #[state(skip)]
    pub(super) known: Known,
}

/// What a body has learnt about the blocks around it. Forgetting it changes no result.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Known {
    /// Its last tick changed nothing, so neither will the next.
    pub is_settled: bool,
    /// How far it can go toward -x and -z, and toward +x and +z, over plain floor through empty air.
    pub room: [Vec2; 2],
}

impl Body {
    pub(crate) fn new(position: DVec3, size: Vec2) -> Self {
        Self {
            position,
            size,
            is_stirring: true,
            is_blocked: false,
            jump_rest_ticks: 0,
            velocity: Vec3::ZERO,
            yaw: 0.0,
            gaze: Vec3::ZERO,
            fall_distance: 0.0,
            known: Known::default(),
        }
    }

    /// Has the body look at its surroundings again, after something other than its own motion changed.
    #[inline]
    pub(crate) fn wake(&mut self) {
        self.known = Known::default();
    }

    /// Turns the body and the head to a yaw, in degrees.
    pub fn face(&mut self, yaw: f32) {
        self.yaw = wrap_degrees(yaw);
        self.gaze = Vec3::ZERO;
    }

    /// Turns the body and the head to a yaw, and tilts the head down by `pitch`, in degrees.
    pub fn aim(&mut self, yaw: f32, pitch: f32) {
        self.yaw = wrap_degrees(yaw);
        self.gaze = direction_at(self.yaw, pitch);
    }

    /// The level unit vector along which its body faces.
    pub fn forward(&self) -> Vec3 {
        direction_of(self.yaw)
    }

    /// The unit vector along which it looks.
    pub fn look_direction(&self) -> Vec3 {
        self.gaze.try_normalize().unwrap_or_else(|| self.forward())
    }

    /// Where its head faces, in degrees.
    pub fn head_yaw(&self) -> f32 {
        head_yaw_of(self.gaze, self.yaw)
    }

    /// How far its head is tilted down, in degrees.
    pub fn pitch(&self) -> f32 {
        pitch_of(self.gaze)
    }

    /// Whether it changed place in the last tick, or is about to.
    #[inline]
    pub fn is_moving(&self) -> bool {
        self.velocity != Vec3::ZERO
    }

    /// Whether a block stopped its last move along the ground.
    #[inline]
    pub(crate) fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    /// The space that it takes up.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds::standing(self.position, self.size)
    }
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The lowest corner.
    pub min: DVec3,
    /// The highest corner.
    pub max: DVec3,
}

impl Bounds {
    /// The box of a body of this width and height, with its feet at a point.
    #[inline]
    pub fn standing(feet: DVec3, size: Vec2) -> Self {
        let (half, height) = (f64::from(size.x) * 0.5, f64::from(size.y));
        Self { min: feet - DVec3::new(half, 0.0, half), max: feet + DVec3::new(half, height, half) }
    }

    /// The box with a margin added on both sides of each axis.
    #[inline]
    pub fn grown(self, margin: DVec3) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The box in another place.
    #[inline]
    pub(crate) fn shifted(self, by: DVec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// All that the box passes through on a move.
    #[inline]
    pub(crate) fn swept(self, by: DVec3) -> Self {
        Self { min: self.min + by.min(DVec3::ZERO), max: self.max + by.max(DVec3::ZERO) }
    }

    /// Whether the boxes share some volume.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }
}

/// The level unit vector along a yaw, in degrees.
#[inline]
pub(crate) fn direction_of(yaw: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(yaw.to_radians());
    Vec3::new(-sin, 0.0, cos)
}

/// `normalize_or_zero`, with a test that takes a third of the instructions.
#[inline]
pub(crate) fn unit_or_zero(vector: Vec3) -> Vec3 {
    let length = vector.length();
    if (1e-30..1e30).contains(&length) { vector * length.recip() } else { Vec3::ZERO }
}

/// The unit vector along a yaw, tilted down by `pitch`, in degrees.
pub(super) fn direction_at(yaw: f32, pitch: f32) -> Vec3 {
    let (down, level) = libm::sincosf(pitch.clamp(-89.99, 89.99).to_radians());
    (direction_of(yaw) * level).with_y(-down)
}

/// The yaw that faces along a direction, in degrees, to within a ten-thousandth of one.
#[inline]
pub(crate) fn yaw_of(direction: Vec3) -> f32 {
    /// The odd terms of the arctangent from 0 to 1, highest first (Abramowitz and Stegun, 4.4.49).
    /// Every walking mob needs this on every tick, and `atan2f` takes three times as long.
    const TERMS: [f32; 9] = [
        0.002_866_225_7,
        -0.016_165_737,
        0.042_909_615,
        -0.075_289_64,
        0.106_562_64,
        -0.142_089,
        0.199_935_51,
        -0.333_331_47,
        1.0,
    ];
    let (across, along) = (direction.x.abs(), direction.z.abs());
    if across == 0.0 {
        return if direction.z < 0.0 { 180.0 } else { 0.0 };
    }
    let is_sideways = across > along;
    let slope = if is_sideways { along / across } else { across / along };
    let series = TERMS[1..].iter().fold(TERMS[0], |sum, term| sum * (slope * slope) + term);
    let off_axis = (series * slope).to_degrees();
    let off_z = if is_sideways { 90.0 - off_axis } else { off_axis };
    (if direction.z < 0.0 { 180.0 - off_z } else { off_z }).copysign(-direction.x)
}

/// Where a head faces that is turned toward `gaze`, on a body that faces `yaw`.
pub(crate) fn head_yaw_of(gaze: Vec3, yaw: f32) -> f32 {
    if gaze.x == 0.0 && gaze.z == 0.0 { yaw } else { yaw_of(gaze) }
}

/// How far a direction points down, in degrees.
pub(crate) fn pitch_of(direction: Vec3) -> f32 {
    libm::atan2f(0.0 - direction.y, direction.with_y(0.0).length()).to_degrees()
}

/// The same angle, from -180 to 180 degrees.
#[inline]
pub(crate) fn wrap_degrees(angle: f32) -> f32 {
    if angle.abs() <= 180.0 { angle } else { libm::remainderf(angle, 360.0) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_yaw_of_a_direction_is_its_arctangent() {
        for at in BlockRegion::between(IVec3::new(-50, 0, -50), IVec3::new(50, 0, 50)).positions() {
            let exact = libm::atan2(f64::from(-at.x), f64::from(at.z)).to_degrees();
            assert!((f64::from(yaw_of(at.as_vec3())) - exact).abs() < 1e-4, "toward {at}");
        }
    }
}
