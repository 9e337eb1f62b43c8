//! Compiles each filter to a function, beside an outline of what the pack wrote.

mod argument;
mod emit;
mod merge;
mod plan;
mod read;
mod signature;
mod tree;

use indexmap::IndexMap;
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

pub(crate) use read::read_subject;
pub use signature::{Lookup, Signature};

use crate::Code;
use crate::context::Cx;
use crate::emit::{int, option};
use crate::json::Node;
use plan::Plan;
use read::Reader;

/// A compiled filter. It prints as a `Filter`.
#[derive(Clone, Default)]
pub(crate) struct Filter {
    /// The path of its function; none if it always passes.
    pub function: Option<TokenStream>,
    /// The path of the constant that joins function and outline; none if nothing was written.
    constant: Option<TokenStream>,
}

impl Filter {
    /// Whether the pack wrote any test.
    pub fn is_written(&self) -> bool {
        self.constant.is_some()
    }
}

impl ToTokens for Filter {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.constant.clone().unwrap_or_else(|| quote!(Filter::ALWAYS)));
    }
}

/// Where filters were met: by file, its `Source` and each `FilterUse`.
#[derive(Default)]
pub(crate) struct Uses(IndexMap<String, (TokenStream, Vec<TokenStream>)>);

/// Compiles the filter at `node`. A test with a mistake in it never passes.
pub(crate) fn lower(cx: &mut Cx<'_>, node: Node<'_>) -> Filter {
    let mut reader = Reader { cx, has_mistake: false };
    let tree = reader.filter(node);
    let has_mistake = reader.has_mistake;
    if matches!(&tree, tree::Tree::All(parts) if parts.is_empty()) {
        return Filter::default();
    }
    let plan = Plan::of(&tree);
    if matches!(plan, Plan::Const(false)) && !has_mistake {
        node.warn_key(Code::ImpossibleFilter, "this filter can never pass: its tests contradict");
    }
    if !cx.is_emitting() {
        return Filter::default();
    }

    let name = cx.name_for(node);
    let function = (!matches!(plan, Plan::Const(true)))
        .then(|| cx.define_fn(&name, node, quote!((cx: &FilterCx<'_>) -> bool), emit::body(&plan)));
    let others = match plan.others() {
        u64::MAX => quote!(u64::MAX),
        mask => Literal::u64_unsuffixed(mask).into_token_stream(),
    };
    let root = emit::outline(&tree);
    let outline = quote!(FilterOutline { others: #others, root: #root });
    let outline =
        cx.define_static(&format!("outline of {name}"), None, quote!(FilterOutline), outline);
    let test = option(function.as_ref());
    let constant = cx.define_const(&name, quote!(Filter), quote!(Filter::new(#test, &#outline)));
    let filter = Filter { function, constant: Some(constant) };

    let mut test_lines = Vec::new();
    tree.collect_lines(&mut test_lines);
    let (line, test_lines) = (int(node.line()), test_lines.into_iter().map(int));
    let file = node.file();
    let (_, uses) = cx
        .filter_uses
        .0
        .entry(file.label())
        .or_insert_with(|| (crate::emit::source(file), Vec::new()));
    uses.push(quote!(FilterUse { filter: #filter, line: #line, test_lines: &[#(#test_lines),*] }));
    filter
}

/// Lists every use of a filter in the registry. It is apart from the filters, so that equal ones
/// stay one, and moving a line changes no other module.
pub(crate) fn list_uses(cx: &mut Cx<'_>) {
    cx.enter_shared_module("filter_uses");
    let files = std::mem::take(&mut cx.filter_uses.0).into_iter().map(|(label, (source, uses))| {
        let value = quote!(FileFilters { source: #source, uses: &[#(#uses),*] });
        cx.define_static(&label, None, quote!(FileFilters), value)
    });
    let files = quote!(&[#(&#files),*]);
    cx.registry_field("filters", files);
}
