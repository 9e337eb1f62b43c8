//! `.mcfunction` files and `tick.json`.

use mobkiln_command::commands::FunctionId;
use proc_macro2::TokenStream;
use quote::quote;

use crate::Code;
use crate::context::Cx;
use crate::emit::int;
use crate::interner::Interned;
use crate::json::Node;
use crate::stack::File;

const FOLDER: &str = "functions";

/// Compiles every function. Commands elsewhere can name them from then on.
pub(crate) fn lower(cx: &mut Cx<'_>) {
    let key = |file: &File<'_>| FunctionId::key(&file.key()[FOLDER.len()..]);
    let mut files = cx.stack.files_with_extension(FOLDER, "mcfunction");
    files.sort_by_cached_key(key);
    files.iter().for_each(|file| _ = cx.functions.intern(&key(file)));
    files.dedup_by_key(|file| key(file));
    let bodies: Vec<_> = files.iter().map(|file| body(cx, &key(file), *file)).collect();

    // Every pack's list counts: a higher one does not replace it.
    let lists = cx
        .stack
        .all_files_in(FOLDER, "json")
        .into_iter()
        .filter(|it| it.key() == "functions/tick.json");
    let every_tick: Vec<_> =
        lists.filter_map(File::json).flat_map(|root| listed(cx, root)).collect();

    cx.enter_shared_module(FOLDER);
    let names = crate::registry::names(cx.functions.names());
    let ty = quote!(rt::commands::Functions);
    let value =
        quote!(#ty { names: #names, bodies: &[#(&#bodies),*], every_tick: &[#(#every_tick),*] });
    let functions = cx.define_static(FOLDER, None, ty, value);
    cx.registry_field(FOLDER, functions);
}

fn body(cx: &mut Cx<'_>, name: &str, file: File<'_>) -> TokenStream {
    cx.enter_file_module("function", name, file);
    let (mut lines, mut start) = (Vec::new(), 0);
    for source in file.text().unwrap_or_default().split_inclusive(['\n', '\r']) {
        if source.trim_start().starts_with(|first| first != '#') {
            lines.extend(super::compile(cx, source.trim_end(), file, |at| start + at));
        }
        start += source.len();
    }
    let count = int(lines.len() as u32);
    cx.define_static("body", None, quote!([&rt::commands::Line; #count]), quote!([#(#lines),*]))
}

fn listed(cx: &Cx<'_>, root: Node<'_>) -> Vec<Interned> {
    let Some(mut object) = root.object() else { return Vec::new() };
    let values = object.require("values");
    object.ignore(&["format_version"]);
    object.finish();
    let function = |node: Node<'_>| {
        let name = node.str()?;
        let found = cx.functions.get(&FunctionId::key(name));
        if found.is_none() {
            node.undefined(Code::UnknownFunction, "function", name, cx.functions.names());
        }
        found
    };
    values.into_iter().flat_map(Node::list).filter_map(function).collect()
}
