//! Field types that name items, effects, enchantments, potions and colours.

use mobkiln_facts::{DyeColor, Effect, Enchantment, ITEMS, ItemId, ItemName, Potion};
use proc_macro2::TokenStream;
use quote::quote;

use super::variant;
use crate::Code;
use crate::context::Cx;
use crate::emit::{int, option, rust};
use crate::json::{Node, Object};
use crate::names::ident;

/// Longer lists of ids get a static of their own, so that they are emitted once.
const MAX_INLINE_IDS: usize = 2;

/// The items that a test accepts.
pub(crate) struct Accepted {
    /// Sorted.
    pub ids: Vec<ItemId>,
    pub data: Option<u16>,
}

impl Cx<'_> {
    /// The item called `name`, which is air if that is empty. A missing one is blamed on `at`.
    pub fn item_named(&self, name: &str, at: Node<'_>) -> Option<ItemName> {
        let found = self.items.find(if name.is_empty() { "air" } else { name });
        if found.is_none() {
            at.undefined(
                Code::UnknownItem,
                "item",
                name,
                self.items.ids().map(|id| self.items.name(id)),
            );
        }
        found
    }

    /// Reads one item: a name, `name:data` or `{item, data}`.
    pub fn item_name(&self, node: Node<'_>) -> Option<ItemName> {
        if !node.is_object() {
            return self.item_named(node.str()?, node);
        }
        let mut object = Object::new(node);
        let name = object.any(&["name", "item"]).or_else(|| object.require("item"));
        let data = object.any(&["data", "aux"]).and_then(Node::i32);
        object.ignore(&["count"]);
        object.finish();
        let name = self.item_name(name?)?;
        Some(data.map_or(name, |data| name.with_data(data.into())))
    }

    /// Reads a test for items: one item, `{item_tag}` or `{tags}`.
    pub fn accepted_items(&self, node: Node<'_>) -> Option<Accepted> {
        let mut object = Object::new(node);
        let ids = if let Some(tag) = object.any(&["item_tag", "tag"]) {
            self.items.tagged(tag.str()?).to_vec()
        } else if let Some(query) = object.get("tags") {
            self.items.passing(query)?
        } else if let Some(inner) = object.get("item").filter(|inner| inner.is_object()) {
            object.finish();
            return self.accepted_items(inner);
        } else if let Some(ids) = self.tag_as_name(node) {
            return Some(Accepted { ids, data: None });
        } else {
            return self
                .item_name(node)
                .map(|name| Accepted { ids: name.accepted(), data: name.data });
        };
        object.finish();
        Some(Accepted { ids, data: None })
    }

    /// The items of a tag that is written where an item's name is expected, as vanilla does.
    fn tag_as_name(&self, node: Node<'_>) -> Option<Vec<ItemId>> {
        let name = node.as_str()?;
        let ids = self.items.tagged(name);
        (!ids.is_empty() && self.items.find(name).is_none()).then(|| ids.to_vec())
    }

    /// A `&'static [ItemId]`.
    pub fn item_list(&mut self, ids: &[ItemId]) -> TokenStream {
        let (len, list) = (int(ids.len() as u32), ids.iter().copied().map(item_id));
        let list = quote!([#(#list),*]);
        if ids.len() <= MAX_INLINE_IDS {
            return quote!(&#list);
        }
        let list = self.define_static(&self.name_of_items(ids), None, quote!([ItemId; #len]), list);
        quote!(&#list)
    }

    fn name_of_items(&self, ids: &[ItemId]) -> String {
        match ids {
            [] => "no item".to_owned(),
            [only] => self.items.name(*only).to_owned(),
            [first, ..] => format!("{} and others", self.items.name(*first)),
        }
    }

    /// An `ItemMatch`.
    pub fn item_match(&mut self, accepted: &Accepted) -> TokenStream {
        if !self.is_emitting() {
            return self.nothing();
        }
        let (ids, data) = (self.item_list(&accepted.ids), option(accepted.data.map(int)));
        let (name, value) =
            (self.name_of_items(&accepted.ids), quote!(ItemMatch { ids: #ids, data: #data }));
        self.share("items", || name, quote!(ItemMatch), value)
    }
}

/// How generated code names an item.
pub(crate) fn item_id(id: ItemId) -> TokenStream {
    let Some(vanilla) = ITEMS.get(id.index()) else {
        let index = int(id.0);
        return quote!(ItemId(#index));
    };
    let name =
        ident(&vanilla.name.strip_prefix("minecraft:").unwrap_or(vanilla.name).to_uppercase());
    quote!(ItemId::#name)
}

/// An `ItemMatch`. One that names no known item accepts nothing.
pub(crate) fn item_match(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    Some(cx.accepted_items(node).map_or_else(|| quote!(ItemMatch::NONE), |it| cx.item_match(&it)))
}

/// An `ItemRef`.
pub(crate) fn item_ref(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let name = cx.item_name(node)?;
    let (id, data) = (item_id(name.id), int(name.data.unwrap_or(0)));
    Some(rust!(cx => ItemRef { id: #id, data: #data }))
}

macro_rules! named {
    ($($function:ident, $type:ident, $what:literal, $code:ident;)*) => {$(
        #[doc = concat!("Reads a name as one `", stringify!($type), "`.")]
        pub(crate) fn $function(_: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
            let name = node.str()?;
            let found = $type::from_name(name);
            if found.is_none() {
                node.unknown(Code::$code, $what, name, $type::ALL.iter().map(|it| it.name()));
            }
            Some(variant(stringify!($type), found?))
        }
    )*};
}

named! {
    effect, Effect, "effect", UnknownEffect;
    enchantment, Enchantment, "enchantment", UnknownEnchantment;
    potion, Potion, "potion", UnknownValue;
    dye_color, DyeColor, "colour", UnknownValue;
}
