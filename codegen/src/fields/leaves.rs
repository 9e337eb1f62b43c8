//! The field types that have a reader of their own.

use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

use crate::context::Cx;
use crate::emit::{float, int, rust};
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
    value("bool", "false", |cx, node| tokens(node.bool(), cx)),
    value("i32", "0", |cx, node| node.i32().map(|it| lazily(cx, || int(it)))),
    value("f32", "0", |cx, node| node.f32().map(|it| lazily(cx, || float(it)))),
    value("str", "''", |cx, node| tokens(node.str(), cx)),
    value("Range", "0", range),
    value("IntRange", "0", int_range),
    value("Vec2", "0", vec2),
    value("Vec3", "0", vec3),
    // Entities.
    name("EventId", |cx, node| tokens(cx.event(node), cx)),
    name("GroupId", |cx, node| cx.group(node)),
    name("PropertyId", |cx, node| tokens(node.str().map(|name| cx.properties.intern(name)), cx)),
    name("FamilyId", |cx, node| tokens(cx.family(node), cx)),
    value("Families", "[]", crate::entities::families),
    name("EntityRef", crate::entities::entity_ref),
    name("KindId", crate::entities::kind_id),
    // Filters.
    value("Filter", "{}", |cx, node| tokens(Some(crate::filters::lower(cx, node)), cx)),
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

fn tokens(value: Option<impl ToTokens>, cx: &Cx<'_>) -> Option<TokenStream> {
    value.map(|value| rust!(cx => #value))
}

/// The tokens of a number, which is slow to print.
fn lazily(cx: &Cx<'_>, number: impl FnOnce() -> Literal) -> TokenStream {
    if cx.is_emitting() { number().into_token_stream() } else { cx.nothing() }
}

fn range(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let [min, max] = <[_; 2]>::from(node.range()?).map(float);
    Some(rust!(cx => Range { min: #min, max: #max }))
}

fn int_range(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let [min, max] = <[_; 2]>::from(node.int_range()?).map(int);
    Some(rust!(cx => IntRange { min: #min, max: #max }))
}

fn vec2(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let [x, y] = node.vector()?.map(float);
    Some(rust!(cx => Vec2::new(#x, #y)))
}

fn vec3(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let [x, y, z] = node.vector()?.map(float);
    Some(rust!(cx => Vec3::new(#x, #y, #z)))
}

fn effect_seconds(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    match node.as_str() {
        Some(text) if text.eq_ignore_ascii_case("infinite") => Some(rust!(cx => f32::INFINITY)),
        _ => node.f32().map(|it| lazily(cx, || float(it))),
    }
}

fn item_place(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    if node.as_str().is_some_and(|text| text.trim().parse::<f64>().is_err()) {
        let slots = cx.schema.enum_named("Slot")?;
        let slot = super::variant_path(slots, super::variant(slots, node)?);
        return Some(rust!(cx => rt::fields::ItemPlace::Equipment(#slot)));
    }
    let index = int(node.i32_within(0, u16::MAX.into())?);
    Some(rust!(cx => rt::fields::ItemPlace::Inventory(#index)))
}

fn marker(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    if node.is_object() {
        node.object()?.finish();
    }
    tokens(if node.is_object() { Some(true) } else { node.bool() }, cx)
}
