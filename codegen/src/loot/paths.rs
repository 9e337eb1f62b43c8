//! From a table's path to its id.

use mobkiln_facts::{find_table, table_key};
use proc_macro2::TokenStream;
use quote::ToTokens;
use quote::quote;

use crate::Code;
use crate::context::Cx;
use crate::interner::{Interned, Interner};
use crate::json::Node;
use crate::stack::{File, Stack};

/// The folders in which Mojang's pack keeps tables.
const VANILLA_FOLDERS: &[&str] = &[
    "blocks",
    "chests",
    "dispensers",
    "economy_trades",
    "entities",
    "equipment",
    "gameplay",
    "pots",
    "spawners",
];

/// The loot tables, or the trade tables, of the stack.
pub(crate) struct TablePaths<'a> {
    folder: &'static str,
    /// In order of id.
    pub files: Vec<File<'a>>,
    pub ids: Interner,
}

impl<'a> TablePaths<'a> {
    /// Gives each table in `folder` an id from `ids`.
    pub fn new(stack: &'a Stack, folder: &'static str, mut ids: Interner) -> Self {
        let mut files = Vec::new();
        for file in stack.files_in(folder) {
            if ids.intern(&table_key(file.path(), folder)).id as usize == files.len() {
                files.push(file);
            }
        }
        Self { folder, files, ids }
    }

    /// A path in the form by which tables are matched.
    pub fn key(&self, path: &str) -> String {
        table_key(path, self.folder)
    }

    /// Reads a table's path. An empty one names no table, and is no mistake.
    pub(super) fn read(&self, node: Node<'_>) -> Option<Interned> {
        let path = node.str().filter(|path| !path.is_empty())?;
        let id = self.ids.get(&self.key(path));
        if id.is_none() && !node.is_lost(Code::UnknownTable, &self.key(path)) {
            let paths = node.candidates(self.files.iter().map(|file| file.path()));
            let meant = find_table(path, self.folder, paths).err().flatten();
            if meant.is_some() || !may_be_vanilla(&self.key(path)) || !node.leaves_to_vanilla(path)
            {
                let hint = meant.map_or(String::new(), |it| format!("; did you mean `{it}`?"));
                node.warn(Code::UnknownTable, format!("no pack has the table `{path}`{hint}"));
            }
        }
        id
    }
}

/// Whether Mojang's pack has tables with keys like this.
fn may_be_vanilla(key: &str) -> bool {
    match key.split_once('/') {
        Some((folder, _)) => VANILLA_FOLDERS.contains(&folder),
        None => key == "empty" || key.ends_with("_trades"),
    }
}

/// A `LootTableId`.
pub(crate) fn loot_table_id(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    Some(
        cx.loot_tables
            .read(node)
            .map_or_else(|| quote!(LootTableId::EMPTY), ToTokens::into_token_stream),
    )
}

/// A `TradeTableId`.
pub(crate) fn trade_table_id(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    Some(
        cx.trade_tables
            .read(node)
            .map_or_else(|| quote!(TradeTableId::EMPTY), ToTokens::into_token_stream),
    )
}
