//! The syntax tree of a Molang expression. Names are in lower case.

use super::functions::MathFunction;

/// An expression or statement.
#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    /// What it is.
    pub kind: ExprKind,
    /// The byte offset in the source that a diagnostic points at.
    pub at: usize,
}

/// The forms of an [`Expr`].
#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    /// A number; `true` is 1 and `false` is 0.
    Number(f32),
    /// `'text'`.
    Text(String),
    /// `variable.a.b`, `temp.a` or `context.a`.
    Read(Place),
    /// `query.name(arguments)`, without the prefix.
    Query(String, Vec<Expr>),
    /// `math.name(arguments)`, with the right number of arguments.
    Math(MathFunction, Vec<Expr>),
    /// `!a`.
    Not(Box<Expr>),
    /// `-a`.
    Negate(Box<Expr>),
    /// `a + b` and the like.
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// `a ? b : c`. Where `: c` is left out, `c` is 0.
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    /// `entity->a`.
    Arrow(Box<Expr>, Box<Expr>),
    /// `array[index]`.
    Index(Box<Expr>, Box<Expr>),
    /// `place = value`, which gives the value.
    Assign(Place, Box<Expr>),
    /// Statements, which give 0.
    Block(Vec<Expr>),
    /// `loop(count, body)`.
    Loop(Box<Expr>, Box<Expr>),
    /// `for_each(place, array, body)`.
    ForEach(Place, Box<Expr>, Box<Expr>),
    /// `break`.
    Break,
    /// `continue`.
    Continue,
    /// `return a`.
    Return(Box<Expr>),
}

/// A variable, or a member of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Where it lives.
    pub scope: Scope,
    /// Its name, then the names of members. Never empty.
    pub path: Vec<String>,
}

/// How long a variable lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// As long as the entity.
    Variable,
    /// One evaluation.
    Temp,
    /// Supplied by the engine, and read-only.
    Context,
}

/// An operator between two expressions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `+`.
    Add,
    /// `-`.
    Subtract,
    /// `*`.
    Multiply,
    /// `/`.
    Divide,
    /// `<`.
    Less,
    /// `<=`.
    LessOrEqual,
    /// `>`.
    Greater,
    /// `>=`.
    GreaterOrEqual,
    /// `==`.
    Equal,
    /// `!=`.
    NotEqual,
    /// `&&`.
    And,
    /// `||`.
    Or,
    /// `??`.
    Coalesce,
}

impl Expr {
    /// The expressions directly inside this one, in source order.
    pub fn children(&self) -> Vec<&Expr> {
        use ExprKind::*;
        match &self.kind {
            Number(_) | Text(_) | Read(_) | Break | Continue => Vec::new(),
            Query(_, all) | Math(_, all) | Block(all) => all.iter().collect(),
            Not(a) | Negate(a) | Assign(_, a) | Return(a) => vec![a],
            Binary(_, a, b) | Arrow(a, b) | Index(a, b) | Loop(a, b) | ForEach(_, a, b) => {
                vec![a, b]
            }
            Conditional(a, b, c) => vec![a, b, c],
        }
    }

    pub(super) fn children_mut(&mut self) -> Vec<&mut Expr> {
        use ExprKind::*;
        match &mut self.kind {
            Number(_) | Text(_) | Read(_) | Break | Continue => Vec::new(),
            Query(_, all) | Math(_, all) | Block(all) => all.iter_mut().collect(),
            Not(a) | Negate(a) | Assign(_, a) | Return(a) => vec![a],
            Binary(_, a, b) | Arrow(a, b) | Index(a, b) | Loop(a, b) | ForEach(_, a, b) => {
                vec![a, b]
            }
            Conditional(a, b, c) => vec![a, b, c],
        }
    }

    /// Calls `visit` on this expression and on all inside it, outermost first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        self.children().into_iter().for_each(|child| child.walk(visit));
    }

    /// The number, if this is a literal one.
    pub fn number(&self) -> Option<f32> {
        match self.kind {
            ExprKind::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The string, if this is a literal one.
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Text(text) => Some(text),
            _ => None,
        }
    }
}
