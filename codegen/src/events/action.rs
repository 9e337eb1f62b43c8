//! Reads what an event does besides changing groups and properties.

use indexmap::IndexMap;
use proc_macro2::TokenStream;
use quote::quote;

use super::step::Step;
use crate::context::Cx;
use crate::json::{Node, Object};
use crate::{fields, filters};

/// Reads one action's object as an `Action`.
type Read = fn(&Cx<'_>, &mut Object<'_>) -> Option<TokenStream>;

/// Every action but commands, in the order in which they run.
const ACTIONS: &[(&str, Read)] = &[
    ("reset_target", |_, _| Some(quote!(Action::ResetTarget))),
    ("set_home_position", |_, _| Some(quote!(Action::SetHomePosition))),
    ("stop_movement", |_, object| {
        let [horizontal, vertical] = ["stop_horizontal_movement", "stop_vertical_movement"]
            .map(|key| object.get(key).and_then(Node::bool).unwrap_or(true));
        Some(quote!(Action::StopMovement { horizontal: #horizontal, vertical: #vertical }))
    }),
    ("drop_item", |cx, object| {
        let slot = variant(cx, "Slot", object.require("slot")?)?;
        Some(quote!(Action::DropItem(#slot)))
    }),
    ("play_sound", |_, object| {
        let sound = object.require("sound")?.str()?;
        Some(quote!(Action::PlaySound(#sound)))
    }),
    ("emit_particle", |_, object| {
        let particle = object.require("particle")?.str()?;
        Some(quote!(Action::EmitParticle(#particle)))
    }),
    ("emit_vibration", |cx, object| {
        let named = object.get("vibration").and_then(|node| variant(cx, "Vibration", node));
        let vibration = named.unwrap_or_else(|| quote!(Vibration::EntityAct));
        Some(quote!(Action::EmitVibration(#vibration)))
    }),
    ("execute_event_on_home_block", |_, object| {
        let event = object.require("event")?.str()?;
        Some(quote!(Action::HomeBlockEvent(#event)))
    }),
];

fn variant(cx: &Cx<'_>, name: &str, node: Node<'_>) -> Option<TokenStream> {
    let declared = cx.schema.enum_named(name)?;
    Some(fields::variant_path(declared, fields::variant(declared, node)?))
}

/// An entity's distinct actions.
#[derive(Default)]
pub(super) struct Actions(IndexMap<String, TokenStream>);

impl Actions {
    /// Takes the actions among the keys of a step.
    pub fn read<'a>(&mut self, cx: &mut Cx<'a>, keys: &mut Object<'_>, step: &mut Step<'a>) {
        for (key, read) in ACTIONS {
            let Some(mut object) = keys.get(key).and_then(Node::object) else { continue };
            step.actions.extend(read(cx, &mut object).map(|action| self.position(action)));
            object.finish();
        }
        for key in ["queue_command", "run_command"] {
            let Some(mut object) = keys.get(key).and_then(Node::object) else { continue };
            let target = object.get("target").and_then(|node| filters::read_subject(cx, node));
            let commands = object.require("command").into_iter().flat_map(Node::list);
            for command in commands.filter_map(|node| crate::commands::line(cx, node)) {
                let action = self.position(quote!(Action::Command(#command)));
                match target {
                    None | Some("This") => step.actions.push(action),
                    Some(subject) => step.delegated.push((subject, action)),
                }
            }
            object.finish();
        }
    }

    fn position(&mut self, action: TokenStream) -> u32 {
        self.0.insert_full(action.to_string(), action).0 as u32
    }

    /// The list, as `EntityDef::actions`.
    pub fn into_tokens(self) -> TokenStream {
        let actions = self.0.into_values();
        quote!(&[#(#actions),*])
    }
}
