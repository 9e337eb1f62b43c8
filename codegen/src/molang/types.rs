//! Works out which Rust type each part of an expression has.

use std::collections::BTreeMap;

use super::ast::{Expr, ExprKind, Operator, Place, Scope};
use super::query;
use crate::schema::Schema;

/// The Rust type of some generated code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Bool,
    Number,
    Text,
    /// Known only at run time.
    Value,
    /// An `f32` that is a position among an enum property's values.
    Choice,
    /// Statements, whose value nobody wants.
    Nothing,
}

impl Type {
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Bool | Self::Number)
    }

    fn or(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            _ if self.is_numeric() && other.is_numeric() => Self::Number,
            _ => Self::Value,
        }
    }
}

/// The types within one expression.
pub(super) struct Types<'a> {
    schema: &'a Schema,
    /// Each `temp.` variable: a number if it can be nothing else.
    pub temps: BTreeMap<&'a str, Type>,
}

impl<'a> Types<'a> {
    pub fn infer(whole: &'a Expr, schema: &'a Schema) -> Self {
        let mut types = Self { schema, temps: BTreeMap::new() };
        let mut assignments = Vec::new();
        whole.walk(&mut |expr| match &expr.kind {
            ExprKind::Read(place) => types.widen(place, Type::Number),
            ExprKind::ForEach(place, ..) => types.widen(place, Type::Value),
            ExprKind::Assign(place, value) => {
                types.widen(place, Type::Number);
                assignments.push((place, value));
            }
            // `??` must be able to tell an unset variable from 0.
            ExprKind::Binary(Operator::Coalesce, left, _) => left.walk(&mut |inner| {
                if let ExprKind::Read(place) = &inner.kind {
                    types.widen(place, Type::Value);
                }
            }),
            _ => {}
        });
        // Copies pass the need for a `Value` along; if that does not settle at once, all get one.
        for is_last_round in [false, false, false, true] {
            let before = types.temps.clone();
            for (place, value) in &assignments {
                types.widen(place, types.of(value));
            }
            if types.temps == before {
                break;
            } else if is_last_round {
                types.temps.values_mut().for_each(|it| *it = Type::Value);
            }
        }
        types
    }

    fn widen(&mut self, place: &'a Place, to: Type) {
        if place.scope == Scope::Temp {
            let known = self.temps.entry(&place.path[0]).or_insert(Type::Number);
            *known = known.or(if place.path.len() > 1 { Type::Value } else { to });
        }
    }

    pub fn of_place(&self, place: &Place) -> Type {
        if place.scope == Scope::Temp { self.temps[place.path[0].as_str()] } else { Type::Value }
    }

    pub fn of(&self, expr: &Expr) -> Type {
        use Operator::{Add, Coalesce, Divide, Multiply, Subtract};
        match &expr.kind {
            ExprKind::Text(_) => Type::Text,
            ExprKind::Read(place) => self.of_place(place),
            ExprKind::Query(name, _) => {
                query::declared(self.schema, name).map_or(Type::Value, query::returns)
            }
            ExprKind::Not(_) => Type::Bool,
            ExprKind::Binary(Add | Subtract | Multiply | Divide, ..) => Type::Number,
            ExprKind::Binary(Coalesce, ..) | ExprKind::Arrow(..) | ExprKind::Index(..) => {
                Type::Value
            }
            ExprKind::Binary(..) => Type::Bool,
            ExprKind::Conditional(_, then, otherwise) => self.of(then).or(self.of(otherwise)),
            ExprKind::Assign(_, value) if !self.of(value).is_numeric() => Type::Value,
            _ => Type::Number,
        }
    }
}
