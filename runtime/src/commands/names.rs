//! The baked packs' names, for the grammar.

use mobkiln_command::NameKind;

use crate::prelude::*;

const GOAL_PREFIX: &str = "minecraft:behavior.";

/// Lets commands be parsed against a registry, with every selector argument that scenarios have.
#[derive(Clone, Copy, Debug)]
pub struct BakedNames(pub &'static Registry);

impl BakedNames {
    fn table(self, kind: NameKind) -> Option<Names> {
        Some(match kind {
            NameKind::Entity => self.0.entity_names,
            NameKind::Event => self.0.events,
            NameKind::Family => self.0.families,
            NameKind::Property => self.0.properties,
            NameKind::EnumValue => self.0.enum_values,
            NameKind::Function => self.0.functions.names,
            _ => return None,
        })
    }
}

impl mobkiln_command::Names for BakedNames {
    fn id(&mut self, kind: NameKind, name: &str) -> Option<u32> {
        let found = match kind {
            NameKind::Kind => self.0.find_kind(name),
            NameKind::Goal if self.0.handles.contains(&name) => self.0.find_kind(name),
            NameKind::Goal => {
                let bare = name.trim_start_matches("minecraft:").trim_start_matches("behavior.");
                KindId::find(&format!("{GOAL_PREFIX}{bare}"))
            }
            NameKind::LootTable => {
                let paths = self.0.loot_tables.iter().map(|table| table.source.file);
                return mobkiln_facts::find_table(name, "loot_tables", paths)
                    .ok()
                    .map(|at| at as u32);
            }
            _ => return self.table(kind)?.find(name),
        };
        found.ok().map(|kind| kind.0.into())
    }

    fn all(&self, kind: NameKind) -> Vec<&str> {
        let kinds = self.0.kinds().map(|kind| self.0.kind_name(kind));
        match kind {
            NameKind::Kind => kinds.collect(),
            NameKind::Goal => {
                let built_in = kinds.filter_map(|name| name.strip_prefix(GOAL_PREFIX));
                built_in.chain(self.0.handles.iter().copied()).collect()
            }
            NameKind::Trait => self.0.traits.iter().map(|it| it.id).collect(),
            NameKind::Group => {
                self.0.entities.iter().flat_map(|it| it.groups).map(|it| it.name).collect()
            }
            NameKind::LootTable => self.0.loot_tables.iter().map(|it| it.source.file).collect(),
            NameKind::Item => self.0.items.iter().map(|(_, item)| item.name).collect(),
            NameKind::Block => self.0.blocks.all().map(|block| block.name).collect(),
            _ => self.table(kind).iter().flat_map(Names::iter).collect(),
        }
    }

    fn item(&self, name: &str) -> Option<mobkiln_facts::ItemName> {
        self.0.items.find(name)
    }

    fn blocks(&self) -> Blocks {
        self.0.blocks
    }

    fn allows_scenario_arguments(&self) -> bool {
        true
    }
}
