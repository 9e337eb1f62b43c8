//! Joins a host's own components and goals to the runtime's dispatch.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::context::Cx;
use crate::json::Node;
use crate::schema::{Record, runtime_path};

/// Gives each of the host's kinds its id, and lists their names in the registry.
pub(super) fn declare(cx: &mut Cx<'_>) {
    cx.enter_shared_module("handles");
    let schema = cx.schema;
    for (position, (_, kind, is_goal)) in schema.handles().enumerate() {
        let (path, position) = (runtime_path(&kind.path), Literal::usize_unsuffixed(position));
        let holder = if is_goal { quote!(HostGoal) } else { quote!(HostComponent) };
        cx.add_item(quote! {
            impl Kind for #path {
                const ID: KindId = KindId::of_handle(#position);
                fn find(loadout: &Loadout) -> Option<&'static Self> { #holder::find(loadout) }
            }
        });
        if !is_goal {
            cx.add_item(quote! {
                impl ComponentKind for #path {
                    fn of(config: ComponentConfig) -> Option<&'static Self> { HostComponent::of(config) }
                }
            });
        }
    }
    let names = schema.handles().map(|(name, ..)| name);
    cx.registry_field("handles", quote!(&[#(#names),*]));
}

/// Defines the static through which the runtime calls the host's kind whose fields are `fields`.
pub(super) fn holder(
    cx: &mut Cx<'_>,
    kind: &Record,
    at: Node<'_>,
    fields: &TokenStream,
) -> TokenStream {
    let (label, name) = (format!("{}_handle", cx.name_for(at)), |role| kind.json.str(role));
    if let Some(name) = name("goal") {
        return cx.define_static(
            &label,
            None,
            quote!(HostGoal),
            quote!(HostGoal::new(#name, &#fields)),
        );
    }
    let (name, implements) = (name("component"), |name| kind.traits.iter().any(|it| it == name));
    let listening = implements("Component").then(|| quote!(.listening(&#fields)));
    let ticking = implements("Ticking").then(|| quote!(.ticking(&#fields)));
    let value = quote!(HostComponent::new(#name, &#fields) #listening #ticking);
    cx.define_static(&label, None, quote!(HostComponent), value)
}
