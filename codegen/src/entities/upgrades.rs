//! `entity_version` and the `upgrades` section.

use proc_macro2::TokenStream;
use quote::quote;

use crate::Code;
use crate::context::Cx;
use crate::json::Node;

/// The `upgrades` field of an `EntityDef`.
pub(super) fn lower<'a>(
    cx: &mut Cx<'a>,
    version: Option<Node<'a>>,
    handlers: &[Node<'a>],
) -> TokenStream {
    let steps = version.map(|version| steps(version, handlers)).unwrap_or_default();
    if steps.is_empty() && handlers.is_empty() {
        return quote!(None);
    }
    // A handler triggers other handlers, and never an event.
    let events =
        std::mem::replace(&mut cx.entity.events, handlers.iter().map(|it| it.key()).collect());
    let handlers = crate::events::lower(cx, handlers);
    cx.entity.events = events;
    let steps: Vec<_> = steps.into_iter().map(|name| cx.events.intern(name)).collect();
    quote!(Some(&Upgrades { steps: &[#(#steps),*], #handlers }))
}

/// The handlers' names, in the order of their versions, up to the first that is missing.
fn steps<'a>(version: Node<'a>, handlers: &[Node<'a>]) -> Vec<&'a str> {
    let Some(mut object) = version.object() else { return Vec::new() };
    let listed = object.require("upgrades").into_iter().flat_map(Node::list);
    let mut steps: Vec<_> = listed.filter_map(|node| step(node, handlers)).collect();
    object.finish();
    steps.sort_by_key(|&(number, ..)| number);
    let in_sequence =
        steps.iter().zip(1..).take_while(|(step, expected)| step.0 == *expected).count();
    if let Some((_, _, node)) = steps.get(in_sequence) {
        let message = format!(
            "versions count up from 1, so expected {}; this and later upgrades never run",
            in_sequence + 1
        );
        node.warn(Code::OutOfRange, message);
    }
    steps[..in_sequence].iter().map(|&(_, name, _)| name).collect()
}

fn step<'a>(node: Node<'a>, handlers: &[Node<'a>]) -> Option<(i32, &'a str, Node<'a>)> {
    let mut object = node.object()?;
    let (number, name) = (object.require("upgrade_to"), object.require("name"));
    object.finish();
    let text = name?.str()?;
    if !handlers.iter().any(|handler| handler.key() == text) {
        name?.unknown(
            Code::UnknownEvent,
            "upgrade handler",
            text,
            handlers.iter().map(|it| it.key()),
        );
    }
    Some((number?.i32()?, text, number?))
}
