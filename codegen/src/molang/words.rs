//! Parses what starts with a name: keywords, variables, queries and math functions.

use mobkiln_facts::closest;

use super::Mistake;
use super::ast::{Expr, ExprKind, Place, Scope};
use super::functions::MathFunction;
use super::lexer::Token;
use super::parser::{Parsed, Parser, assignable};

/// How many names a variable's path may have, since reading and assigning recurse along it.
const MAX_PATH_NAMES: usize = 32;

const KEYWORDS: [&str; 8] =
    ["true", "false", "this", "return", "break", "continue", "loop", "for_each"];
const NAMESPACES: [&str; 5] = ["query", "variable", "temp", "context", "math"];

impl Parser<'_> {
    /// What follows the name `written`, which has been consumed.
    pub(super) fn named(&mut self, written: &str, at: usize) -> Parsed<ExprKind> {
        let name = written.to_ascii_lowercase();
        let Some((namespace, rest)) = name.split_once('.') else {
            return self.keyword(&name, at);
        };
        if rest.split('.').any(str::is_empty) {
            return Err(Mistake::new(at, format!("a name is missing after a dot in `{written}`")));
        }
        if rest.split('.').count() > MAX_PATH_NAMES {
            return Err(Mistake::new(at, format!("structs nest at most {MAX_PATH_NAMES} deep")));
        }
        let read = |scope| {
            Ok(ExprKind::Read(Place { scope, path: rest.split('.').map(str::to_owned).collect() }))
        };
        match namespace {
            "variable" | "v" => read(Scope::Variable),
            "temp" | "t" => read(Scope::Temp),
            "context" | "c" => read(Scope::Context),
            "query" | "q" => Ok(ExprKind::Query(rest.to_owned(), self.arguments()?)),
            "math" => self.math(rest, at),
            "array" | "geometry" | "material" | "texture" => {
                Err(Mistake::new(at, format!("`{namespace}.` names exist only in resource packs")))
            }
            _ => Err(Mistake::unknown(at, "namespace", namespace, closest(namespace, NAMESPACES))),
        }
    }

    fn keyword(&mut self, name: &str, at: usize) -> Parsed<ExprKind> {
        Ok(match name {
            "true" => ExprKind::Number(1.0),
            // `this` is the value that the expression will replace; a server starts them all at 0.
            "false" | "this" => ExprKind::Number(0.0),
            "return" => ExprKind::Return(self.expression()?.into()),
            "break" | "continue" if self.loops == 0 => {
                return Err(Mistake::new(at, format!("`{name}` is not inside a loop")));
            }
            "break" => ExprKind::Break,
            "continue" => ExprKind::Continue,
            "loop" => {
                self.require("(")?;
                ExprKind::Loop(self.expression()?.into(), self.loop_body()?.into())
            }
            "for_each" => {
                self.require("(")?;
                let place = assignable(self.expression()?)?;
                self.require(",")?;
                ExprKind::ForEach(place, self.expression()?.into(), self.loop_body()?.into())
            }
            _ => {
                let meant = match closest(name, KEYWORDS) {
                    Some(keyword) => keyword.to_owned(),
                    None if MathFunction::named(name).is_some() => format!("math.{name}"),
                    None if self.peek() == Token::Symbol("(") => format!("query.{name}"),
                    None => format!("query.{name}`, `variable.{name}` or `'{name}'"),
                };
                return Err(Mistake::unknown(at, "name", name, Some(&meant)));
            }
        })
    }

    fn loop_body(&mut self) -> Parsed {
        self.require(",")?;
        self.loops += 1;
        let body = self.expression()?;
        self.loops -= 1;
        self.require(")")?;
        Ok(body)
    }

    fn math(&mut self, name: &str, at: usize) -> Parsed<ExprKind> {
        let function = MathFunction::named(name).ok_or_else(|| {
            let meant = closest(name, MathFunction::names()).map(|name| format!("math.{name}"));
            Mistake::unknown(at, "function", &format!("math.{name}"), meant.as_deref())
        })?;
        let arguments = self.arguments()?;
        if arguments.len() != function.arity() {
            let arity = function.arity();
            return Err(Mistake::arity(
                at,
                &format!("math.{name}"),
                arity..=arity,
                arguments.len(),
            ));
        }
        Ok(ExprKind::Math(function, arguments))
    }

    fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        let mut arguments = Vec::new();
        if self.eat("(") && !self.eat(")") {
            arguments.push(self.expression()?);
            while self.eat(",") {
                arguments.push(self.expression()?);
            }
            self.require(")")?;
        }
        Ok(arguments)
    }
}
