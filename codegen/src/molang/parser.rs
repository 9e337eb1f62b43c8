//! Parses Molang's statements and operators.

use super::ast::{Expr, ExprKind, Operator, Scope};
use super::lexer::{self, Token};
use super::{Mistake, Rules};

/// How deep brackets, blocks and calls may nest.
const MAX_NESTING: usize = 64;
/// How deep the tree may grow, counting chains such as `a || b || c`, so that no later pass and
/// no Rust compiler runs out of stack.
const MAX_DEPTH: usize = 320;

/// Binding strengths, loosest first. Those above are in [`Parser::operator`].
const ASSIGNMENT: u8 = 0;
const COALESCE: u8 = 1;
const CONDITIONAL: u8 = 2;
const UNARY: u8 = 9;

pub(super) type Parsed<T = Expr> = Result<T, Mistake>;

/// Parses `source`. If it has a `;`, the result is a block.
pub fn parse(source: &str, rules: Rules) -> Parsed {
    let tokens = lexer::tokens(source)?;
    let mut parser = Parser { tokens, next: 0, rules, nesting: 0, depth: 0, loops: 0 };
    let (mut statements, separated) = parser.statements()?;
    if parser.peek() != Token::End {
        return Err(parser.expected("an operator or the end"));
    }
    let whole = match statements.len() {
        0 if !separated => Expr { kind: ExprKind::Number(0.0), at: 0 },
        1 if !separated => statements.remove(0),
        _ => Expr { kind: ExprKind::Block(statements), at: 0 },
    };
    check_depth(&whole, 0)?;
    Ok(whole)
}

fn check_depth(expr: &Expr, depth: usize) -> Parsed<()> {
    if depth > MAX_DEPTH {
        return Err(too_long(expr.at));
    }
    expr.children().into_iter().try_for_each(|child| check_depth(child, depth + 1))
}

fn too_long(at: usize) -> Mistake {
    Mistake::new(at, format!("more than {MAX_DEPTH} operators are chained; split the expression"))
}

