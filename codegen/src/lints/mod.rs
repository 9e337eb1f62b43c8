//! Mistakes that show only when a whole entity, or the whole stack, is in view.

mod endless;
mod names;
mod needs;

pub(crate) use names::Declared;

use crate::json::Node;

/// Checks the value under a file's `minecraft:entity`.
pub(crate) fn entity(body: Node<'_>) {
    if !body.file().pack().is_base {
        needs::check(body);
        body.peek("events").into_iter().for_each(endless::check);
    }
}

/// Every component and goal of an entity, in its base or in a group.
fn kinds(body: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let groups = body.peek("component_groups").into_iter().flat_map(Node::children);
    body.peek("components").into_iter().chain(groups).flat_map(Node::children)
}

fn bare(kind: &str) -> &str {
    kind.strip_prefix("minecraft:").unwrap_or(kind)
}
