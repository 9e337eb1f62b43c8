//! Links an entity's `scripts.animate` and `animations` to the compiled clips.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::{Clip, Clips, Link, needs_odometer, plays};
use crate::Code;
use crate::context::Cx;
use crate::emit::{int, option};
use crate::json::{Node, Object};

/// How many controllers and timelines one entity may use, counting each place of use.
pub(super) const MAX_TRACKS: usize = 4096;
/// How deep controllers may play other controllers.
const MAX_DEPTH: usize = 16;

/// The `Option<&Animator>` for an entity's description.
pub(crate) fn animator<'a>(cx: &mut Cx<'a>, description: &mut Object<'a>) -> TokenStream {
    let (named, scripts) = (description.get("animations"), description.get("scripts"));
    let mut roots = Vec::new();
    let plays = scripts.and_then(Node::object).map(|mut scripts| {
        let plays = plays(cx, scripts.get("animate"), &mut roots);
        scripts.finish();
        plays
    });
    let names = named.into_iter().flat_map(Node::entries);
    let names = names.map(|it| (it.key().to_lowercase(), find(&cx.clips, it))).collect();
    let mut linker =
        Linker { entity: &cx.entity.id, names, tracks: Vec::new(), callers: Vec::new() };
    let has_odometer = scripts.is_some_and(needs_odometer)
        || linker.names.values().flatten().any(|clip| clip.needs_odometer);
    let is_quiet = !has_odometer && scripts.is_none_or(crate::molang::only_observes);
    // Each entry of `scripts.animate` is a link of its own, so the two lists line up.
    let roots: Vec<_> = roots.iter().map(|link| linker.track(link, "")).collect();
    let roots = Vec::from_iter(
        plays
            .into_iter()
            .flatten()
            .zip(roots)
            .filter_map(|((_, when), track)| Some(super::play(track?, &when))),
    );
    if roots.is_empty() {
        return quote!(None);
    }
    let (ty, tracks) = (quote!(rt::animation::Animator), linker.tracks);
    let value = quote!(#ty { tracks: &[#(#tracks),*], roots: &[#(#roots),*], is_quiet: #is_quiet, has_odometer: #has_odometer });
    let animator = cx.define_static("animator", scripts, ty, value);
    quote!(Some(&#animator))
}

fn find<'c, 'a>(clips: &'c Clips<'a>, node: Node<'_>) -> Option<&'c Clip<'a>> {
    let id = node.str()?;
    let clip = clips.get(&id.to_lowercase());
    if clip.is_none() {
        node.undefined(
            Code::UnknownAnimation,
            "animation or controller",
            id,
            clips.keys().map(String::as_str),
        );
    }
    clip
}

struct Linker<'c, 'a> {
    entity: &'c str,
    /// What each short name stands for; none for an id that was reported.
    names: BTreeMap<String, Option<&'c Clip<'a>>>,
    /// `Track`s.
    tracks: Vec<TokenStream>,
    /// The controllers that lead to the link in hand.
    callers: Vec<&'c Clip<'a>>,
}

impl Linker<'_, '_> {
    /// Adds the track for `link` and those below it, and gives its position.
    fn track(&mut self, Link { name, repeat, node }: &Link<'_>, parent: &str) -> Option<usize> {
        let Some(&clip) = self.names.get(name) else {
            let (entity, hint) =
                (self.entity, node.hint(name, self.names.keys().map(String::as_str)));
            node.warn_key(
                Code::UnknownAnimation,
                format!("the `animations` of `{entity}` have no `{name}`{hint}"),
            );
            return None;
        };
        let (clip, at) = (clip?, self.tracks.len());
        if self.callers.iter().any(|&caller| std::ptr::eq(caller, clip)) {
            node.warn_key(Code::UnknownAnimation, format!("`{name}` cannot play inside itself"));
            return None;
        }
        if at == MAX_TRACKS || self.callers.len() == MAX_DEPTH {
            let message =
                format!("an entity plays at most {MAX_TRACKS} animations, {MAX_DEPTH} deep");
            node.warn_key(Code::Limit, message);
            return None;
        }
        let path = if *repeat == 0 {
            format!("{parent}{name}")
        } else {
            format!("{parent}{name}#{repeat}")
        };
        self.tracks.push(TokenStream::new());
        self.callers.push(clip);
        let below = format!("{path}/");
        let links: Vec<_> = clip
            .links
            .iter()
            .map(|it| option(self.track(it, &below).map(|at| int(at as u32))))
            .collect();
        self.callers.pop();
        let (id, source, line) =
            (clip.node.key(), crate::emit::source(clip.node.file()), int(clip.node.line()));
        let clip = &clip.code;
        self.tracks[at] = quote!(rt::animation::Track { name: #path, id: #id, source: #source, line: #line, clip: #clip, links: &[#(#links),*] });
        Some(at)
    }
}
