//! The keys of a trait's file.

use proc_macro2::TokenStream;
use quote::quote;

use super::cue::change;
use super::reader::{Reader, not_simulated};
use super::rules::{Rule, deed};
use super::selector::related;
use super::signal::constant;
use super::verbs::verb_name;
use crate::emit::int;
use crate::json::{Json, Node, Object};
use crate::names::ident;

/// The traversal flags, each a constant of `Traversal` in lower case.
const FLAGS: [&str; 8] = [
    "walk_on_water",
    "walk_on_lava",
    "fire_immune",
    "fall_immune",
    "flight",
    "underwater_breathing",
    "water_averse",
    "phasing",
];
const STATS: &[(&str, Option<&str>)] = &[
    ("movement_speed", Some("MovementSpeed")),
    ("jump_strength", Some("JumpStrength")),
    ("max_health", Some("MaxHealth")),
    ("armor", Some("Armor")),
    ("knockback_resistance", Some("KnockbackResistance")),
    ("scale", None),
    ("swim_speed", None),
];
/// The kinds of part that have a list of their own, and its key.
const LISTS: &[[&str; 2]] = &[
    ["aura", "auras"],
    ["emitter", "emitters"],
    ["yield", "yields"],
    ["locator", "locators"],
    ["signal", "signals"],
];
/// What an entry of `effects` can be besides a verb.
const KINDS: &[&str] = &[
    "traversal",
    "attribute",
    "emitter",
    "yield",
    "glow",
    "healing",
    "spread",
    "aura",
    "ability",
    "locator",
    "signal",
];
const UNSIMULATED: &[(&str, &str)] = &[
    ("personality", "give the goals their priorities under `goals`"),
    ("inventory", "put `minecraft:inventory` and `minecraft:shareables` under `components`"),
    ("memory", "every mob with traits has waypoints without declaring them"),
];

impl Reader<'_, '_> {
    /// Takes all that a trait does from its file.
    pub(super) fn parts(&mut self, object: &mut Object<'_>) {
        for pool in object.get("pools").into_iter().flat_map(Node::list) {
            self.pool(pool);
        }
        self.effects(object.get("effects"));
        for keys in LISTS {
            for part in object.any(keys).into_iter().flat_map(Node::list).filter_map(Node::object) {
                self.part(keys[0], part);
            }
        }
        self.abilities(object.any(&["abilities", "ability"]), object.get("interactions"));
        for flag in object.get("traversal").into_iter().flat_map(Node::list) {
            _ = if flag.is_object() {
                self.part("traversal", Object::new(flag))
            } else {
                self.flag(flag, &constant(1.0))
            };
        }
        match object.get("attributes") {
            Some(map) if map.is_object() => {
                map.entries().for_each(|it| _ = self.flat_attribute(it))
            }
            list => list
                .into_iter()
                .flat_map(Node::list)
                .for_each(|it| _ = it.object().map(|it| self.part("attribute", it))),
        }
        for row in
            object.get("diet").and_then(Node::object).into_iter().flat_map(|it| it.node.children())
        {
            self.food(row);
        }
        object.get("discovery").and_then(|it| self.discovery(it));
        // As maps, these become a group of each entity that can have the trait.
        let (components, goals) = (object.get("components"), object.get("goals"));
        self.is_perceivable |= components.filter(|it| !it.is_list()).or(goals).is_some();
        self.effects(components.filter(|it| it.is_list()));
        UNSIMULATED
            .iter()
            .for_each(|(key, advice)| _ = object.get(key).map(|it| not_simulated(it, advice)));
    }

    /// Reads a list of parts, each with its `type`.
    pub(super) fn effects(&mut self, list: Option<Node<'_>>) {
        for mut object in list.into_iter().flat_map(Node::list).filter_map(Node::object) {
            if let Some(kind) = object.require("type").and_then(|it| verb_name(it, KINDS)) {
                self.part(kind, object);
            }
        }
    }

