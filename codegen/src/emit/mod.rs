//! Collects generated items into modules, each distinct item once.

mod print;

use indexmap::IndexMap;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;
use rustc_hash::FxHashMap;

pub use print::Generated;

use crate::context::Cx;
use crate::json::Node;
use crate::names::{Namer, ident};

/// As `quote!`, but builds nothing when only checking. What it quotes must have no side effects.
macro_rules! rust {
    ($cx:expr => $($tokens:tt)*) => {
        if $cx.is_emitting() { quote::quote!($($tokens)*) } else { $cx.nothing() }
    };
}
pub(crate) use rust;

/// The Rust built so far.
pub(crate) struct Output {
    is_emitting: bool,
    modules: Vec<Module>,
    /// The modules of constants that any file may use, by the sort of value that each holds.
    shared: IndexMap<&'static str, Module>,
    module_names: Namer,
    /// The path of each item, by a hash of all but its name.
    defined: FxHashMap<u128, TokenStream>,
    registry_fields: Vec<TokenStream>,
    /// Even an empty stream allocates, and a copy of one does not.
    nothing: TokenStream,
}

struct Module {
    name: Ident,
    /// What it was generated from.
    source: String,
    items: TokenStream,
    item_names: Namer,
}

impl Module {
    fn new(name: Ident, source: String) -> Self {
        Self { name, source, items: TokenStream::new(), item_names: Namer::default() }
    }

    /// Adds the item that `build` makes, and gives its path.
    fn add(
        &mut self,
        name: Ident,
        at: Option<Node<'_>>,
        build: impl FnOnce(&Ident) -> TokenStream,
    ) -> TokenStream {
        let path = at.map(Node::path).filter(|path| !path.is_empty());
        self.items.extend(path.map(|path| doc(path.trim_start_matches("minecraft:entity/"))));
        self.items.extend(build(&name));
        let module = &self.name;
        quote!(super::#module::#name)
    }
}

/// Identifies an item by all but its name.
fn fingerprint(content: &TokenStream) -> u128 {
    xxhash_rust::xxh3::xxh3_128(content.to_string().as_bytes())
}

impl Output {
    pub fn new(is_emitting: bool) -> Self {
        Self {
            is_emitting,
            modules: Vec::new(),
            shared: IndexMap::new(),
            module_names: Namer::default(),
            defined: FxHashMap::default(),
            registry_fields: Vec::new(),
            nothing: TokenStream::new(),
        }
    }

    /// The path of the item that `content` identifies, which `build` makes if it is new.
    fn define(
        &mut self,
        content: TokenStream,
        at: Option<Node<'_>>,
        name: impl FnOnce(&mut Namer) -> Ident,
        build: impl FnOnce(&Ident) -> TokenStream,
    ) -> TokenStream {
        let module = self.modules.last_mut().expect("items are defined inside a module");
        let path = self.defined.entry(fingerprint(&content)).or_insert_with(|| {
            let name = name(&mut module.item_names);
            module.add(name, at, build)
        });
        path.clone()
    }
}

impl Cx<'_> {
    /// Whether Rust is wanted. When only checking, tokens are thrown away and need not be built.
    pub fn is_emitting(&self) -> bool {
        self.output.is_emitting
    }

    /// The line of `node`, for an outline. A check has no need to find it.
    pub fn line(&self, node: Node<'_>) -> u32 {
        if self.is_emitting() { node.line() } else { 0 }
    }

    /// What stands for any Rust when only checking.
    pub fn nothing(&self) -> TokenStream {
        self.output.nothing.clone()
    }

    /// Starts the module for the file that `source` is in, named like `entity_zombie`.
    /// Items go there until the next one starts.
    pub fn enter_module(&mut self, area: &str, name: &str, source: Node<'_>) {
        let name = name.trim_start_matches("minecraft:").trim_end_matches(".json");
        self.start_module(&format!("{area}_{name}"), source.file().label());
    }

    /// As [`Cx::enter_module`], for a file that may not have parsed.
    pub fn enter_file_module(&mut self, area: &str, name: &str, file: crate::stack::File<'_>) {
        self.start_module(&format!("{area}_{name}"), file.label());
    }

    /// Starts a module for items that come from no one file, named like `all_blocks`.
    pub fn enter_shared_module(&mut self, name: &str) {
        self.start_module(&format!("all_{name}"), "the packs".to_owned());
    }

    fn start_module(&mut self, name: &str, source: String) {
        if !self.is_emitting() {
            return;
        }
        let name = self.output.module_names.lower(name);
        self.output.modules.push(Module::new(name, source));
    }

