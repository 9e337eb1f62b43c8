//! The closed list of effect verbs.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::reader::{Reader, color};
use super::selector::MAX_TARGETS;
use super::signal::{MAX_BLOCK_RADIUS, constant, field};
use crate::emit::{int, option};
use crate::json::{Node, Object};
use crate::names::ident;
use crate::{Code, fields};

/// How a field of a `Verb` is read.
#[derive(Clone, Copy)]
enum Read {
    /// An `Amount`, and its default.
    Amount(f32),
    /// A whole number from 0: its default and its greatest.
    Whole(i32, i32),
    /// One of a runtime enum's variants by name; the first is the default.
    Choice(&'static str, &'static [(&'static str, &'static str)]),
    Flag,
    Cause,
    Color,
    // These are required.
    Leaf(&'static str),
    Place,
    Pool,
    Trait,
    BlockTable,
}
use Read::*;

/// A field's spellings, its name in Rust first, and how it is read.
type Field = (&'static [&'static str], Read);

const SHAPES: &[(&str, &str)] = &[
    ("point", "Point"),
    ("ring", "Ring"),
    ("cone", "Cone"),
    ("sphere", "Sphere"),
    ("trail", "Trail"),
    ("burst", "Burst"),
];
const ANCHORS: &[(&str, &str)] = &[
    ("entity", "Body"),
    ("body", "Body"),
    ("feet", "Feet"),
    ("impact_point", "Feet"),
    ("head", "Eyes"),
    ("eyes", "Eyes"),
    ("forward_offset", "Ahead"),
    ("target", "Target"),
];
const AMOUNT: Field = (&["amount", "value"], Amount(1.0));
const PLACE: Field = (&["to", "destination", "resolver"], Place);
const TRAIT: Field = (&["id", "trait"], Trait);
const EFFECT: Field = (&["effect"], Leaf("Effect"));

/// Each verb's names, of which the first is its variant's, and its fields.
#[rustfmt::skip]
const VERBS: &[(&[&str], &[Field])] = &[
    (&["apply_effect", "mob_effect"], &[EFFECT, (&["amplifier"], Amount(0.0)), (&["duration"], Amount(100.0))]),
    (&["remove_effect"], &[EFFECT]),
    (&["heal"], &[AMOUNT]),
    (&["damage"], &[AMOUNT, (&["cause"], Cause)]),
    (&["ignite"], &[(&["duration"], Amount(100.0))]),
    (&["extinguish"], &[]),
    (&["push", "knockback"], &[(&["strength"], Amount(0.5)), (&["lift"], Amount(0.2))]),
    (&["teleport"], &[PLACE]),
    (&["navigate_to"], &[PLACE, (&["speed"], Amount(1.0))]),
    (&["locate"], &[PLACE]),
    (&["store_waypoint"], &[(&["name", "waypoint"], Leaf("str"))]),
    (&["set_target"], &[]),
    (&["event"], &[(&["event"], Leaf("EventId"))]),
    (&["transform_block"], &[
        (&["table"], BlockTable), (&["radius"], Whole(1, MAX_BLOCK_RADIUS)),
        (&["limit", "max_targets"], Whole(1, MAX_TARGETS)), (&["is_cover", "surface_only"], Flag),
    ]),
    (&["give_item", "drop_item"], &[(&["item"], Leaf("ItemRef")), (&["count"], Amount(1.0))]),
    (&["roll_loot"], &[(&["table"], Leaf("LootTableId"))]),
    (&["spawn_entity"], &[(&["entity"], Leaf("EntityRef"))]),
    (&["modify_pool"], &[(&["pool"], Pool), (&["amount", "delta", "value"], Amount(1.0))]),
    (&["set_state"], &[(&["name", "field", "key"], Leaf("str")), (&["value"], Amount(1.0))]),
    (&["grant_trait"], &[TRAIT, (&["duration", "ticks"], Amount(200.0))]),
    (&["revoke_trait"], &[TRAIT]),
    (&["cancel_damage"], &[]),
    (&["reduce_damage"], &[(&["fraction"], Amount(0.0)), (&["amount"], Amount(0.0))]),
    (&["reflect_damage"], &[(&["fraction"], Amount(1.0))]),
    (&["message"], &[(&["text", "message"], Leaf("str"))]),
    (&["particle"], &[
        (&["particle"], Leaf("str")), (&["shape"], Choice("Shape", SHAPES)), (&["anchor"], Choice("Anchor", ANCHORS)),
        (&["count"], Amount(1.0)), (&["color", "color_source"], Color),
    ]),
    (&["sound"], &[
        (&["sound"], Leaf("str")), (&["volume"], Amount(1.0)), (&["pitch"], Amount(1.0)),
        (&["delay_ticks"], Whole(0, i32::MAX)),
    ]),
];

