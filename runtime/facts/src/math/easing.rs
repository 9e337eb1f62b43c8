//! The thirty `math.ease_*` functions: ten curves, each used in three ways.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{finite, lerp};

/// The end of the motion that a curve shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    /// The start.
    In,
    /// The finish.
    Out,
    /// Both.
    InOut,
}

/// The shape of an easing function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curve {
    /// Overshoots once.
    Back,
    /// Bounces like a dropped ball.
    Bounce,
    /// A quarter circle.
    Circ,
    /// t³.
    Cubic,
    /// Swings like a spring.
    Elastic,
    /// Doubles every tenth of the way.
    Expo,
    /// t².
    Quad,
    /// t⁴.
    Quart,
    /// t⁵.
    Quint,
    /// A quarter of a sine wave.
    Sine,
}

impl Ease {
    /// Each with its spelling in a function's name.
    pub const ALL: [(&str, Self); 3] =
        [("in", Self::In), ("out", Self::Out), ("in_out", Self::InOut)];
}

impl Curve {
    /// Each with its spelling in a function's name.
    pub const ALL: [(&str, Self); 10] = [
        ("back", Self::Back),
        ("bounce", Self::Bounce),
        ("circ", Self::Circ),
        ("cubic", Self::Cubic),
        ("elastic", Self::Elastic),
        ("expo", Self::Expo),
        ("quad", Self::Quad),
        ("quart", Self::Quart),
        ("quint", Self::Quint),
        ("sine", Self::Sine),
    ];

    /// The curve easing in. By convention `Back` and `Elastic` swing wider when used for both ends.
    #[inline]
    fn rise(self, t: f32, both_ends: bool) -> f32 {
        match self {
            Self::Back => {
                let overshoot = if both_ends { 1.70158 * 1.525 } else { 1.70158 };
                t * t * ((overshoot + 1.0) * t - overshoot)
            }
            Self::Bounce => 1.0 - fall_and_bounce(1.0 - t),
            Self::Circ => 1.0 - (1.0 - t * t).sqrt(),
            Self::Cubic => t * t * t,
            Self::Elastic => {
                let period = if both_ends { 0.45 } else { 0.3 };
                Self::Expo.rise(t, false) * libm::cosf((t - 1.0) * TAU / period)
            }
            Self::Expo if t == 0.0 => 0.0,
            Self::Expo => libm::exp2f(10.0 * t - 10.0),
            Self::Quad => t * t,
            Self::Quart => t * t * t * t,
            Self::Quint => t * t * t * t * t,
            Self::Sine => 1.0 - libm::cosf(t * FRAC_PI_2),
        }
    }
}

#[inline]
fn fall_and_bounce(t: f32) -> f32 {
    let t = t * 2.75;
    let (peak_time, peak) = match t {
        ..1.0 => (0.0, 0.0),
        ..2.0 => (1.5, 0.75),
        ..2.5 => (2.25, 0.9375),
        _ => (2.625, 0.984375),
    };
    (t - peak_time) * (t - peak_time) + peak
}

/// The point at time `t`, from 0 to 1, of an eased motion from `start` to `end`.
#[inline]
pub fn ease(ease: Ease, curve: Curve, start: f32, end: f32, t: f32) -> f32 {
    let progress = match ease {
        Ease::In => curve.rise(t, false),
        Ease::Out => 1.0 - curve.rise(1.0 - t, false),
        Ease::InOut if t < 0.5 => curve.rise(2.0 * t, true) / 2.0,
        Ease::InOut => 1.0 - curve.rise(2.0 - 2.0 * t, true) / 2.0,
    };
    finite(lerp(start, end, progress))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_curve_joins_its_ends() {
        for (_, way) in Ease::ALL {
            for (_, curve) in Curve::ALL {
                assert!((ease(way, curve, 2.0, 6.0, 0.0) - 2.0).abs() < 1e-5, "{way:?} {curve:?}");
                assert!((ease(way, curve, 2.0, 6.0, 1.0) - 6.0).abs() < 1e-5, "{way:?} {curve:?}");
            }
        }
    }

    #[test]
    fn curves_have_their_usual_shapes() {
        for (way, curve, t, expected) in [
            (Ease::Out, Curve::Quad, 0.5, 0.75),
            (Ease::InOut, Curve::Cubic, 0.25, 0.0625),
            (Ease::Out, Curve::Bounce, 0.5, 0.765625),
            (Ease::In, Curve::Back, 0.5, -0.0876975),
            (Ease::Out, Curve::Elastic, 0.5, 1.015625),
        ] {
            assert!((ease(way, curve, 0.0, 1.0, t) - expected).abs() < 1e-5, "{way:?} {curve:?}");
        }
    }
}
