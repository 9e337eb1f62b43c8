//! Arguments that are one of a fixed set of words.

use crate::{Cursor, Parse, Parsed};

/// A type whose values are written as words.
pub trait Keyword: Copy + 'static {
    /// What a message calls one.
    const WHAT: &'static str;
    /// Every spelling.
    const WORDS: &'static [(&'static str, Self)];
}

impl<K: Keyword> Parse for K {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        line.choose(K::WHAT, K::WORDS)
    }
}

impl Keyword for bool {
    const WHAT: &'static str = "boolean";
    const WORDS: &'static [(&'static str, Self)] = &[("true", true), ("false", false)];
}

/// Declares an enum that implements [`Keyword`].
macro_rules! keywords {
    ($(#[$doc:meta])* $type:ident $what:literal { $($variant:ident $word:literal $(| $alias:literal)*,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, crate::Bake)]
        pub enum $type {
            $(#[doc = concat!("`", $word, "`")] $variant,)*
        }

        impl crate::Keyword for $type {
            const WHAT: &'static str = $what;
            const WORDS: &'static [(&'static str, Self)] =
                &[$(($word, Self::$variant), $(($alias, Self::$variant),)*)*];
        }
    };
}
pub(crate) use keywords;
