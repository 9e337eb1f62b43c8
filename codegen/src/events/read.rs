//! Reads an event's JSON.

use super::action::Actions;
use super::assignment;
use super::step::{Step, Trigger};
use crate::Code;
use crate::context::Cx;
use crate::filters::{self, Filter};
use crate::json::{Node, Object};
use crate::stack::Version;

/// The format from which the game heeds `filters` at the top of an event.
const ROOT_FILTERS_SINCE: Version = Version([1, 19, 20]);

/// Fractional weights are scaled until the largest is this, and rounded.
const SCALED_WEIGHT: f64 = 1e9;

/// Reads the events of one entity.
pub(super) struct Reader<'r, 'a> {
    pub cx: &'r mut Cx<'a>,
    pub actions: Actions,
}

impl<'a> Reader<'_, 'a> {
    pub fn event(&mut self, node: Node<'_>) -> Step<'a> {
        let mut step = self.step(node);
        if self.cx.format_version.is_some_and(|version| version < ROOT_FILTERS_SINCE)
            && let Some(filters) = node.peek("filters")
        {
            let message = "below format_version 1.19.20, `filters` at the top of an event is \
                           ignored; put it in a `sequence`";
            filters.warn_key(Code::IgnoredFilter, message);
            step.filter = Filter::default();
        }
        step
    }

    fn step(&mut self, node: Node<'_>) -> Step<'a> {
        let mut step = Step { line: self.cx.line(node), weight: 1, ..Step::default() };
        let Some(mut object) = (!node.is_null()).then(|| node.object()).flatten() else {
            return step;
        };
        object.ignore(&["weight"]);
        step.filter = self.filter(&mut object);
        step.remove = self.groups(object.get("remove"));
        step.add = self.groups(object.get("add"));
        for key in ["set_property", "set_actor_property"] {
            let members = object.get(key).into_iter().flat_map(Node::entries);
            step.set.extend(members.filter_map(|member| assignment::read(self.cx, member)));
        }
        self.actions.read(self.cx, &mut object, &mut step);
        step.trigger = object.get("trigger").and_then(|trigger| self.trigger(trigger));
        step.sequence = self.steps(object.get("sequence"));
        step.first_valid = self.steps(object.get("first_valid"));
        if let Some(branches) = object.get("randomize") {
            step.randomize = self.steps(Some(branches));
            for (branch, weight) in step.randomize.iter_mut().zip(weights(branches)) {
                branch.weight = weight;
            }
        }
        object.finish();
        step
    }

    fn steps(&mut self, list: Option<Node<'_>>) -> Vec<Step<'a>> {
        list.into_iter().flat_map(Node::list).map(|node| self.step(node)).collect()
    }

    fn filter(&mut self, object: &mut Object<'_>) -> Filter {
        object.get("filters").map(|node| filters::lower(self.cx, node)).unwrap_or_default()
    }

    fn groups(&mut self, node: Option<Node<'_>>) -> Vec<proc_macro2::TokenStream> {
        let Some(mut object) = node.and_then(Node::object) else { return Vec::new() };
        let names = object.get("component_groups").into_iter().flat_map(Node::list);
        let groups = names.filter_map(|name| self.cx.group(name)).collect();
        object.finish();
        groups
    }

    fn trigger(&mut self, node: Node<'_>) -> Option<Trigger<'a>> {
        let (name, target, filter) = if node.is_object() {
            let mut object = Object::new(node);
            let name = object.require("event");
            let target = object.get("target").and_then(|it| filters::read_subject(self.cx, it));
            let filter = self.filter(&mut object);
            object.finish();
            (name?, target.unwrap_or("This"), filter)
        } else {
            (node, "This", Filter::default())
        };
        let text = name.str()?;
        let own = self.cx.entity.events.get_index_of(text).filter(|_| target == "This");
        if target == "This" && own.is_none() {
            name.unknown(Code::UnknownEvent, "event", text, self.cx.entity.events.iter().copied());
            return None;
        }
        self.cx.check_event(node, name);
        Some(Trigger { event: self.cx.event(name)?, target, filter, own })
    }
}

/// The weights of a `randomize`, as whole numbers in the same proportion.
fn weights(branches: Node<'_>) -> Vec<u32> {
    let read = |branch: Node<'_>| branch.peek("weight")?.f64_within(0.0, f32::MAX.into());
    let weights: Vec<_> = branches.list().map(|branch| read(branch).unwrap_or(1.0)).collect();
    let largest = weights.iter().copied().fold(0.0, f64::max);
    let fits = |scale: &f64| {
        largest * scale <= u32::MAX.into() && weights.iter().all(|it| (it * scale).fract() == 0.0)
    };
    let scale = [1.0, 10.0, 100.0].into_iter().find(fits).unwrap_or(SCALED_WEIGHT / largest);
    weights.iter().map(|weight| (weight * scale).round() as u32).collect()
}
