//! `execute`, in its old and new forms.

use super::{Holders, TestForBlock, TestForBlocks};
use crate::keyword::keywords;
use crate::{
    Angle, Bake, Bounds, Command, Cursor, List, Oven, Parse, Parsed, Position, Selector, Text,
};

/// How many clauses one command may have, those of nested `execute`s included.
const MAX_CLAUSES: usize = 128;

/// `execute CLAUSE… [run COMMAND]`, `execute TARGETS POSITION [detect POSITION BLOCK DATA] COMMAND`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Execute {
    /// What changes or tests the origin. A nested `execute` adds its own.
    pub clauses: List<Clause>,
    /// What runs from each origin that is left; never another `execute`.
    pub command: Option<Inner>,
}

/// The command inside an `execute`.
#[derive(Clone, Debug, PartialEq)]
pub enum Inner {
    /// One that a parse owns.
    Parsed(Box<Command>),
    /// One that generated code borrows.
    Baked(&'static Command),
}

impl std::ops::Deref for Inner {
    type Target = Command;

    fn deref(&self) -> &Command {
        match self {
            Self::Parsed(command) => command,
            Self::Baked(command) => command,
        }
    }
}

impl Bake for Inner {
    fn bake(&self, oven: &mut Oven<'_>) {
        oven.sequence("cmd::Inner::Baked(&", [&**self as _], ")");
    }
}

/// One part of an `execute`.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum Clause {
    /// `as TARGETS`
    As(Selector),
    /// `at TARGETS`
    At(Selector),
    /// `in DIMENSION`
    In(Realm),
    /// `positioned POSITION`
    Positioned(Position),
    /// `positioned as TARGETS`
    PositionedAs(Selector),
    /// `rotated YAW PITCH`
    Rotated(Angle, Angle),
    /// `rotated as TARGETS`
    RotatedAs(Selector),
    /// `facing POSITION`
    Facing(Position),
    /// `facing entity TARGETS ANCHOR`
    FacingEntity(Selector, Anchor),
    /// `align AXES`, as x, y and z.
    Align([bool; 3]),
    /// `anchored ANCHOR`
    Anchored(Anchor),
    /// `if CONDITION`
    If(Condition),
    /// `unless CONDITION`
    Unless(Condition),
}

/// What `if` and `unless` test.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum Condition {
    /// `entity TARGETS`
    Entity(Selector),
    /// `block POSITION BLOCK [STATES]`
    Block(TestForBlock),
    /// `blocks FROM TO OTHER all|masked`
    Blocks(TestForBlocks),
    /// `score HOLDER OBJECTIVE matches [!]RANGE`, and whether it has the `!`.
    Score(Score, Bounds, bool),
    /// `score HOLDER OBJECTIVE OPERATOR HOLDER OBJECTIVE`: the first less the second is in range.
    Scores(Score, Bounds, Score),
}

/// A holder's score in an objective.
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Score(pub Holders, pub Text);

keywords! {
    /// A point of an entity.
    Anchor "anchor" {
        Eyes "eyes",
        Feet "feet",
    }
}

keywords! {
    /// A dimension.
    Realm "dimension" {
        Overworld "overworld" | "minecraft:overworld",
        Nether "nether" | "minecraft:nether",
        TheEnd "the_end" | "minecraft:the_end",
    }
}

