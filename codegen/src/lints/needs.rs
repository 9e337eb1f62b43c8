//! Goals and components that do nothing without another component.

use super::{bare, kinds};
use crate::Code;
use crate::json::Node;

const WAYFINDING: &[&str] = &[
    "navigation.walk",
    "navigation.climb",
    "navigation.float",
    "navigation.fly",
    "navigation.generic",
    "navigation.hover",
    "navigation.swim",
];

/// The components of which `kind` needs one. The first is the usual one.
fn needed_by(kind: Node<'_>) -> &'static [&'static str] {
    let is_on = |key| kind.peek(key).and_then(Node::as_bool) == Some(true);
    match bare(kind.key()) {
        "addrider" | "behavior.player_ride_tamed" => &["rideable"],
        "behavior.admire_item" => &["admire_item"],
        "behavior.barter" => &["barter"],
        "behavior.breed" => &["breedable"],
        "behavior.controlled_by_player" => &["item_controllable", "input_ground_controlled"],
        "behavior.delayed_attack"
        | "behavior.melee_attack"
        | "behavior.melee_box_attack"
        | "behavior.stomp_attack" => &["attack", "attack_damage"],
        "behavior.go_home" => &["home"],
        "behavior.pickup_items"
            if !is_on("can_pickup_any_item") && !is_on("pickup_same_items_as_in_hand") =>
        {
            &["shareables"]
        }
        "behavior.random_fly"
        | "behavior.random_hover"
        | "behavior.random_stroll"
        | "behavior.random_swim" => WAYFINDING,
        "behavior.ranged_attack" => &["shooter"],
        "behavior.swell" => &["explode"],
        "behavior.trade_with_player" => &["economy_trade_table", "trade_table"],
        _ => &[],
    }
}

/// Warns of each kind whose need is met neither by the base nor by any group.
pub(super) fn check(body: Node<'_>) {
    let mut settled = Vec::new();
    for kind in kinds(body) {
        let name = bare(kind.key());
        let needed = needed_by(kind);
        if needed.is_empty() || settled.contains(&name) {
            continue;
        }
        settled.push(name);
        if !kinds(body).any(|other| needed.contains(&bare(other.key()))) {
            let others = if needed.len() > 1 { " or the like" } else { "" };
            let message = format!(
                "`{name}` needs `minecraft:{}`{others}, which this entity never has",
                needed[0]
            );
            kind.warn_key(Code::MissingComponent, message);
        }
    }
}
