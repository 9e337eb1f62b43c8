//! Block ids and states.

use std::fmt;
use std::ops::Range;

/// A block together with the values of its states, such as an open oak door facing north.
///
/// Vanilla states have fixed numbers and packs append theirs. Saves store names, not numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct BlockState(pub u16);

impl BlockState {
    /// Whether this is a state of `block`.
    #[inline]
    pub const fn is(self, block: BlockId) -> bool {
        self.0.wrapping_sub(block.first) < block.count
    }

    /// Whether this is air.
    #[inline]
    pub const fn is_air(self) -> bool {
        self.0 == Self::AIR.0
    }
}

/// A kind of block, such as the oak door: the run of its states, of which the first is the default.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId {
    first: u16,
    count: u16,
}

impl BlockId {
    /// The block that has `count` states from number `first`.
    pub const fn new(first: u16, count: u16) -> Self {
        Self { first, count }
    }

    /// Its default state.
    #[inline]
    pub const fn state(self) -> BlockState {
        BlockState(self.first)
    }

    /// The numbers of its states.
    pub const fn numbers(self) -> Range<u16> {
        self.first..self.first + self.count
    }

    /// Its first and last state number, as a run of a [`BlockMatch`].
    pub const fn run(self) -> (u16, u16) {
        (self.first, self.first + self.count - 1)
    }

    /// Each of its states.
    pub fn states(self) -> impl Iterator<Item = BlockState> {
        self.numbers().map(BlockState)
    }
}

impl From<BlockId> for BlockState {
    fn from(block: BlockId) -> Self {
        block.state()
    }
}

/// A test for blocks. Names, states and tags are resolved at build time into runs of state numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct BlockMatch {
    /// The first and last number of each run, in ascending order.
    pub runs: &'static [(u16, u16)],
}

impl BlockMatch {
    /// Whether `state` passes the test.
    #[inline]
    pub fn matches(&self, state: BlockState) -> bool {
        let run = self.runs.partition_point(|&(_, last)| last < state.0);
        self.runs.get(run).is_some_and(|&(first, _)| first <= state.0)
    }

    /// Whether `state` passes any of `tests`.
    #[inline]
    pub fn any(tests: &[Self], state: BlockState) -> bool {
        tests.iter().any(|test| test.matches(state))
    }
}

/// The value of one of a block's states.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StateValue<'a> {
    /// As in `open_bit`.
    Bool(bool),
    /// As in `growth`.
    Int(i32),
    /// As in `pillar_axis`.
    Text(&'a str),
}

impl<'a> StateValue<'a> {
    /// Reads a value as commands write it: a boolean, a number, or text with or without quotes.
    pub fn parse(text: &'a str) -> Self {
        let typed = text.parse().map(Self::Bool).or_else(|_| text.parse().map(Self::Int));
        typed.unwrap_or_else(|_| Self::Text(text.trim_matches('"')))
    }

    /// The number, with 0 and 1 for booleans.
    pub fn int(self) -> Option<i32> {
        match self {
            Self::Bool(value) => Some(value.into()),
            Self::Int(value) => Some(value),
            Self::Text(_) => None,
        }
    }

    /// Equality, where 0 and 1 also stand for booleans, as they do in older packs.
    pub fn means(self, other: StateValue<'_>) -> bool {
        self == other || (self.int().is_some() && self.int() == other.int())
    }
}

impl From<bool> for StateValue<'_> {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<i32> for StateValue<'_> {
    fn from(value: i32) -> Self {
        Self::Int(value)
    }
}

impl<'a> From<&'a str> for StateValue<'a> {
    fn from(value: &'a str) -> Self {
        Self::Text(value)
    }
}

impl fmt::Display for StateValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Text(value) => write!(f, "\"{value}\""),
        }
    }
}
