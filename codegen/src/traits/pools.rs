//! Pools, which any trait can read and fill, and the rules that keep them up.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::reader::{Reader, not_simulated};
use super::rules::{Rule, deed};
use crate::Code;
use crate::context::Cx;
use crate::emit::{float, int};
use crate::json::Node;

/// A declared pool.
pub(super) struct Pool {
    /// The path of its static.
    pub path: TokenStream,
    pub min: f32,
    pub max: f32,
}

/// Defines the pools of all these traits.
pub(super) fn declare<'a>(
    cx: &mut Cx<'a>,
    traits: impl Iterator<Item = Node<'a>>,
) -> BTreeMap<String, Pool> {
    let mut pools = BTreeMap::<String, Pool>::new();
    for node in traits.filter_map(|root| root.peek("pools")).flat_map(Node::list) {
        let Some(id) = node.peek("id").and_then(Node::str) else { continue };
        let number = |key| node.peek(key).and_then(Node::f32);
        let min = number("min").unwrap_or(0.0);
        let max = number("max").unwrap_or(100.0).max(min);
        if let Some(first) = pools.get(id) {
            if (first.min, first.max) != (min, max) {
                node.warn(
                    Code::DuplicateIdentifier,
                    format!("another trait gives `{id}` other bounds, which are used"),
                );
            }
            continue;
        }
        if pools.is_empty() {
            cx.enter_shared_module("pools");
        }
        let [low, high, initial] =
            [min, max, number("initial").unwrap_or(max).clamp(min, max)].map(float);
        let is_visible = node.peek("visible").and_then(Node::bool).unwrap_or(true);
        let value = quote!(rt::traits::Pool { id: #id, min: #low, max: #high, initial: #initial, is_visible: #is_visible });
        let path = cx.define_static(id, None, quote!(rt::traits::Pool), value);
        pools.insert(id.to_owned(), Pool { path, min, max });
    }
    pools
}

impl Reader<'_, '_> {
    pub(super) fn pool(&mut self, node: Node<'_>) -> Option<()> {
        let mut object = node.object()?;
        let Pool { path, min, max } = self.names.pool(object.require("id")?)?;
        object.ignore(&["min", "max", "initial", "visible"]);
        if let Some(persist) = object.get("persist").filter(|it| it.bool() == Some(false)) {
            not_simulated(persist, "pools are always saved");
        }
        for (key, sign) in [("regen", 1.0), ("decay", -1.0)] {
            let Some(mut flow) = object.get(key).and_then(Node::object) else { continue };
            let amount = self.signed_amount(flow.require("rate"), 0.0, sign);
            let period =
                int(flow.get("interval").and_then(|it| it.i32_within(1, i32::MAX)).unwrap_or(20));
            let (when, deeds) = (
                vec![self.gate(&mut flow)],
                vec![deed(quote!(ModifyPool { pool: &#path, amount: #amount }))],
            );
            flow.finish();
            self.add_rule(Rule { when, deeds, ..Rule::on(quote!(Interval(#period))) });
        }
        for (key, way, bound) in [("on_empty", "<=", min), ("on_full", ">=", max)] {
            let Some(effects) = object.get(key) else { continue };
            let reached =
                super::signal::compare(&quote!(rt::traits::Signal::Pool(&#path)), way, *bound);
            let deeds = self.deeds(Some(effects));
            self.add_rule(Rule { deeds, ..Rule::on(super::cue::change(&reached, "Rising")) });
        }
        object.finish();
        self.pools.push(path.clone());
        Some(())
    }
}
