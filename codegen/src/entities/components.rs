//! An entity's components and goals, in its base or in a group.

use proc_macro2::TokenStream;

use super::groups::Group;
use super::references::find_kind;
use crate::context::Cx;
use crate::emit::{int, list_or, rust};
use crate::json::{Json, Node, Object, Value};
use crate::names::ident;
use crate::schema::{Record, Type, last_segment, runtime_path};
use crate::{Code, fields, legacy};

/// How much of a component's JSON `mobkiln show` repeats, in characters.
const MAX_SETTINGS_CHARS: usize = 100;

/// The group of the components under `node`.
pub(crate) fn group(
    cx: &mut Cx<'_>,
    name: &str,
    node: Option<Node<'_>>,
    parent: Node<'_>,
) -> Group {
    let mut used: Vec<(&Record, bool, TokenStream)> = Vec::new();
    let upgraded = node.and_then(|node| legacy::upgrade(node, cx.format_version));
    let members = upgraded.as_ref().map(|json| parent.with(json)).or(node);
    for member in members.into_iter().flat_map(Node::entries) {
        let Some((kind, is_goal)) = find_kind(cx, member.key()) else {
            let known = cx.schema.kinds("component").chain(cx.schema.kinds("goal"));
            let hint = member.hint(member.key(), known.map(|(name, _)| name));
            let what = if member.key().contains("behavior.") { "goal" } else { "component" };
            member.warn_key(
                Code::UnknownComponent,
                format!("unknown {what} `{}`{hint}", member.key()),
            );
            continue;
        };
        if kind.json.has("unsimulated") {
            cx.unsimulated.insert(&kind.path);
        }
        let Some(value) = kind_use(cx, kind, is_goal, member) else { continue };
        if let Some(earlier) = used.iter().position(|(other, ..)| std::ptr::eq(*other, kind)) {
            let message =
                format!("`{}` appears earlier under another name; this one is used", member.key());
            member.warn_key(Code::DuplicateKey, message);
            used.remove(earlier);
        }
        used.push((kind, is_goal, value));
    }
    if !cx.is_emitting() {
        return Group::default();
    }
    let uses = |goals| used.iter().filter(|it| it.1 == goals).map(|it| it.2.clone()).collect();
    let line = node.unwrap_or(parent).line();
    Group { name: name.to_owned(), line, components: uses(false), goals: uses(true) }
}

/// A `ComponentUse` or a `GoalUse`.
fn kind_use<'c>(
    cx: &mut Cx<'c>,
    kind: &'c Record,
    is_goal: bool,
    member: Node<'_>,
) -> Option<TokenStream> {
    let respelled = respell(cx, kind, member);
    let body = respelled.as_ref().map_or(member, |json| member.with(json));
    if body.as_bool() == Some(false) {
        return None;
    }
    let is_bare = body.is_null() || body.as_bool().is_some();
    let mut object =
        if is_bare { None } else { body.object() }.unwrap_or_else(|| Object::new(body));
    let schedule = is_goal.then(|| schedule(cx, &mut object));
    cx.named_events.clear();
    let value = fields::record_in(cx, kind, &mut object);
    object.finish();
    if !cx.is_emitting() {
        return value;
    }
    let config = cx.define_static(&cx.name_for(member), member, runtime_path(&kind.path), value?);
    let (variant, config) = if kind.is_hosts() {
        (ident("Host"), super::handles::holder(cx, kind, member, &config))
    } else {
        (ident(last_segment(&kind.path)), config)
    };
    let (line, settings) = (int(member.line()), settings(body));
    let events: indexmap::IndexSet<_> = cx.named_events.iter().collect();
    let events = list_or("NO_EVENTS", events.into_iter().map(|&id| cx.events.at(id as usize)));
    let rest = rust!(cx => line: #line, settings: #settings, events: #events);
    Some(match schedule {
        Some(schedule) => {
            rust!(cx => GoalUse { config: GoalConfig::#variant(&#config), #schedule, #rest })
        }
        None => rust!(cx => ComponentUse { config: ComponentConfig::#variant(&#config), #rest }),
    })
}

/// The object that a component stands for when it is written as a list or a single value.
fn respell(cx: &Cx<'_>, kind: &Record, member: Node<'_>) -> Option<Json> {
    let shorthand = kind.json.str("shorthand").and_then(|name| kind.field(name)).map(|it| &it.ty);
    let first = member.children().next();
    match member.value() {
        Value::Bool(_) if !matches!(shorthand, Some(Type::Leaf(name)) if name == "bool") => None,
        Value::List(items)
            if !matches!(shorthand, Some(Type::List(_))) && first.is_none_or(Node::is_object) =>
        {
            if let Some(second) = member.children().nth(1) {
                second.warn(Code::WrongType, "expected one object; only the list's first is used");
            }
            Some(items.first().cloned().unwrap_or(Json::new(Value::Null, member.span())))
        }
        _ => fields::spell_out(cx.schema, kind, member),
    }
}

/// The fields that every goal has.
fn schedule(cx: &Cx<'_>, goal: &mut Object<'_>) -> TokenStream {
    const FLAGS: &[(&str, &str)] = &[("move", "MOVE"), ("look", "LOOK"), ("jump", "JUMP")];
    let priority = int(goal.get("priority").and_then(Node::i32).unwrap_or(0));
    let flags = goal.get("control_flags").into_iter().flat_map(Node::list);
    let mut flags: Vec<_> =
        flags.filter_map(|flag| flag.choice("control flag", FLAGS)).map(ident).collect();
    flags.sort();
    flags.dedup();
    match &flags[..] {
        [] => rust!(cx => priority: #priority, controls: rt::OWN_CONTROLS),
        [first, others @ ..] => {
            rust!(cx => priority: #priority, controls: Controls::#first #(.union(Controls::#others))*)
        }
    }
}

/// What the pack sets, in short: `speed_multiplier: 1.25, items: [wheat]`.
fn settings(body: Node<'_>) -> String {
    let members = body.children().filter(|it| it.key() != "priority");
    let text = members.map(|member| brief(member, 0)).collect::<Vec<_>>().join(", ");
    mobkiln_facts::abridged(&text, MAX_SETTINGS_CHARS)
}

fn brief(node: Node<'_>, depth: usize) -> String {
    let children = || match depth {
        0 => node.children().map(|child| brief(child, 1)).collect::<Vec<_>>().join(", "),
        _ => "…".to_owned(),
    };
    let value = match node.value() {
        Value::Null => "null".to_owned(),
        Value::Bool(flag) => flag.to_string(),
        Value::Number(number) => (*number as f32).to_string(),
        Value::String(text) => text.to_string(),
        Value::List(_) => format!("[{}]", children()),
        Value::Object(_) => format!("{{{}}}", children()),
    };
    if node.key().is_empty() { value } else { format!("{}: {value}", node.key()) }
}
