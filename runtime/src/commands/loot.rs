//! The `loot` command.

use mobkiln_command::commands::{Loot, LootSource, LootTarget, Tool};

use super::{CommandError, Origin, Outcome, Reply, Run, places};
use crate::components;
use crate::prelude::*;

/// The steps that a stack counts as, since it may become an entity.
const STEPS_PER_STACK: usize = 64;

impl Run for Loot {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let stacks = roll(live, self, origin)?;
        match &self.target {
            LootTarget::Spawn(position) => {
                live.drop_items(origin.point(*position), stacks);
                Ok(Reply::Done)
            }
            LootTarget::Give(players) => {
                live.for_targets(players, origin, "no target is a player", |live, id| {
                    id.is_player()
                        .then(|| stacks.iter().for_each(|stack| live.give(id, stack.clone())))
                        .is_some()
                })
            }
            LootTarget::Replace(targets, kind, first, count) => {
                live.for_targets(targets, origin, "no target has that slot", |live, id| {
                    let row = places(&live[id], *kind).skip((*first).into());
                    let contents =
                        stacks.iter().cloned().chain(std::iter::repeat(ItemStack::EMPTY));
                    let filled = row.take(count.map_or(stacks.len(), usize::from)).zip(contents);
                    filled.map(|(place, stack)| live.replace_item(id, place, stack)).count() > 0
                })
            }
        }
    }
}

fn roll(live: &mut Live<'_>, loot: &Loot, origin: &Origin) -> Outcome<Vec<ItemStack>> {
    let (table, giver) = match &loot.source {
        LootSource::Table(table) => (LootTableId(table.0), origin.entity),
        LootSource::Kill(selector) => {
            let victim = live.only_target(selector, origin)?;
            let table = live[victim].get::<components::Loot>().and_then(|it| it.table);
            (table.ok_or(CommandError::Refused("that entity has no loot table"))?, Some(victim))
        }
    };
    let find = |id: Option<EntityId>| live.entities.get(id?);
    let me = find(origin.entity);
    let tool = loot.tool.and_then(|tool| match tool {
        Tool::MainHand => Some(me?.held().clone()),
        Tool::OffHand => Some(me?.worn(Slot::OffHand).clone()),
        Tool::Item(id) => Some(ItemStack::new(id, 1)),
    });
    let cx = LootCx {
        this: find(giver).map_or(LootEntity::NONE, |it| live.loot_view(it)),
        killer: me
            .filter(|_| matches!(loot.source, LootSource::Kill(_)))
            .map(|it| live.loot_view(it)),
        tool: tool.as_ref(),
        looting: tool.as_ref().map_or(0, |tool| tool.level(Enchantment::Looting)),
        difficulty: live.env.difficulty,
        regional_difficulty: live.env.regional_difficulty(),
        ..LootCx::new(live.registry, &live.rng)
    };
    let mut stacks = Vec::new();
    live.registry.loot_table(table).roll(&cx, &mut stacks);
    live.spend(stacks.len() * STEPS_PER_STACK)?;
    Ok(stacks)
}
