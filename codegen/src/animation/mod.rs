//! Behavior-side animations. Each controller and timeline is compiled once, and each entity links
//! them to its own short names.

mod animator;
mod controller;
mod files;
mod timeline;

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

pub(crate) use animator::animator;
pub(crate) use files::{ClipFile, clip_files};

use crate::Code;
use crate::context::Cx;
use crate::emit::int;
use crate::json::Node;
use crate::stack::Version;

/// A compiled controller or timeline.
pub(crate) struct Clip<'a> {
    /// A `Clip`.
    code: TokenStream,
    /// The animations that a controller's states name.
    links: Vec<Link<'a>>,
    /// Its definition.
    node: Node<'a>,
    needs_odometer: bool,
}

impl<'a> Clip<'a> {
    fn new(code: TokenStream, links: Vec<Link<'a>>, node: Node<'a>) -> Self {
        Self { code, links, node, needs_odometer: needs_odometer(node) }
    }
}

/// The queries whose answers are measured only for the entities that ask.
const ODOMETER_QUERIES: [&str; 3] = ["modified_distance_moved", "walk_distance", "yaw_speed"];

/// Whether a string in or under `node` mentions one of [`ODOMETER_QUERIES`].
fn needs_odometer(node: Node<'_>) -> bool {
    let text = node.as_str().unwrap_or_default().to_ascii_lowercase();
    ODOMETER_QUERIES.iter().any(|query| text.contains(query)) || node.children().any(needs_odometer)
}

/// The stack's controllers and timelines, by their ids in lower case.
pub(crate) type Clips<'a> = BTreeMap<String, Clip<'a>>;

/// A short name in a list of animations.
struct Link<'a> {
    /// In lower case.
    name: String,
    /// How often the same list has named it before. Each mention plays on its own.
    repeat: usize,
    node: Node<'a>,
}

type Compile = for<'a> fn(&mut Cx<'a>, Node<'a>, Version) -> Option<Clip<'a>>;

/// Compiles the controllers and timelines that win by id.
pub(crate) fn lower(cx: &mut Cx<'_>) {
    lower_folder(cx, "animations", timeline::compile);
    lower_folder(cx, "animation_controllers", controller::compile);
}

fn lower_folder(cx: &mut Cx<'_>, folder: &'static str, compile: Compile) {
    for ClipFile { list, format, winners } in clip_files(cx.stack, folder) {
        cx.enter_module("animation", &list.file().key()[folder.len()..], list);
        for node in winners {
            match compile(cx, node, format) {
                Some(clip) => drop(cx.clips.insert(node.key().to_lowercase(), clip)),
                None => cx.stack.lose(node.file()),
            }
        }
    }
}

/// The `Statement`s of a string or a list of strings.
fn statements(cx: &mut Cx<'_>, list: Option<Node<'_>>) -> Vec<TokenStream> {
    list.into_iter().flat_map(Node::list).filter_map(|node| statement(cx, node)).collect()
}

fn statement(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let text = node.str().map(str::trim).filter(|text| !text.is_empty())?;
    if text.starts_with('/') {
        return crate::commands::line(cx, node)
            .map(|line| quote!(rt::animation::Statement::Command(#line)));
    }
    if !text.starts_with('@') {
        return crate::molang::number(cx, node)
            .map(|code| quote!(rt::animation::Statement::Molang(#code)));
    }
    let Some(("@s", name)) = text.split_once(char::is_whitespace) else {
        node.warn(
            Code::InvalidCommand,
            "expected `@s` and an event; for others, use `/event entity`",
        );
        return None;
    };
    let name = name.trim_start();
    if !cx.declared.has_event(name) {
        node.unknown_unless_vanilla(Code::UnknownEvent, "event", name, cx.declared.event_names());
    }
    let event = cx.events.intern(name);
    Some(quote!(rt::animation::Statement::Event(#event)))
}

fn play(link: usize, when: &TokenStream) -> TokenStream {
    let link = int(link as u32);
    quote!(rt::animation::Play { link: #link, when: #when })
}

/// Reads a list of `name` and `{name: condition}`, as positions in `links` and `Molang`s.
fn plays<'a>(
    cx: &mut Cx<'a>,
    list: Option<Node<'a>>,
    links: &mut Vec<Link<'a>>,
) -> Vec<(usize, TokenStream)> {
    let (mut plays, mut mentions) = (Vec::new(), BTreeMap::<String, usize>::new());
    for item in list.into_iter().flat_map(Node::list) {
        let entries = match item.is_object() {
            true => Vec::from_iter(
                item.entries().map(|it| (it.key(), it, crate::molang::number(cx, it))),
            ),
            false => Vec::from_iter(item.str().map(|name| (name, item, None))),
        };
        for (name, node, when) in entries {
            let name = name.to_lowercase();
            let repeat = *mentions.entry(name.clone()).and_modify(|it| *it += 1).or_default();
            let link = links
                .iter()
                .position(|it| it.name == name && it.repeat == repeat)
                .unwrap_or(links.len());
            if link == animator::MAX_TRACKS {
                node.warn(
                    Code::Limit,
                    format!("there are over {link} animations here; the rest are left out"),
                );
                return plays;
            }
            links.extend((link == links.len()).then_some(Link { name, repeat, node }));
            plays.push((link, when.unwrap_or_else(|| quote!(Molang::Constant(1.0)))));
        }
    }
    plays
}
