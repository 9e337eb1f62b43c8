//! The kinds of mistake.

use std::fmt;

use heck::ToKebabCase;
use serde::{Serialize, Serializer};

macro_rules! codes {
    ($($(#[doc = $doc:literal])+ $name:ident,)*) => {
        /// The stable name of a kind of mistake. These comments become `docs/diagnostics.md`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Code {
            $($(#[doc = $doc])+ $name,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// What the code means, and what mobkiln does about it.
            pub fn explanation(self) -> &'static str {
                match self {
                    $(Self::$name => concat!($($doc),+).trim_ascii(),)*
                }
            }
        }
    };
}

codes! {
    // Files.
    /// A file or folder cannot be read, or a file is not text.
    Unreadable,
    /// A path holds no behavior pack.
    NoPack,
    /// A file is not JSON. Comments and trailing commas are allowed.
    Syntax,
    /// A file uses JSON5 that the game does not read: single quotes, bare keys, hexadecimal, `+1`, `.5` or an unusual escape or space.
    Json5Syntax,
    /// A file is in the game's compiled MCB form. Use its JSON source.
    Compiled,
    /// A file is larger, deeper or has more of something than mobkiln's limits allow.
    Limit,
    /// An object has the same key twice. The later value is used.
    DuplicateKey,
    /// Two files of one pack define the same identifier. The later path is used.
    DuplicateIdentifier,
    /// A file does not hold the kind of definition that its folder is for. It is skipped.
    StrayFile,
    /// A definition has no identifier, so it cannot be loaded.
    MissingIdentifier,
    /// A file replaces one of another add-on, which is then not used at all. Listing that pack under the manifest's `dependencies` says that this is meant.
    HiddenFile,
    /// A pack has scripts. They are not run, so whatever they do is missing.
    ScriptsNotRun,
    /// Mojang's pack is not on the stack, so names that may be its own were not checked. This is said once, at the first.
    VanillaNotChecked,
    /// The game does not take this name or shape at the file's `format_version`, or has no such format. mobkiln reads it anyway.
    WrongVersion,

    // Values.
    /// A key means nothing in this place. It is ignored.
    UnknownField,
    /// A required key is absent. Whatever needs it is left out.
    MissingField,
    /// A value has the wrong type. The default is used.
    WrongType,
    /// A value is not one of those allowed here. The default is used.
    UnknownValue,
    /// A number is outside its allowed range, and is clamped; or a range's ends are reversed.
    OutOfRange,

    // Entities.
    /// No component or goal has this name. It is ignored.
    UnknownComponent,
    /// No pack in the stack defines this entity.
    UnknownEntity,
    /// The entity has no component group of this name. The reference is ignored.
    UnknownGroup,
    /// The entity has no event of this name. Firing it does nothing.
    UnknownEvent,
    /// The entity has no property of this name.
    UnknownProperty,
    /// A property's declaration contradicts itself or breaks one of the game's limits.
    InvalidProperty,
    /// A goal or component needs another component, which neither the base nor any group has. It does nothing.
    MissingComponent,

    // Filters and events.
    /// The game has no filter test of this name. Unless the reference lists it, it never passes.
    UnknownTest,
    /// The enum property does not list this value. Setting it is ignored, and a test never finds it.
    UnknownEnumValue,
    /// A filter or a spawn condition can never pass.
    ImpossibleFilter,
    /// The game ignores this filter at the file's `format_version`, and so does mobkiln.
    IgnoredFilter,
    /// No entity in the stack is in this family, so a test for it never passes.
    UnknownFamily,
    /// An event always triggers itself again, directly or through others. The chain is cut off at depth 64.
    EndlessEvent,

    // Molang.
    /// An expression does not parse. It gives 0.
    MolangSyntax,
    /// A string stands where a number is needed, or a query has the wrong arguments. That part gives 0.
    MolangType,
    /// The game has no query or context variable of this name. It gives 0.
    UnknownQuery,
    /// The game has this query, but mobkiln does not answer it. It gives 0.
    UnsimulatedQuery,

    // Items, loot and trades.
    /// Neither the game nor any pack in the stack has this item. It is never given or matched.
    UnknownItem,
    /// No status effect has this name. It is left out.
    UnknownEffect,
    /// No enchantment has this name. It is left out.
    UnknownEnchantment,
    /// The Molang that selects items by their tags is malformed, or asks about something else. It matches nothing.
    InvalidTagQuery,
    /// No pack in the stack has this loot or trade table. It counts as empty.
    UnknownTable,
    /// No loot function has this name. It is ignored.
    UnknownLootFunction,
    /// No loot condition has this name. It is ignored.
    UnknownLootCondition,
    /// A loot table rolls itself, directly or through others. The entry that closes the cycle gives nothing.
    LootCycle,

    // Profiles, traits and genes.
    /// A profile has no valid `identity.mob_id`. It is skipped.
    InvalidMobId,
    /// No pack in the stack has this archetype.
    UnknownArchetype,
    /// An archetype includes itself, directly or through others.
    ArchetypeCycle,
    /// No pack in the stack has this trait, gene or variant, or no trait has this pool. It is left out.
    UnknownTrait,
    /// A trait grants, requires or replaces itself, directly or through others.
    TraitCycle,
    /// An aura has no `max_targets`.
    UncappedAura,
    /// A trait does nothing that a player could notice. It is in force all the same.
    ImperceptibleTrait,
    /// A condition names a source that does not exist, or cannot be read. Its trait is never in force.
    UnknownCondition,
    /// This part of a profile, trait or variant is valid, but does nothing in the simulation.
    NotSimulated,
    /// The field is valid in the game, but has no effect in mobkiln. Mojang's own pack is exempt.
    UnsimulatedField,
    /// `mobkilnc flatten` leaves this out, because the game has nothing like it or mobkiln does not read it; or its Molang may mean something else in the flattened pack.
    NotFlattened,

    // Blocks, biomes and spawn rules.
    /// No block has this name. A test for it matches nothing.
    UnknownBlock,
    /// The block has no such state, or the state no such value. A test for it matches nothing.
    UnknownBlockState,
    /// Molang about a block's tags or states cannot be answered. It holds for no block.
    BlockCondition,
    /// No biome in the stack has this tag.
    UnknownBiomeTag,

    // Commands and animations.
    /// A command does not parse, or is one that a pack may not run. It is left out.
    InvalidCommand,
    /// No pack in the stack has this function. Calling it does nothing.
    UnknownFunction,
    /// The controller has no state of this name. A transition to it is left out; in place of the initial state, the first is used.
    UnknownState,
    /// No pack defines this animation or controller, the entity has no such short name, or a controller plays itself. It is left out.
    UnknownAnimation,
}

impl Code {
    /// The code that is written `name`, such as `unknown-field`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|code| code.to_string() == name)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_kebab_case())
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
