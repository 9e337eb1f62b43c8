//! The stack's names, for the command grammar.

use mobkiln_command::{NameKind, Names, SyntaxError, UNDEFINED_ENTITY};
use mobkiln_facts::{Blocks, ItemName};

use crate::Code;
use crate::context::Cx;
use crate::entities::is_hard_coded;
use crate::names::{namespace, namespaced};
use crate::stack::{File, did_you_mean};

/// Resolves the names of one command, and notes those that nothing defines.
pub(super) struct PackNames<'c, 'a> {
    pub cx: &'c mut Cx<'a>,
    pub source: &'c str,
    pub file: File<'c>,
    /// Warnings about names that nothing defines.
    pub tolerated: Vec<(Code, SyntaxError)>,
    /// The code for the name whose error the grammar is about to raise.
    pub missing: Option<Code>,
    /// Whether that name may be defined by a file that could not be loaded.
    pub is_lost: bool,
}

impl PackNames<'_, '_> {
    fn tolerate(&mut self, code: Code, name: &str, message: String) {
        let at = self.source.rfind(name).unwrap_or(0);
        self.tolerated.push((code, SyntaxError { at, message }));
    }

    /// Lets a name pass for want of Mojang's pack, which may define it.
    fn leave_to_vanilla(&mut self, name: &str) {
        self.tolerate(Code::VanillaNotChecked, name, crate::json::vanilla_not_checked(name));
    }
}

impl Names for PackNames<'_, '_> {
    fn id(&mut self, kind: NameKind, name: &str) -> Option<u32> {
        let cx = &mut *self.cx;
        let found = match kind {
            NameKind::Event => cx.declared.has_event(name).then(|| cx.events.intern(name)),
            NameKind::Family => Some(cx.families.intern(name)),
            NameKind::Property => Some(cx.properties.intern(name)),
            NameKind::EnumValue => Some(cx.enum_values.intern(name)),
            NameKind::LootTable => cx.loot_tables.ids.get(&cx.loot_tables.key(name)),
            _ => cx.interner(kind)?.get(name),
        };
        found.map(|name| name.id)
    }

    fn undefined(&mut self, kind: NameKind, name: &str) -> Option<u32> {
        let code = match kind {
            NameKind::Event => Code::UnknownEvent,
            NameKind::Entity => Code::UnknownEntity,
            NameKind::Item => Code::UnknownItem,
            NameKind::Block if self.cx.blocks.find(name).is_some() => Code::UnknownBlockState,
            NameKind::Block => Code::UnknownBlock,
            NameKind::Function => Code::UnknownFunction,
            NameKind::LootTable => Code::UnknownTable,
            _ => return None,
        };
        self.is_lost = self.cx.stack.is_lost(code, name);
        let may_be_vanilla = !self.is_lost
            && matches!(kind, NameKind::Event | NameKind::Entity)
            && !self.cx.stack.has_vanilla()
            && namespace(name) == "minecraft"
            && did_you_mean(name, self.all(kind)).is_empty();
        match kind {
            NameKind::Event => {
                if may_be_vanilla {
                    self.leave_to_vanilla(name);
                } else if !self.is_lost && !mobkiln_facts::EventId::FIXED.contains(&name) {
                    let hint = did_you_mean(name, self.all(kind));
                    self.tolerate(code, name, format!("no entity has the event `{name}`{hint}"));
                }
                Some(self.cx.events.intern(name).id)
            }
            NameKind::Entity if is_hard_coded(&namespaced(name)) => Some(UNDEFINED_ENTITY.0),
            NameKind::Entity if may_be_vanilla => {
                self.leave_to_vanilla(name);
                Some(UNDEFINED_ENTITY.0)
            }
            _ => {
                self.missing = Some(code);
                None
            }
        }
    }

    fn forgives(&mut self, error: &SyntaxError) -> bool {
        let Some(code) = self.missing.take() else { return false };
        self.tolerated.extend((!self.is_lost).then(|| (code, error.clone())));
        true
    }

    fn all(&self, kind: NameKind) -> Vec<&str> {
        let (cx, span) = (&*self.cx, self.file.span(0));
        let known: Box<dyn Iterator<Item = &str>> = match kind {
            NameKind::Event => Box::new(cx.declared.event_names()),
            NameKind::Item => Box::new(cx.items.ids().map(|id| cx.items.name(id))),
            _ => Box::new(cx.interner(kind).into_iter().flat_map(|names| names.names())),
        };
        cx.stack.candidates(span, known).collect()
    }

    fn item(&self, name: &str) -> Option<ItemName> {
        self.cx.items.find(name)
    }

    fn blocks(&self) -> Blocks {
        self.cx.blocks
    }

    fn allows_scenario_arguments(&self) -> bool {
        false
    }
}
