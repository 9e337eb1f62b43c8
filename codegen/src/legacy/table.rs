//! The one table of what changed between format versions.

use Change::*;

use crate::json::{Node, is_spelling_of};
use crate::stack::Version;

/// What happened to a kind. Kinds are named without their namespace.
pub(super) enum Change {
    /// It is new: older formats do not have it.
    Appears,
    /// It became this other kind, with these fields unless the pack gives them.
    Becomes(&'static str, &'static str),
    /// It gave way to this kind, but keeps its own struct, since vanilla still has it.
    Retires(&'static str),
    /// A field got a new name.
    Renames(&'static str, &'static str),
    /// A field became two.
    Splits(&'static str, [&'static str; 2]),
    /// Two fields became the ends of a range.
    Pairs([&'static str; 2], &'static str),
    /// These fields became an entry of a list.
    Nests(&'static [&'static str], &'static str),
    /// These fields went to another kind.
    Moves(&'static [&'static str], &'static str),
    /// These fields went without a successor.
    Drops(&'static [&'static str]),
    /// `transform_to_item` became a `result_item` in each entry of this list.
    PerItem(&'static str),
    /// `breeds_with` became a map, and its babies went to `offspring`.
    MapsMates,
    /// Older formats have these other defaults.
    Defaults(&'static str),
    /// In older formats it brings this kind along.
    Implies(&'static str),
}

/// A change as of format 1.`minor`.`patch`. The old form is reported from then on.
const fn at(minor: u32, patch: u32, change: Change) -> (Option<Version>, Change) {
    (Some(Version([1, minor, patch])), change)
}

/// A change after which the game still takes the old form, or is not known to refuse it.
const fn ever(change: Change) -> (Option<Version>, Change) {
    (None, change)
}

const LOOK_TIMES: Change = Pairs(["min_look_time", "max_look_time"], "look_time");

/// Sorted by kind. A kind's changes apply in order.
#[rustfmt::skip]
pub(super) const CHANGES: &[(&str, (Option<Version>, Change))] = &[
    ("ageable", at(21, 130, PerItem("feed_items"))),
    ("air_drag_modifier", at(26, 30, Appears)),
    ("behavior.aquatic_charge_attack", at(21, 120, Appears)),
    ("behavior.aquatic_charge_attack", at(26, 0, Renames("charge_speed_multiplier", "charge_speed"))),
    ("behavior.break_door", ever(Becomes("annotation.break_door", "{}"))),
    ("behavior.break_door", ever(Drops(&["priority"]))),
    ("behavior.enderman_leave_block", at(21, 100, Becomes("behavior.place_block", ENDERMAN_PLACES))),
    ("behavior.enderman_take_block", at(21, 100, Becomes("behavior.take_block", ENDERMAN_TAKES))),
    ("behavior.follow_target_captain", at(26, 20, Retires("behavior.follow_target_leader"))),
    ("behavior.knockback_roar", at(21, 60, Splits("knockback_strength", ["knockback_horizontal_strength", "knockback_vertical_strength"]))),
    ("behavior.look_at_entity", at(26, 0, LOOK_TIMES)),
    ("behavior.look_at_player", at(26, 0, LOOK_TIMES)),
    ("behavior.look_at_target", at(26, 0, LOOK_TIMES)),
    ("behavior.look_at_trading_player", at(26, 0, LOOK_TIMES)),
    ("behavior.move_towards_restriction", ever(Becomes("behavior.move_towards_home_restriction", "{}"))),
    ("behavior.random_look_around", ever(LOOK_TIMES)),
    ("behavior.transport_items", at(21, 100, Appears)),
    ("behavior.use_kinetic_weapon", at(21, 120, Appears)),
    ("body_rotation_axis_aligned", at(21, 100, Becomes("rotation_axis_aligned", "{}"))),
    ("bounciness", at(26, 30, Appears)),
    ("breedable", at(21, 130, PerItem("breed_items"))),
    ("breedable", at(26, 0, MapsMates)),
    ("breedable", at(26, 0, Moves(INHERITANCE, "offspring"))),
    ("buoyant", at(26, 10, Renames("simulate_waves", "movement_type"))),
    ("dash", at(21, 110, Becomes("dash_action", "{}"))),
    ("entity_sensor", at(20, 70, Nests(SUBSENSOR, "subsensors"))),
    ("friction_modifier", at(26, 20, Implies("uses_legacy_friction"))),
    ("giveable", ever(Nests(&["cooldown", "items", "on_give"], "triggers"))),
    ("hurt_when_wet", ever(Becomes("hurt_on_condition", WET))),
    ("interact", ever(Nests(INTERACTION, "interactions"))),
    ("leashable", at(21, 90, Nests(&["soft_distance", "hard_distance", "max_distance"], "presets"))),
    ("leashable", at(26, 30, Defaults(r#"{"unleash_on_removal": false}"#))),
    ("lookat", at(21, 40, Becomes("looked_at", "{}"))),
    ("lookat", ever(Renames("look_event", "looked_at_event"))),
    ("lookat", ever(Drops(&["allow_invulnerable", "m_allow_invulnerable"]))),
    ("not_pickable_from_inside", at(26, 40, Appears)),
    ("on_equipment_changed", at(26, 20, Appears)),
    ("pushable", at(26, 10, Retires("pushable_by_entity"))),
    ("scaffolding_climber", ever(Becomes("block_climber", "{}"))),
    ("spawn_entity", ever(Nests(PRODUCE, "entities"))),
    ("spawn_on_death", at(26, 20, Appears)),
    ("uses_uniform_air_drag", at(26, 20, Appears)),
    ("wither_target_highest_damage", ever(Becomes("behavior.wither_target_highest_damage", "{}"))),
];

#[rustfmt::skip]
const INHERITANCE: &[&str] = &[
    "blend_attributes", "combine_parent_colors", "deny_parents_variant", "inherit_tamed",
    "mutation_factor", "mutation_strategy", "parent_centric_attribute_blending",
    "property_inheritance", "random_extra_variant_mutation_interval",
    "random_variant_mutation_interval",
];

#[rustfmt::skip]
const SUBSENSOR: &[&str] =
    &["event", "event_filters", "maximum_count", "minimum_count", "require_all", "sensor_range"];

#[rustfmt::skip]
const INTERACTION: &[&str] = &[
    "add_items", "admire", "barter", "cooldown", "cooldown_after_being_attacked", "drop_item_slot",
    "drop_item_y_offset", "equip_item_slot", "give_item", "health_amount", "hurt_item",
    "interact_text", "on_interact", "particle_on_start", "play_sounds", "repair_entity_item",
    "spawn_entities", "spawn_items", "swing", "take_item", "transform_to_item", "use_item",
    "vibration",
];

#[rustfmt::skip]
const PRODUCE: &[&str] = &[
    "filters", "max_wait_time", "min_wait_time", "num_to_spawn", "should_leash", "single_use",
    "spawn_entity", "spawn_event", "spawn_item", "spawn_item_event", "spawn_method", "spawn_sound",
];

const WET: &str = r#"{"damage_conditions": [
    {"filters": {"test": "in_contact_with_water"}, "cause": "drowning", "damage_per_tick": 1}
]}"#;

const ENDERMAN_PLACES: &str = r#"{"xz_range": [-1, 1], "y_range": [0, 2], "chance": 0.0005}"#;

const ENDERMAN_TAKES: &str = r#"{"chance": 0.05, "blocks": [
    "allium", "azure_bluet", "blue_orchid", "brown_mushroom", "cactus", "carved_pumpkin", "clay",
    "coarse_dirt", "cornflower", "crimson_fungus", "crimson_nylium", "crimson_roots", "dandelion",
    "dirt", "dirt_with_roots", "grass_block", "gravel", "lily_of_the_valley", "melon_block",
    "moss_block", "mud", "muddy_mangrove_roots", "mycelium", "orange_tulip", "oxeye_daisy",
    "pink_tulip", "podzol", "poppy", "pumpkin", "red_mushroom", "red_sand", "red_tulip", "sand",
    "tnt", "warped_fungus", "warped_nylium", "warped_roots", "white_tulip", "wither_rose"
]}"#;

impl Change {
    /// The fields of the old form.
    pub fn old_fields(&self) -> &[&'static str] {
        match self {
            Renames(old, _) | Splits(old, _) => std::slice::from_ref(old),
            Pairs(old, _) => old,
            Nests(old, _) | Moves(old, _) | Drops(old) => old,
            PerItem(_) => &["transform_to_item"],
            MapsMates => &["breeds_with"],
            Appears | Becomes(..) | Retires(_) | Defaults(_) | Implies(_) => &[],
        }
    }

    /// The first field of `kind` that is in the old form.
    pub fn old_field<'a>(&self, kind: Node<'a>) -> Option<Node<'a>> {
        let has_key =
            |node: Node<'_>, keys: &[&str]| keys.iter().any(|it| is_spelling_of(node.key(), it));
        let names_a_mate =
            |pair: Node<'_>| pair.children().any(|it| has_key(it, &["mate_type", "baby_type"]));
        let found = kind.children().find(|&field| has_key(field, self.old_fields()));
        found.filter(|field| !matches!(self, MapsMates) || field.list().any(names_a_mate))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::Schema;

    #[test]
    fn the_table_is_sorted_and_leads_to_real_kinds() {
        assert!(CHANGES.is_sorted_by_key(|row| row.0));
        let schema = Schema::builtin();
        for (kind, _) in CHANGES {
            let name = format!("minecraft:{}", crate::legacy::modern_name(kind));
            assert!(
                schema.kind("component", &name).or(schema.kind("goal", &name)).is_some(),
                "{name}"
            );
        }
    }
}
