//! The packs' items, spawn eggs and furnace recipes, over the vanilla table.

mod components;
mod names;
mod recipes;
mod tags;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use mobkiln_facts::{Dose, ITEMS, ItemFacts, ItemId, ItemName};
use proc_macro2::TokenStream;
use quote::quote;
use rustc_hash::FxHashMap;

pub(crate) use names::{
    Accepted, dye_color, effect, enchantment, item_id, item_match, item_ref, potion,
};
pub(crate) use recipes::{furnace_recipe, furnace_recipes, recipe_id};

use crate::context::Cx;
use crate::emit::{float, int, option};
use crate::names::ident;
use crate::stack::Definition;

/// Every item of the stack.
#[derive(Default)]
pub(crate) struct Items {
    added: FxHashMap<String, ItemId>,
    /// The added items, and the vanilla ones that a pack has a file for.
    described: BTreeMap<ItemId, Item>,
    /// The sorted items of each tag, less `minecraft:`. A change to an item empties it.
    by_tag: OnceCell<FxHashMap<String, Vec<ItemId>>>,
}

/// [`ItemFacts`] whose texts and lists are owned. Those in `facts` are not read.
#[derive(PartialEq)]
struct Item {
    name: String,
    tags: Vec<String>,
    spawns: Option<String>,
    effects: Vec<(Dose, f32)>,
    facts: ItemFacts,
}

impl Item {
    fn new(facts: &ItemFacts) -> Self {
        let tags = facts.tags.iter().map(|&tag| tag.to_owned()).collect();
        Self {
            name: facts.name.to_owned(),
            tags,
            spawns: facts.spawns.map(str::to_owned),
            effects: facts.effects.to_vec(),
            facts: *facts,
        }
    }

    fn add_tag(&mut self, tag: &str) {
        if let Err(at) = self.tags.binary_search_by(|own| own.as_str().cmp(tag)) {
            self.tags.insert(at, tag.to_owned());
        }
    }

