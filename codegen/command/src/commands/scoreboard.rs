//! The `scoreboard` command.

use crate::{Bake, Bounds, Cursor, Parse, Parsed, Selector, Text};

/// `scoreboard objectives|players …`. Objectives are named by text.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum Scoreboard {
    /// `objectives add OBJECTIVE dummy [TITLE]`
    AddObjective(Text),
    /// `objectives remove OBJECTIVE`
    RemoveObjective(Text),
    /// `objectives list`
    ListObjectives,
    /// `objectives setdisplay SLOT [OBJECTIVE] [ORDER]`, which concerns only clients.
    Display(Option<Text>),
    /// `players list [HOLDERS]`
    List(Holders),
    /// `players reset HOLDERS [OBJECTIVE]`
    Reset(Holders, Option<Text>),
    /// `players test HOLDERS OBJECTIVE MIN [MAX]`
    Test(Holders, Text, Bounds),
    /// `players set|add|remove|random|operation HOLDERS OBJECTIVE …`
    Change(Holders, Text, Operation, Operand),
}

/// Who has scores.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum Holders {
    /// `*`: all that have any score.
    Tracked,
    /// The player of this name, or else a made-up one.
    Named(Text),
    /// Entities.
    Selected(Selector),
}

/// How a score changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Bake)]
pub enum Operation {
    /// `=`
    Assign,
    /// `+=`
    Add,
    /// `-=`
    Subtract,
    /// `*=`
    Multiply,
    /// `/=`
    Divide,
    /// `%=`
    Remainder,
    /// `<`
    Min,
    /// `>`
    Max,
    /// `><`
    Swap,
}

/// The right side of an [`Operation`].
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum Operand {
    /// A number.
    Constant(i32),
    /// A number between two, both included.
    Random(i32, i32),
    /// Each of these holders' scores in an objective.
    Scores(Holders, Text),
}

impl Parse for Holders {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        if line.rest().starts_with('@') {
            return line.next().map(Self::Selected);
        }
        if line.eat_word("*") { Ok(Self::Tracked) } else { line.next().map(Self::Named) }
    }
}

impl Parse for Operation {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        use Operation::*;
        let symbols = ["=", "+=", "-=", "*=", "/=", "%=", "><", "<", ">"].into_iter();
        let operations = [Assign, Add, Subtract, Multiply, Divide, Remainder, Swap, Min, Max];
        let found = symbols.zip(operations).find(|(symbol, _)| line.eat(symbol));
        found.map(|it| it.1).ok_or_else(|| line.expected("an operator such as `=` or `+=`"))
    }
}

type Reader = fn(&mut Cursor<'_>) -> Parsed<Scoreboard>;

const OBJECTIVES: &[(&str, Reader)] = &[
    ("add", |line| {
        let objective = line.next()?;
        line.require_word("dummy")?;
        line.optional::<Text>()?;
        Ok(Scoreboard::AddObjective(objective))
    }),
    ("remove", |line| line.next().map(Scoreboard::RemoveObjective)),
    ("list", |_| Ok(Scoreboard::ListObjectives)),
    ("setdisplay", |line| {
        line.choose("slot", &[("list", ()), ("sidebar", ()), ("belowname", ())])?;
        let objective = line.optional()?;
        line.eat_choice(&[("ascending", ()), ("descending", ())]);
        Ok(Scoreboard::Display(objective))
    }),
];

const PLAYERS: &[(&str, Reader)] = &[
    ("list", |line| Ok(Scoreboard::List(line.optional()?.unwrap_or(Holders::Tracked)))),
    ("reset", |line| Ok(Scoreboard::Reset(line.next()?, line.optional()?))),
    ("test", |line| {
        let (holders, objective) = (line.next()?, line.next()?);
        let end = |line: &mut Cursor<'_>, open| match line.eat("*") {
            true => Ok(open),
            false => line.next::<i32>().map(f64::from),
        };
        let min = end(line, Bounds::ANY.min)?;
        let max = if line.is_done() { Bounds::ANY.max } else { end(line, Bounds::ANY.max)? };
        Ok(Scoreboard::Test(holders, objective, Bounds { min, max }))
    }),
    ("set", |line| by_constant(line, Operation::Assign)),
    ("add", |line| by_constant(line, Operation::Add)),
    ("remove", |line| by_constant(line, Operation::Subtract)),
    ("random", |line| {
        let (holders, objective, min) = (line.next()?, line.next()?, line.next()?);
        let operand = Operand::Random(min, line.integer("the maximum", min..=i32::MAX)?);
        Ok(Scoreboard::Change(holders, objective, Operation::Assign, operand))
    }),
    ("operation", |line| {
        let (holders, objective, operation) = (line.next()?, line.next()?, line.next()?);
        let operand = Operand::Scores(line.next()?, line.next()?);
        Ok(Scoreboard::Change(holders, objective, operation, operand))
    }),
];

fn by_constant(line: &mut Cursor<'_>, operation: Operation) -> Parsed<Scoreboard> {
    Ok(Scoreboard::Change(line.next()?, line.next()?, operation, Operand::Constant(line.next()?)))
}

impl Parse for Scoreboard {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let actions =
            line.choose("category", &[("objectives", OBJECTIVES), ("players", PLAYERS)])?;
        line.choose("action", actions)?(line)
    }
}
