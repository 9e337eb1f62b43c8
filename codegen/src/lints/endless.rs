//! Events that trigger themselves whatever happens.

use rustc_hash::FxHashMap;

use crate::Code;
use crate::json::Node;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Waiting,
    Open,
    Done,
}

/// Warns at each trigger that closes a cycle of unconditional triggers.
pub(super) fn check(events: Node<'_>) {
    let index: FxHashMap<_, _> = events.children().map(Node::key).zip(0..).collect();
    let mut triggers: Vec<_> = events.children().map(certain_triggers).collect();
    let mut visits = vec![Visit::Waiting; triggers.len()];
    for start in 0..triggers.len() {
        // A chain of events can be longer than the call stack is deep.
        let mut open: Vec<usize> = vec![start];
        while let Some(&event) = open.last() {
            visits[event] = Visit::Open;
            let Some(trigger) = triggers[event].pop() else {
                visits[event] = Visit::Done;
                open.pop();
                continue;
            };
            match trigger.as_str().and_then(|name| index.get_key_value(name)) {
                Some((_, &next)) if visits[next] == Visit::Waiting => open.push(next),
                Some((name, &next)) if visits[next] == Visit::Open => {
                    let message =
                        format!("`{name}` always leads back to this trigger, without end");
                    trigger.warn(Code::EndlessEvent, message);
                }
                _ => {}
            }
        }
    }
}

/// The names of the entity's own events that `step` triggers on every run.
fn certain_triggers(step: Node<'_>) -> Vec<Node<'_>> {
    let is_certain =
        |node: Node<'_>| node.peek("filters").is_none_or(|it| it.children().len() == 0);
    if !is_certain(step) {
        return Vec::new();
    }
    let trigger =
        step.peek("trigger").filter(|&it| is_certain(it) && super::names::is_for_self(it));
    let steps = |key| step.peek(key).into_iter().flat_map(Node::list);
    let sole_branch = steps("randomize").filter(|_| steps("randomize").nth(1).is_none());
    let inner = steps("sequence").chain(steps("first_valid").take(1)).chain(sole_branch);
    let own = trigger.map(|it| it.peek("event").unwrap_or(it));
    own.into_iter().chain(inner.flat_map(certain_triggers)).collect()
}