    fn tokens(&self) -> TokenStream {
        let Self { name, tags, spawns, effects, facts } = self;
        let [stack_size, attack_damage, armor, toughness, enchantability] = [
            facts.stack_size,
            facts.attack_damage,
            facts.armor,
            facts.toughness,
            facts.enchantability,
        ]
        .map(int);
        let (durability, enchant_slot) = (int(facts.durability), int(facts.enchant_slot.bits()));
        let knockback_resistance = float(facts.knockback_resistance);
        let worn_on = option(facts.worn_on.map(|place| variant("WornOn", place)));
        let (nutrition, use_ticks) = (option(facts.nutrition.map(int)), int(facts.use_ticks));
        let effects = effects.iter().map(|&(dose, chance)| {
            let (effect, chance) = (variant("Effect", dose.effect), float(chance));
            let (ticks, amplifier) = (int(dose.duration_ticks), int(dose.amplifier));
            quote!((Dose { effect: #effect, duration_ticks: #ticks, amplifier: #amplifier }, #chance))
        });
        let remainder = option(facts.remainder.map(item_id));
        let dye = option(facts.dye.map(|color| variant("DyeColor", color)));
        let spawns = option(spawns.as_ref());
        quote!(ItemFacts {
            name: #name,
            stack_size: #stack_size,
            durability: #durability,
            attack_damage: #attack_damage,
            armor: #armor,
            toughness: #toughness,
            knockback_resistance: #knockback_resistance,
            worn_on: #worn_on,
            enchant_slot: EnchantSlots::from_bits_retain(#enchant_slot),
            enchantability: #enchantability,
            nutrition: #nutrition,
            use_ticks: #use_ticks,
            effects: &[#(#effects),*],
            remainder: #remainder,
            dye: #dye,
            spawns: #spawns,
            tags: &[#(#tags),*]
        })
    }
}

/// A variant of one of the facts crate's enums, as generated code names it.
fn variant(enum_name: &str, value: impl std::fmt::Debug) -> TokenStream {
    let (enum_name, variant) = (ident(enum_name), ident(&format!("{value:?}")));
    quote!(#enum_name::#variant)
}

impl Items {
    /// What a name stands for, if anything.
    pub fn find(&self, name: &str) -> Option<ItemName> {
        ItemName::parse(name, |name| self.added.get(name).copied())
    }

    /// The most of an item that one stack holds.
    pub fn stack_size(&self, id: ItemId) -> u16 {
        self.described
            .get(&id)
            .map_or_else(|| ITEMS[id.index()].stack_size, |item| item.facts.stack_size)
    }

    pub fn ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..(ITEMS.len() + self.added.len()) as u32).map(ItemId)
    }

    pub fn name(&self, id: ItemId) -> &str {
        self.described.get(&id).map_or_else(|| ITEMS[id.index()].name, |item| &item.name)
    }

    /// The id of the item with this identifier, which is added if it is new.
    fn declare(&mut self, identifier: &str) -> ItemId {
        self.find(identifier).map(|name| name.id).unwrap_or_else(|| {
            let id = ItemId((ITEMS.len() + self.added.len()) as u32);
            self.added.insert(identifier.to_owned(), id);
            self.described
                .insert(id, Item { name: identifier.to_owned(), ..Item::new(&ItemFacts::PLAIN) });
            id
        })
    }

    fn edit(&mut self, id: ItemId) -> &mut Item {
        self.by_tag.take();
        self.described.entry(id).or_insert_with(|| Item::new(&ITEMS[id.index()]))
    }
}

/// Reads the items, after which any file can name them.
pub(crate) fn lower(cx: &mut Cx<'_>, entities: &[Definition<'_>]) {
    let definitions = cx.stack.definitions("items", &["minecraft:item"]);
    let ids: Vec<_> = definitions.iter().map(|item| cx.items.declare(&item.id)).collect();
    for block in cx.stack.definitions("blocks", &["minecraft:block"]) {
        cx.items.declare(&block.id);
    }
    let spawn_eggs: Vec<_> =
        entities.iter().map(|entity| item_id(spawn_egg(&mut cx.items, entity))).collect();
    for (id, definition) in ids.into_iter().zip(definitions) {
        components::read(cx, id, definition.body, definition.format_version);
    }
    cx.enter_shared_module("items");
    let smelting = recipes::lower(cx);
    let (mut added, mut changed) = (Vec::new(), Vec::new());
    for (&id, item) in &cx.items.described {
        match ITEMS.get(id.index()) {
            None => added.push(item.tokens()),
            Some(vanilla) if *item == Item::new(vanilla) => {}
            Some(_) => {
                let (id, facts) = (item_id(id), item.tokens());
                changed.push(quote!((#id, #facts)));
            }
        }
    }
    let table = quote!(Items {
        added: &[#(#added),*],
        changed: &[#(#changed),*],
        smelting: #smelting,
        spawn_eggs: &[#(#spawn_eggs),*]
    });
    let table = cx.define_static("items", None, quote!(Items), table);
    cx.registry_field("items", table);
}

/// The entity's spawn egg, which is added if it should have one; otherwise air.
fn spawn_egg(items: &mut Items, entity: &Definition<'_>) -> ItemId {
    if let Some(index) = ITEMS.iter().position(|item| item.spawns == Some(entity.id.as_str())) {
        return ItemId(index as u32);
    }
    let flag = entity.body.peek("description").and_then(|it| it.peek("is_spawnable"));
    if flag.and_then(|flag| flag.bool()) != Some(true) {
        return ItemId::AIR;
    }
    let id = items.declare(&format!("{}_spawn_egg", entity.id));
    let egg = items.edit(id);
    egg.spawns.get_or_insert_with(|| entity.id.clone());
    egg.add_tag("minecraft:spawn_egg");
    id
}
