//! The `loot` command.

use mobkiln_facts::{ItemId, ItemName};

use crate::{Bake, Cursor, NameKind, Parse, Parsed, Position, Selector, SlotKind};

/// The id of a loot table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LootTable(pub u32);

/// `loot spawn|give|replace entity … loot TABLE|kill ENTITY [TOOL|mainhand|offhand]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Loot {
    /// Where the items go.
    pub target: LootTarget,
    /// What is rolled.
    pub source: LootSource,
    /// The tool or weapon that the table sees.
    pub tool: Option<Tool>,
}

/// Where `loot` puts items.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum LootTarget {
    /// `spawn POSITION`
    Spawn(Position),
    /// `give PLAYERS`
    Give(Selector),
    /// `replace entity TARGETS SLOT NUMBER [COUNT]`
    Replace(Selector, SlotKind, u16, Option<u16>),
}

/// What `loot` rolls.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum LootSource {
    /// `loot TABLE`
    Table(LootTable),
    /// `kill ENTITY`: what that would drop.
    Kill(Selector),
}

/// A tool for `loot`.
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub enum Tool {
    /// What `@s` has in its main hand.
    MainHand,
    /// What `@s` has in its other hand.
    OffHand,
    /// A plain item.
    Item(ItemId),
}

impl Parse for Loot {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let target = line.next()?;
        refuse_blocks(line, "mine")?;
        let source = match line.choose("source", &[("loot", true), ("kill", false)])? {
            true => {
                LootSource::Table(line.name(NameKind::LootTable, "loot table", |names, path| {
                    names.id(NameKind::LootTable, path).map(LootTable)
                })?)
            }
            false => LootSource::Kill(line.next()?),
        };
        let tool =
            match line.eat_choice(&[("mainhand", Tool::MainHand), ("offhand", Tool::OffHand)]) {
                None => line.optional::<ItemName>()?.map(|name| Tool::Item(name.id)),
                hand => hand,
            };
        Ok(Self { target, source, tool })
    }
}

impl Parse for LootTarget {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        type Reader = fn(&mut Cursor<'_>) -> Parsed<LootTarget>;
        const TARGETS: &[(&str, Reader)] = &[
            ("spawn", |line| line.next().map(LootTarget::Spawn)),
            ("give", |line| line.next().map(LootTarget::Give)),
            ("replace", |line| {
                refuse_blocks(line, "block")?;
                line.require_word("entity")?;
                let (targets, kind) = (line.next()?, line.next()?);
                let first = line.integer("the slot", 0..=u16::MAX)?;
                let count = line.sees_number().then(|| line.integer("the count", 1..=u16::MAX));
                Ok(LootTarget::Replace(targets, kind, first, count.transpose()?))
            }),
        ];
        refuse_blocks(line, "insert")?;
        line.choose("target", TARGETS)?(line)
    }
}

fn refuse_blocks(line: &Cursor<'_>, word: &str) -> Parsed<()> {
    match line.peek_word().eq_ignore_ascii_case(word) {
        true => Err(line.error("what blocks contain and drop is not simulated")),
        false => Ok(()),
    }
}