    fn part(&mut self, kind: &str, mut object: Object<'_>) -> Option<()> {
        let is_light =
            kind == "emitter" && object.node.peek("kind").and_then(Node::as_str) == Some("light");
        if !is_light && !matches!(kind, "traversal" | "attribute" | "glow") {
            return self.rule(kind, object, None);
        }
        let when = self.gate(&mut object);
        match kind {
            "traversal" => object.require("flag").and_then(|it| self.flag(it, &when)),
            "attribute" => {
                object.require("attribute").and_then(|it| self.attribute(it, &mut object, &when))
            }
            _ => {
                object.ignore(&["kind"]);
                let light = int(object
                    .any(&["light", "level"])
                    .and_then(|it| it.i32_within(0, 15))
                    .unwrap_or(0));
                let parts =
                    object.get("parts").into_iter().flat_map(Node::list).filter_map(Node::str);
                self.passive(
                    &when,
                    quote!(Glow(rt::traits::Glow { light: #light, parts: &[#(#parts),*] })),
                )
            }
        };
        object.finish();
        Some(())
    }

    fn passive(&mut self, when: &TokenStream, boon: TokenStream) -> Option<()> {
        self.is_perceivable = true;
        self.passives
            .push(quote!(rt::traits::Passive { when: #when, boon: rt::traits::Boon::#boon }));
        Some(())
    }

    fn flag(&mut self, node: Node<'_>, when: &TokenStream) -> Option<()> {
        if node.as_str() == Some("swim_speed") {
            return unsupported(node);
        }
        let flag = node.choice("traversal flag", &FLAGS.map(|it| (it, it)))?;
        self.flags.insert(flag);
        let flag = ident(&flag.to_uppercase());
        self.passive(when, quote!(Traversal(rt::traits::Traversal::#flag)))
    }

    fn attribute(
        &mut self,
        name: Node<'_>,
        object: &mut Object<'_>,
        when: &TokenStream,
    ) -> Option<()> {
        let operations = [("add", "Add"), ("multiply_base", "Scale"), ("multiply_total", "Scale")];
        let operation = object
            .any(&["op", "operation"])
            .map_or(Some("Add"), |it| it.choice("operation", &operations));
        let amount = self.amount(object.get("value").or_else(|| object.require("amount")), 0.0);
        let bare = Json::text(
            name.str()?.trim_start_matches("minecraft:").trim_start_matches("generic."),
            name.span(),
        );
        let Some(stat) = name.with(&bare).choice("attribute", STATS)? else {
            return unsupported(name);
        };
        let (operation, stat) = (ident(operation?), ident(stat));
        self.passive(when, quote!(#operation(rt::traits::Stat::#stat, #amount)))
    }

    /// `NAME: amount`, or `NAME: {op, amount, when}`.
    fn flat_attribute(&mut self, node: Node<'_>) -> Option<()> {
        let (name, spelled_out) =
            (node.key_json(), Json::object([("amount", node.json.clone())], node.span()));
        let is_amount = !node.is_object() || node.peek("base").is_some();
        let mut object = Object::new(if is_amount { node.with(&spelled_out) } else { node });
        let when = self.gate(&mut object);
        self.attribute(node.with(&name), &mut object, &when);
        object.finish();
        Some(())
    }

    /// `table` maps an item to an ability, or to the id of one, which it then sets off.
    fn abilities(&mut self, list: Option<Node<'_>>, table: Option<Node<'_>>) {
        let rows = Vec::from_iter(
            table.and_then(Node::object).into_iter().flat_map(|it| it.node.children()),
        );
        let abilities = Vec::from_iter(list.into_iter().flat_map(Node::list));
        let is_meant = |ability: &Node<'_>, row: &Node<'_>| {
            row.as_str().is_some_and(|id| ability.peek("id").and_then(Node::as_str) == Some(id))
        };
        let stands_alone = |it: &&Node<'_>| {
            it.peek("trigger").is_some() || !rows.iter().any(|row| is_meant(it, row))
        };
        for ability in abilities.iter().filter(stands_alone).filter_map(|it| it.object()) {
            self.rule("ability", ability, None);
        }
        for row in &rows {
            let rule = self.on_item(*row);
            match abilities.iter().find(|it| is_meant(it, row)) {
                Some(ability) => {
                    ability.object().and_then(|it| self.rule("ability", it, Some(rule)))
                }
                None if row.is_object() => self.rule("ability", Object::new(*row), Some(rule)),
                None => row.expected("an ability, or the id of one of this trait's"),
            };
        }
    }

    /// A rule for when a player uses the item that is `row`'s key.
    fn on_item(&mut self, row: Node<'_>) -> Rule {
        let items = self.items(Some(row.with(&row.key_json())));
        Rule { has_player: true, ..Rule::on(quote!(Interact(#items))) }
    }

    fn food(&mut self, row: Node<'_>) -> Option<()> {
        let (mut object, mut rule) = (row.object()?, self.on_item(row));
        self.is_perceivable = true;
        rule.consumes_item = object.get("accepted").and_then(Node::bool).unwrap_or(true);
        for delta in object.get("pool_deltas").into_iter().flat_map(Node::entries) {
            let Some(pool) = self.names.pool(delta.with(&delta.key_json())) else { continue };
            let (path, amount) = (&pool.path, self.amount(Some(delta), 0.0));
            rule.deeds.push(deed(quote!(ModifyPool { pool: &#path, amount: #amount })));
        }
        rule.deeds.extend(self.deeds(object.any(&["effects", "effects_on_horse"])));
        rule.deeds.extend(self.deeds_to(
            object.get("effects_on_rider"),
            Some(related("Rider")),
            &[],
        ));
        let refusal = object.get("refusal_message").and_then(Node::str);
        if !rule.consumes_item {
            rule.deeds = Vec::from_iter(refusal.map(|text| deed(quote!(Message { text: #text }))));
            rule.targets = Some(related("Other"));
        }
        object.finish();
        self.add_rule(rule);
        Some(())
    }

    fn discovery(&mut self, node: Node<'_>) -> Option<()> {
        let mut object = node.object()?;
        self.is_hidden = true;
        let mut rules = Vec::from_iter(
            object
                .get("reveal_on")
                .into_iter()
                .flat_map(Node::list)
                .filter_map(|it| self.trigger(it)),
        );
        if let Some(condition) = object.get("hidden_until") {
            let holds = super::signal::compare(&self.condition(condition), ">", 0.5);
            rules.push(Rule::on(change(&holds, "Rising")));
            rules.push(Rule { when: vec![holds], ..Rule::on(quote!(Spawn)) });
        }
        object.get("hint").inspect(|&it| not_simulated(it, "use a `message` effect"));
        object.finish();
        let id = self.id;
        rules.into_iter().for_each(|rule| {
            self.add_rule(Rule { deeds: vec![deed(quote!(Discover { id: #id }))], ..rule })
        });
        Some(())
    }
}

fn unsupported(name: Node<'_>) -> Option<()> {
    let advice =
        "put `minecraft:scale` or `minecraft:underwater_movement` under the trait's `components`";
    not_simulated(name.with(&Json::text(name.as_str()?, name.span())), advice);
    None
}
