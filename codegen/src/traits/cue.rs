//! Triggers.

use proc_macro2::TokenStream;
use quote::quote;

use super::reader::{Reader, not_simulated};
use super::rules::Rule;
use super::selector::related;
use super::signal::{any, cooling};
use super::sources::{of, status};
use crate::emit::{float, int};
use crate::json::{Node, Object};
use crate::names::ident;

const TRIGGERS: &[&str] = &[
    "continuous",
    "interval",
    "on_cooldown_expire",
    "on_spawn",
    "on_tame",
    "on_death",
    "on_load",
    "on_ride",
    "on_dismount",
    "on_rider_input",
    "on_move",
    "on_jump",
    "on_land",
    "on_sprint_start",
    "on_sprint_end",
    "on_step",
    "on_interact",
    "on_sneak_interact",
    "on_interact_fail",
    "on_feed",
    "on_hurt",
    "on_hurt_rider",
    "on_hurt_owner",
    "on_damage_dealt",
    "on_kill",
    "on_entity_spawn_nearby",
    "on_item_pickup",
    "on_block_break",
    "on_block_place",
    "on_change",
];
/// The keys under which a trigger's one argument may stand.
const ARGUMENTS: &[&str] =
    &["ticks", "item", "distance", "fall_distance", "key", "ability", "ability_id"];
const EDGES: &[(&str, &str)] = &[("any", "Any"), ("rising", "Rising"), ("falling", "Falling")];
const INPUTS: &[(&str, &str)] = &[
    ("jump", "JUMPING"),
    ("sneak", "SNEAKING"),
    ("sprint", "SPRINTING"),
    ("use", "USING_ITEM"),
    ("forward", "STEERS_FORWARD"),
    ("back", "STEERS_BACK"),
    ("left", "STEERS_LEFT"),
    ("right", "STEERS_RIGHT"),
];

impl Reader<'_, '_> {
    /// Reads `"name"` or `{name: argument}` as a rule that does nothing yet.
    pub(super) fn trigger(&mut self, node: Node<'_>) -> Option<Rule> {
        let mut object = Object::new(node);
        let edge =
            object.get("direction").and_then(|it| it.choice("direction", EDGES)).unwrap_or("Any");
        let radius = object.get("radius");
        let mut members = object.rest();
        let member = members.next();
        if let Some(second) = members.next() {
            second.warn_key(
                crate::Code::UnknownField,
                "a trigger has one name; only the first is used",
            );
        }
        let written = member.map_or_else(|| node.json.clone(), Node::key_json);
        let name = node
            .with(&written)
            .choice("trigger", &Vec::from_iter(TRIGGERS.iter().map(|&it| (it, it))))?;
        let is_given = |it: &Node<'_>| {
            !(it.is_null() || it.as_bool().is_some() || it.is_object() && it.children().len() == 0)
        };
        let argument = member
            .filter(is_given)
            .map(|it| ARGUMENTS.iter().find_map(|key| it.peek(key)).unwrap_or(it));
        let needed = || {
            argument
                .or_else(|| member.unwrap_or(node).expected(&format!("an argument for `{name}`")))
        };
        let rising = |signal: TokenStream| change(&signal, "Rising");
        let sprinting = any(vec![status("SPRINTING"), of(&related("Rider"), &status("SPRINTING"))]);
        let mut when = Vec::new();
        let cue = match name {
            "continuous" => quote!(Interval(1)),
            "interval" => every(needed()?.i32_within(1, i32::MAX)?),
            "on_cooldown_expire" => change(&cooling(needed()?.str()?), "Falling"),
            "on_spawn" => quote!(Spawn),
            "on_tame" => rising(self.source("tamed", node).0),
            "on_death" => quote!(Death),
            "on_ride" => rising(status("HAS_RIDER")),
            "on_dismount" => change(&status("HAS_RIDER"), "Falling"),
            "on_rider_input" => {
                rising(of(&related("Rider"), &status(needed()?.choice("input", INPUTS)?)))
            }
            "on_move" => quote!(Move),
            "on_jump" => rising(quote!(rt::traits::Signal::Rising)),
            "on_land" | "on_step" => {
                let blocks =
                    float(argument.and_then(|it| it.f64_within(0.1, 1e6)).unwrap_or(1.0) as f32);
                if name == "on_land" { quote!(Land(#blocks)) } else { quote!(Step(#blocks)) }
            }
            "on_sprint_start" => rising(sprinting),
            "on_sprint_end" => change(&sprinting, "Falling"),
            "on_interact" | "on_sneak_interact" | "on_feed" => {
                when.extend(
                    (name == "on_sneak_interact")
                        .then(|| of(&related("Other"), &status("SNEAKING"))),
                );
                let items = self.items(argument);
                if name == "on_feed" { quote!(Feed(#items)) } else { quote!(Interact(#items)) }
            }
            "on_interact_fail" => quote!(InteractFail),
            "on_hurt" => {
                when.extend(argument.map(|it| match it.as_str() {
                    Some(_) => self.test("has_damage", Some(it.json.clone()), it),
                    None => self.condition(it),
                }));
                quote!(Hurt)
            }
            "on_hurt_rider" => rising(of(&related("Rider"), &quote!(rt::traits::Signal::JustHurt))),
            "on_hurt_owner" => rising(of(&related("Owner"), &quote!(rt::traits::Signal::JustHurt))),
            "on_damage_dealt" => quote!(DamageDealt),
            "on_kill" => {
                if let Some(selector) = argument {
                    let victim = self.selector(selector, None, None)?;
                    when.push(of(&related("Other"), &quote!(rt::traits::Signal::Fits(&#victim))));
                }
                quote!(Kill)
            }
            "on_entity_spawn_nearby" => {
                let (selector, radius) = match needed()?.peek("selector") {
                    Some(selector) => (selector, needed()?.peek("radius")),
                    None => (needed()?, radius),
                };
                rising(of(
                    &self.selector(selector, radius, None)?,
                    &quote!(rt::traits::Signal::JustSpawned),
                ))
            }
            "on_item_pickup" => rising(quote!(rt::traits::Signal::Carried)),
            "on_change" => change(&self.reading(needed()?).0, edge),
            _ => {
                not_simulated(member.unwrap_or(node), "it never fires");
                return None;
            }
        };
        let has_player =
            matches!(name, "on_interact" | "on_sneak_interact" | "on_interact_fail" | "on_feed");
        Some(Rule { when, has_player, ..Rule::on(cue) })
    }
}

pub(super) fn every(ticks: i32) -> TokenStream {
    let ticks = int(ticks);
    quote!(Interval(#ticks))
}

pub(super) fn change(signal: &TokenStream, edge: &str) -> TokenStream {
    let edge = ident(edge);
    quote!(Change(#signal, rt::traits::Edge::#edge))
}
