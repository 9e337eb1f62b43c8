//! Rewrites old names and shapes as today's, so that the runtime knows one form of each kind.
//!
//! Everything made here points at the text that it came from, so diagnostics still do.

mod edit;
mod property;
mod table;

pub(crate) use property::typed_property;
use table::{CHANGES, Change};

use crate::Code;
use crate::json::{Json, Node, Value};
use crate::stack::Version;

/// Today's name for the kind that a pack calls `name`.
pub(crate) fn modern_name(name: &str) -> &str {
    let renamed = changes_to(name).find_map(|(_, change)| match change {
        Change::Becomes(new, _) => Some(*new),
        _ => None,
    });
    renamed.unwrap_or(name)
}

/// A set of components in today's form, unless it is in that form already.
pub(crate) fn upgrade(components: Node<'_>, format: Option<Version>) -> Option<Json> {
    let is_old = |member: Node<'_>| {
        changes_to(member.key()).any(|(version, change)| applies(change, member, *version, format))
    };
    if !components.is_object() || !components.children().any(is_old) {
        return None;
    }
    let (mut upgraded, mut additions) = (Vec::new(), Vec::new());
    for member in components.children() {
        let mut json = member.json.clone();
        for (version, change) in changes_to(member.key()) {
            if applies(change, member.with(&json), *version, format) {
                report(change, member.with(&json), *version, format);
                additions.extend(edit::apply(change, &mut json));
            }
        }
        if json.key == member.json.key { upgraded.push(json) } else { additions.push(json) }
    }
    additions.into_iter().for_each(|addition| edit::merge(&mut upgraded, addition));
    Some(Json { value: Value::Object(upgraded), ..Json::new(Value::Null, components.span()) })
}

fn changes_to(kind: &str) -> impl Iterator<Item = &'static (Option<Version>, Change)> {
    let kind = kind.strip_prefix("minecraft:").unwrap_or(kind);
    let start = CHANGES.partition_point(|row| row.0 < kind);
    CHANGES[start..].iter().take_while(move |row| row.0 == kind).map(|row| &row.1)
}

fn applies(
    change: &Change,
    kind: Node<'_>,
    since: Option<Version>,
    format: Option<Version>,
) -> bool {
    let is_older = format.zip(since).is_some_and(|(format, since)| format < since);
    match change {
        _ if kind.as_bool() == Some(false) => false,
        Change::Becomes(..) => true,
        Change::Retires(_) => !is_older,
        Change::Defaults(..) | Change::Implies(_) | Change::Appears => is_older,
        _ => change.old_field(kind).is_some(),
    }
}

/// Warns of a form that the game does not take at the file's format.
fn report(change: &Change, kind: Node<'_>, since: Option<Version>, format: Option<Version>) {
    let Some((format, since)) = format.zip(since) else { return };
    let at = change.old_field(kind).unwrap_or(kind);
    let advice = match change {
        Change::Appears => format!("it needs {since} or later"),
        Change::Defaults(..) | Change::Implies(_) => return,
        _ if format < since => return,
        Change::Becomes(new, _) | Change::Retires(new) => {
            format!("from {since} use `minecraft:{new}`")
        }
        Change::Renames(_, new) | Change::Nests(_, new) | Change::Pairs(_, new) => {
            format!("from {since} use `{new}`")
        }
        Change::Splits(_, [a, b]) => format!("from {since} use `{a}` and `{b}`"),
        Change::Moves(_, new) => format!("from {since} it belongs in `minecraft:{new}`"),
        Change::Drops(_) => format!("it was removed in {since}"),
        Change::PerItem(_) => format!("from {since} give each item a `result_item`"),
        Change::MapsMates => format!("from {since} `breeds_with` is keyed by the mate's type"),
    };
    let message = format!("`{}` is not valid at format_version {format}; {advice}", at.key());
    at.warn_key(Code::WrongVersion, message);
}
