//! One entry of a pool.

use mobkiln_facts::{ItemId, ItemName, Potion};
use quote::quote;

use super::pool::pools;
use super::roll::{Outcome, Plain, Roll};
use super::steps::{Conditions, Step, loot_item, steps, steps_outline};
use super::{Done, Part};
use crate::Code;
use crate::context::Cx;
use crate::emit::int;
use crate::json::Node;

/// The only functions that change the count. They never change which item it is, so that its stack
/// size is a constant.
const COUNTING: &[&str] = &["set_count", "looting_enchant", "explosion_decay"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EntryType {
    Item,
    Table,
    Empty,
}

pub(super) fn entry_type(node: Node<'_>) -> Option<EntryType> {
    use EntryType::{Empty, Item, Table};
    let types = [("item", Item), ("loot_table", Table), ("empty", Empty)];
    let bare = node.as_str().and_then(|name| name.strip_prefix("minecraft:"));
    let prefixed = types.iter().find(|(name, _)| Some(*name) == bare).map(|&(_, it)| it);
    prefixed.or_else(|| node.choice("entry type", &types))
}

/// An entry, with what decides its share of the draw.
pub(super) struct Entry {
    pub part: Part,
    pub weight: u32,
    pub quality: i32,
    pub conditions: Conditions,
}

/// Reads an entry. One that names nothing known keeps its place and weight, and gives nothing.
pub(super) fn entry(cx: &mut Cx<'_>, done: &Done, node: Node<'_>) -> Option<Entry> {
    let mut object = node.object()?;
    let weight = object.get("weight").and_then(|it| it.i32_within(0, i32::MAX)).unwrap_or(1) as u32;
    let quality = object.get("quality").and_then(Node::i32).unwrap_or(0);
    let conditions = Conditions::read(cx, object.get("conditions"));
    let (functions, nested) = (object.get("functions"), object.get("pools"));
    let steps = steps(cx, functions);
    let gives = match object.require("type").and_then(entry_type) {
        Some(EntryType::Item) => {
            object.require("name").and_then(|name| item(cx, name, &steps, node))
        }
        Some(EntryType::Table) => {
            if let Some(functions) = functions.filter(|_| !steps.is_empty()) {
                functions
                    .warn_key(Code::UnknownField, "only an entry of type `item` runs functions");
            }
            let name = if nested.is_some() { object.get("name") } else { object.require("name") };
            name.and_then(|name| table(cx, done, name))
        }
        Some(EntryType::Empty) | None => None,
    };
    let gives = gives
        .unwrap_or_else(|| Part { outline: quote!(rt::loot::Gives::Nothing), ..Part::default() });
    let nested = pools(cx, done, nested);
    // The game reads no `count` here, though vanilla writes one.
    object.ignore(&["name", "count"]);
    object.finish();

    let (picks, depth) = (gives.picks.saturating_add(nested.picks), gives.depth.max(nested.depth));
    if !cx.is_emitting() {
        return Some(Entry {
            part: Part { picks, depth, ..Part::default() },
            weight,
            quality,
            conditions,
        });
    }
    let [line, weight_literal, quality_literal] = [int(node.line()), int(weight), int(quality)];
    let (tests, gives_outline, nested_outline) =
        (conditions.outline(), gives.outline, nested.outline);
    let part = Part {
        outline: quote!(rt::loot::Entry {
            line: #line,
            weight: #weight_literal,
            quality: #quality_literal,
            conditions: #tests,
            gives: #gives_outline,
            pools: #nested_outline
        }),
        roll: Roll::all(cx, vec![gives.roll, nested.roll]),
        picks,
        depth,
    };
    Some(Entry { part, weight, quality, conditions })
}

fn table(cx: &Cx<'_>, done: &Done, name: Node<'_>) -> Option<Part> {
    let id = cx.loot_tables.read(name)?;
    let Some(table) = &done[id.id as usize] else {
        let message =
            format!("`{}` leads back to this table, so this entry gives nothing", name.as_str()?);
        name.warn(Code::LootCycle, message);
        return None;
    };
    Some(Part { outline: quote!(rt::loot::Gives::Table(#id)), ..table.clone() })
}

fn item(cx: &mut Cx<'_>, written: Node<'_>, steps: &[Step<'_>], entry: Node<'_>) -> Option<Part> {
    let name = cx.item_name(written).filter(|name| name.id != ItemId::AIR)?;
    if !cx.is_emitting() {
        return Some(Part::default());
    }
    let item = loot_item(cx, name, steps);
    let outcome = fold(cx, name, steps).map(Outcome::Plain).unwrap_or_else(|| {
        let calls = steps.iter().map(|Step { function, conditions }| {
            let function = &function.value;
            conditions.guard(quote!(#function.apply(cx, &mut item);))
        });
        let finish = if steps.iter().all(|step| COUNTING.contains(&step.function.name.as_str())) {
            let stack_size = int(cx.items.stack_size(name.id));
            quote!(item.finish_in_stacks_of(#stack_size, out);)
        } else if steps.iter().all(keeps_single) {
            quote!(item.finish_in_stacks_of(1, out);)
        } else {
            quote!(item.finish(cx, out);)
        };
        let body = quote!(let mut item = rt::loot::Draft::new(#item); #(#calls)* #finish);
        let label = format!(
            "give {}",
            written.as_str().unwrap_or_default().trim_start_matches("minecraft:")
        );
        let give = Roll::always(Outcome::Run(body)).define(cx, &label, Some(entry));
        Outcome::Run(quote!(#give(cx, out);))
    });
    let steps = steps_outline(cx, steps);
    let outline = quote!(rt::loot::Gives::Item(#item, #steps));
    Some(Part { outline, roll: Roll::always(outcome), ..Part::default() })
}

/// Whether a step leaves at most one of a single item, which any stack holds.
fn keeps_single(Step { function, .. }: &Step<'_>) -> bool {
    match function.name.as_str() {
        "set_count" => function.node.peek("count").and_then(Node::as_f64) == Some(1.0),
        name => !COUNTING.contains(&name),
    }
}

/// The entry as a row of data, if its functions need nothing at run time but a count.
fn fold(cx: &Cx<'_>, mut name: ItemName, steps: &[Step<'_>]) -> Option<Plain> {
    let mut count = (1, 1);
    for Step { function, conditions } in steps {
        let field = |key| function.node.peek(key).filter(|_| conditions.always_pass());
        match function.name.as_str() {
            "set_count" => count = field("count")?.int_range()?,
            "set_data" => {
                let (data, _) = field("data")?.int_range().filter(|(min, max)| min == max)?;
                name = ItemName { data: None, ..name }.with_data(data.into());
            }
            "set_potion" => {
                let potion = Potion::from_name(field("id")?.as_str()?)?;
                name.data = Some(Potion::first_data_in(name.id)? + potion as u16);
            }
            _ => return None,
        }
    }
    let (least, most) = (u16::try_from(count.0).ok()?, u16::try_from(count.1).ok()?);
    (most <= cx.items.stack_size(name.id)).then_some(Plain {
        id: name.id,
        data: name.data.unwrap_or(0),
        least,
        most,
    })
}
