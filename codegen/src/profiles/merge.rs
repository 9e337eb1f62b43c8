//! The rules by which one layer goes over another.

use rustc_hash::FxHashMap;

use crate::json::{Json, Value};

/// Lays `over` on `under`: null and an empty list change nothing, maps merge, and all else replaces.
pub(super) fn merge(under: &mut Json, over: &Json) {
    merge_within(under, over, false);
}

/// A kind's name may leave out `minecraft:`, so it matters whether `under` is a set of kinds.
fn merge_within(under: &mut Json, over: &Json, is_group: bool) {
    let (holds_kinds, holds_groups) =
        (is_group || &*over.key == "components", &*over.key == "component_groups");
    let meaning = |key: &str| {
        key.strip_prefix("minecraft:").filter(|_| holds_kinds).unwrap_or(key).to_owned()
    };
    match (&mut under.value, &over.value) {
        _ if says_nothing(over) => {}
        (Value::Object(members), Value::Object(patches)) => {
            let mut places: FxHashMap<_, _> =
                members.iter().map(|it| meaning(&it.key)).zip(0..).collect();
            for patch in patches.iter().filter(|it| !says_nothing(it)) {
                let at = *places.entry(meaning(&patch.key)).or_insert_with(|| {
                    members.push(hollow(patch, Value::Null));
                    members.len() - 1
                });
                merge_within(&mut members[at], patch, holds_groups);
            }
        }
        (_, Value::Object(_)) => {
            *under = hollow(over, Value::Object(Vec::new()));
            merge_within(under, over, is_group);
        }
        _ => *under = over.clone(),
    }
}

fn says_nothing(json: &Json) -> bool {
    matches!(&json.value, Value::Null)
        || matches!(&json.value, Value::List(items) if items.is_empty())
}

fn hollow(json: &Json, value: Value) -> Json {
    Json { key: json.key.clone(), key_offset: json.key_offset, span: json.span, value }
}
