//! Writes a parsed command as the Rust expression of a `static`.

use std::fmt::Write;

use mobkiln_facts::{
    BlockState, Effect, Enchantment, EntityTypeId, EnumValueId, EventId, FamilyId, ItemId,
    PropertyId,
};

use crate::commands::{FunctionId, LootTable};
use crate::{Bounds, Command, Coordinate, List, NameKind, Position, Selector, Text};

/// The Rust for `command`, in which `cmd` is [`baked`](crate::baked). `constant` writes an id.
pub fn bake(command: &Command, constant: &dyn Fn(NameKind, u32) -> String) -> String {
    let mut oven = Oven { code: String::new(), constant };
    command.bake(&mut oven);
    oven.code
}

/// A value that can be written as Rust.
pub(crate) trait Bake {
    fn bake(&self, oven: &mut Oven<'_>);
}

/// The Rust written so far.
pub(crate) struct Oven<'a> {
    code: String,
    constant: &'a dyn Fn(NameKind, u32) -> String,
}

impl Oven<'_> {
    pub fn write(&mut self, code: impl std::fmt::Display) {
        // Writing to a `String` cannot fail.
        let _ = write!(self.code, "{code}");
    }

    /// A struct or a variant. The fields of a tuple have empty keys.
    pub fn record(&mut self, path: &str, fields: &[(&str, &dyn Bake)]) {
        self.write(format_args!("cmd::{path}"));
        match fields.first() {
            None => {}
            Some(("", _)) => self.sequence("(", fields.iter().map(|field| field.1), ")"),
            Some(_) => {
                self.write('{');
                for (key, value) in fields {
                    self.write(format_args!("{key}: "));
                    self.sequence("", [*value], ",");
                }
                self.write('}');
            }
        }
    }

    pub fn sequence<'v>(
        &mut self,
        open: &str,
        values: impl IntoIterator<Item = &'v dyn Bake>,
        close: &str,
    ) {
        self.write(open);
        for (position, value) in values.into_iter().enumerate() {
            self.write(if position == 0 { "" } else { ", " });
            value.bake(self);
        }
        self.write(close);
    }
}

macro_rules! written_as {
    ($it:ident, $oven:ident; $($($type:ty),* => $code:expr;)*) => {$($(
        impl Bake for $type {
            fn bake(&self, $oven: &mut Oven<'_>) {
                let $it = self;
                let code = $code;
                $oven.write(code);
            }
        }
    )*)*};
}

written_as! {
    it, oven;
    bool, u8, u16, u32, i32, f32, &'static str => format!("{it:?}");
    f64 => match *it {
        f64::INFINITY => "f64::INFINITY".to_owned(),
        f64::NEG_INFINITY => "f64::NEG_INFINITY".to_owned(),
        finite => format!("{finite:?}"),
    };
    Text => format!("cmd::Borrowed({it:?})");
    Effect => format!("Effect::{it:?}");
    Enchantment => format!("Enchantment::{it:?}");
    BlockState => format!("BlockState({})", it.0);
    ItemId => (oven.constant)(NameKind::Item, it.0);
    EntityTypeId => match *it {
        crate::UNDEFINED_ENTITY => "cmd::UNDEFINED_ENTITY".to_owned(),
        id => (oven.constant)(NameKind::Entity, id.0),
    };
    EventId => (oven.constant)(NameKind::Event, it.0);
    FamilyId => (oven.constant)(NameKind::Family, it.0);
    PropertyId => (oven.constant)(NameKind::Property, it.0);
    EnumValueId => (oven.constant)(NameKind::EnumValue, it.0);
    FunctionId => (oven.constant)(NameKind::Function, it.0);
    LootTable => format!("cmd::LootTable({}.0)", (oven.constant)(NameKind::LootTable, it.0));
}

impl<T: Bake> Bake for Option<T> {
    fn bake(&self, oven: &mut Oven<'_>) {
        match self {
            Some(value) => oven.sequence("Some(", [value as _], ")"),
            None => oven.write("None"),
        }
    }
}

impl<A: Bake, B: Bake> Bake for (A, B) {
    fn bake(&self, oven: &mut Oven<'_>) {
        oven.sequence("(", [&self.0 as _, &self.1 as _], ")");
    }
}

impl<T: Bake, const N: usize> Bake for [T; N] {
    fn bake(&self, oven: &mut Oven<'_>) {
        oven.sequence("[", self.iter().map(|item| item as _), "]");
    }
}

impl<T: Bake + Clone> Bake for List<T> {
    fn bake(&self, oven: &mut Oven<'_>) {
        oven.sequence("cmd::Borrowed(&[", self.iter().map(|item| item as _), "])");
    }
}

impl Bake for Bounds {
    fn bake(&self, oven: &mut Oven<'_>) {
        match *self {
            Self::ANY => oven.record("Bounds::ANY", &[]),
            Self::SOME => oven.record("Bounds::SOME", &[]),
            _ => oven.record("Bounds", &[("min", &self.min), ("max", &self.max)]),
        }
    }
}

impl Bake for Position {
    fn bake(&self, oven: &mut Oven<'_>) {
        match self {
            _ if *self == Self::HERE => oven.record("Position::HERE", &[]),
            Self::World(coordinates) => oven.record("Position::World", &[("", coordinates)]),
            Self::Local(offsets) => oven.record("Position::Local", &[("", offsets)]),
        }
    }
}

impl Bake for Selector {
    fn bake(&self, oven: &mut Oven<'_>) {
        let Self { base, origin, distance, volume, count, tests } = self;
        let origin: &dyn Bake =
            if *origin == Coordinate::HERE { &Constant("Coordinate::HERE") } else { origin };
        let fields: [(_, &dyn Bake); 6] = [
            ("base", base),
            ("origin", origin),
            ("distance", distance),
            ("volume", volume),
            ("count", count),
            ("tests", tests),
        ];
        if *self == Self::THIS {
            oven.record("Selector::THIS", &[])
        } else {
            oven.record("Selector", &fields)
        }
    }
}

/// The path of a constant that stands for a common value.
struct Constant(&'static str);

impl Bake for Constant {
    fn bake(&self, oven: &mut Oven<'_>) {
        oven.record(self.0, &[]);
    }
}
