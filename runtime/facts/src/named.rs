//! Enums whose variants have a name in packs and a row of facts.

/// Declares an enum with `ALL`, `name` and `from_name`, and optionally a table behind `facts`.
macro_rules! named_enum {
    ($(#[$doc:meta])* $type:ident { $($variant:ident $name:literal $(| $alias:literal)*,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl $type {
            /// Every value, in order, so `ALL[value as usize] == value`.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name that packs and commands use, without a namespace.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// Reads a name in any letter case, with or without `minecraft:`.
            pub fn from_name(name: &str) -> Option<Self> {
                let name = name.to_ascii_lowercase();
                match crate::short_name(&name) {
                    $($name $(| $alias)* => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
    ($(#[$doc:meta])* $type:ident: $facts:ty { $($variant:ident $name:literal $(| $alias:literal)* => $row:expr,)* }) => {
        named_enum! { $(#[$doc])* $type { $($variant $name $(| $alias)*,)* } }

        impl $type {
            /// What the game knows about it.
            #[inline]
            pub const fn facts(self) -> &'static $facts {
                static TABLE: &[$facts] = &[$($row),*];
                &TABLE[self as usize]
            }
        }
    };
}

pub(crate) use named_enum;
