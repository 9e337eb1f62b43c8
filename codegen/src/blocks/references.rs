//! The field types that name blocks.

use mobkiln_facts::{BlockDef, BlockError, BlockState, Blocks, NamedBlock, StateValue};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::condition::Condition;
use crate::Code;
use crate::context::Cx;
use crate::emit::{int, name_by_values, rust};
use crate::json::{Node, Object};
use crate::names::ident;

/// Reads a `BlockState`: a name or `{name, states}`.
pub(crate) fn block_state(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let state = named_block(&cx.blocks, node)?.state;
    let def = cx.blocks.def(state);
    let number = int(state.0);
    Some(match constant(def).filter(|_| state == def.id.state()) {
        Some(name) => quote!(BlockState::#name),
        None => quote!(BlockState(#number)),
    })
}

/// Reads a `BlockMatch`: a name, `{name, states}` or `{tags}`. A faulty one matches no block, since
/// leaving it out could turn a list into an empty one, which often means every block.
pub(crate) fn block_match(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let blocks = cx.blocks;
    let states = match node.peek("tags").filter(|_| node.peek("name").is_none()) {
        Some(_) => tagged_states(&blocks, node),
        None => named_block(&blocks, node).map(|named| named.states().collect()),
    };
    if !cx.is_emitting() {
        return Some(cx.nothing());
    }
    let mut states = states.unwrap_or_default();
    states.sort_unstable();
    states.dedup();
    let runs = states.chunk_by(|a, b| a.0 + 1 == b.0).map(|run| {
        let def = blocks.def(run[0]);
        let (first, last) = (int(run[0].0), int(run[run.len() - 1].0));
        match constant(def).filter(|_| def.id.states().eq(run.iter().copied())) {
            Some(name) => quote!(BlockId::#name.run()),
            None => quote!((#first, #last)),
        }
    });
    let value = rust!(cx => BlockMatch { runs: &[#(#runs),*] });
    Some(cx.share("blocks", || name_by_values(node), rust!(cx => BlockMatch), value))
}

/// The name of a vanilla block's constants.
fn constant(def: &BlockDef) -> Option<Ident> {
    let is_vanilla = usize::from(def.id.state().0) < Blocks::VANILLA_STATES;
    Some(ident(&def.name.strip_prefix("minecraft:").filter(|_| is_vanilla)?.to_uppercase()))
}

fn tagged_states(blocks: &Blocks, node: Node<'_>) -> Option<Vec<BlockState>> {
    let mut object = Object::new(node);
    let tags = object.get("tags");
    object.finish();
    let condition = Condition::read(tags?)?;
    let mut states = Vec::new();
    for def in blocks.all() {
        if condition.reads_states {
            states.extend(def.id.states().filter(|&state| condition.holds(def, state)));
        } else if condition.holds(def, def.id.state()) {
            states.extend(def.id.states());
        }
    }
    Some(states)
}

fn named_block(blocks: &Blocks, node: Node<'_>) -> Option<NamedBlock> {
    let (name, states) = if node.is_object() {
        let mut object = Object::new(node);
        let members = (object.require("name"), object.get("states"));
        object.finish();
        (members.0?, members.1)
    } else {
        (node, None)
    };
    let text = name.as_str().or_else(|| name.expected("a block's name"))?.trim();
    let values: Vec<_> = states
        .into_iter()
        .flat_map(Node::entries)
        .filter_map(|it| Some((it.key(), state_value(it)?)))
        .collect();
    let with_data = text.rsplit_once(':').and_then(|(name, data)| Some((name, data.parse().ok()?)));
    let resolved = match with_data {
        _ if !values.is_empty() => blocks.resolve(text, values),
        Some((name, data)) => blocks.resolve_data(name, data),
        None => blocks.parse(text),
    };
    let bare_name = text.split_once('[').map_or(text, |(name, _)| name);
    let report = |error: BlockError| match error {
        BlockError::Unknown { .. } if name.is_lost(Code::UnknownBlock, bare_name) => {}
        BlockError::Unknown { .. } => name.warn(Code::UnknownBlock, error.to_string()),
        _ => states.unwrap_or(name).warn(Code::UnknownBlockState, error.to_string()),
    };
    resolved.map_err(report).ok()
}

pub(super) fn state_value(node: Node<'_>) -> Option<StateValue<'_>> {
    let number = || node.as_f64().map(|number| StateValue::Int(number as i32));
    let value = node
        .as_bool()
        .map(StateValue::Bool)
        .or_else(number)
        .or(node.as_str().map(StateValue::Text));
    value.or_else(|| node.expected("a boolean, a number or a string"))
}
