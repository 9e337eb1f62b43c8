//! Finds the entities that a selector matches.

use std::ops::ControlFlow;

use mobkiln_command::{
    Base, Check, GameMode, HasItem, ItemTest, Position, PropertyTest, Selector, SlotKind, Test,
};

use super::slots::ender_chest;
use super::{Origin, ScoreHolder, Targets, places};
use crate::prelude::*;

/// Beyond this radius, in blocks, going through every entity beats going through every cell.
const MAX_INDEXED_RADIUS: f64 = 256.0;
/// A selector that takes only the nearest looks this far first, in blocks, so that its cost does
/// not grow with the world's population.
const FIRST_REACHES: [f64; 2] = [24.0, 96.0];

impl Simulation {
    /// The living entities that a selector matches: nearest first if it takes only so many, else
    /// oldest first.
    pub fn select(&self, selector: &Selector, origin: &Origin) -> Vec<EntityId> {
        self.search(selector, origin, &self.rng).0.into_vec()
    }

    /// What [`Simulation::select`] would give now. Even `@r` leaves the dice as they are, so
    /// looking never changes a run.
    pub fn peek(&self, selector: &Selector, origin: &Origin) -> Vec<EntityId> {
        self.search(selector, origin, &self.rng.clone()).0.into_vec()
    }

    /// As [`Simulation::select`], with the number of entities that were considered.
    pub(super) fn search(
        &self,
        selector: &Selector,
        origin: &Origin,
        rng: &Rng,
    ) -> (Targets, usize) {
        let center = origin.point(Position::World(selector.origin));
        let mut found = smallvec::SmallVec::<[_; 4]>::new();
        let takes_one =
            matches!(selector.base, Base::NearestPlayer | Base::NearestEntity | Base::Random);
        let count = selector.count.or(takes_one.then_some(1));
        let is_by_distance = !matches!(selector.base, Base::Random | Base::This);
        let nearest = count.filter(|_| is_by_distance).and_then(|it| usize::try_from(it).ok());
        let farthest = selector.distance.max;
        let first = FIRST_REACHES.into_iter().filter(|&it| nearest.is_some() && it < farthest);
        let mut considered = 0;
        for reach in first.chain([farthest]) {
            found.clear();
            considered += self.visit_matches(selector, origin, reach, |it| {
                found.push((it.position().distance_squared(center), it.id))
            });
            if Some(found.len()) >= nearest {
                break;
            }
        }
        match count {
            None => found.sort_unstable_by_key(|&(_, id)| id),
            Some(count) => {
                if selector.base == Base::Random {
                    let salt = rng.next_u64();
                    found
                        .iter_mut()
                        .for_each(|(key, id)| *key = Rng::new(salt ^ id.0.get()).next_u64() as f64);
                }
                let sign = f64::from(count.signum());
                found.sort_unstable_by(|a, b| {
                    (a.0 * sign).total_cmp(&(b.0 * sign)).then(a.1.cmp(&b.1))
                });
                found.truncate(count.unsigned_abs() as usize);
            }
        }
        (found.into_iter().map(|(_, id)| id).collect(), considered)
    }

    fn visit_matches(
        &self,
        selector: &Selector,
        origin: &Origin,
        reach: f64,
        mut visit: impl FnMut(&Entity),
    ) -> usize {
        let center = origin.point(Position::World(selector.origin));
        let volume = selector.volume.map(|size| {
            let corner = origin.corner(Position::World(selector.origin));
            let opposite = corner + DVec3::from(size);
            Bounds { min: corner.min(opposite), max: corner.max(opposite) + 1.0 }
        });
        let only_players = match selector.base {
            Base::Players | Base::NearestPlayer => true,
            Base::Random => !selector.tests.iter().any(|test| matches!(test.check, Check::Type(_))),
            _ => false,
        };
        let distance = mobkiln_command::Bounds { max: reach, ..selector.distance };
        let (mask, roll) = self.likely(selector, only_players);
        let mut considered = 0;
        let mut consider = |entity: &Entity| {
            considered += 1;
            if (!only_players || entity.is(Status::PLAYER))
                && distance.contains(entity.position().distance(center))
                && volume.is_none_or(|volume| touches(entity.body.bounds(), volume))
                && selector.tests.iter().all(|test| self.passes_test(entity, test))
            {
                visit(entity);
            }
        };
        let around_volume = volume.map(|Bounds { min, max }| {
            let half = (max - min) / 2.0;
            (min + half, half.x.max(half.z) + f64::from(self.entities.body_margin()))
        });
        let (middle, radius) = around_volume.filter(|it| it.1 < reach).unwrap_or((center, reach));
        match selector.base {
            // The dying still run commands, and are their own `@s`.
            Base::This => {
                let me = origin.entity.and_then(|id| self.entities.get(id));
                me.into_iter().filter(|me| !me.is(Status::REMOVED)).for_each(consider)
            }
            Base::Initiator => {}
            _ if let Some(roll) = roll.filter(|it| is_shorter(it, radius)) => {
                self.entities.on(roll).for_each(consider)
            }
            _ if radius > MAX_INDEXED_RADIUS && mask == Class::ANY => {
                self.entities.iter().for_each(consider)
            }
            _ => {
                self.entities.visit_near::<()>(middle, (radius as f32).next_up(), mask, |entity| {
                    consider(entity);
                    ControlFlow::Continue(())
                });
            }
        }
        considered
    }

