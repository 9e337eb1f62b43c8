//! Commands that create, change and remove entities.

use std::collections::BTreeSet;

use mobkiln_command::EventName;
use mobkiln_command::commands::{self, EffectChange, NewEntity, TagAction};

use super::movement::resolve_turn;
use super::{CommandError, Origin, Outcome, Reply, Run, listing};
use crate::prelude::*;

/// The steps that creating an entity counts as.
const STEPS_PER_SUMMON: usize = 256;

/// By [`commands::Cause`].
#[rustfmt::skip]
const CAUSES: [DamageCause; commands::Cause::NAMES.len()] = {
    use DamageCause::*;
    [
        None, Override, Contact, EntityAttack, Projectile, Suffocation, Fall, Fire, FireTick, Lava,
        Drowning, BlockExplosion, EntityExplosion, Void, SelfDestruct, Magic, Wither, Starve, Anvil,
        Thorns, FallingBlock, Piston, FlyIntoWall, Magma, Fireworks, Lightning, Charging,
        Temperature, Freezing, Stalactite, Stalagmite, RamAttack, SonicBoom, Campfire, SoulCampfire,
        MaceSmash,
    ]
};

/// Its name in packs.
impl std::fmt::Display for DamageCause {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let position = CAUSES.iter().position(|cause| cause == self);
        out.write_str(position.map_or("all", |at| commands::Cause::NAMES[at]))
    }
}

fn own_event(def: &EntityDef, name: EventName) -> Option<EventId> {
    name.0.into_iter().flatten().find(|&event| def.event(event).is_some())
}

impl Live<'_> {
    pub(super) fn summon(&mut self, new: &NewEntity, position: DVec3) -> Outcome<EntityId> {
        if new.entity == EntityTypeId::PLAYER {
            return Err(CommandError::Refused("a player cannot be summoned"));
        }
        if new.entity == mobkiln_command::UNDEFINED_ENTITY {
            return Err(CommandError::Refused("no pack defines that entity"));
        }
        self.spend(STEPS_PER_SUMMON)?;
        let def = self.registry.entity(new.entity);
        // As in the game, an event that the entity lacks still takes the usual one's place.
        let event = new.event.and_then(|name| own_event(def, name).or(name.0[0]).or(name.0[1]));
        let name = new.name.as_deref().filter(|name| !name.is_empty()).map(str::to_owned);
        Ok(self.spawn(Spawn { event, name, yaw: Some(0.0), ..Spawn::new(new.entity, position) })?)
    }
}

impl Run for commands::Summon {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let position = origin.point(self.position);
        let turn = resolve_turn(live, &self.facing, origin)?;
        let id = live.summon(&self.new, position)?;
        turn.apply(&mut live[id], (origin.yaw, origin.pitch));
        Ok(Reply::Entities(1))
    }
}

impl Run for commands::Event {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        live.for_targets(&self.targets, origin, "no target has that event", |live, id| {
            own_event(live[id].def(), self.event).map(|event| live.fire(id, event)).is_some()
        })
    }
}

impl Run for commands::Kill {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        live.for_targets(&self.0, origin, "no target could be killed", Live::kill)
    }
}

impl Run for commands::TestFor {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        Ok(Reply::Entities(live.targets(&self.0, origin)?.len()))
    }
}

impl Run for commands::Damage {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let damager = self.damager.as_ref().map(|it| live.only_target(it, origin)).transpose()?;
        let damage = Damage::new(self.amount as f32, CAUSES[usize::from(self.cause.0)]).by(damager);
        let targets = live.targets(&self.targets, origin)?;
        // Hurting nobody is no failure: the hit is still sensed, and immunity is worth testing.
        Ok(Reply::Entities(targets.into_iter().filter(|&id| live.hurt(id, damage)).count()))
    }
}

impl Run for commands::SetEffect {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        match self.change {
            EffectChange::Give { effect, seconds, amplifier, hides_particles } => {
                let look = EffectLook::of(!hides_particles, false);
                let per_second = if effect.is_instant() { 1 } else { TICKS_PER_SECOND };
                let duration_ticks = seconds.map_or(u32::MAX, |seconds| seconds * per_second);
                live.for_targets(&self.targets, origin, "no target is a creature", |live, id| {
                    live.add_effect_with(id, effect, amplifier, duration_ticks, look)
                        || live[id].loadout.is_living()
                })
            }
            EffectChange::Clear(only) => {
                let effects = if only.is_some() { only.as_slice() } else { Effect::ALL };
                live.for_targets(
                    &self.targets,
                    origin,
                    "there is no effect to remove",
                    |live, id| {
                        effects.iter().filter(|&&effect| live.remove_effect(id, effect)).count() > 0
                    },
                )
            }
        }
    }
}

impl Run for commands::Tag {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        match &self.action {
            TagAction::Add(tag) => {
                let refusal = "every target has that tag already, or too many tags";
                live.for_targets(&self.targets, origin, refusal, |live, id| live.add_tag(id, tag))
            }
            TagAction::Remove(tag) => {
                live.for_targets(&self.targets, origin, "no target has that tag", |live, id| {
                    live.remove_tag(id, tag)
                })
            }
            TagAction::List => {
                let targets = live.targets(&self.targets, origin)?;
                listing(targets.iter().flat_map(|&id| live[id].tags()).collect::<BTreeSet<_>>())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn causes_are_in_the_order_of_their_names() {
        for (cause, name) in super::CAUSES.iter().zip(super::commands::Cause::NAMES) {
            assert_eq!(format!("{cause:?}").to_lowercase(), name.replace('_', ""));
        }
    }
}
