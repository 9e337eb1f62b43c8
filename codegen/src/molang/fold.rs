//! Constant folding.

use mobkiln_facts::math;

use super::ast::{Expr, ExprKind, Operator};

/// Replaces all that can be worked out at build time with its result.
///
/// Arithmetic is never reordered, so a folded expression gives the same bits as an unfolded one.
pub fn fold(expr: &mut Expr) {
    expr.children_mut().into_iter().for_each(fold);
    if let Some(kind) = folded(&expr.kind) {
        expr.kind = kind;
    }
}

/// Folds a whole expression, where a leading `return` is the result.
pub(super) fn fold_whole(expr: &mut Expr) {
    fold(expr);
    if let ExprKind::Block(statements) = &expr.kind
        && let [only @ Expr { kind: ExprKind::Return(_), .. }] = &statements[..]
    {
        *expr = only.clone();
    }
    if let ExprKind::Return(value) = &expr.kind {
        *expr = (**value).clone();
    }
}

fn folded(kind: &ExprKind) -> Option<ExprKind> {
    // A literal must be finite; overflow is left to happen at run time.
    let number = |value: f32| value.is_finite().then_some(ExprKind::Number(value));
    match kind {
        ExprKind::Not(a) => number(f32::from(a.number()? == 0.0)),
        ExprKind::Negate(a) => number(-a.number()?),
        ExprKind::Math(function, arguments) => {
            number(function.call(&arguments.iter().map(Expr::number).collect::<Option<Vec<_>>>()?)?)
        }
        ExprKind::Conditional(condition, then, otherwise) => {
            Some(if condition.number()? != 0.0 { then } else { otherwise }.kind.clone())
        }
        ExprKind::Binary(Operator::Coalesce, a, _) if is_literal(a) => Some(a.kind.clone()),
        ExprKind::Binary(operator, a, b) => number(binary(*operator, a, b)?),
        ExprKind::Loop(count, _) if count.number()? < 1.0 => number(0.0),
        ExprKind::Block(statements) => {
            let end =
                statements.iter().position(always_leaves).map_or(statements.len(), |at| at + 1);
            let kept: Vec<_> =
                statements[..end].iter().filter(|s| !is_literal(s)).cloned().collect();
            if kept.is_empty() { number(0.0) } else { Some(ExprKind::Block(kept)) }
        }
        _ => None,
    }
}

fn binary(operator: Operator, a: &Expr, b: &Expr) -> Option<f32> {
    match operator {
        Operator::And if a.number() == Some(0.0) => return Some(0.0),
        Operator::Or if a.number().is_some_and(|a| a != 0.0) => return Some(1.0),
        Operator::Equal | Operator::NotEqual if is_literal(a) && is_literal(b) => {
            return Some(f32::from((a.kind == b.kind) == (operator == Operator::Equal)));
        }
        _ => {}
    }
    let (a, b) = (a.number()?, b.number()?);
    Some(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        // Dividing by zero stays, because `??` can tell that error from a 0.
        Operator::Divide if b != 0.0 => math::divide(a, b),
        Operator::Less => f32::from(a < b),
        Operator::LessOrEqual => f32::from(a <= b),
        Operator::Greater => f32::from(a > b),
        Operator::GreaterOrEqual => f32::from(a >= b),
        Operator::And | Operator::Or => f32::from(b != 0.0),
        Operator::Divide | Operator::Equal | Operator::NotEqual | Operator::Coalesce => {
            return None;
        }
    })
}

fn is_literal(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Number(_) | ExprKind::Text(_))
}

/// Whether nothing after this statement can run.
pub(super) fn always_leaves(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Return(_) | ExprKind::Break | ExprKind::Continue => true,
        ExprKind::Block(statements) => statements.iter().any(always_leaves),
        ExprKind::Conditional(_, then, otherwise) => {
            always_leaves(then) && always_leaves(otherwise)
        }
        _ => false,
    }
}
