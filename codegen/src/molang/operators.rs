//! Compiles the forms that give a value: operators and math functions.

use quote::quote;

use super::ast::{Expr, ExprKind, Operator};
use super::code::{Binding, Rust, texts};
use super::function::Function;
use super::functions::MathFunction;
use super::types::Type;
use crate::names::ident;

impl Function<'_, '_> {
    /// Code for `expr`, and its type. That is `want` only where it comes free.
    pub(super) fn value(&mut self, expr: &Expr, want: Type) -> (Rust, Type) {
        let code = match &expr.kind {
            ExprKind::Number(number) => Rust::number(*number),
            ExprKind::Text(text) => Rust::text(text),
            ExprKind::Read(place) => self.read(place, expr.at),
            ExprKind::Query(name, arguments) => {
                return self.query(name, arguments, expr.at, None, want);
            }
            ExprKind::Math(function, arguments) => self.math(*function, arguments),
            ExprKind::Not(operand) => {
                let operand = self.lower(operand, Type::Bool).within(Binding::Prefix);
                Rust::new(Binding::Prefix, quote!(!#operand))
            }
            ExprKind::Negate(operand) => {
                let operand = self.lower(operand, Type::Number).within(Binding::Atom);
                Rust::new(Binding::Prefix, quote!(-#operand))
            }
            ExprKind::Binary(Operator::Coalesce, left, right) => return self.coalesce(left, right),
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right),
            ExprKind::Arrow(left, right) => return self.arrow(left, right, want),
            ExprKind::Index(array, index) => {
                let array = self.lower(array, Type::Value).within(Binding::Atom);
                let index = self.lower(index, Type::Number);
                Rust::atom(quote!(#array.element(#index)))
            }
            _ => unreachable!("`Function::lower` handles control flow and assignments"),
        };
        (code, self.types.of(expr))
    }

    fn binary(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Rust {
        use Binding::{And, Comparison, Or, Product, Sum};
        let (symbol, binding) = match operator {
            Operator::Add => (quote!(+), Sum),
            Operator::Subtract => (quote!(-), Sum),
            Operator::Multiply => (quote!(*), Product),
            Operator::Divide if right.number().is_some_and(|it| it != 0.0) => (quote!(/), Product),
            Operator::Divide => {
                let (left, right) = (self.lower(left, Type::Number), self.divisor(right));
                return Rust::atom(quote!(molang::math::divide(#left, #right)));
            }
            Operator::Less => (quote!(<), Comparison),
            Operator::LessOrEqual => (quote!(<=), Comparison),
            Operator::Greater => (quote!(>), Comparison),
            Operator::GreaterOrEqual => (quote!(>=), Comparison),
            Operator::Equal => (quote!(==), Comparison),
            Operator::NotEqual => (quote!(!=), Comparison),
            Operator::And => (quote!(&&), And),
            Operator::Or | Operator::Coalesce => (quote!(||), Or),
        };
        let operands = match operator {
            Operator::And | Operator::Or => Type::Bool,
            Operator::Equal | Operator::NotEqual => {
                let not = (operator == Operator::NotEqual).then(|| quote!(!));
                if let Some(test) =
                    self.enum_test(left, right).or_else(|| self.enum_test(right, left))
                {
                    return Rust::new(Binding::Prefix, quote!(#not #test));
                }
                match (self.types.of(left), self.types.of(right)) {
                    (Type::Value, Type::Value) => {
                        let left = self.lower(left, Type::Value).within(Binding::Atom);
                        let right = self.lower(right, Type::Value).within(Binding::Prefix);
                        return Rust::new(Binding::Prefix, quote!(#not #left.equals(&#right)));
                    }
                    (Type::Text, Type::Text | Type::Value) | (Type::Value, Type::Text) => {
                        Type::Text
                    }
                    _ => Type::Number,
                }
            }
            _ => Type::Number,
        };
        let left = self.lower(left, operands).within(binding);
        let right = self.lower(right, operands).right_of(binding);
        Rust::new(binding, quote!(#left #symbol #right))
    }

    fn divisor(&mut self, divisor: &Expr) -> Rust {
        let code = self.lower(divisor, Type::Number);
        let loses_sign = self.rules.unsigned_divisors && divisor.number().is_none();
        if loses_sign { Rust::atom(quote!(molang::math::abs(#code))) } else { code }
    }

    fn coalesce(&mut self, left: &Expr, right: &Expr) -> (Rust, Type) {
        let left = match &left.kind {
            ExprKind::Binary(Operator::Divide, dividend, divisor) => {
                let (dividend, divisor) =
                    (self.lower(dividend, Type::Number), self.divisor(divisor));
                quote!(molang::Value::quotient(#dividend, #divisor))
            }
            _ => self.lower(left, Type::Value).within(Binding::Atom),
        };
        let right = self.lower(right, Type::Value);
        (
            Rust::braces(quote!(if let Some(value) = #left.valid(cx) { value } else { #right })),
            Type::Value,
        )
    }

    fn arrow(&mut self, left: &Expr, right: &Expr, want: Type) -> (Rust, Type) {
        let left = self.lower(left, Type::Value).within(Binding::Atom);
        let entity = quote!(#left.entity(cx));
        match &right.kind {
            ExprKind::Query(name, arguments) => {
                self.query(name, arguments, right.at, Some(entity), want)
            }
            ExprKind::Read(place) => {
                let path = texts(&place.path);
                let read = quote!(|other| other.extra.variables.get(#path));
                (Rust::atom(quote!(#entity.map_or(molang::Value::Missing, #read))), Type::Value)
            }
            _ => unreachable!("the parser allows nothing else after `->`"),
        }
    }

    fn math(&mut self, function: MathFunction, arguments: &[Expr]) -> Rust {
        let arguments: Vec<_> = arguments.iter().map(|it| self.lower(it, Type::Number)).collect();
        let arguments = quote!(#(#arguments),*);
        match function {
            MathFunction::Pure(index) => {
                let name = ident(mobkiln_facts::math::FUNCTIONS[index].name);
                Rust::atom(quote!(molang::math::#name(#arguments)))
            }
            MathFunction::Ease(ease, curve) => {
                let (ease, curve) = (ident(&format!("{ease:?}")), ident(&format!("{curve:?}")));
                let shape = quote!(molang::math::Ease::#ease, molang::math::Curve::#curve);
                Rust::atom(quote!(molang::math::ease(#shape, #arguments)))
            }
            MathFunction::Random("random", _) => Rust::atom(quote!(cx.rng.between(#arguments))),
            MathFunction::Random("random_integer", _) => {
                Rust::atom(quote!(molang::random_integer(cx.rng, #arguments)))
            }
            MathFunction::Random(dice, _) => {
                self.counts_work = true;
                let dice = ident(dice);
                Rust::braces(quote!({ let dice = [#arguments]; work.#dice(cx.rng, dice) }))
            }
        }
    }
}
