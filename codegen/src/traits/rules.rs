//! The parts of a trait that act on cue. Each is one rule with its own defaults.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::cue::every;
use super::reader::{Reader, not_simulated};
use super::selector::{MAX_TARGETS, related};
use super::signal::{MAX_BLOCK_RADIUS, all, constant, fixed};
use super::verbs::verb_name;
use crate::Code;
use crate::emit::{int, option};
use crate::json::{Json, Node, Object};

/// How often a part without a trigger acts.
const DEFAULT_INTERVAL_TICKS: i32 = 20;
/// How many a gene's `healing` reaches unless it says otherwise.
const DEFAULT_HEALED: i32 = 8;
/// What each `cover` of a gene's `spread` turns into what.
const COVERS: &[(&str, &str)] = &[
    ("grass", r#"{"dirt": "grass_block"}"#),
    ("moss", r#"{"dirt": "moss_block", "grass_block": "moss_block", "stone": "moss_block"}"#),
    ("mycelium", r#"{"dirt": "mycelium", "grass_block": "mycelium"}"#),
];

/// A `Rule` in the making. What is `None` takes its default.
#[derive(Default)]
pub(super) struct Rule {
    pub key: Option<String>,
    /// A variant of `Cue`.
    pub cue: TokenStream,
    /// A player sets it off.
    pub has_player: bool,
    pub when: Vec<TokenStream>,
    pub chance: Option<TokenStream>,
    pub cooldown: Option<TokenStream>,
    pub cost: Option<TokenStream>,
    pub needs_item: Option<TokenStream>,
    pub consumes_item: bool,
    pub targets: Option<TokenStream>,
    pub deeds: Vec<TokenStream>,
}

impl Rule {
    pub fn on(cue: TokenStream) -> Self {
        Self { cue, ..Self::default() }
    }
}

/// A `Deed` that is always done, to the rule's targets.
pub(super) fn deed(verb: TokenStream) -> TokenStream {
    deed_if(&constant(1.0), None, &verb)
}

fn deed_if(when: &TokenStream, targets: Option<TokenStream>, verb: &TokenStream) -> TokenStream {
    let targets = option(targets.map(|it| quote!(&#it)));
    quote!(rt::traits::Deed { when: #when, targets: #targets, verb: rt::traits::Verb::#verb })
}

impl Reader<'_, '_> {
    pub(super) fn add_rule(&mut self, rule: Rule) {
        let Rule { cue, consumes_item, deeds, .. } = rule;
        let key = rule.key.unwrap_or_else(|| format!("{}#{}", self.id, self.rules.len()));
        let (when, cost, needs_item) =
            (all(rule.when), option(rule.cost), rule.needs_item.unwrap_or(quote!(&[])));
        let (chance, cooldown) = (
            rule.chance.unwrap_or_else(|| fixed(1.0)),
            rule.cooldown.unwrap_or_else(|| fixed(0.0)),
        );
        let targets = rule.targets.unwrap_or_else(|| related("This"));
        self.rules.push(quote!(rt::traits::Rule {
            key: #key,
            cue: rt::traits::Cue::#cue,
            when: #when,
            chance: #chance,
            cooldown_ticks: #cooldown,
            cost: #cost,
            needs_item: #needs_item,
            consumes_item: #consumes_item,
            targets: &#targets,
            deeds: &[#(#deeds),*]
        }));
    }

    /// Reads a list of verbs, each with its own `when` and `target`.
    pub(super) fn deeds(&mut self, list: Option<Node<'_>>) -> Vec<TokenStream> {
        self.deeds_to(list, None, &[])
    }

    pub(super) fn deeds_to(
        &mut self,
        list: Option<Node<'_>>,
        whom: Option<TokenStream>,
        preset: &[(&str, TokenStream)],
    ) -> Vec<TokenStream> {
        let read = |node: Node<'_>| {
            let mut object = node.object()?;
            let name = verb_name(object.get("verb").or_else(|| object.require("type"))?, &[])?;
            let when = self.gate(&mut object);
            let targets =
                object.any(&["target", "selector"]).and_then(|it| self.selector(it, None, None));
            let verb = self.verb(name, &mut object, preset);
            object.finish();
            Some(deed_if(&when, targets.or_else(|| whom.clone()), &verb?))
        };
        list.into_iter().flat_map(Node::list).filter_map(read).collect()
    }

    /// Reads a part of some `kind`, which may be a bare verb. `usual` is its trigger if it names none.
    pub(super) fn rule(
        &mut self,
        kind: &str,
        mut object: Object<'_>,
        usual: Option<Rule>,
    ) -> Option<()> {
        let node = object.node;
        let interval = object
            .any(&["interval", "interval_ticks", "refresh"])
            .and_then(|it| it.i32_within(1, i32::MAX));
        let period = interval.unwrap_or(DEFAULT_INTERVAL_TICKS);
        let item = object.any(&["requires_item", "consumes"]);
        let is_trail = node.peek("shape").and_then(Node::as_str) == Some("trail");
        let mut rule = match (object.any(&["trigger", "activation"]), usual) {
            (_, Some(rule)) => rule,
            (Some(trigger), _) => self.trigger(trigger)?,
            _ if interval.is_some() => Rule::on(every(period)),
            _ if matches!(kind, "ability" | "yield") => {
                Rule { has_player: true, ..Rule::on(quote!(Interact(&[]))) }
            }
            _ if is_trail => Rule::on(quote!(Move)),
            _ => Rule::on(every(period)),
        };
        rule.when.push(self.gate(&mut object));
        rule.chance = Some(self.amount(object.get("chance"), 1.0));
        rule.cooldown = Some(self.amount(object.get("cooldown"), 0.0));
        rule.cost = object.get("cost").and_then(|it| self.cost(it));
        rule.needs_item = Some(self.items(item));
        rule.consumes_item = object.get("consumes_item").and_then(Node::bool).unwrap_or(false)
            || item.is_some_and(|it| it.key() == "consumes" && it.as_str() != Some(""));
        let is_named = matches!(kind, "ability" | "aura" | "yield" | "emitter" | "locator");
        rule.key =
            is_named.then(|| object.get("id")).flatten().and_then(Node::str).map(str::to_owned);
        let selector = object.any(&["selector", "target"]);
        if !matches!(kind, "aura" | "healing") {
            rule.targets = selector.and_then(|it| self.selector(it, None, None));
        }
        // A lasting effect outlives the gap between two doses.
        let lasting = [("duration", fixed(period.saturating_add(DEFAULT_INTERVAL_TICKS) as f32))];
        let deeds = match kind {
            "ability" => Some(self.deeds(object.require("effects"))),
            "aura" | "healing" => self.aura(kind, &mut object, selector, &mut rule, &lasting),
            "emitter" => self.emission(&mut object).map(|it| vec![deed(it)]),
            "locator" => self.locator(&mut object).map(|it| vec![deed(it)]),
            "spread" => self.spread(&mut object).map(|it| vec![deed(it)]),
            "signal" => Some(self.pattern(&mut object)),
            "yield" => {
                rule.targets = rule.targets.take().or(rule.has_player.then(|| related("Other")));
                Some(self.produce(&mut object))
            }
            "mob_effect" => self.verb(kind, &mut object, &lasting).map(|it| vec![deed(it)]),
            verb => self.verb(verb, &mut object, &[]).map(|it| vec![deed(it)]),
        };
        object.finish();
        self.add_rule(Rule { deeds: deeds?, ..rule });
        Some(())
    }

    fn cost(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let mut object = node.object()?;
        let (pool, amount) = (object.require("pool"), self.amount(object.require("amount"), 0.0));
        object.finish();
        let Some(pool) = self.names.pool(pool?) else {
            self.is_disabled = true;
            return None;
        };
        let path = &pool.path;
        Some(quote!((&#path, #amount)))
    }

    fn aura(
        &mut self,
        kind: &str,
        object: &mut Object<'_>,
        selector: Option<Node<'_>>,
        rule: &mut Rule,
        lasting: &[(&str, TokenStream)],
    ) -> Option<Vec<TokenStream>> {
        let (node, radius, cap) = (object.node, object.get("radius"), object.get("max_targets"));
        let limit = cap
            .and_then(|it| it.i32_within(1, MAX_TARGETS))
            .or((kind == "healing").then_some(DEFAULT_HEALED));
        if limit.is_none() {
            node.error(
                Code::UncappedAura,
                "an aura needs `max_targets`, the most that it reaches at a time",
            );
        }
        let modes = [("entity", false), ("block", true)];
        if object.get("mode").and_then(|it| it.choice("mode", &modes)) == Some(true) {
            let radius = int(radius.and_then(|it| it.i32_within(0, MAX_BLOCK_RADIUS)).unwrap_or(1));
            let preset = [
                ("radius", radius.into_token_stream()),
                ("limit", int(limit.unwrap_or(1)).into_token_stream()),
            ];
            selector.inspect(|&it| {
                not_simulated(it, "the keys of a `transform_block` table choose the blocks")
            });
            return Some(self.deeds_to(object.require("effects"), None, &preset));
        }
        let everyone = Json::text("all", node.span());
        rule.targets = self.selector(selector.unwrap_or(node.with(&everyone)), radius, limit);
        match kind {
            "healing" => self.verb("heal", object, &[]).map(|it| vec![deed(it)]),
            _ => Some(self.deeds_to(object.require("effects"), None, lasting)),
        }
    }

    fn emission(&mut self, object: &mut Object<'_>) -> Option<TokenStream> {
        let kinds =
            [("particle", "particle"), ("sound", "sound"), ("block_trail", "transform_block")];
        let verb =
            object.get("kind").map_or(Some("particle"), |it| it.choice("emitter kind", &kinds))?;
        if verb != "particle" {
            object.ignore(&["shape", "anchor"]);
        }
        self.verb(verb, object, &[])
    }

    fn locator(&mut self, object: &mut Object<'_>) -> Option<TokenStream> {
        let outputs = ["navigate", "particle_trail", "chat", "action_bar", "sound"]
            .map(|it| (it, it == "navigate"));
        let walks = object.get("output").and_then(|it| it.choice("output", &outputs)) == Some(true);
        self.verb(if walks { "navigate_to" } else { "locate" }, object, &[])
    }

    fn spread(&mut self, object: &mut Object<'_>) -> Option<TokenStream> {
        let mut preset = vec![("is_cover", quote!(true)), ("radius", quote!(2))];
        if let Some(cover) = object.get("cover") {
            let table = Json::literal(cover.choice("cover", COVERS)?, cover.span())?;
            preset.push(("table", self.block_table(cover.with(&table))));
        }
        self.verb("transform_block", object, &preset)
    }

    /// Each step's delay counts from the step before.
    fn pattern(&mut self, object: &mut Object<'_>) -> Vec<TokenStream> {
        let steps = object
            .get("steps")
            .or_else(|| object.require("pattern").map(|it| it.peek("steps").unwrap_or(it)));
        let mut delay = 0i32;
        let read = |node: Node<'_>| {
            let mut step = node.object()?;
            delay = delay.saturating_add(
                step.get("delay_ticks").and_then(|it| it.i32_within(0, i32::MAX)).unwrap_or(0),
            );
            let verb =
                self.verb("sound", &mut step, &[("delay_ticks", int(delay).into_token_stream())]);
            step.finish();
            verb.map(deed)
        };
        steps.into_iter().flat_map(Node::list).filter_map(read).collect()
    }

    fn produce(&mut self, object: &mut Object<'_>) -> Vec<TokenStream> {
        self.is_perceivable = true;
        let count = self.amount(object.get("count"), 1.0);
        let (output, table, effects) =
            (object.any(&["produces", "output"]), object.get("roll_table"), object.get("effects"));
        if output.or(table).or(effects).is_none() {
            object.require("produces");
        }
        let mut deeds = self.deeds(effects);
        deeds.extend(
            table
                .and_then(|it| self.leaf("LootTableId", it))
                .map(|table| deed(quote!(RollLoot { table: #table }))),
        );
        let outputs =
            output.map(|it| it.peek("items").unwrap_or(it)).into_iter().flat_map(Node::list);
        for output in outputs.filter(|it| it.as_str() != Some("")) {
            let mut object = Object::new(output);
            let verb = if output.peek("entity").is_some() {
                self.verb("spawn_entity", &mut object, &[])
            } else if output.peek("effect").is_some() {
                self.verb("apply_effect", &mut object, &[])
            } else if output.is_object() {
                self.verb("give_item", &mut object, &[("count", count.clone())])
            } else {
                self.leaf("ItemRef", output)
                    .map(|item| quote!(GiveItem { item: #item, count: #count }))
            };
            object.finish();
            deeds.extend(verb.map(deed));
        }
        deeds
    }
}
