//! Molang: parse, fold, and compile to typed Rust functions.

mod ast;
mod code;
mod field;
mod fold;
mod function;
mod functions;
mod lexer;
mod operators;
mod parser;
mod query;
mod types;
mod words;

use std::ops::RangeInclusive;

pub use ast::{Expr, ExprKind, Operator, Place, Scope};
pub(crate) use field::{Condition, choice, condition, number, only_observes, rules_at};
pub use functions::MathFunction;

/// Parses `source` and folds its constants. A constant ends up as a literal.
pub fn parse(source: &str, rules: Rules) -> Result<Expr, Mistake> {
    let mut expr = parser::parse(source, rules)?;
    fold::fold_whole(&mut expr);
    Ok(expr)
}

/// The behaviour that a pack's `min_engine_version` selects. The default is today's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The game loads a malformed expression without complaint.
    lenient: bool,
    /// `a ? b : c ? d : e` is `(a ? b : c) ? d : e`.
    conditionals_group_left: bool,
    /// `||` binds tighter than `&&`, and `==` as tightly as `<`.
    old_precedence: bool,
    /// A divisor that is not a constant loses its sign.
    unsigned_divisors: bool,
}

impl Rules {
    /// The rules of a pack with this `min_engine_version`.
    pub fn for_engine(version: [u32; 3]) -> Self {
        Self {
            lenient: version < [1, 17, 40],
            conditionals_group_left: version < [1, 18, 10],
            old_precedence: version < [1, 18, 20],
            unsigned_divisors: version < [1, 19, 60],
        }
    }

    /// Whether `source` means the same under these rules and under `other`.
    fn agree_on(self, source: &str, other: Self) -> bool {
        let mut agree = true;
        let expr = parse(source, self);
        if let Some(expr) =
            expr.as_ref().ok().filter(|_| self.unsigned_divisors != other.unsigned_divisors)
        {
            expr.walk(&mut |part| {
                agree &= !matches!(&part.kind, ExprKind::Binary(Operator::Divide, _, by) if by.number().is_none());
            });
        }
        agree && expr == parse(source, other)
    }
}

/// Something wrong in an expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Mistake {
    /// The byte offset in the expression.
    pub at: usize,
    /// What is wrong, and what would work.
    pub message: String,
}

impl Mistake {
    fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }

    fn unknown(at: usize, what: &str, name: &str, meant: Option<&str>) -> Self {
        let hint = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
        Self::new(at, format!("unknown {what} `{name}`{hint}"))
    }

    fn arity(at: usize, name: &str, takes: RangeInclusive<usize>, given: usize) -> Self {
        let takes = match takes.into_inner() {
            (0, 0) => "no arguments".to_owned(),
            (1, 1) => "1 argument".to_owned(),
            (least, usize::MAX) => format!("{least} or more arguments"),
            (least, most) if least == most => format!("{least} arguments"),
            (least, most) => format!("{least} to {most} arguments"),
        };
        Self::new(at, format!("`{name}` takes {takes}, not {given}"))
    }
}

#[cfg(test)]
mod tests;
