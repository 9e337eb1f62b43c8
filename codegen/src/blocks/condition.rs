//! Molang about a block's tags and states, which is answered at build time.

use mobkiln_facts::{BlockDef, BlockState, StateValue};

use crate::Code;
use crate::json::Node;
use crate::molang::{self, Expr, ExprKind, Operator};
use crate::stack::did_you_mean;

const TAG_QUERIES: [&str; 2] = ["any_tag", "all_tags"];
const STATE_QUERIES: [&str; 4] =
    ["block_state", "block_property", "has_block_state", "has_block_property"];

/// An expression such as `q.any_tag('dirt')` or `q.block_state('farm:lit') == true`.
pub(super) struct Condition {
    expr: Expr,
    /// Whether states of one block can differ under it.
    pub reads_states: bool,
    /// How many nodes an evaluation may visit.
    pub size: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Value<'a> {
    Number(f32),
    Text(&'a str),
}

impl Value<'_> {
    fn of(flag: bool) -> Self {
        Self::Number(flag.into())
    }

    fn number(self) -> f32 {
        if let Self::Number(number) = self { number } else { 0.0 }
    }

    fn is_true(self) -> bool {
        self != Self::Number(0.0)
    }
}

impl Condition {
    pub fn read(node: Node<'_>) -> Option<Self> {
        let parsed = molang::parse(node.str()?, molang::rules_at(node));
        let expr =
            parsed.map_err(|mistake| node.warn(Code::BlockCondition, mistake.message)).ok()?;
        let (mut reads_states, mut size, mut refusal) = (false, 0, None);
        expr.walk(&mut |part| {
            size += 1;
            match &part.kind {
                ExprKind::Query(name, _) if STATE_QUERIES.contains(&name.as_str()) => {
                    reads_states = true
                }
                ExprKind::Query(name, _) if !TAG_QUERIES.contains(&name.as_str()) => {
                    let hint = did_you_mean(name, TAG_QUERIES.into_iter().chain(STATE_QUERIES));
                    refusal = Some(format!("`query.{name}` cannot be asked of a block{hint}"));
                }
                ExprKind::Query(..) | ExprKind::Number(_) | ExprKind::Text(_) => {}
                ExprKind::Not(_)
                | ExprKind::Negate(_)
                | ExprKind::Binary(..)
                | ExprKind::Conditional(..) => {}
                _ => {
                    refusal = Some(
                        "a test of a block may only hold queries, literals and operators".into(),
                    )
                }
            }
        });
        match refusal {
            Some(message) => node.warn(Code::BlockCondition, message),
            None => return Some(Self { expr, reads_states, size }),
        }
        None
    }

    pub fn holds(&self, def: &BlockDef, state: BlockState) -> bool {
        evaluate(&self.expr, def, state).is_true()
    }
}

fn evaluate<'a>(expr: &'a Expr, def: &BlockDef, state: BlockState) -> Value<'a> {
    let value = |inner| evaluate(inner, def, state);
    match &expr.kind {
        ExprKind::Number(number) => Value::Number(*number),
        ExprKind::Text(text) => Value::Text(text),
        ExprKind::Not(inner) => Value::of(!value(inner).is_true()),
        ExprKind::Negate(inner) => Value::Number(-value(inner).number()),
        ExprKind::Conditional(test, then, otherwise) => {
            value(if value(test).is_true() { then } else { otherwise })
        }
        ExprKind::Binary(operator, left, right) => apply(*operator, value(left), value(right)),
        ExprKind::Query(name, arguments) => {
            let mut names = arguments.iter().filter_map(Expr::text);
            let has_tag = |tag| def.tags.contains(&tag);
            match name.as_str() {
                "any_tag" => Value::of(names.any(has_tag)),
                "all_tags" => Value::of(names.all(has_tag)),
                _ => match names.next().and_then(|property| def.value(state, property)) {
                    found if name.starts_with("has_") => Value::of(found.is_some()),
                    Some(StateValue::Text(text)) => Value::Text(text),
                    found => Value::Number(found.and_then(StateValue::int).unwrap_or(0) as f32),
                },
            }
        }
        _ => Value::of(false),
    }
}

fn apply<'a>(operator: Operator, left: Value<'a>, right: Value<'a>) -> Value<'a> {
    let (a, b) = (left.number(), right.number());
    match operator {
        Operator::Add => Value::Number(a + b),
        Operator::Subtract => Value::Number(a - b),
        Operator::Multiply => Value::Number(a * b),
        Operator::Divide => Value::Number(if b == 0.0 { 0.0 } else { a / b }),
        Operator::Less => Value::of(a < b),
        Operator::LessOrEqual => Value::of(a <= b),
        Operator::Greater => Value::of(a > b),
        Operator::GreaterOrEqual => Value::of(a >= b),
        Operator::Equal => Value::of(left == right),
        Operator::NotEqual => Value::of(left != right),
        Operator::And => Value::of(left.is_true() && right.is_true()),
        Operator::Or => Value::of(left.is_true() || right.is_true()),
        Operator::Coalesce => left,
    }
}