    /// Defines `static NAME: ty = value`, unless an equal one exists, and gives its path.
    /// The path holds in any module. `name` may be any text; `at` is the JSON it came from.
    pub fn define_static<'n>(
        &mut self,
        name: &str,
        at: impl Into<Option<Node<'n>>>,
        ty: TokenStream,
        value: TokenStream,
    ) -> TokenStream {
        if !self.is_emitting() {
            return self.nothing();
        }
        let rest = quote!(: #ty = #value;);
        let build = |name: &Ident| quote!(pub static #name #rest);
        self.output.define(rest.clone(), at.into(), |names| names.upper(name), build)
    }

    /// As [`Cx::define_static`], for a `const`, which rustc checks once however often it is used.
    pub fn define_const(&mut self, name: &str, ty: TokenStream, value: TokenStream) -> TokenStream {
        let build = |name: &Ident| quote!(pub const #name: #ty = #value;);
        self.output.define(quote!(const #ty = #value), None, |names| names.upper(name), build)
    }

    /// As [`Cx::define_const`], for a small value that many files repeat. It goes in the module of
    /// its `sort`, named like `shared_items`.
    pub fn share(
        &mut self,
        sort: &'static str,
        name: impl FnOnce() -> String,
        ty: TokenStream,
        value: TokenStream,
    ) -> TokenStream {
        if !self.is_emitting() {
            return self.nothing();
        }
        let Output { shared, module_names, defined, .. } = &mut self.output;
        let path = defined.entry(fingerprint(&quote!(const #ty = #value))).or_insert_with(|| {
            let module = shared.entry(sort).or_insert_with(|| {
                Module::new(module_names.lower(&format!("shared_{sort}")), "the packs".to_owned())
            });
            let name = module.item_names.upper(&name());
            module.add(name, None, |name| quote!(pub const #name: #ty = #value;))
        });
        path.clone()
    }

    /// As [`Cx::define_static`], for a function. `signature` is like `(cx: &FilterCx<'_>) -> bool`.
    pub fn define_fn<'n>(
        &mut self,
        name: &str,
        at: impl Into<Option<Node<'n>>>,
        signature: TokenStream,
        body: TokenStream,
    ) -> TokenStream {
        if !self.is_emitting() {
            return self.nothing();
        }
        let rest = quote!(#signature { #body });
        let build = |name: &Ident| quote!(pub fn #name #rest);
        self.output.define(rest.clone(), at.into(), |names| names.lower(name), build)
    }

    /// Adds an item that has no name of its own, such as an `impl`.
    pub fn add_item(&mut self, item: TokenStream) {
        if !self.is_emitting() {
            return;
        }
        let module = self.output.modules.last_mut().expect("items are defined inside a module");
        module.items.extend(item);
    }

    /// A name for a nested function, which hides no item of the module. Only for use when emitting.
    pub fn reserve_fn_name(&mut self, name: &str) -> Ident {
        let module = self.output.modules.last_mut().expect("items are defined inside a module");
        module.item_names.lower(&format!("on_{}", name.trim_start_matches("on_")))
    }

    /// A name for what is at `node`, from the keys that lead there: `timer_time_down_event`.
    pub fn name_for(&self, node: Node<'_>) -> String {
        if !self.is_emitting() {
            return String::new();
        }
        let path = node.path();
        let is_telling = |step: &&str| {
            step.parse::<usize>().is_err()
                && !matches!(
                    *step,
                    "minecraft:entity"
                        | "components"
                        | "component_groups"
                        | "events"
                        | "animation_controllers"
                        | "animations"
                        | "states"
                        | "transitions"
                )
        };
        let steps = path.split('/').filter(is_telling);
        let words = steps.map(|step| {
            step.rsplit(':')
                .next()
                .unwrap_or(step)
                .trim_start_matches("behavior.")
                .trim_start_matches("controller.animation.")
        });
        words.collect::<Vec<_>>().join("_")
    }

    /// Sets a field of the root `REGISTRY`.
    pub fn registry_field(&mut self, name: &str, value: TokenStream) {
        let name = ident(name);
        self.output.registry_fields.push(quote!(#name: #value));
    }
}

/// A name for what is at `node`, from the values that it holds: `set_count 1 3`.
pub(crate) fn name_by_values(node: Node<'_>) -> String {
    match (node.as_str(), node.as_f64()) {
        (Some(text), _) => text.trim_start_matches("minecraft:").to_owned(),
        (_, Some(number)) => number.to_string(),
        _ => Vec::from_iter(node.children().map(name_by_values)).join(" "),
    }
}

/// A slice of `items`, or the runtime's constant `empty`, which rustc checks faster than `&[]`.
pub(crate) fn list_or(
    empty: &str,
    items: impl IntoIterator<Item = impl quote::ToTokens>,
) -> TokenStream {
    let (mut items, empty) = (items.into_iter().peekable(), ident(empty));
    if items.peek().is_some() { quote!(&[#(#items),*]) } else { quote!(rt::#empty) }
}

/// A doc attribute that shows `text` from a pack as code, whatever it holds.
pub(crate) fn doc(text: &str) -> TokenStream {
    let text = format!(" `{}`", text.escape_debug().to_string().replace('`', "'"));
    quote!(#[doc = #text])
}

/// An `f32` literal without a suffix. `value` must be finite.
pub(crate) fn float(value: f32) -> Literal {
    Literal::f32_unsuffixed(value)
}

/// An integer literal without a suffix.
pub(crate) fn int(value: impl Into<i64>) -> Literal {
    Literal::i64_unsuffixed(value.into())
}

/// `Some(value)` or `None`.
pub(crate) fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

/// The `Source` of a file.
pub(crate) fn source(file: crate::stack::File<'_>) -> TokenStream {
    let (pack, file) = (&file.pack().name, file.path());
    quote!(Source { pack: #pack, file: #file })
}
