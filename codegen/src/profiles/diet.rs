//! A profile's `diet`, which becomes food in the entity's own components.

use crate::Code;
use crate::json::{Json, Node, Value};

/// Each component that takes food, and the field that lists it.
const EATERS: [(&str, &str); 2] = [("breedable", "breed_items"), ("ageable", "feed_items")];

/// Adds the foods of a merged profile to what its entity breeds and grows on.
pub(super) fn apply(profile: Node<'_>, body: &mut Json) {
    let foods = foods(profile);
    let Some(first) = foods.first() else { return };
    let mut is_eaten = false;
    let sets = body.children_mut().iter_mut().flat_map(|section| match &*section.key {
        "components" => std::slice::from_mut(section),
        "component_groups" => section.children_mut(),
        _ => &mut [],
    });
    for component in
        sets.flat_map(Json::children_mut).filter(|it| matches!(it.value, Value::Object(_)))
    {
        let kind = component.key.trim_start_matches("minecraft:");
        let Some((_, field)) = EATERS.iter().find(|eater| eater.0 == kind) else { continue };
        let list = component.entry(field);
        let known = profile.with(list).list().map(|it| it.json.unkeyed());
        list.value = Value::List(known.chain(foods.iter().cloned()).collect());
        is_eaten = true;
    }
    if !is_eaten {
        let message =
            "a diet needs `minecraft:breedable` or `minecraft:ageable`, and this mob has neither";
        profile.with(first).warn(Code::MissingComponent, message);
    }
}

fn foods(profile: Node<'_>) -> Vec<Json> {
    let mut lists = Vec::new();
    match profile.peek("diet") {
        Some(diet) if diet.is_object() => {
            lists.extend(diet.peek("items"));
            lists.extend(
                only(diet, "food_sources", &["items"]).and_then(|it| only(it, "primary", &[])),
            );
        }
        diet => lists.extend(diet),
    }
    let breeding =
        profile.peek("player_interaction").and_then(|it| only(it, "player_breeding", &[]));
    lists.extend(breeding.and_then(|it| only(it, "items", &[])));
    lists.into_iter().flat_map(Node::list).flat_map(items).collect()
}

/// The member called `key`, reporting all but `others`.
fn only<'a>(node: Node<'a>, key: &'a str, others: &[&'a str]) -> Option<Node<'a>> {
    let mut object = node.object()?;
    let member = object.get(key);
    object.ignore(others);
    object.finish();
    member
}

fn items(entry: Node<'_>) -> Vec<Json> {
    let food = |name: Node<'_>| match item_or_tag(name) {
        tag if name.as_str().is_some_and(|it| it.starts_with('#')) => {
            Json::object([("item", tag)], name.span())
        }
        item => item,
    };
    if !entry.is_object() {
        return vec![food(entry)];
    }
    let mut object = crate::json::Object::new(entry);
    if let Some(kind) = object
        .get("type")
        .filter(|it| !it.as_str().is_some_and(|it| it.eq_ignore_ascii_case("item")))
    {
        kind.warn(Code::NotSimulated, "only food of type `ITEM` is simulated");
        return Vec::new();
    }
    let names = object.any(&["items", "target", "id"]).or_else(|| object.require("item"));
    object.finish();
    names.into_iter().flat_map(Node::list).map(food).collect()
}

/// An item's name or `#tag`, as an `ItemMatch` is written.
pub(crate) fn item_or_tag(name: Node<'_>) -> Json {
    match name.as_str().and_then(|it| it.strip_prefix('#')) {
        Some(tag) => Json::object([("item_tag", Json::text(tag, name.span()))], name.span()),
        None => name.json.unkeyed(),
    }
}
