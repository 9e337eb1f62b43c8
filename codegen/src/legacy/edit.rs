//! Carries out a [`Change`].

use super::table::Change;
use crate::json::{Json, Span, Value, is_spelling_of};

/// Changes `kind`, and gives the kind that it brings along, if any.
pub(super) fn apply(change: &Change, kind: &mut Json) -> Option<Json> {
    let (span, key_offset) = (kind.span, kind.key_offset);
    let companion = |name: &str, fields| {
        Some(Json {
            key_offset,
            ..member(&format!("minecraft:{name}"), Value::Object(fields), span)
        })
    };
    if let Change::Becomes(new, _) = change {
        kind.key = format!("minecraft:{new}").into();
    }
    if matches!(kind.value, Value::Null | Value::Bool(_)) {
        kind.value = Value::Object(Vec::new());
    }
    let Value::Object(fields) = &mut kind.value else { return None };
    let mut old = take(fields, change.old_fields());
    match *change {
        Change::Appears | Change::Retires(_) | Change::Drops(_) => {}
        Change::Becomes(_, defaults) | Change::Defaults(defaults) => {
            Json::literal(defaults, span)?
                .children()
                .iter()
                .for_each(|it| fill(fields, it.clone()));
        }
        Change::Implies(other) => return companion(other, Vec::new()),
        Change::Moves(_, other) => return companion(other, old),
        Change::Renames(_, new) => fill(fields, renamed(old.pop()?, new)),
        Change::Splits(_, new) => {
            let value = old.pop()?;
            new.into_iter().for_each(|key| fill(fields, renamed(value.clone(), key)));
        }
        Change::Pairs([min, _], new) => {
            let end = |end: Json| {
                if is_spelling_of(&end.key, min) {
                    renamed(end, "min")
                } else {
                    renamed(end, "max")
                }
            };
            fill(fields, member(new, Value::Object(old.into_iter().map(end).collect()), span));
        }
        Change::Nests(_, list) => {
            let range = take(&mut old, &["sensor_range"]).pop();
            old.extend(range.map(|range| renamed(range, "range")));
            nest(fields, list, Json::new(Value::Object(old), span));
        }
        Change::PerItem(list) => {
            let result = renamed(old.pop()?, "result_item");
            let items = fields.iter_mut().find(|field| is_spelling_of(&field.key, list))?;
            items.value = Value::List(as_list(items).map(|it| with_result(it, &result)).collect());
        }
        Change::MapsMates => {
            let breeds_with = old.pop()?;
            let (mates, babies) = as_list(&breeds_with).filter_map(mate_and_baby).unzip();
            fields.push(Json { value: Value::Object(mates), ..breeds_with });
            return companion(
                "offspring",
                vec![member("offspring_pairs", Value::Object(babies), span)],
            );
        }
    }
    None
}

/// Adds a kind to a set. If it is there already, it gains the fields and list entries that it lacks.
pub(super) fn merge(kinds: &mut Vec<Json>, addition: Json) {
    let Some(present) = kinds.iter_mut().find(|kind| kind.key == addition.key) else {
        return kinds.push(addition);
    };
    let Value::Object(fields) = &mut present.value else { return };
    for field in addition.children() {
        match &field.value {
            Value::List(items) => items.iter().for_each(|it| nest(fields, &field.key, it.clone())),
            _ => fill(fields, field.clone()),
        }
    }
}

pub(super) fn member(key: &str, value: Value, span: Span) -> Json {
    renamed(Json::new(value, span), key)
}

pub(super) fn renamed(json: Json, key: &str) -> Json {
    Json { key: key.into(), ..json }
}

pub(super) fn take(fields: &mut Vec<Json>, keys: &[&str]) -> Vec<Json> {
    fields.extract_if(.., |field| keys.iter().any(|key| is_spelling_of(&field.key, key))).collect()
}

/// Adds a field, unless the pack gives it.
pub(super) fn fill(fields: &mut Vec<Json>, field: Json) {
    if !fields.iter().any(|given| is_spelling_of(&given.key, &field.key)) {
        fields.push(field);
    }
}

/// Appends an entry to the list called `key`.
fn nest(fields: &mut Vec<Json>, key: &str, entry: Json) {
    let span = entry.span;
    let entries = take(fields, &[key]).iter().flat_map(as_list).chain([entry]).collect();
    fields.push(member(key, Value::List(entries), span));
}

fn as_list(json: &Json) -> std::vec::IntoIter<Json> {
    match &json.value {
        Value::List(items) => items.clone(),
        Value::Null => Vec::new(),
        _ => vec![renamed(json.clone(), "")],
    }
    .into_iter()
}

fn with_result(item: Json, result: &Json) -> Json {
    let span = item.span;
    let mut fields = match item.value {
        Value::Object(fields) => fields,
        _ => vec![renamed(item, "item")],
    };
    fill(&mut fields, result.clone());
    Json::new(Value::Object(fields), span)
}

/// An old entry of `breeds_with`, as one of today's and one of `offspring_pairs`.
fn mate_and_baby(entry: Json) -> Option<(Json, Json)> {
    let Value::Object(mut fields) = entry.value else { return None };
    let [mate, baby, event] =
        ["mate_type", "baby_type", "breed_event"].map(|key| take(&mut fields, &[key]).pop());
    let mate = mate.or(baby.clone())?;
    let Value::String(name) = &mate.value else { return None };
    let keyed = |json| Json { key_offset: mate.span.offset, ..renamed(json, name) };
    let event = event.unwrap_or(Json::new(Value::Object(fields), entry.span));
    Some((keyed(event), keyed(baby.unwrap_or(mate.clone()))))
}