    /// A mask for the spatial index, and the shortest roll, that every match is known to be on.
    fn likely(&self, selector: &Selector, only_players: bool) -> (u64, Option<&Roll>) {
        let checks = selector.tests.iter().filter(|it| !it.is_negated).map(|it| &it.check);
        let players = Check::Type(EntityTypeId::PLAYER);
        let (rolls, mut mask) = (&self.entities.rolls, Class::ANY);
        let on_rolls = checks.chain(only_players.then_some(&players)).filter_map(|check| {
            match check {
                Check::Type(EntityTypeId::PLAYER) => mask = Class::PLAYER,
                Check::Family(Some(family)) if mask == Class::ANY => mask = family.mask(),
                _ => {}
            }
            match check {
                Check::Type(id) => Some(rolls.of_type(*id)),
                Check::Tag(tag) if !tag.is_empty() => Some(rolls.tagged(tag)),
                _ => None,
            }
        });
        let shortest = on_rolls.min_by_key(|roll| roll.len());
        (mask, shortest)
    }

    fn passes_test(&self, entity: &Entity, test: &Test) -> bool {
        self.answer(entity, &test.check).is_some_and(|answer| answer != test.is_negated)
    }

    /// None if the question does not apply to the entity, which then fails it even when negated.
    fn answer(&self, entity: &Entity, check: &Check) -> Option<bool> {
        let player = entity.is(Status::PLAYER).then_some(entity);
        let is_type = |other: Option<&Entity>, id| other.is_some_and(|other| other.def().id == id);
        Some(match check {
            Check::Type(id) => entity.def().id == *id,
            Check::Family(family) => family.is_some_and(|family| entity.is_family(family)),
            Check::Name(name) => {
                entity.name.as_deref().unwrap_or("").eq_ignore_ascii_case(name)
                    || entity.def().id == EntityTypeId::ITEM
                        && spells(name, self.registry.items.get(entity.held().id).name)
            }
            Check::Tag(tag) if tag.is_empty() => entity.tags().is_empty(),
            Check::Tag(tag) => entity.has_tag(tag),
            Check::GameMode(mode) => game_mode(player?) == *mode,
            Check::Level(levels) => levels.contains(player?.extra.experience),
            Check::Pitch(angles) => angles.contains_f32(entity.body.pitch()),
            Check::Yaw(angles) => spans(*angles, entity.body.head_yaw()),
            Check::BodyYaw(angles) => spans(*angles, entity.body.yaw),
            Check::Speed(range) => {
                range.contains_f32(entity.body.velocity.length() * TICKS_PER_SECOND as f32)
            }
            Check::Score(objective, range) => {
                range.contains(self.scores.get(objective, &ScoreHolder::Entity(entity.id))?)
            }
            Check::HasItem(test) => has_item(entity, test),
            Check::Property(id, test) => match (test, id.and_then(|id| entity.property(id))) {
                (PropertyTest::Exists, value) => value.is_some(),
                (_, value) => has_value(value?, *test),
            },
            Check::Permission(name, is_enabled) => {
                player?.extra.disabled_inputs.contains(name) != *is_enabled
            }
            Check::Group(name) => {
                entity.loadout.groups().iter().any(|&group| entity.def().group(group).name == name)
            }
            Check::Component(kind) => entity.loadout.has(KindId(*kind as u16)),
            Check::Goal(kind) => {
                self.running_goals(entity.id).any(|goal| goal.config.kind().number() == *kind)
            }
            Check::Health(range) => range.contains_f32(entity.health),
            Check::Item(item) => {
                entity.def().id == EntityTypeId::ITEM && accepts(item, entity.held())
            }
            Check::Effect(effect) => entity.effects.has(*effect),
            Check::Target(id) => is_type(self.target_of(entity), *id),
            Check::Riding(id) => is_type(self.vehicle_of(entity), *id),
            Check::Trait(id) => entity.has_trait(id),
            Check::Burning(is_burning) => entity.is(Status::BURNING) == *is_burning,
        })
    }
}

