//! Typed readers that take each spelling the game takes, and report the rest.

use super::{Node, Object, Value};
use crate::Code;

impl<'a> Node<'a> {
    /// A boolean, also as a string, 0 or 1.
    pub fn bool(self) -> Option<bool> {
        match self.value() {
            Value::Bool(flag) => Some(*flag),
            Value::Number(number @ (0.0 | 1.0)) => Some(*number == 1.0),
            Value::String(text) if text.eq_ignore_ascii_case("true") => Some(true),
            Value::String(text) if text.eq_ignore_ascii_case("false") => Some(false),
            _ => self.expected("true or false"),
        }
    }

    /// A finite number, also as a string.
    pub fn f64(self) -> Option<f64> {
        let parsed = || self.as_str()?.trim().parse().ok().filter(|it: &f64| it.is_finite());
        self.as_f64().or_else(parsed).or_else(|| self.expected("a number"))
    }

    /// A number from `min` to `max`. One outside is reported and clamped.
    pub fn f64_within(self, min: f64, max: f64) -> Option<f64> {
        let number = self.f64()?;
        if number < min {
            self.warn(Code::OutOfRange, format!("{number} is below the minimum, {min}"));
        } else if number > max {
            self.warn(Code::OutOfRange, format!("{number} is above the maximum, {max}"));
        }
        Some(number.max(min).min(max))
    }

    /// A finite number. Packs write the largest `f32` in ways that round past it, so it saturates.
    pub fn f32(self) -> Option<f32> {
        self.f64().map(|number| (number as f32).clamp(f32::MIN, f32::MAX))
    }

    /// A whole number. A fraction is cut off, as in the game.
    pub fn i32(self) -> Option<i32> {
        self.i32_within(i32::MIN, i32::MAX)
    }

    /// A whole number from `min` to `max`. One outside is reported and clamped.
    pub fn i32_within(self, min: i32, max: i32) -> Option<i32> {
        self.f64_within(min.into(), max.into()).map(|number| number as i32)
    }

    pub fn str(self) -> Option<&'a str> {
        self.as_str().or_else(|| self.expected("a string"))
    }

    /// The items of a list; nothing for null; anything else as a list of one.
    pub fn list(self) -> impl ExactSizeIterator<Item = Self> + Clone + use<'a> {
        let items = match self.value() {
            Value::List(items) => items.as_slice(),
            Value::Null => &[],
            _ => std::slice::from_ref(self.json),
        };
        items.iter().map(move |json| self.with(json))
    }

    /// The members of an object with free keys (see [`Node::key`]), less comments; nothing for null.
    pub fn entries(self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        let is_empty = self.is_null() || (self.is_list() && self.children().len() == 0);
        if !self.is_object() && !is_empty {
            self.expected::<()>("an object");
        }
        self.children().filter(move |member| self.is_object() && !member.is_comment())
    }

    /// Whether this member is a note for people or editors, such as `"//": "…"` or `$schema`.
    pub(super) fn is_comment(self) -> bool {
        let key = self.key();
        let is_marked = ["//", "#", "$schema"].iter().any(|mark| key.starts_with(mark));
        (is_marked || key.trim_matches('_') == "comment") && !self.is_object()
    }

    /// An object with known keys. Call [`Object::finish`] once they are read.
    pub fn object(self) -> Option<Object<'a>> {
        if self.is_object() { Some(Object::new(self)) } else { self.expected("an object") }
    }

    /// The ends of a range, lowest first: a number, a pair, `{min, max}` or `{range_min, range_max}`.
    pub fn range(self) -> Option<(f32, f32)> {
        self.range_of(Self::f32)
    }

    /// As [`Node::range`], in whole numbers.
    pub fn int_range(self) -> Option<(i32, i32)> {
        self.range_of(Self::i32)
    }

    /// As [`Node::range`], with `read` reading each end. A lone `min` is both ends; a lone `max` starts at 0.
    pub fn range_of<T: Copy + Default + PartialOrd>(
        self,
        read: impl Fn(Self) -> Option<T>,
    ) -> Option<(T, T)> {
        let (min, max) = match self.value() {
            Value::Object(_) => {
                let mut object = Object::new(self);
                let ends = (object.any(&["min", "range_min"]), object.any(&["max", "range_max"]));
                object.finish();
                ends
            }
            Value::List(ends) if matches!(ends.len(), 1 | 2) => {
                (self.children().next(), self.children().nth(1))
            }
            Value::Number(_) | Value::String(_) => (Some(self), None),
            _ => return self.expected("a number, `[min, max]` or `{\"min\", \"max\"}`"),
        };
        let low = min.map_or(Some(T::default()), &read)?;
        let high = max.map_or(Some(low), &read)?;
        if low <= high {
            return Some((low, high));
        }
        if min.is_some() {
            self.warn(Code::OutOfRange, "this range's minimum is above its maximum");
        }
        Some((high, low))
    }

    /// `N` numbers: a list, `{x, y, z}`, or one number for all.
    pub fn vector<const N: usize>(self) -> Option<[f32; N]> {
        let mut vector = [0.0; N];
        match self.value() {
            Value::List(items) if items.len() == N => {
                for (part, item) in vector.iter_mut().zip(self.children()) {
                    *part = item.f32()?;
                }
            }
            Value::Object(_) => {
                let mut object = Object::new(self);
                for (part, axis) in vector.iter_mut().zip(["x", "y", "z"]) {
                    *part = object.get(axis).and_then(Self::f32).unwrap_or_default();
                }
                object.finish();
            }
            Value::Number(_) => vector = [self.f32()?; N],
            _ => return self.expected(&format!("a list of {N} numbers")),
        }
        Some(vector)
    }

    /// The value of the one of `choices` that this string names, in any letter case.
    pub fn choice<T: Copy>(self, what: &str, choices: &[(&str, T)]) -> Option<T> {
        let text = self.str()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        if found.is_none() {
            self.unknown(Code::UnknownValue, what, text, choices.iter().map(|&(name, _)| name));
        }
        found.map(|&(_, value)| value)
    }
}
