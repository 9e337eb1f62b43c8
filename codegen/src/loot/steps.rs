//! Conditions and functions, which loot and trades share.

use mobkiln_facts::ItemName;
use proc_macro2::TokenStream;
use quote::quote;

use crate::context::Cx;
use crate::emit::{int, list_or, name_by_values, rust};
use crate::items::item_id;
use crate::json::Node;
use crate::names::ident;
use crate::schema::last_segment;
use crate::{Code, fields};

/// One use of a condition or a function.
pub(super) struct Use<'n> {
    /// Its name, without a namespace.
    pub name: String,
    pub node: Node<'n>,
    /// Its struct.
    pub value: TokenStream,
    /// Its value in the outline.
    outline: TokenStream,
}

/// Conditions that must all pass.
#[derive(Default)]
pub(super) struct Conditions {
    /// Their list in the outline; none if it is empty.
    outline: Option<TokenStream>,
    /// The tests that are left after folding.
    tests: Vec<TokenStream>,
    pub never_pass: bool,
}

/// A function, and the conditions on it.
pub(crate) struct Step<'n> {
    pub(super) function: Use<'n>,
    pub(super) conditions: Conditions,
}

impl Conditions {
    pub fn read(cx: &mut Cx<'_>, list: Option<Node<'_>>) -> Self {
        let (mut conditions, mut outlines) = (Self::default(), Vec::new());
        for node in list.into_iter().flat_map(Node::list) {
            let Some((Use { name, value, outline, .. }, _)) = read_use(cx, node, Role::Condition)
            else {
                continue;
            };
            outlines.push(outline);
            match node.peek("chance").and_then(Node::as_f64).filter(|_| name == "random_chance") {
                Some(1.0..) => {}
                Some(..=0.0) => conditions.never_pass = true,
                _ => conditions.tests.push(rust!(cx => (#value).passes(cx))),
            }
        }
        conditions.outline =
            list.filter(|_| cx.is_emitting() && !outlines.is_empty()).map(|list| {
                let (ty, value) = (quote!(&[rt::loot::Condition]), quote!(&[#(#outlines),*]));
                cx.share("conditions", || name_by_values(list), ty, value)
            });
        conditions
    }

    pub fn always_pass(&self) -> bool {
        self.tests.is_empty() && !self.never_pass
    }

    /// An expression for whether they pass.
    pub fn test(&self) -> TokenStream {
        let (tests, constant) = (&self.tests, !self.never_pass);
        if tests.is_empty() || self.never_pass { quote!(#constant) } else { quote!(#(#tests)&&*) }
    }

    /// Statements that run `code` if they pass.
    pub fn guard(&self, code: TokenStream) -> TokenStream {
        let test = self.test();
        match (self.always_pass(), self.never_pass) {
            (true, _) => code,
            (_, true) => TokenStream::new(),
            _ => quote!(if #test { #code }),
        }
    }

    pub fn outline(&self) -> TokenStream {
        self.outline.clone().unwrap_or_else(|| quote!(rt::NO_CONDITIONS))
    }
}

/// The list of `steps` in the outline.
pub(crate) fn steps_outline(cx: &mut Cx<'_>, steps: &[Step<'_>]) -> TokenStream {
    let outline = |Step { function: Use { node, outline, .. }, conditions }: &Step<'_>| {
        let (line, conditions) = (int(node.line()), conditions.outline());
        let ty = quote!(rt::loot::Function);
        let function = cx.share("functions", || name_by_values(*node), ty, outline.clone());
        quote!(rt::loot::Step { line: #line, conditions: #conditions, function: #function })
    };
    list_or("NO_STEPS", steps.iter().map(outline))
}

/// Reads a list of functions.
pub(crate) fn steps<'n>(cx: &mut Cx<'_>, list: Option<Node<'n>>) -> Vec<Step<'n>> {
    let uses =
        list.into_iter().flat_map(Node::list).filter_map(|node| read_use(cx, node, Role::Function));
    uses.map(|(function, conditions)| Step { function, conditions }).collect()
}

/// A `LootItem` for `steps` to work on.
pub(crate) fn loot_item(cx: &mut Cx<'_>, name: ItemName, steps: &[Step<'_>]) -> TokenStream {
    let (id, data) = (item_id(name.id), int(name.data.unwrap_or(0)));
    let variants = cx.item_list(if steps.is_empty() { &[] } else { name.variants });
    let value = quote!(rt::loot::LootItem { id: #id, data: #data, variants: #variants });
    let name = cx.items.name(name.id).to_owned();
    cx.share("loot", || name, quote!(rt::loot::LootItem), value)
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Condition,
    Function,
}

fn read_use<'n>(cx: &mut Cx<'_>, node: Node<'n>, role: Role) -> Option<(Use<'n>, Conditions)> {
    let (key, kinds, any, code) = match role {
        Role::Condition => ("condition", "loot_condition", "Condition", Code::UnknownLootCondition),
        Role::Function => ("function", "loot_function", "Function", Code::UnknownLootFunction),
    };
    let schema = cx.schema;
    let mut object = node.object()?;
    let written = object.require(key)?;
    let name = written.str()?.trim_start_matches("minecraft:").to_lowercase();
    let Some(declared) = schema.kind(kinds, &name) else {
        written.unknown(code, key, written.str()?, schema.kinds(kinds).map(|(name, _)| name));
        return None;
    };
    let conditions = if role == Role::Function { object.get("conditions") } else { None };
    let conditions = Conditions::read(cx, conditions);
    let value = fields::record_in(cx, declared, &mut object);
    object.finish();
    let (value, any, variant) = (value?, ident(any), ident(last_segment(&declared.path)));
    let outline = rust!(cx => rt::loot::#any::#variant(&#value));
    Some((Use { name, node, value, outline }, conditions))
}
