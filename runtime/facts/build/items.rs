//! `items.tsv` and `legacy_items.tsv` as Rust.

use heck::ToUpperCamelCase;

use crate::table::{Row, rows};

pub fn generate() -> String {
    let items = rows("items");
    let ids: String =
        items.iter().enumerate().map(|(index, item)| id_const(index, item.text("name"))).collect();
    let facts: String = items.iter().map(facts).collect();
    let legacy: String = rows("legacy_items").iter().map(legacy).collect();
    format!(
        "impl ItemId {{\n{ids}}}\n\
         /// Every vanilla item, indexed by [`ItemId`]: air, then the rest by name.\n\
         pub static ITEMS: [ItemFacts; {}] = [\n{facts}];\n\
         static LEGACY_ITEMS: &[(&str, &[ItemId])] = &[\n{legacy}];\n",
        items.len()
    )
}

fn id_const(index: usize, name: &str) -> String {
    format!("/// `minecraft:{name}`\npub const {}: Self = Self({index});\n", name.to_uppercase())
}

fn id(name: &str) -> String {
    if name == "-" { "ItemId::AIR".to_owned() } else { format!("ItemId::{}", name.to_uppercase()) }
}

fn facts(item: &Row) -> String {
    let mut fields = format!("name: \"minecraft:{}\",", item.text("name"));
    let mut field = |name: &str, value: &dyn Fn(&str) -> String| {
        if !item.text(name).is_empty() {
            fields += &format!(" {name}: {},", value(item.text(name)));
        }
    };
    for name in [
        "stack_size",
        "durability",
        "attack_damage",
        "armor",
        "toughness",
        "enchantability",
        "use_ticks",
    ] {
        field(name, &str::to_owned);
    }
    field("knockback_resistance", &|share| format!("{share}f32"));
    field("worn_on", &|place| format!("Some(WornOn::{})", place.to_upper_camel_case()));
    field("enchant_slot", &|slot| format!("EnchantSlots::{}", slot.to_uppercase()));
    field("nutrition", &|points| format!("Some({points})"));
    field("remainder", &|name| format!("Some({})", id(name)));
    field("dye", &|color| format!("Some(DyeColor::{})", color.to_upper_camel_case()));
    field("spawns", &|entity| format!("Some(\"minecraft:{entity}\")"));
    field("tags", &|tags| {
        format!("&{:?}", tags.split(' ').map(|tag| format!("minecraft:{tag}")).collect::<Vec<_>>())
    });
    format!("ItemFacts {{ {fields} ..ItemFacts::PLAIN }},\n")
}

fn legacy(row: &Row) -> String {
    let ids: Vec<_> = row.text("by_data_value").split(' ').map(id).collect();
    format!("({:?}, &[{}]),\n", row.text("name"), ids.join(", "))
}
