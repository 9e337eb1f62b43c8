//! An event as the pack wrote it, with its names resolved.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::{int, option};
use crate::filters::Filter;
use crate::interner::Interned;
use crate::names::ident;

/// One node of an event. Its parts run in the order of the fields.
#[derive(Default)]
pub(super) struct Step<'a> {
    pub line: u32,
    /// Its share of a `randomize` draw.
    pub weight: u32,
    pub filter: Filter,
    /// `GroupId`s.
    pub remove: Vec<TokenStream>,
    pub add: Vec<TokenStream>,
    /// Each property's slot and new value.
    pub set: Vec<(u8, Assigned)>,
    /// Positions in the entity's list of actions.
    pub actions: Vec<u32>,
    /// Actions that another subject performs.
    pub delegated: Vec<(&'a str, u32)>,
    pub trigger: Option<Trigger<'a>>,
    pub sequence: Vec<Self>,
    pub randomize: Vec<Self>,
    pub first_valid: Vec<Self>,
}

pub(super) enum Assigned {
    /// A `PropertyValue`.
    Value(TokenStream),
    /// A `Molang`.
    Molang(TokenStream),
}

pub(super) struct Trigger<'a> {
    pub event: Interned,
    /// The name of a `Subject` variant.
    pub target: &'a str,
    pub filter: Filter,
    /// The event's position among the entity's own, if the entity itself receives it.
    pub own: Option<usize>,
}

impl Step<'_> {
    /// The step, as an `EventNode`.
    pub fn outline(&self) -> TokenStream {
        let Self { filter, remove, add, .. } = self;
        let (line, weight) = (int(self.line), int(self.weight));
        let set = self.set.iter().map(|(slot, value)| {
            let slot = int(*slot);
            let value = match value {
                Assigned::Value(value) => quote!(Assigned::Value(#value)),
                Assigned::Molang(molang) => quote!(Assigned::Molang(#molang)),
            };
            quote!(Assignment { property: #slot, value: #value })
        });
        let actions = self.actions.iter().copied().map(int);
        let delegated = self.delegated.iter().map(|&(subject, action)| {
            let (subject, action) = (ident(subject), int(action));
            quote!((Subject::#subject, #action))
        });
        let trigger =
            option(self.trigger.as_ref().map(|Trigger { event, target, filter, .. }| {
                let target = ident(target);
                quote!(&Trigger { event: Some(#event), target: Subject::#target, filters: #filter })
            }));
        let [sequence, randomize, first_valid] =
            [&self.sequence, &self.randomize, &self.first_valid]
                .map(|steps| steps.iter().map(Self::outline));
        let lists = [
            ("remove", remove.clone()),
            ("add", add.clone()),
            ("set", set.collect()),
            ("actions", actions.map(|action| quote!(#action)).collect()),
            ("delegated", delegated.collect()),
            ("sequence", sequence.collect()),
            ("randomize", randomize.collect()),
            ("first_valid", first_valid.collect()),
        ];
        let lists =
            lists.into_iter().filter(|(_, items)| !items.is_empty()).map(|(name, items)| {
                let name = ident(name);
                quote!(#name: &[#(#items),*])
            });
        let weight = (self.weight != 1).then(|| quote!(weight: #weight,));
        let filter = filter.is_written().then(|| quote!(filter: #filter,));
        let trigger = self.trigger.is_some().then(|| quote!(trigger: #trigger,));
        quote!(EventNode { line: #line, #weight #filter #trigger #(#lists,)* ..EventNode::EMPTY })
    }
}
