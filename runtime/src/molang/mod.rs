//! Compiled Molang expressions, and what their code calls.

pub mod queries;
mod value;
mod variables;
mod work;

pub use mobkiln_facts::math;
pub use value::{Text, Value};
pub use variables::{MAX_STRUCT_VALUES, Variables};
pub use work::{MAX_LOOP_PASSES, MAX_STEPS, Work, random_integer};

use crate::prelude::*;

/// A Molang expression that gives a number.
#[derive(Clone, Copy, Debug)]
pub enum Molang {
    /// One whose result was known at build time.
    Constant(f32),
    /// One that uses no `variable.`.
    Stateless(&'static Compiled<fn(&FilterCx<'_>) -> f32>),
    /// One that reads or writes its entity's variables.
    Stateful(&'static Compiled<fn(&FilterCx<'_>, &mut Variables) -> f32>),
}

/// An expression's function, and the text that it was compiled from.
#[derive(Debug)]
pub struct Compiled<F> {
    /// The expression as the pack wrote it.
    pub source: &'static str,
    /// Evaluates it.
    pub run: F,
}

impl Molang {
    /// The constant 0.
    pub const ZERO: Self = Self::Constant(0.0);

    /// The result for `cx.this`. It sees that entity's variables; what it assigns is forgotten.
    #[inline]
    pub fn eval(self, cx: &FilterCx<'_>) -> f32 {
        match self {
            Self::Constant(number) => number,
            Self::Stateless(code) => math::finite((code.run)(cx)),
            Self::Stateful(_) => self.eval_on_a_copy(cx),
        }
    }

    #[cold]
    fn eval_on_a_copy(self, cx: &FilterCx<'_>) -> f32 {
        self.run(cx, &mut cx.this.map(|this| this.extra.variables.clone()).unwrap_or_default())
    }

    /// The result, with `variables` standing for `variable.`.
    #[inline]
    pub fn run(self, cx: &FilterCx<'_>, variables: &mut Variables) -> f32 {
        match self {
            Self::Constant(number) => number,
            Self::Stateless(code) => math::finite((code.run)(cx)),
            Self::Stateful(code) => math::finite((code.run)(cx, variables)),
        }
    }

    /// Whether [`Molang::eval`] gives anything but 0.
    #[inline]
    pub fn holds(self, cx: &FilterCx<'_>) -> bool {
        self.eval(cx) != 0.0
    }

    /// The result, if it is always the same.
    pub fn constant(self) -> Option<f32> {
        match self {
            Self::Constant(number) => Some(number),
            Self::Stateless(_) | Self::Stateful(_) => None,
        }
    }
}

/// Whether a function's result counts as true.
#[inline]
pub fn is_true(result: f32) -> bool {
    math::finite(result) != 0.0
}

impl Live<'_> {
    /// Evaluates an expression for an entity, which keeps the variables that it assigns.
    pub fn evaluate(&mut self, me: EntityId, expression: Molang, occasion: &Occasion) -> f32 {
        let mut variables = self[me].extra.variables.clone();
        let result = expression.run(&self.view(me, occasion), &mut variables);
        self.store_variables(me, variables);
        result
    }

    pub(crate) fn store_variables(&mut self, id: EntityId, variables: Variables) {
        // Writing would give every entity an `Extra`.
        if variables != Variables::EMPTY {
            self[id].extra.variables = variables;
        }
    }
}

impl Default for Molang {
    fn default() -> Self {
        Self::ZERO
    }
}

/// Shows the source, or a constant's value.
impl std::fmt::Display for Molang {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Constant(number) => number.fmt(out),
            Self::Stateless(code) => code.source.fmt(out),
            Self::Stateful(code) => code.source.fmt(out),
        }
    }
}
