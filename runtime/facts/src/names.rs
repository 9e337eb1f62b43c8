//! Interned names. Those that the engine itself uses come first, with fixed ids; packs append.

macro_rules! interned {
    ($(#[$doc:meta])* $id:ident { $($constant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u32);

        impl $id {
            /// The names with fixed ids, in id order.
            pub const FIXED: &'static [&'static str] = &[$($name),*];
            interned!(@constants 0; $($constant = $name,)*);

            /// The position in the table of names.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
    (@constants $next:expr;) => {};
    (@constants $next:expr; $constant:ident = $name:literal, $($rest:tt)*) => {
        #[doc = concat!("`", $name, "`")]
        pub const $constant: Self = Self($next);
        interned!(@constants $next + 1; $($rest)*);
    };
}

interned! {
    /// An entity's identifier, such as `minecraft:zombie`.
    EntityTypeId {
        PLAYER = "minecraft:player",
        ITEM = "minecraft:item",
        XP_ORB = "minecraft:xp_orb",
    }
}

interned! {
    /// An event's name.
    EventId {
        SPAWNED = "minecraft:entity_spawned",
        BORN = "minecraft:entity_born",
        TRANSFORMED = "minecraft:entity_transformed",
        ON_PRIME = "minecraft:on_prime",
    }
}

interned! {
    /// A name in `minecraft:type_family`.
    FamilyId {
        PLAYER = "player",
        MOB = "mob",
        MONSTER = "monster",
        INANIMATE = "inanimate",
        UNDEAD = "undead",
        ARTHROPOD = "arthropod",
        AQUATIC = "aquatic",
    }
}

interned! {
    /// An entity property's name.
    PropertyId {}
}

interned! {
    /// One of the values of an enum property.
    EnumValueId {}
}

impl FamilyId {
    /// How many bits of a spatial index mask stand for families.
    const MASK_BITS: u32 = 56;

    /// This family's bit in a spatial index mask. Families share bits, so a mask can only rule out.
    /// The fixed ones have their own, since they are so common that sharing would rule nobody out.
    #[inline]
    pub const fn mask(self) -> u64 {
        let own = Self::FIXED.len() as u32;
        1 << if self.0 < own { self.0 } else { own + (self.0 - own) % (Self::MASK_BITS - own) }
    }
}
