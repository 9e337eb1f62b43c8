//! Lays out an entity's groups.

use proc_macro2::TokenStream;
use quote::quote;

use crate::context::Cx;
use crate::emit::int;

/// An entity's base, or one of its component groups.
#[derive(Default)]
pub(crate) struct Group {
    pub name: String,
    pub line: u32,
    /// `ComponentUse`s.
    pub components: Vec<TokenStream>,
    /// `GoalUse`s.
    pub goals: Vec<TokenStream>,
}

/// The `base` and `groups` fields of an `EntityDef`.
pub(super) fn fields(cx: &mut Cx<'_>, base: &Group, groups: &[Group]) -> TokenStream {
    if !cx.is_emitting() {
        return cx.nothing();
    }
    let all = || std::iter::once(base).chain(groups);
    let components = all().map(|group| &group.components[..]);
    let components = parts(cx, "components", quote!(ComponentUse), components.collect());
    let goals = parts(cx, "goals", quote!(GoalUse), all().map(|it| &it.goals[..]).collect());
    let mut groups = all().zip(components).zip(goals).map(|((group, components), goals)| {
        let (name, line) = (&group.name, int(group.line));
        quote!(GroupDef { name: #name, line: #line, components: #components, goals: #goals })
    });
    let base = groups.next();
    quote!(base: #base, groups: &[#(#groups),*])
}

/// Joins `lists` in one static, and gives the part of it that each is. What these lists cost rustc
/// follows their number more than their length.
fn parts(
    cx: &mut Cx<'_>,
    name: &str,
    ty: TokenStream,
    lists: Vec<&[TokenStream]>,
) -> Vec<TokenStream> {
    let empty = quote::format_ident!("NO_{}", name.to_uppercase());
    if lists.iter().all(|list| list.is_empty()) {
        return vec![quote!(rt::#empty); lists.len()];
    }
    let rows = lists.iter().copied().flatten();
    let joined = cx.define_static(name, None, quote!(&[#ty]), quote!(&[#(#rows),*]));
    let mut end = 0;
    let part = |list: &[TokenStream]| {
        let start = int(end);
        end += list.len() as u32;
        let end = int(end);
        if list.is_empty() { quote!(rt::#empty) } else { quote!(rt::part(#joined, #start, #end)) }
    };
    lists.into_iter().map(part).collect()
}