/// Whether going through a roll beats going through the cells within `radius`.
fn is_shorter(roll: &Roll, radius: f64) -> bool {
    const BLOCKS_PER_ENTRY: f64 = 8.0;
    radius > MAX_INDEXED_RADIUS || roll.len() as f64 <= (radius / BLOCKS_PER_ENTRY).powi(2) + 2.0
}

/// Whether a name is an identifier in words, as `Iron Ingot` is `minecraft:iron_ingot`. The names
/// that players see are in resource packs, and most are like that.
fn spells(name: &str, identifier: &str) -> bool {
    let bare = identifier.split_once(':').map_or(identifier, |(_, bare)| bare);
    name.bytes().map(|it| if it == b' ' { b'_' } else { it.to_ascii_lowercase() }).eq(bare.bytes())
}

/// Whether a yaw lies in a range of them, which may run through north.
fn spans(angles: mobkiln_command::Bounds, yaw: f32) -> bool {
    let (from, to) = (angles.min.max(-180.0), angles.max.min(180.0));
    to - from >= 360.0 || (f64::from(yaw) - from).rem_euclid(360.0) <= (to - from).rem_euclid(360.0)
}

/// A volume's upper faces belong to the next blocks, so a mob that stands on one is outside.
fn touches(body: Bounds, volume: Bounds) -> bool {
    body.min.cmplt(volume.max).all() && body.max.cmpge(volume.min).all()
}

fn game_mode(player: &Entity) -> GameMode {
    match player {
        _ if player.is(Status::CREATIVE) => GameMode::Creative,
        _ if player.is(Status::SPECTATOR) => GameMode::Spectator,
        _ if player.is(Status::ADVENTURE) => GameMode::Adventure,
        _ => GameMode::Survival,
    }
}

fn has_value(value: PropertyValue, test: PropertyTest) -> bool {
    match (value, test) {
        (PropertyValue::Bool(value), PropertyTest::Bool(wanted)) => value == wanted,
        (PropertyValue::Int(value), PropertyTest::Number(range)) => range.contains(value),
        (PropertyValue::Float(value), PropertyTest::Number(range)) => range.contains_f32(value),
        (PropertyValue::Enum(value), PropertyTest::Enum(wanted)) => Some(value) == wanted,
        _ => false,
    }
}

pub(super) fn accepts(test: &ItemTest, stack: &ItemStack) -> bool {
    !stack.is_empty()
        && test.ids.contains(&stack.id)
        // The data value of an item that wears is the durability used up.
        && test.data.is_none_or(|data| u32::from(data) == stack.damage().max(stack.data.into()))
}

fn has_item(entity: &Entity, test: &HasItem) -> bool {
    let count = |stack: &ItemStack| {
        let wants_air = stack.is_empty() && *test.item.ids == [ItemId::AIR];
        if accepts(&test.item, stack) { u32::from(stack.count) } else { wants_air.into() }
    };
    let (slots, skips_slots) = test.slots;
    let count_in_row = |(stack, slot): (&ItemStack, u32)| {
        if slots.contains(slot) != skips_slots { count(stack) } else { 0 }
    };
    let total: u32 = match test.location {
        // A dropped stack is an item, and does not carry one.
        _ if entity.def().id == EntityTypeId::ITEM => 0,
        None => entity.places().map(|place| count(entity.item(place))).sum(),
        Some(SlotKind::EnderChest) => ender_chest(entity).zip(0..).map(count_in_row).sum(),
        Some(kind) => {
            places(entity, kind).map(|place| entity.item(place)).zip(0..).map(count_in_row).sum()
        }
    };
    test.quantity.0.contains(total) != test.quantity.1
}
