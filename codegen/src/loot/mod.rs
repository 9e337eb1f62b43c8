//! Loot tables. Each becomes a function that rolls it, and an outline of how it was written.

mod alias;
mod entry;
mod order;
mod paths;
mod pool;
mod roll;
mod steps;

use proc_macro2::TokenStream;
use quote::quote;

pub(crate) use paths::{TablePaths, loot_table_id, trade_table_id};
pub(crate) use steps::{loot_item, steps, steps_outline};

use crate::Code;
use crate::context::Cx;
use crate::json::Node;
use roll::{Outcome, Roll};

/// The most picks that one roll of a table may take, nested tables included. Real tables stay
/// below a hundred. A table that can take more is an error.
const MAX_PICKS: u64 = 1 << 20;

/// How deeply tables and pools may nest. Vanilla reaches 6; deeper than this is an error.
const MAX_DEPTH: u32 = 128;

/// A compiled part of a table.
#[derive(Clone, Default)]
struct Part {
    /// Its value in the outline.
    outline: TokenStream,
    roll: Roll,
    /// The most picks that it can take.
    picks: u64,
    /// How deeply its pools nest.
    depth: u32,
}

/// The tables compiled so far, by id. Their outline is the path of their static.
type Done = [Option<Part>];

/// Lowers every loot table.
pub(crate) fn lower(cx: &mut Cx<'_>) {
    let files = cx.loot_tables.files.clone();
    let mut done = vec![None; files.len()];
    for index in order::nested_first(&cx.loot_tables) {
        let file = files[index];
        cx.enter_file_module("loot", &cx.loot_tables.key(file.path()), file);
        let table = file.json().and_then(|root| table(cx, &done, root));
        let mut table = table.unwrap_or_else(|| pool::pools(cx, &done, None));
        if !cx.is_emitting() {
            done[index] = Some(table);
            continue;
        }
        let compiled = table.roll.define(cx, "roll", None);
        let (source, pools) = (crate::emit::source(file), &table.outline);
        let value = quote!(LootTableDef {
            source: #source,
            compiled: #compiled,
            pools: #pools
        });
        table.outline = cx.define_static("table", None, quote!(LootTableDef), value);
        if !table.roll.is_worth_inlining() {
            table.roll = Roll::always(Outcome::Run(quote!(#compiled(cx, out);)));
        }
        done[index] = Some(table);
    }
    let tables = done.iter().flatten().map(|table| &table.outline);
    cx.registry_field("loot_tables", quote!(&[#(&#tables),*]));
}

fn table(cx: &mut Cx<'_>, done: &Done, root: Node<'_>) -> Option<Part> {
    let mut object = root.object()?;
    let table = pool::pools(cx, done, object.get("pools"));
    object.ignore(&["type", "format_version"]);
    object.finish();
    let excess = if table.picks > MAX_PICKS {
        format!("one roll of this table can take more than {MAX_PICKS} picks")
    } else if table.depth > MAX_DEPTH {
        format!("this table nests tables and pools more than {MAX_DEPTH} deep")
    } else {
        return Some(table);
    };
    root.peek("pools")?.error(Code::Limit, excess);
    None
}
