//! Compiles Minecraft Bedrock behavior packs to Rust.
//!
//! # How the compiler fits together
//!
//! | Module | Job |
//! |---|---|
//! | `stack` | Finds and orders packs. `Stack::files_in` and `Stack::definitions` give what wins, by path or by identifier. |
//! | `json` | Parses files. A `Node` is a value that knows its place; its readers are lenient and report what they refuse. |
//! | `codes` | `Code`, the one list of mistakes. Report one with `Node::warn` or `Node::error`, or with `Node::undefined` for a name that another file should define. |
//! | `legacy` | The one table of old names and shapes, which are rewritten before anything reads them. |
//! | `profiles` | Merges profiles, archetypes and templates into the entities that they patch. |
//! | `traits` | Reduces traits, genes and variants to rules and passives. |
//! | `lints` | Mistakes that show only in a whole entity or stack. |
//! | `schema` | The runtime's `Json` types and its `#[filter]` and `#[query]` functions, as data. |
//! | `context` | `Cx`, which all lowering shares: interned names, the current entity, the output. |
//! | `fields` | The one walker from JSON to a Rust expression of a schema type. `fields::LEAVES` has a row per field type. |
//! | `emit` | One module per source file, in which `Cx::define_static` and its like put each distinct item once. |
//! | `flatten` | The stack as one plain pack. |
//! | `compile` | Runs each area in order. |
//!
//! An area lowers its files like this:
//!
//! ```text
//! for file in cx.stack.files_in("loot_tables") {
//!     let Some(root) = file.json() else { continue };
//!     cx.enter_module("loot", file.path(), root);
//!     let Some(mut table) = root.object() else { continue };
//!     let rolls = table.get("rolls").and_then(Node::int_range);
//!     table.finish();
//!     tables.push(cx.define_static("table", root, quote!(LootTable), quote!(LootTable { … })));
//! }
//! cx.registry_field("loot_tables", quote!(&[#(&#tables),*]));
//! ```
//!
//! A reader that returns `None` has already reported why, so its caller falls back in silence.
//! Generated modules see the runtime's `baked` module as `rt`, and all that is in it.

mod animation;
mod biomes;
mod blocks;
mod builder;
mod codes;
mod commands;
mod compile;
mod context;
mod diagnostic;
mod emit;
mod entities;
mod events;
mod fields;
mod filters;
mod flatten;
mod interner;
mod items;
mod json;
mod legacy;
mod lints;
mod loot;
mod molang;
mod names;
mod profiles;
mod registry;
mod render;
#[doc(hidden)]
pub mod schema;
mod spawns;
mod stack;
mod tally;
mod threads;
mod trades;
mod traits;

pub use builder::{BuildError, Builder};
pub use codes::Code;
pub use compile::{Compilation, Compiler};
pub use diagnostic::{Diagnostic, Severity};
pub use emit::Generated;
#[doc(hidden)]
pub use filters::{Lookup, Signature};
pub use flatten::FlatPack;
pub use tally::{Logic, Tally};
#[doc(hidden)]
pub use traits::trait_words;
