//! Commands that create, change and remove entities.

use mobkiln_facts::{Effect, EntityTypeId};

use crate::{Bake, Cursor, EventName, Facing, Keyword, Parse, Parsed, Position, Selector, Text};

/// The longest timed effect, in seconds.
const MAX_EFFECT_SECONDS: u32 = 1_000_000;

/// An entity to create.
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct NewEntity {
    /// Its type.
    pub entity: EntityTypeId,
    /// The event that it starts with, in place of `minecraft:entity_spawned`.
    pub event: Option<EventName>,
    /// Its name.
    pub name: Option<Text>,
}

impl NewEntity {
    /// Reads `[event] [name]`.
    pub(super) fn parse_rest(line: &mut Cursor<'_>, entity: EntityTypeId) -> Parsed<Self> {
        Ok(Self { entity, event: line.spawn_event()?, name: line.optional()? })
    }
}

/// `summon TYPE [POSITION] [YAW [PITCH] | facing …] [EVENT] [NAME]`, `summon TYPE NAME [POSITION]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Summon {
    /// What.
    pub new: NewEntity,
    /// Where.
    pub position: Position,
    /// Looking which way.
    pub facing: Facing,
}

impl Parse for Summon {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let entity = line.next()?;
        let is_named_first =
            !line.is_done() && !line.sees_coordinate() && line.peek_word() != "facing";
        if is_named_first {
            let new = NewEntity { entity, event: None, name: Some(line.next()?) };
            let position = line.optional()?.unwrap_or(Position::HERE);
            return Ok(Self { new, position, facing: Facing::Unchanged });
        }
        let position = if line.sees_coordinate() { line.next()? } else { Position::HERE };
        let facing = line.next()?;
        Ok(Self { new: NewEntity::parse_rest(line, entity)?, position, facing })
    }
}

/// `event entity TARGETS EVENT`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Event {
    /// Who gets it.
    pub targets: Selector,
    /// The event.
    pub event: EventName,
}

impl Parse for Event {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        line.require_word("entity")?;
        Ok(Self { targets: line.next()?, event: line.next()? })
    }
}

/// `kill [TARGETS]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Kill(pub Selector);

impl Parse for Kill {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(Self(line.optional()?.unwrap_or(Selector::THIS)))
    }
}

/// `testfor TARGETS`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct TestFor(pub Selector);

impl Parse for TestFor {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        line.next().map(Self)
    }
}

/// A cause of damage, as a position in [`Cause::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Bake)]
pub struct Cause(pub u8);

impl Cause {
    /// Every cause, in the order of the runtime's `DamageCause`.
    #[rustfmt::skip]
    pub const NAMES: [&str; 36] = [
        "none", "override", "contact", "entity_attack", "projectile", "suffocation", "fall", "fire",
        "fire_tick", "lava", "drowning", "block_explosion", "entity_explosion", "void",
        "self_destruct", "magic", "wither", "starve", "anvil", "thorns", "falling_block", "piston",
        "fly_into_wall", "magma", "fireworks", "lightning", "charging", "temperature", "freezing",
        "stalactite", "stalagmite", "ram_attack", "sonic_boom", "campfire", "soul_campfire",
        "mace_smash",
    ];
}

impl Keyword for Cause {
    const WHAT: &'static str = "cause of damage";
    const WORDS: &'static [(&'static str, Self)] = &{
        let mut words = [("", Self(0)); Self::NAMES.len()];
        let mut index = 0;
        while index < words.len() {
            words[index] = (Self::NAMES[index], Self(index as u8));
            index += 1;
        }
        words
    };
}

/// `damage TARGETS AMOUNT [CAUSE [entity DAMAGER]]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Damage {
    /// Who is hurt.
    pub targets: Selector,
    /// How much, before armor.
    pub amount: u32,
    /// By what.
    pub cause: Cause,
    /// By whom.
    pub damager: Option<Selector>,
}

impl Parse for Damage {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(Self {
            targets: line.next()?,
            amount: line.integer("the amount", 0..=i32::MAX as u32)?,
            cause: line.optional()?.unwrap_or(Cause(0)),
            damager: line.optional_with(|line| {
                line.require_word("entity")?;
                line.next()
            })?,
        })
    }
}

/// `effect TARGETS EFFECT [SECONDS | infinite] [AMPLIFIER] [HIDE]`, `effect TARGETS clear [EFFECT]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct SetEffect {
    /// Whose effects change.
    pub targets: Selector,
    /// How.
    pub change: EffectChange,
}

/// What `effect` does.
#[derive(Clone, Copy, Debug, PartialEq, Bake)]
pub enum EffectChange {
    /// Removes one effect, or all.
    Clear(Option<Effect>),
    /// Gives an effect.
    Give {
        /// Which.
        effect: Effect,
        /// For how long; none for ever.
        seconds: Option<u32>,
        /// One less than its level.
        amplifier: u8,
        /// Whether clients show no particles.
        hides_particles: bool,
    },
}

impl Parse for SetEffect {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let targets = line.next()?;
        if line.eat_word("clear") {
            return Ok(Self { targets, change: EffectChange::Clear(line.optional()?) });
        }
        let effect: Effect = line.next()?;
        let seconds = if line.eat_word("infinite") {
            None
        } else {
            let written = line.optional_integer("the seconds", 0..=i32::MAX as u32)?;
            Some(
                written.unwrap_or(if effect.is_instant() { 1 } else { 30 }).min(MAX_EFFECT_SECONDS),
            )
        };
        let amplifier = line.optional_integer("the amplifier", 0..=u8::MAX)?.unwrap_or(0);
        let hides_particles = line.optional()?.unwrap_or(false);
        let change = match seconds {
            Some(0) => EffectChange::Clear(Some(effect)),
            _ => EffectChange::Give { effect, seconds, amplifier, hides_particles },
        };
        Ok(Self { targets, change })
    }
}

/// `tag TARGETS add|remove NAME`, `tag TARGETS list`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct Tag {
    /// Whose tags.
    pub targets: Selector,
    /// What to do.
    pub action: TagAction,
}

/// What `tag` does.
#[derive(Clone, Debug, PartialEq, Bake)]
pub enum TagAction {
    /// Adds a tag.
    Add(Text),
    /// Removes a tag.
    Remove(Text),
    /// Lists the tags.
    List,
}

impl Parse for Tag {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let targets =
            if line.eat("*") { Selector::all(crate::Base::Entities) } else { line.next()? };
        let actions = [("add", Some(true)), ("remove", Some(false)), ("list", None)];
        let action = match line.choose("action", &actions)? {
            Some(true) => TagAction::Add(line.next()?),
            Some(false) => TagAction::Remove(line.next()?),
            None => TagAction::List,
        };
        Ok(Self { targets, action })
    }
}
