//! The field types that have a reader of their own.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::context::Cx;
use crate::emit::{float, int};
use crate::json::Node;

/// A field type, and how to read it.
pub(crate) struct Leaf {
    /// The type's name in the runtime.
    pub name: &'static str,
    /// The JSON that a field of this type stands for when it has no default. Names have none.
    pub absent: Option<&'static str>,
    /// Gives a constant expression of the type, or reports why not.
    pub lower: Lower,
}

type Lower = fn(&mut Cx<'_>, Node<'_>) -> Option<TokenStream>;

const fn value(name: &'static str, absent: &'static str, lower: Lower) -> Leaf {
    Leaf { name, absent: Some(absent), lower }
}

const fn name(name: &'static str, lower: Lower) -> Leaf {
    Leaf { name, absent: None, lower }
}

/// One row per field type. `docs/kinds.md` describes them.
const LEAVES: &[Leaf] = &[
    value("bool", "false", |_, node| tokens(node.bool())),
    value("i32", "0", |_, node| tokens(node.i32().map(int))),
    value("f32", "0", |_, node| tokens(node.f32().map(float))),
    value("str", "''", |_, node| tokens(node.str())),
    value("Range", "0", range),
    value("IntRange", "0", int_range),
    value("Vec2", "0", vec2),
    value("Vec3", "0", vec3),
    // Entities.
    name("EventId", |cx, node| tokens(cx.event(node))),
    name("GroupId", |cx, node| cx.group(node)),
    name("PropertyId", |cx, node| tokens(node.str().map(|name| cx.properties.intern(name)))),
    name("FamilyId", |cx, node| tokens(cx.family(node))),
    value("Families", "[]", crate::entities::families),
    name("EntityRef", crate::entities::entity_ref),
    name("KindId", crate::entities::kind_id),
    // Filters.
    value("Filter", "{}", |cx, node| tokens(Some(crate::filters::lower(cx, node)))),
    value("Marker", "false", marker),
    // Molang.
    value("Molang", "0", crate::molang::number),
    // Items.
    name("ItemMatch", crate::items::item_match),
    name("ItemRef", crate::items::item_ref),
    name("Effect", crate::items::effect),
    value("EffectSeconds", "0", effect_seconds),
    name("ItemPlace", item_place),
    name("Enchantment", crate::items::enchantment),
    name("Potion", crate::items::potion),
    name("DyeColor", crate::items::dye_color),
    // Tables.
    name("LootTableId", crate::loot::loot_table_id),
    name("TradeTableId", crate::loot::trade_table_id),
    // The world.
    name("BlockMatch", crate::blocks::block_match),
    name("BlockState", crate::blocks::block_state),
    name("BiomeTagId", crate::biomes::biome_tag),
];

/// The field type called `name`.
pub(crate) fn leaf(name: &str) -> Option<&'static Leaf> {
    LEAVES.iter().find(|leaf| leaf.name == name)
}

fn tokens(value: Option<impl ToTokens>) -> Option<TokenStream> {
    value.map(ToTokens::into_token_stream)
}

fn range(_: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let [min, max] = <[_; 2]>::from(node.range()?).map(float);
    Some(quote!(Range { min: #min, max: #max }))
}

fn int_range(_: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let [min, max] = <[_; 2]>::from(node.int_range()?).map(int);
    Some(quote!(IntRange { min: #min, max: #max }))
}

fn vec2(_: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let [x, y] = node.vector()?.map(float);
    Some(quote!(Vec2::new(#x, #y)))
}

fn vec3(_: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let [x, y, z] = node.vector()?.map(float);
    Some(quote!(Vec3::new(#x, #y, #z)))
}

fn effect_seconds(_: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    match node.as_str() {
        Some(text) if text.eq_ignore_ascii_case("infinite") => Some(quote!(f32::INFINITY)),
        _ => tokens(node.f32().map(float)),
    }
}

fn item_place(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    if node.as_str().is_some_and(|text| text.trim().parse::<f64>().is_err()) {
        let slots = cx.schema.enum_named("Slot")?;
        let slot = super::variant_path(slots, super::variant(slots, node)?);
        return Some(quote!(rt::fields::ItemPlace::Equipment(#slot)));
    }
    let index = int(node.i32_within(0, u16::MAX.into())?);
    Some(quote!(rt::fields::ItemPlace::Inventory(#index)))
}

fn marker(_: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    if node.is_object() {
        node.object()?.finish();
    }
    tokens(if node.is_object() { Some(true) } else { node.bool() })
}