/// The verbs that only change what a mob keeps to itself.
const UNSEEN: &[&str] = &["modify_pool", "set_state", "store_waypoint"];

/// Reads a verb's name, or one of `others`.
pub(super) fn verb_name(node: Node<'_>, others: &[&'static str]) -> Option<&'static str> {
    let names = others.iter().chain(VERBS.iter().flat_map(|it| it.0));
    node.choice("effect type", &Vec::from_iter(names.map(|&it| (it, it))))
}

impl Reader<'_, '_> {
    /// Takes the fields of the verb called `name` from `object`. Those in `preset` are used if absent.
    pub(super) fn verb(
        &mut self,
        name: &str,
        object: &mut Object<'_>,
        preset: &[(&str, TokenStream)],
    ) -> Option<TokenStream> {
        let (names, fields) = VERBS.iter().find(|it| it.0.contains(&name))?;
        self.is_perceivable |= !UNSEEN.contains(&names[0]);
        let values = Vec::from_iter(fields.iter().map(|&(keys, read)| {
            let is_required = matches!(read, Leaf(_) | Place | Pool | Trait | BlockTable);
            let value = match (object.any(keys), preset.iter().find(|it| it.0 == keys[0])) {
                (None, Some((_, value))) => value.clone(),
                (None, None) if is_required => return object.require(keys[0]).and(None),
                (node, _) => self.value(read, node)?,
            };
            let key = ident(keys[0]);
            Some(quote!(#key: #value))
        }));
        let (variant, values) = (
            ident(&heck::AsUpperCamelCase(names[0]).to_string()),
            values.into_iter().collect::<Option<Vec<_>>>()?,
        );
        Some(quote!(#variant { #(#values),* }))
    }

    fn value(&mut self, read: Read, node: Option<Node<'_>>) -> Option<TokenStream> {
        Some(match read {
            Amount(default) => self.amount(node, default),
            Whole(default, max) => {
                int(node.and_then(|it| it.i32_within(0, max)).unwrap_or(default))
                    .into_token_stream()
            }
            Choice(name, choices) => {
                let variant =
                    node.and_then(|it| it.choice(it.key(), choices)).unwrap_or(choices[0].1);
                let (name, variant) = (ident(name), ident(variant));
                quote!(rt::traits::#name::#variant)
            }
            Flag => node.and_then(Node::bool).unwrap_or(false).into_token_stream(),
            Cause => {
                let causes = self.cx.schema.enum_named("DamageCause")?;
                let cause = node.and_then(|it| fields::variant(causes, it));
                cause.map_or(quote!(DamageCause::Magic), |it| fields::variant_path(causes, it))
            }
            Color => option(node.and_then(tint)),
            Leaf(name) => self.leaf(name, node?)?,
            Place => self.destination(node?)?,
            Pool => {
                let path = &self.names.pool(node?)?.path;
                quote!(&#path)
            }
            Trait => {
                let id = self.names.trait_id(node?)?;
                self.lends.insert(id.clone());
                quote!(#id)
            }
            BlockTable => self.block_table(node?),
        })
    }

    /// Reads `{block: what it becomes}`.
    pub(super) fn block_table(&mut self, node: Node<'_>) -> TokenStream {
        // A tag looks like a comment, so these are not `entries`.
        let rows = node.object().into_iter().flat_map(|it| it.node.children()).filter_map(|row| {
            let (from, to) =
                (self.block(row.with(&row.key_json()))?, self.leaf("BlockState", row)?);
            Some(quote!((#from, #to)))
        });
        quote!(&[#(#rows),*])
    }
}

/// Reads `#rrggbb`, or `{bound: FIELD}`.
fn tint(node: Node<'_>) -> Option<TokenStream> {
    if let Some(name) = node.peek("bound") {
        return Some(field(name.str()?));
    }
    let rgb = node.as_str().and_then(color);
    if rgb.is_none() {
        node.warn(Code::WrongType, "expected a colour as `#rrggbb`, or `{\"bound\": FIELD}`");
    }
    rgb.map(|it| constant(it as f32))
}