type Reader<T> = fn(&mut Cursor<'_>) -> Parsed<T>;

const CLAUSES: &[(&str, Reader<Clause>)] = &[
    ("as", |line| line.next().map(Clause::As)),
    ("at", |line| line.next().map(Clause::At)),
    ("in", |line| line.next().map(Clause::In)),
    ("positioned", |line| match line.eat_word("as") {
        true => line.next().map(Clause::PositionedAs),
        false => line.next().map(Clause::Positioned),
    }),
    ("rotated", |line| match line.eat_word("as") {
        true => line.next().map(Clause::RotatedAs),
        false => Ok(Clause::Rotated(line.next()?, line.next()?)),
    }),
    ("facing", |line| match line.eat_word("entity") {
        true => Ok(Clause::FacingEntity(line.next()?, line.next()?)),
        false => line.next().map(Clause::Facing),
    }),
    ("align", |line| {
        let word = line.peek_word();
        let axes = ['x', 'y', 'z'].map(|axis| word.contains(axis));
        if word.is_empty() || axes.iter().filter(|&&it| it).count() != word.len() {
            return Err(line.expected("some of the axes `xyz`"));
        }
        line.take(word.len());
        Ok(Clause::Align(axes))
    }),
    ("anchored", |line| line.next().map(Clause::Anchored)),
    ("if", |line| line.next().map(Clause::If)),
    ("unless", |line| line.next().map(Clause::Unless)),
];

const CONDITIONS: &[(&str, Reader<Condition>)] = &[
    ("entity", |line| line.next().map(Condition::Entity)),
    ("block", |line| line.next().map(Condition::Block)),
    ("blocks", |line| line.next().map(Condition::Blocks)),
    ("score", |line| {
        let score = line.next()?;
        if line.eat_word("matches") {
            let is_negated = line.eat("!");
            return Ok(Condition::Score(score, line.next()?, is_negated));
        }
        let Bounds { min: low, max: high } = Bounds::ANY;
        let operators = [
            ("<=", low, 0.0),
            (">=", 0.0, high),
            ("<", low, -1.0),
            (">", 1.0, high),
            ("=", 0.0, 0.0),
        ];
        let found = operators.into_iter().find(|operator| line.eat(operator.0));
        let (_, min, max) = found.ok_or_else(|| line.expected("`matches` or a comparison"))?;
        Ok(Condition::Scores(score, Bounds { min, max }, line.next()?))
    }),
];

impl Parse for Score {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(Self(line.next()?, line.next()?))
    }
}

impl Parse for Condition {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        line.choose("condition", CONDITIONS)?(line)
    }
}

impl Parse for Execute {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let mut clauses = Vec::new();
        let command = loop {
            if !read_clauses(line, &mut clauses)? {
                break None;
            }
            line.eat("/");
            if !line.eat_word("execute") {
                break Some(Inner::Parsed(Box::new(line.next()?)));
            }
        };
        Ok(Self { clauses: clauses.into(), command })
    }
}

/// Reads the clauses of one `execute`, and says whether a command follows.
fn read_clauses(line: &mut Cursor<'_>, clauses: &mut Vec<Clause>) -> Parsed<bool> {
    let first = clauses.len();
    loop {
        if clauses.len() > MAX_CLAUSES {
            return Err(line.error(format!("`execute` takes at most {MAX_CLAUSES} clauses")));
        }
        if let Some(read) = line.eat_choice(CLAUSES) {
            clauses.push(read(line)?);
        } else if line.eat_word("run") {
            return Ok(true);
        } else if line.is_done()
            && matches!(clauses[first..], [.., Clause::If(_) | Clause::Unless(_)])
        {
            return Ok(false);
        } else if clauses.len() == first && sees_old_form(line) {
            clauses.extend([Clause::As(line.next()?), Clause::At(Selector::THIS)]);
            let position = line.next()?;
            clauses.extend((position != Position::HERE).then_some(Clause::Positioned(position)));
            if line.eat_word("detect") {
                clauses.push(Clause::If(Condition::Block(line.next()?)));
            }
            return Ok(true);
        } else {
            return Err(line.not_among("clause", CLAUSES.iter().map(|it| it.0).chain(["run"])));
        }
    }
}

/// Whether a selector is next, or a player's name and a coordinate.
fn sees_old_form(line: &Cursor<'_>) -> bool {
    let after_name = line.rest()[line.peek_word().len()..].trim_start();
    line.rest().starts_with(['@', '"'])
        || after_name.starts_with(|next: char| next.is_ascii_digit() || "~^-".contains(next))
}
