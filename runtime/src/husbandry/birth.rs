//! Babies, and what they take from their parents.

use crate::components::{
    Genetics, Health, InheritedProperty, Movement, MutationStrategy, Offspring,
};
use crate::prelude::*;
use crate::traits::Stat;

impl Live<'_> {
    /// Creates the baby of two mobs, which may be one and the same. It starts with `event`, or else
    /// `minecraft:entity_born`.
    pub(crate) fn bear(
        &mut self,
        parent: EntityId,
        mate: EntityId,
        event: Option<EventId>,
    ) -> Option<EntityId> {
        let rules = self[parent].get::<Offspring>();
        let mut pairs = rules.into_iter().flat_map(|rules| rules.offspring_pairs);
        let pair = pairs.find(|(with, _)| with.entity == Some(self[mate].def().id));
        let own_kind = EntityRef::from(self[parent].def().id);
        let mut spawn = Spawn::of(
            pair.map_or(own_kind, |pair| pair.1),
            self[parent].position(),
            SpawnCause::Born,
        )?;
        spawn.event = spawn.event.or(event);
        spawn.occasion = Occasion { parent: Some(parent), ..Occasion::with(mate) };
        let owner =
            self[parent].extra.owner.filter(|_| rules.is_none_or(|rules| rules.inherit_tamed));
        let baby = self.spawn_with(spawn, |live, baby| live.set_owner(baby, owner)).ok()?;
        if let Some(rules) = rules {
            rules.pass_on(self, baby, [parent, mate]);
        }
        if self[baby].has::<crate::components::Trust>() {
            let feeders = [parent, mate].map(|id| self[id].extra.fed_by);
            feeders.into_iter().flatten().for_each(|player| self.earn_trust(baby, player));
        }
        Some(baby)
    }
}

impl Offspring {
    fn pass_on(&self, live: &mut Live<'_>, baby: EntityId, parents: [EntityId; 2]) {
        let rng = live.rng(baby).fork();
        let (child, parents) = (&live[baby], parents.map(|id| &live[id]));
        let properties = self.inherit_properties(live.registry, child, parents, &rng);
        let blend = |kind, is_drawn: bool, value: fn(&Entity) -> f32| match parents.map(value) {
            _ if !is_drawn || !self.blend_attributes => value(child),
            [a, b] if self.parent_centric_attribute_blending.contains(&kind) => {
                (a + b) / 2.0 + (value(child) - (a + b) / 2.0) * rng.unit() * 0.5
            }
            [a, b] => (a + b + value(child)) / 3.0,
        };
        let varies =
            |attribute: &Attribute| attribute.value.is_some_and(|range| range.min < range.max);
        let health = blend(
            Health::ID,
            child.get::<Health>().is_some_and(|it| varies(&it.attribute)),
            |it| it.max_health - it.bonus(Stat::MaxHealth),
        ) + child.bonus(Stat::MaxHealth);
        let speed = blend(
            Movement::ID,
            child.get::<Movement>().is_some_and(|it| varies(&it.attribute)),
            |it| it.speed - it.bonus(Stat::MovementSpeed),
        ) + child.bonus(Stat::MovementSpeed);
        let jump = child.get::<crate::components::HorseJumpStrength>();
        let jump = jump.map(|it| {
            blend(crate::components::HorseJumpStrength::ID, varies(&it.attribute), |it| {
                it.extra.jump_strength
            })
        });
        // A hybrid's looks mean something else than its parents', and genes decide for themselves.
        let takes_after = parents.iter().all(|it| it.is_kin(child)) && !child.has::<Genetics>();
        let looks = takes_after.then(|| self.inherit_looks(child, parents, &rng));

        let child = &mut live[baby];
        if health != child.max_health {
            (child.max_health, child.health) = (health.round(), health.round());
        }
        (child.speed, child.properties) = (speed, properties);
        if let Some(jump) = jump {
            child.extra.jump_strength = jump;
        }
        if let Some(looks) = looks {
            (child.variant, child.mark_variant, child.color) = looks;
        }
    }

    fn inherit_looks(&self, child: &Entity, parents: [&Entity; 2], rng: &Rng) -> (i32, i32, u8) {
        let either = || parents[rng.below(2) as usize];
        let inherit =
            |odds, interval: IntRange, value: fn(&Entity) -> i32| match self.mutation_strategy {
                _ if !rng.chance(odds) => value(either()),
                MutationStrategy::None => value(child),
                MutationStrategy::Random => interval.sample(rng),
            };
        let (odds, rare) = (&self.mutation_factor, &self.deny_parents_variant);
        let unlike_parents = (rare.min_variant
            ..=rare.max_variant.min(rare.min_variant.saturating_add(255)))
            .filter(|&variant| parents.iter().all(|parent| parent.variant != variant));
        let variant =
            rng.chance(rare.chance).then(|| rng.pick_weighted(unlike_parents, |_| 1)).flatten();
        let variant = variant.unwrap_or_else(|| {
            inherit(odds.variant, self.random_variant_mutation_interval, |it| it.variant)
        });
        let mark = inherit(odds.extra_variant, self.random_extra_variant_mutation_interval, |it| {
            it.mark_variant
        });
        let mixed = mix(parents.map(|parent| parent.color)).filter(|_| self.combine_parent_colors);
        let color = if rng.chance(odds.color) {
            child.color
        } else {
            mixed.unwrap_or_else(|| either().color)
        };
        (variant, mark, color)
    }

    fn inherit_properties(
        &self,
        registry: &Registry,
        child: &Entity,
        parents: [&Entity; 2],
        rng: &Rng,
    ) -> Box<[(PropertyId, PropertyValue)]> {
        let inherit = |property: &PropertyDef, rule: &InheritedProperty| {
            if !rng.chance(rule.mutation_chance) {
                return property
                    .values
                    .admit(parents[rng.below(2) as usize].property(property.id)?);
            }
            property.values.parse(registry, rng.pick(rule.mutation_values)?)
        };
        let value = |(property, &(id, own)): (&PropertyDef, &(PropertyId, PropertyValue))| {
            let rule = self.property_inheritance.iter().find(|rule| rule.0 == id);
            (id, rule.and_then(|(_, rule)| inherit(property, rule)).unwrap_or(own))
        };
        child.def().properties.iter().zip(&child.properties).map(value).collect()
    }
}

/// The colour that two dyes make on a crafting table.
fn mix(colors: [u8; 2]) -> Option<u8> {
    use DyeColor::*;
    const RECIPES: [(DyeColor, DyeColor, DyeColor); 9] = [
        (White, Blue, LightBlue),
        (White, Green, Lime),
        (White, Red, Pink),
        (White, Black, Gray),
        (White, Gray, LightGray),
        (Yellow, Red, Orange),
        (Pink, Purple, Magenta),
        (Blue, Green, Cyan),
        (Blue, Red, Purple),
    ];
    let makes = |&&(a, b, _): &&(DyeColor, DyeColor, _)| {
        colors == [a as u8, b as u8] || colors == [b as u8, a as u8]
    };
    RECIPES.iter().find(makes).map(|recipe| recipe.2 as u8)
}
