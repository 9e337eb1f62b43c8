//! Compiles each event to a function, beside an outline of what the pack wrote.

mod action;
mod assignment;
mod emit;
mod read;
mod step;

use proc_macro2::TokenStream;
use quote::quote;

use crate::context::Cx;
use crate::emit::doc;
use crate::json::Node;
use emit::Block;
use read::Reader;

/// Compiles an entity's events, which are those of `cx.entity.events` in the same order.
/// Gives the `events`, `actions` and `fire` fields of its `EntityDef`.
pub(crate) fn lower(cx: &mut Cx<'_>, events: &[Node<'_>]) -> TokenStream {
    let mut reader = Reader { cx, actions: action::Actions::default() };
    let steps: Vec<_> = events.iter().map(|&event| reader.event(event)).collect();
    let actions = reader.actions.into_tokens();
    let ids: Vec<_> = events.iter().map(|event| cx.events.intern(event.key())).collect();
    if !cx.is_emitting() {
        return TokenStream::new();
    }

    let names = events.iter().map(|event| event.key().rsplit(':').next().unwrap_or_default());
    let functions: Vec<_> = names.map(|name| cx.reserve_fn_name(name)).collect();
    let docs = events.iter().map(|event| doc(&format!("events/{}", event.key())));
    let bodies = steps.iter().map(|step| Block::of(step, &functions));
    let fire = quote! {
        match event { #(#ids => #functions(cx),)* _ => {} }
        #(#docs fn #functions(cx: &mut EventCx<'_>) { #bodies })*
    };
    let fire = cx.define_fn("fire", None, quote!((event: EventId, cx: &mut EventCx<'_>)), fire);

    let (count, outlines) =
        (crate::emit::int(steps.len() as u32), steps.iter().map(step::Step::outline));
    let outlines = quote!([#(EventDef { id: #ids, root: #outlines }),*]);
    let outlines = cx.define_static("events", None, quote!([EventDef; #count]), outlines);
    quote!(events: &#outlines, actions: #actions, fire: #fire)
}
