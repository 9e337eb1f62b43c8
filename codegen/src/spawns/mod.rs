//! Spawn rule files.

use proc_macro2::TokenStream;
use quote::quote;

use crate::context::Cx;
use crate::emit::{int, option, rust, source};
use crate::json::{Node, Object};
use crate::schema::Type;
use crate::stack::Definition;
use crate::{Code, fields};

/// The components of which a condition needs one to be tried anywhere.
const PLACEMENTS: [&str; 4] = [
    "minecraft:spawns_on_surface",
    "minecraft:spawns_underground",
    "minecraft:spawns_underwater",
    "minecraft:spawns_lava",
];

/// The components that give a range as `min` and `max`.
const RANGES: [&str; 4] = [
    "minecraft:brightness_filter",
    "minecraft:height_filter",
    "minecraft:distance_filter",
    "minecraft:delay_filter",
];

pub(crate) fn lower(cx: &mut Cx<'_>) {
    let definitions = cx.stack.definitions("spawn_rules", &["minecraft:spawn_rules"]);
    let rules: Vec<_> = definitions.iter().map(|definition| rule(cx, definition)).collect();
    cx.registry_field("spawn_rules", quote!(&[#(&#rules),*]));
}

fn rule(cx: &mut Cx<'_>, Definition { id, body, .. }: &Definition<'_>) -> TokenStream {
    cx.enter_module("spawn", id, *body);
    let mut object = Object::new(*body);
    let mut description = Object::new(object.get("description").unwrap_or(*body));
    let name = description.get("identifier").unwrap_or(*body);
    let pool = pool(cx, description.require("population_control"));
    description.finish();
    let conditions = object.get("conditions").into_iter().flat_map(Node::list).collect::<Vec<_>>();
    object.finish();

    let is_permuted = |condition: &Node<'_>| condition.peek("minecraft:permute_type").is_some();
    let needs_entity = conditions.is_empty() || !conditions.iter().all(is_permuted);
    let entity = if needs_entity { cx.entity_named(id, name) } else { cx.entities.get(id) };
    let conditions: Vec<_> = conditions.iter().filter_map(|&node| condition(cx, node)).collect();
    if !cx.is_emitting() {
        return cx.nothing();
    }
    // A rule for an entity that does not exist would take its share of draws and spawn nothing.
    let conditions = if needs_entity && entity.is_none() { &[][..] } else { &conditions };
    let (entity, source) = (option(entity), source(body.file()));
    let value = quote!(rt::spawning::SpawnRule {
        identifier: #id,
        entity: #entity,
        pool: #pool,
        source: #source,
        conditions: &[#(#conditions),*]
    });
    cx.define_static("rule", None, quote!(rt::spawning::SpawnRule), value)
}

/// Falls back to the first pool, `animal`.
fn pool(cx: &mut Cx<'_>, node: Option<Node<'_>>) -> TokenStream {
    let given = node.and_then(|it| fields::lower(cx, &Type::Enum("spawning::Pool".to_owned()), it));
    given.unwrap_or_else(|| quote!(rt::spawning::Pool::Animal))
}

fn condition(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let value = fields::lower(cx, &Type::Record("spawning::Condition".to_owned()), node)?;
    if PLACEMENTS.iter().all(|key| node.peek(key).is_none()) {
        let message = "this condition never holds: it needs `minecraft:spawns_on_surface`, \
                       `minecraft:spawns_underground` or `minecraft:spawns_underwater`";
        node.warn(Code::ImpossibleFilter, message);
    }
    let herds = node.peek("minecraft:herd").into_iter().flat_map(Node::list);
    herds.for_each(|herd| check_order(herd, "min_size", "max_size"));
    RANGES.iter().filter_map(|key| node.peek(key)).for_each(|it| check_order(it, "min", "max"));
    let line = int(cx.line(node));
    Some(rust!(cx => (#line, #value)))
}

fn check_order(range: Node<'_>, min: &str, max: &str) {
    if let [Some(low), Some(high)] = [min, max].map(|key| range.peek(key)?.as_f64())
        && low > high
    {
        range.warn(Code::OutOfRange, format!("`{min}` is above `{max}`"));
    }
}
