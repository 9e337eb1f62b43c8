//! Selectors of entities, and destinations.

use proc_macro2::TokenStream;
use quote::quote;

use super::reader::Reader;
use super::signal::{all, any, constant, not};
use super::sources::status;
use crate::Code;
use crate::emit::{float, int, option};
use crate::json::{Json, Node, Object};
use crate::names::ident;

/// How far a selector looks at most, in blocks.
const MAX_RADIUS: f64 = 32.0;
const DEFAULT_RADIUS: f32 = 8.0;
/// The most entities or blocks that one selector gives.
pub(super) const MAX_TARGETS: i32 = 256;

const RELATIONS: &[(&str, &str)] = &[
    ("self", "This"),
    ("rider", "Rider"),
    ("owner", "Owner"),
    ("target", "Target"),
    ("other", "Other"),
    ("attacker", "Other"),
    ("victim", "Other"),
    ("player", "Other"),
    ("last_attacker", "LastAttacker"),
    ("owner_target", "OwnerTarget"),
    ("owner_last_attacker", "OwnerLastAttacker"),
    ("owner_other_pets", "Stablemates"),
    ("owner_other_horses", "Stablemates"),
];
const ORDERS: &[(&str, &str)] = &[
    ("nearest", "Nearest"),
    ("farthest", "Farthest"),
    ("random", "Random"),
    ("lowest_health", "LowestHealth"),
    ("highest_health", "HighestHealth"),
];

impl Reader<'_, '_> {
    /// Reads a selector as `Targets`. An aura passes its own `radius` and `limit`.
    pub(super) fn selector(
        &mut self,
        node: Node<'_>,
        radius: Option<Node<'_>>,
        limit: Option<i32>,
    ) -> Option<TokenStream> {
        let mut object = Object::new(node);
        let word =
            if node.is_object() { object.any(&["relationship", "relation"]) } else { Some(node) };
        let relation =
            word.and_then(Node::as_str).and_then(|word| RELATIONS.iter().find(|it| it.0 == word));
        let who = relation.map_or("Nearby", |it| it.1);
        let is_area = matches!(who, "Nearby" | "Stablemates");
        if is_area && self.is_per_neighbour {
            node.error(Code::Limit, "a selector's predicate cannot search an area of its own");
        }
        let mut tests = Vec::new();
        if let Some(tags) = object.get("entity_tag").or(word.filter(|_| relation.is_none())) {
            tests.push(any(tags.list().filter_map(|it| self.entity_tag(it)).collect()));
        }
        if let Some(types) = object.get("type") {
            tests.push(any(types.list().filter_map(|it| self.entity_type(it)).collect()));
        }
        if tests.is_empty() && is_area {
            tests.push(quote!(rt::traits::Signal::Living));
        }
        let predicate = object.any(&["predicate", "state", "filter"]);
        tests.extend(predicate.map(|node| self.per_neighbour(is_area, |it| it.condition(node))));
        let reach = |it: Node<'_>| it.f64_within(0.0, MAX_RADIUS).map(|it| it as f32);
        let radius = object.get("radius").and_then(reach).or_else(|| radius.and_then(reach));
        let radius = radius.unwrap_or(if is_area { DEFAULT_RADIUS } else { f32::MAX });
        let own_limit = object.get("limit").and_then(|it| it.i32_within(1, MAX_TARGETS));
        let limit = own_limit.into_iter().chain(limit).min().unwrap_or(MAX_TARGETS);
        let order =
            object.get("sort").and_then(|it| it.choice("sort mode", ORDERS)).unwrap_or("Nearest");
        let must_see = object.get("line_of_sight").and_then(Node::bool).unwrap_or(false);
        object.finish();
        Some(targets(who, radius, &all(tests), must_see, order, limit))
    }

    /// Runs `read` for what may be tested on many entities.
    pub(super) fn per_neighbour<T>(
        &mut self,
        is_many: bool,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = self.is_per_neighbour;
        self.is_per_neighbour |= is_many;
        let value = read(self);
        self.is_per_neighbour = before;
        value
    }

    fn entity_type(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let id = option(self.cx.entity_named(node.str()?, node));
        Some(quote!(rt::traits::Signal::Type(#id)))
    }

    /// A few words, else a type if it has a namespace, else a family.
    fn entity_tag(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let mut family =
            |name: &str| self.test("is_family", Some(Json::text(name, node.span())), node);
        let living = quote!(rt::traits::Signal::Living);
        Some(match node.str()? {
            "all" | "living" | "nearby" => living,
            "players" => status("PLAYER"),
            "items" => quote!(rt::traits::Signal::Type(Some(EntityTypeId::ITEM))),
            "hostile" => family("monster"),
            "horses" => family("horse"),
            "passive" | "animals" => {
                all(vec![living, not(&family("monster")), not(&status("PLAYER"))])
            }
            word @ ("tamed" | "untamed") => all(vec![living, self.source(word, node).0]),
            name if name.contains(':') => self.entity_type(node)?,
            name => family(name),
        })
    }

    /// Reads a waypoint's name, `{waypoint}`, `{block, radius}` or `{entity_selector}`.
    pub(super) fn destination(&mut self, node: Node<'_>) -> Option<TokenStream> {
        if node.peek("block").or(node.peek("blocks")).is_some() {
            let (blocks, radius) = self.block_search(node.object()?)?;
            return Some(quote!(rt::traits::Destination::Block(#blocks, #radius)));
        }
        let mut object = Object::new(node);
        if let Some(far) = object.any(&["biome", "structure", "item"]) {
            super::reader::not_simulated(far, "a place is a waypoint, a block or an entity");
            return None;
        }
        let entity = object.any(&["entity_selector", "selector", "entity"]);
        let name = if entity.is_some() || !node.is_object() {
            Some(node)
        } else {
            object.require("waypoint")
        };
        object.finish();
        if let Some(selector) = entity {
            let targets = self.selector(selector, None, None)?;
            return Some(quote!(rt::traits::Destination::Entity(&#targets)));
        }
        let name = name?.str()?;
        Some(quote!(rt::traits::Destination::Waypoint(#name)))
    }
}

/// The `Targets` that are one of `Who`, however far.
pub(super) fn related(who: &str) -> TokenStream {
    within(who, f32::MAX)
}

pub(super) fn within(who: &str, radius: f32) -> TokenStream {
    targets(who, radius, &constant(1.0), false, "Nearest", MAX_TARGETS)
}

fn targets(
    who: &str,
    radius: f32,
    test: &TokenStream,
    must_see: bool,
    order: &str,
    limit: i32,
) -> TokenStream {
    let radius = if radius == f32::MAX {
        quote!(f32::INFINITY)
    } else {
        quote::ToTokens::into_token_stream(float(radius))
    };
    let (who, order, limit) = (ident(who), ident(order), int(limit));
    quote!(rt::traits::Targets {
        who: rt::traits::Who::#who,
        radius: #radius,
        test: #test,
        must_see: #must_see,
        order: rt::traits::Order::#order,
        limit: #limit
    })
}
