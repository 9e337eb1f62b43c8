//! Molang's `math.*` functions. The compiler folds constants with the same code that runs later.
//!
//! Angles are in degrees. A result that is not a finite number is an error, which Molang reads as 0.

mod easing;

pub use easing::{Curve, Ease, ease};

/// `value`, or 0 if it is infinite or not a number.
#[inline]
pub fn finite(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

/// `a / b`; dividing by zero gives 0.
#[inline]
pub fn divide(a: f32, b: f32) -> f32 {
    if b == 0.0 { 0.0 } else { a / b }
}

/// A function whose result depends only on its arguments.
#[derive(Clone, Copy, Debug)]
pub struct Function {
    /// The name after `math.`, which is also its name in this module.
    pub name: &'static str,
    /// How many arguments it takes.
    pub arity: usize,
    /// Calls it with exactly `arity` arguments.
    pub call: fn(&[f32]) -> f32,
}

/// Declares each function and lists it in [`FUNCTIONS`].
macro_rules! functions {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident),*) $body:block)*) => {
        $($(#[$doc])* #[inline] pub fn $name($($argument: f32),*) -> f32 $body)*

        /// Every function but the random ones and the easing curves.
        pub static FUNCTIONS: &[Function] = &[$(Function {
            name: stringify!($name),
            arity: <[&str]>::len(&[$(stringify!($argument)),*]),
            call: |arguments| match *arguments {
                [$($argument),*] => $name($($argument),*),
                _ => 0.0,
            },
        }),*];
    };
}

functions! {
    /// The magnitude.
    fn abs(value) { value.abs() }
    /// The angle that has this cosine.
    fn acos(value) { finite(libm::acosf(value).to_degrees()) }
    /// The angle that has this sine.
    fn asin(value) { finite(libm::asinf(value).to_degrees()) }
    /// The angle that has this tangent.
    fn atan(value) { libm::atanf(value).to_degrees() }
    /// The angle of the point (x, y).
    fn atan2(y, x) { libm::atan2f(y, x).to_degrees() }
    /// Rounds up.
    fn ceil(value) { value.ceil() }
    /// The nearest number to `value` between the bounds.
    fn clamp(value, low, high) { if value > high { high } else if value < low { low } else { value } }
    /// `magnitude` with the sign of `sign`.
    fn copy_sign(magnitude, sign) { magnitude.copysign(sign) }
    /// The cosine.
    fn cos(degrees) { sine(f64::from(degrees) + 90.0) }
    /// e to this power.
    fn exp(value) { finite(libm::expf(value)) }
    /// Rounds down.
    fn floor(value) { value.floor() }
    /// The smooth step 3t² − 2t³.
    fn hermite_blend(t) { t * t * (3.0 - 2.0 * t) }
    /// How far `value` is along the way from `start` to `end`.
    fn inverse_lerp(start, end, value) { divide(value - start, end - start) }
    /// The point a share `t` of the way from `start` to `end`.
    fn lerp(start, end, t) { start + (end - start) * t }
    /// Like `lerp`, the short way round a circle.
    fn lerprotate(start, end, t) { start + min_angle(end - start) * t }
    /// The natural logarithm.
    fn ln(value) { finite(libm::logf(value)) }
    /// The larger number.
    fn max(a, b) { a.max(b) }
    /// The smaller number.
    fn min(a, b) { a.min(b) }
    /// The same direction as an angle from −180 up to 180.
    fn min_angle(degrees) { finite((degrees + 180.0).rem_euclid(360.0) - 180.0) }
    /// The remainder, with the sign of `value`.
    fn r#mod(value, divisor) { finite(value % divisor) }
    /// π.
    fn pi() { std::f32::consts::PI }
    /// `base` to a power.
    fn pow(base, exponent) { finite(libm::powf(base, exponent)) }
    /// Rounds to the nearest whole number, halves away from zero.
    fn round(value) { value.round() }
    /// −1 for a negative number, else 1.
    fn sign(value) { if value < 0.0 { -1.0 } else { 1.0 } }
    /// The sine.
    fn sin(degrees) { sine(f64::from(degrees)) }
    /// The square root.
    fn sqrt(value) { finite(value.sqrt()) }
    /// Rounds toward zero.
    fn trunc(value) { value.trunc() }
}

/// Reduces in degrees, where it is exact, so that `sin(180)` is 0 and large angles stay accurate.
#[inline]
fn sine(degrees: f64) -> f32 {
    const EXACT_BELOW_DEGREES: f64 = 1e15;
    let degrees = if degrees.abs() < EXACT_BELOW_DEGREES { degrees } else { degrees % 360.0 };
    let half_turns = (degrees * (1.0 / 180.0) + 0.5f64.copysign(degrees)) as i64;
    let rest = degrees - half_turns as f64 * 180.0;
    let rest = if half_turns % 2 == 0 { rest } else { 0.0 - rest };
    finite(libm::sinf(rest.to_radians() as f32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_angles_are_exact() {
        assert_eq!(
            [0.0, 90.0, 180.0, 270.0, -90.0, 3690.0].map(sin),
            [0.0, 1.0, 0.0, -1.0, -1.0, 1.0]
        );
        assert_eq!([0.0, 90.0, 180.0, -180.0].map(cos), [1.0, 0.0, -1.0, -1.0]);
    }

    #[test]
    fn sines_agree_with_libm() {
        for step in -2000..2000 {
            let degrees = step as f32 * 0.77;
            assert!(
                (f64::from(sin(degrees)) - libm::sin(f64::from(degrees).to_radians())).abs() < 1e-6
            );
        }
    }

    #[test]
    fn errors_are_zero() {
        let errors =
            [sqrt(-1.0), ln(0.0), acos(2.0), r#mod(1.0, 0.0), pow(0.0, -1.0), sin(f32::NAN)];
        assert_eq!(errors, [0.0; 6]);
    }

    #[test]
    fn angles_take_the_short_way() {
        assert_eq!([180.0, 190.0, -190.0].map(min_angle), [-180.0, -170.0, 170.0]);
        assert_eq!(lerprotate(350.0, 10.0, 0.5), 360.0);
    }
}
