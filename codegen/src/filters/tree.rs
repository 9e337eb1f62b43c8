//! A filter as the pack wrote it, with its names resolved.

use std::cmp::Ordering;

use proc_macro2::TokenStream;

use super::signature::Signature;
use crate::interner::Interned;
use crate::schema::Enum;

/// A subject, as the name of its variant in the runtime: `This`, `Other`…
pub(super) type Subject<'a> = &'a str;

pub(super) enum Tree<'a> {
    Test(Box<Test<'a>>),
    /// Passes if the subject is there: all that is left of `!=` with a name that nothing has.
    Present(Subject<'a>),
    All(Vec<Self>),
    Any(Vec<Self>),
    NoneOf(Vec<Self>),
}

impl Tree<'_> {
    pub const NEVER: Self = Self::Any(Vec::new());
    pub const ALWAYS: Self = Self::All(Vec::new());

    pub fn children(&self) -> &[Self] {
        match self {
            Self::Test(_) | Self::Present(_) => &[],
            Self::All(children) | Self::Any(children) | Self::NoneOf(children) => children,
        }
    }

    /// Whether evaluating it may draw from the random stream.
    pub fn is_random(&self) -> bool {
        match self {
            Self::Test(test) => test.signature.is_random(),
            _ => self.children().iter().any(Self::is_random),
        }
    }

    /// Adds the line of each test, in the order they are written.
    pub fn collect_lines(&self, lines: &mut Vec<u32>) {
        match self {
            Self::Test(test) => lines.push(test.line),
            _ => self.children().iter().for_each(|child| child.collect_lines(lines)),
        }
    }
}

pub(super) struct Test<'a> {
    pub signature: Signature<'a>,
    pub subject: Subject<'a>,
    pub operator: Operator,
    pub domain: Option<Argument<'a>>,
    pub value: Argument<'a>,
    /// The test in words, for people.
    pub text: String,
    pub line: u32,
}

/// A test's domain or value.
pub(super) struct Argument<'a> {
    pub tokens: TokenStream,
    /// Equal for arguments that mean the same. For a [`Known::Pattern`], it is that pattern.
    pub identity: String,
    pub known: Known<'a>,
}

/// What the optimiser knows about an [`Argument`].
pub(super) enum Known<'a> {
    Bool(bool),
    Family(Interned),
    /// One of an enum's variants, by position.
    Variant(&'a Enum, usize),
    /// A constant that can stand in a pattern.
    Pattern,
    Nothing,
}

/// Named as in the runtime.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Operator {
    /// Every way to write one. The first of each is also Rust's.
    pub const SPELLINGS: &[(&str, Self)] = &[
        ("==", Self::Equal),
        ("!=", Self::NotEqual),
        ("<", Self::Less),
        ("<=", Self::LessOrEqual),
        (">", Self::Greater),
        (">=", Self::GreaterOrEqual),
        ("=", Self::Equal),
        ("equals", Self::Equal),
        ("<>", Self::NotEqual),
        ("not", Self::NotEqual),
    ];

    pub fn symbol(self) -> &'static str {
        Self::SPELLINGS[self as usize].0
    }

    /// Whether it passes for a measure that compares so with the value.
    pub fn accepts(self, ordering: Ordering) -> bool {
        match self {
            Self::Equal => ordering.is_eq(),
            Self::NotEqual => ordering.is_ne(),
            Self::Less => ordering.is_lt(),
            Self::LessOrEqual => ordering.is_le(),
            Self::Greater => ordering.is_gt(),
            Self::GreaterOrEqual => ordering.is_ge(),
        }
    }
}
