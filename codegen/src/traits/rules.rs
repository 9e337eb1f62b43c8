//! The parts of a trait that act on cue. Each is one rule with its own defaults.

use proc_macro2::TokenStream;
use quote::quote;

use super::acts::effects;
use super::amounts::fixed;
use super::cue::DEFAULT_INTERVAL_TICKS;
use super::reader::Reader;
use super::selector::related;
use super::signal::{all, constant};
use super::spelling::typed;
use super::verbs::verb_name;
use crate::emit::option;
use crate::json::{Node, Object};

/// A `Rule` in the making. What is `None` takes its default.
#[derive(Default)]
pub(super) struct Rule {
    /// The `id` that the pack gives it, which other rules may have too.
    pub key: Option<String>,
    /// A name that no other rule of the stack has.
    pub place: Option<String>,
    /// A variant of `Cue`.
    pub cue: TokenStream,
    /// The most ticks between two firings, if it comes round by itself.
    pub period_ticks: Option<f32>,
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

pub(super) fn deed_if(
    when: &TokenStream,
    targets: Option<TokenStream>,
    verb: &TokenStream,
) -> TokenStream {
    let targets = option(targets.map(|it| quote!(&#it)));
    quote!(rt::traits::Deed { when: #when, targets: #targets, verb: rt::traits::Verb::#verb })
}

impl Reader<'_, '_> {
    pub(super) fn add_rule(&mut self, rule: Rule) {
        let Rule { cue, consumes_item, deeds, .. } = rule;
        let place = rule.place.unwrap_or_else(|| format!("{}#{}", self.id, self.rules.len()));
        let key = rule.key.as_ref().unwrap_or(&place);
        let (when, cost, needs_item) =
            (all(rule.when), option(rule.cost), rule.needs_item.unwrap_or(quote!(&[])));
        let (chance, cooldown) = (
            rule.chance.unwrap_or_else(|| fixed(1.0)),
            rule.cooldown.unwrap_or_else(|| fixed(0.0)),
        );
        let targets = rule.targets.unwrap_or_else(|| related("This"));
        self.rules.push(quote!(rt::traits::Rule {
            key: #key,
            place: #place,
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

    /// Adds a rule that something else needs, unless it is there already.
    pub(super) fn imply(&mut self, name: &str, rule: Rule) {
        if self.implied.insert(name.to_owned()) {
            self.add_rule(rule);
        }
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
            let entry = typed(node);
            let mut object = node.with(&entry).object()?;
            let name = verb_name(object.get("verb").or_else(|| object.require("type"))?, &[])?;
            let when = self.gate(&mut object);
            let targets = object.any(&["target", "selector"]).map(|it| self.selector(it));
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
        let interval = object.any(&["interval", "interval_ticks", "refresh"]);
        let item = object.any(&["requires_item", "consumes"]);
        let word = |key| object.node.peek(key).and_then(Node::as_str);
        let is_trail = word("shape") == Some("trail") || word("kind") == Some("block_trail");
        let activation = object.get("activation").filter(|it| it.as_str() != Some("trigger"));
        let is_steady = |it: &Node<'_>| matches!(it.as_str(), Some("continuous" | "passive"));
        let trigger = object.get("trigger").or(activation);
        let mut rule = match (trigger.filter(|it| interval.is_none() || !is_steady(it)), usual) {
            (_, Some(rule)) => rule,
            (Some(trigger), _) => self.trigger(trigger)?,
            _ if interval.is_some() => self.periodic(interval),
            _ if matches!(kind, "ability" | "yield") => {
                Rule { has_player: true, ..Rule::on(quote!(Interact(&[]))) }
            }
            _ if is_trail => Rule::on(quote!(Move)),
            _ => self.periodic(None),
        };
        rule.when.push(self.gate(&mut object));
        rule.chance = Some(self.amount(object.get("chance"), 1.0));
        if let Some(cooldown) = object.any(&["cooldown", "cooldown_ticks"]) {
            rule.cooldown = Some(self.amount(Some(cooldown), 0.0));
        }
        rule.cost = object.get("cost").and_then(|it| self.cost(it));
        rule.needs_item = Some(self.items(item));
        rule.consumes_item = object.get("consumes_item").and_then(Node::bool).unwrap_or(false)
            || item.is_some_and(|it| it.key() == "consumes" && it.as_str() != Some(""));
        let is_named = !matches!(kind, "grant_trait" | "revoke_trait");
        rule.key =
            is_named.then(|| object.get("id")).flatten().and_then(Node::str).map(str::to_owned);
        let selector = object.any(&["selector", "target"]);
        if !matches!(kind, "aura" | "healing") {
            rule.targets = selector.map(|it| self.selector(it));
        }
        // A lasting effect outlives the gap between two doses.
        let gap = rule.period_ticks.unwrap_or(DEFAULT_INTERVAL_TICKS);
        let lasting = [("duration", fixed(gap + DEFAULT_INTERVAL_TICKS))];
        let deeds = match kind {
            "ability" => Some(self.deeds(effects(&mut object))),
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
}
