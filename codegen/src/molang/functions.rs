//! The `math.*` functions by name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mobkiln_facts::math::{self, Curve, Ease, FUNCTIONS};

/// One of Molang's `math.*` functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MathFunction {
    /// An index into [`FUNCTIONS`].
    Pure(usize),
    /// An easing function.
    Ease(Ease, Curve),
    /// A function that draws random numbers, with its name and number of arguments.
    Random(&'static str, usize),
}

static BY_NAME: LazyLock<BTreeMap<String, MathFunction>> = LazyLock::new(|| {
    let mut all = BTreeMap::new();
    for (index, function) in FUNCTIONS.iter().enumerate() {
        all.insert(function.name.trim_start_matches("r#").to_owned(), MathFunction::Pure(index));
    }
    for (way, ease) in Ease::ALL {
        for (shape, curve) in Curve::ALL {
            all.insert(format!("ease_{way}_{shape}"), MathFunction::Ease(ease, curve));
        }
    }
    for (name, arity) in
        [("random", 2), ("random_integer", 2), ("die_roll", 3), ("die_roll_integer", 3)]
    {
        all.insert(name.to_owned(), MathFunction::Random(name, arity));
    }
    all
});

impl MathFunction {
    pub(super) fn named(name: &str) -> Option<Self> {
        BY_NAME.get(name).copied()
    }

    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        BY_NAME.keys().map(String::as_str)
    }

    pub(super) fn arity(self) -> usize {
        match self {
            Self::Pure(index) => FUNCTIONS[index].arity,
            Self::Ease(..) => 3,
            Self::Random(_, arity) => arity,
        }
    }

    /// The result for these arguments, unless it is random.
    pub(super) fn call(self, arguments: &[f32]) -> Option<f32> {
        match (self, arguments) {
            (Self::Pure(index), _) => Some((FUNCTIONS[index].call)(arguments)),
            (Self::Ease(ease, curve), &[start, end, t]) => {
                Some(math::ease(ease, curve, start, end, t))
            }
            _ => None,
        }
    }
}