pub(super) struct Parser<'a> {
    tokens: Vec<(Token<'a>, usize)>,
    next: usize,
    rules: Rules,
    nesting: usize,
    /// Operators in the chains that are still open.
    depth: usize,
    /// Loop bodies that are open.
    pub(super) loops: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    pub(super) fn at(&self) -> usize {
        self.tokens[self.next].1
    }

    pub(super) fn eat(&mut self, symbol: &'static str) -> bool {
        let found = self.peek() == Token::Symbol(symbol);
        self.next += usize::from(found);
        found
    }

    pub(super) fn require(&mut self, symbol: &'static str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    fn expected(&self, what: &str) -> Mistake {
        let message = match self.peek() {
            Token::End => format!("expected {what}, but the expression ends"),
            Token::Symbol("(") => "an operator is missing before `(`".to_owned(),
            Token::Symbol(found) => format!("expected {what}, found `{found}`"),
            Token::Name(name) => format!("an operator or `;` is missing before `{name}`"),
            Token::Number(number) => format!("an operator is missing before `{number}`"),
            Token::Text(_) => "an operator is missing before this string".to_owned(),
        };
        Mistake::new(self.at(), message)
    }

    /// The statements up to a `}` or the end, and whether there was a `;`.
    fn statements(&mut self) -> Parsed<(Vec<Expr>, bool)> {
        let (mut statements, mut separated) = (Vec::new(), false);
        while !matches!(self.peek(), Token::End | Token::Symbol("}")) {
            if self.peek() != Token::Symbol(";") {
                statements.push(self.expression()?);
            }
            if !self.eat(";") {
                break;
            }
            separated = true;
        }
        Ok((statements, separated))
    }

    pub(super) fn expression(&mut self) -> Parsed {
        self.nested(ASSIGNMENT)
    }

    fn nested(&mut self, loosest: u8) -> Parsed {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(Mistake::new(self.at(), format!("nested more than {MAX_NESTING} deep")));
        }
        let expr = self.chain(loosest)?;
        self.nesting -= 1;
        Ok(expr)
    }

    fn lengthen_chain(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(too_long(self.at())) } else { Ok(()) }
    }

    /// An operand, and the operators after it that bind at least as tightly as `loosest`.
    fn chain(&mut self, loosest: u8) -> Parsed {
        let outer_depth = self.depth;
        let mut left = self.unary()?;
        loop {
            let at = self.at();
            let kind = match self.operator() {
                Some((operator, strength)) if strength >= loosest => {
                    self.next += 1;
                    self.lengthen_chain()?;
                    ExprKind::Binary(operator, left.into(), self.chain(strength + 1)?.into())
                }
                _ if loosest <= CONDITIONAL && self.eat("?") => {
                    // The condition's operators are beside the branches, not above them.
                    if !self.rules.conditionals_group_left {
                        self.depth = outer_depth;
                    }
                    self.conditional(left)?
                }
                _ if loosest == ASSIGNMENT && self.eat("=") => {
                    ExprKind::Assign(assignable(left)?, self.expression()?.into())
                }
                _ => break,
            };
            left = Expr { kind, at };
        }
        self.depth = outer_depth;
        Ok(left)
    }

    fn conditional(&mut self, condition: Expr) -> Parsed<ExprKind> {
        self.lengthen_chain()?;
        let then = self.expression()?;
        let otherwise = if self.eat(":") {
            self.chain(CONDITIONAL + u8::from(self.rules.conditionals_group_left))?
        } else {
            Expr { kind: ExprKind::Number(0.0), at: self.at() }
        };
        // `a ? v.x = 1 : v.x = 2` can only mean an assignment in each branch.
        let otherwise = if matches!(otherwise.kind, ExprKind::Read(_)) && self.eat("=") {
            let at = otherwise.at;
            Expr { kind: ExprKind::Assign(assignable(otherwise)?, self.expression()?.into()), at }
        } else {
            otherwise
        };
        Ok(ExprKind::Conditional(condition.into(), then.into(), otherwise.into()))
    }

    fn operator(&self) -> Option<(Operator, u8)> {
        let Token::Symbol(symbol) = self.peek() else { return None };
        let (or, and, equality) = if self.rules.old_precedence { (4, 3, 6) } else { (3, 4, 5) };
        Some(match symbol {
            "??" => (Operator::Coalesce, COALESCE),
            "||" => (Operator::Or, or),
            "&&" => (Operator::And, and),
            "==" => (Operator::Equal, equality),
            "!=" => (Operator::NotEqual, equality),
            "<" => (Operator::Less, 6),
            "<=" => (Operator::LessOrEqual, 6),
            ">" => (Operator::Greater, 6),
            ">=" => (Operator::GreaterOrEqual, 6),
            "+" => (Operator::Add, 7),
            "-" => (Operator::Subtract, 7),
            "*" => (Operator::Multiply, 8),
            "/" => (Operator::Divide, 8),
            _ => return None,
        })
    }

    fn unary(&mut self) -> Parsed {
        let at = self.at();
        if self.eat("!") {
            Ok(Expr { kind: ExprKind::Not(self.nested(UNARY)?.into()), at })
        } else if self.eat("-") {
            Ok(Expr { kind: ExprKind::Negate(self.nested(UNARY)?.into()), at })
        } else if self.eat("+") {
            self.nested(UNARY)
        } else {
            self.postfix()
        }
    }

    fn postfix(&mut self) -> Parsed {
        let mut left = self.operand()?;
        loop {
            let at = self.at();
            let kind = if self.eat("->") {
                let right = self.operand()?;
                match &right.kind {
                    ExprKind::Query(..) => {}
                    ExprKind::Read(place) if place.scope == Scope::Variable => {}
                    _ => {
                        return Err(Mistake::new(
                            right.at,
                            "only a query or `variable.` can follow `->`",
                        ));
                    }
                }
                ExprKind::Arrow(left.into(), right.into())
            } else if self.eat("[") {
                let index = self.expression()?;
                self.require("]")?;
                ExprKind::Index(left.into(), index.into())
            } else {
                return Ok(left);
            };
            self.lengthen_chain()?;
            left = Expr { kind, at };
        }
    }

    fn operand(&mut self) -> Parsed {
        let (token, at) = self.tokens[self.next];
        if !matches!(
            token,
            Token::Number(_) | Token::Text(_) | Token::Name(_) | Token::Symbol("(" | "{")
        ) {
            return Err(self.expected("a value"));
        }
        self.next += 1;
        let kind = match token {
            Token::Number(number) => ExprKind::Number(number),
            Token::Text(text) => ExprKind::Text(text.to_owned()),
            Token::Name(name) => self.named(name, at)?,
            Token::Symbol("(") => {
                let inner = self.expression()?;
                self.require(")")?;
                return Ok(inner);
            }
            _ => {
                let (statements, _) = self.statements()?;
                self.require("}")?;
                ExprKind::Block(statements)
            }
        };
        Ok(Expr { kind, at })
    }
}

pub(super) fn assignable(target: Expr) -> Parsed<super::Place> {
    let problem = match target.kind {
        ExprKind::Read(place) if place.scope != Scope::Context => return Ok(place),
        ExprKind::Read(_) => "`context` variables are read-only",
        ExprKind::Arrow(..) => "another entity's variables are read-only",
        _ => "only a variable can be assigned to; to compare, write `==`",
    };
    Err(Mistake::new(target.at, problem))
}
