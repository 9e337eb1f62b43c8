//! The closed list of things that a rule can do.

use super::targets::blocks_around;
use super::{Amount, Destination, Pool, Signal};
use crate::prelude::*;

/// Something that a mob does to a target, which may be itself.
#[derive(Debug)]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Verb {
    /// Gives a status effect for `duration` ticks.
    ApplyEffect { effect: Effect, amplifier: Amount, duration: Amount },
    /// Takes a status effect away.
    RemoveEffect { effect: Effect },
    /// Restores health.
    Heal { amount: Amount },
    /// Deals damage, as the mob's doing.
    Damage { amount: Amount, cause: DamageCause },
    /// Sets on fire for `duration` ticks.
    Ignite { duration: Amount },
    /// Puts fire out.
    Extinguish {},
    /// Throws away from the mob, or the mob forward, in blocks per tick.
    Push { strength: Amount, lift: Amount },
    /// Moves to a place at once.
    Teleport { to: Destination },
    /// Sends walking to a place, unless its goals overrule that.
    NavigateTo { to: Destination, speed: Amount },
    /// Tells the host where a place is.
    Locate { to: Destination },
    /// Remembers where the target is.
    StoreWaypoint { name: &'static str },
    /// Makes the target the mob's own.
    SetTarget {},
    /// Sends an event.
    Event { event: EventId },
    /// Turns the nearest `limit` blocks that `table` lists; if `is_cover`, only those with nothing solid on top.
    TransformBlock {
        table: &'static [(BlockMatch, BlockState)],
        radius: i32,
        limit: i32,
        is_cover: bool,
    },
    /// Hands items to a player, or drops them at anything else.
    GiveItem { item: ItemRef, count: Amount },
    /// The same for a roll of a loot table.
    RollLoot { table: LootTableId },
    /// Creates an entity where the target is.
    SpawnEntity { entity: EntityRef },
    /// Adds to a pool.
    ModifyPool { pool: &'static Pool, amount: Amount },
    /// Writes a field.
    SetState { name: &'static str, value: Amount },
    /// Lends a trait for `duration` ticks.
    GrantTrait { id: &'static str, duration: Amount },
    /// Takes a lent trait back.
    RevokeTrait { id: &'static str },
    /// Reveals a hidden trait of the mob's.
    Discover { id: &'static str },
    /// Stops the hit that set the rule off.
    CancelDamage {},
    /// Takes a share off that hit, and then an amount.
    ReduceDamage { fraction: Amount, amount: Amount },
    /// Deals a share of that hit to whoever dealt it.
    ReflectDamage { fraction: Amount },
    /// Has the host show text.
    Message { text: &'static str },
    /// Has the host draw particles, tinted by the value of `color` as `0xrrggbb`.
    Particle {
        particle: &'static str,
        shape: Shape,
        anchor: Anchor,
        count: Amount,
        color: Option<Signal>,
    },
    /// Has the host play a sound after `delay_ticks`.
    Sound { sound: &'static str, volume: Amount, pitch: Amount, delay_ticks: i32 },
}

/// How particles are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Shape {
    Point,
    Ring,
    Cone,
    Sphere,
    Trail,
    Burst,
}

/// Where on an entity particles start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Its middle.
    Body,
    /// The ground under it.
    Feet,
    /// Its eyes.
    Eyes,
    /// A block ahead of its eyes.
    Ahead,
    /// The middle of its target.
    Target,
}

/// Something of a trait's for players to see or hear.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Sign {
    /// Particles, perhaps tinted `0xrrggbb`.
    Particles {
        particle: &'static str,
        position: DVec3,
        shape: Shape,
        count: u32,
        color: Option<u32>,
    },
    /// A sound, to be played after a delay.
    Sound { sound: &'static str, position: DVec3, volume: f32, pitch: f32, delay_ticks: u32 },
    /// Text for a player, or if `to` is a mob, for those near it.
    Message { to: EntityId, text: &'static str },
    /// A locator found this place.
    Located { position: DVec3 },
    /// A hidden trait has come to light.
    Discovered { id: &'static str },
}

/// The most particles that one deed asks a host for.
const MAX_PARTICLES: u32 = 256;

impl Verb {
    pub(super) fn perform(
        &'static self,
        live: &mut Live<'_>,
        me: EntityId,
        target: EntityId,
        occasion: &mut Occasion,
    ) -> Option<()> {
        let seen = *occasion;
        let cx = live.view(me, &seen);
        let (get, position) = (|amount: &Amount| amount.get(&cx), live[target].position());
        let show = |live: &mut Live<'_>, sign| live.output(Output::Sign { entity: me, sign });
        match self {
            Self::ApplyEffect { effect, amplifier, duration } => {
                let (amplifier, duration_ticks) = (get(amplifier) as u8, get(duration) as u32);
                live.add_effect(target, *effect, amplifier, duration_ticks);
            }
            Self::RemoveEffect { effect } => _ = live.remove_effect(target, *effect),
            Self::Heal { amount } => {
                let amount = get(amount);
                live.heal(target, amount);
            }
            Self::Damage { amount, cause } => {
                let damage = Damage::new(get(amount), *cause).by((target != me).then_some(me));
                live.hurt_in_place(target, damage);
            }
            Self::Ignite { duration } => {
                let duration_ticks = get(duration) as u32;
                live.ignite(target, duration_ticks);
            }
            Self::Extinguish {} => live.extinguish(target),
            Self::Push { strength, lift } => {
                let away = (position - live[me].position()).with_y(0.0).as_vec3();
                let impulse =
                    (away.normalize_or(live[me].body.forward()) * get(strength)).with_y(get(lift));
                live.push(target, impulse);
            }
            Self::Teleport { to } => {
                let place = to.find(&cx)?;
                live.teleport(target, place);
            }
            Self::NavigateTo { to, speed } => {
                let (place, speed) = (to.find(&cx)?, get(speed));
                live.navigator(target)?.go_to(place, speed, 1.0);
            }
            Self::Locate { to } => {
                let position = to.find(&cx)?;
                show(live, Sign::Located { position });
            }
            Self::StoreWaypoint { name } => {
                _ = live[me].individual_mut()?.waypoints.insert((*name).into(), position)
            }
            Self::SetTarget {} => live.set_target(me, Some(target)),
            Self::Event { event } => live.fire_on(target, *event, Subject::This, &seen),
            Self::TransformBlock { table, radius, limit, is_cover } => {
                transform(live, target, table, *radius, *limit, *is_cover)
            }
            Self::GiveItem { item, count } => {
                let most = live.registry.items.get(item.stack(1).id).stack_size;
                let stack = item.stack((get(count) as u16).min(most));
                hand_over(live, target, stack);
            }
            Self::RollLoot { table } => {
                let why = seen.other.map_or(LootOccasion::Alone, LootOccasion::UsedBy);
                live.roll_loot(*table, me, why)
                    .into_iter()
                    .for_each(|stack| hand_over(live, target, stack));
            }
            Self::SpawnEntity { entity } => {
                _ = live.spawn(Spawn::of(*entity, position, SpawnCause::ByEntity)?)
            }
            Self::ModifyPool { pool, amount } => {
                let amount = get(amount);
                live[target].individual_mut()?.fill(pool, amount);
            }
            Self::SetState { name, value } => {
                let value = get(value);
                live.set_trait_state(target, name, value);
            }
            Self::GrantTrait { id, duration } => {
                let duration_ticks = get(duration) as u32;
                live.grant_trait(target, id, duration_ticks);
            }
            Self::RevokeTrait { id } => live.revoke_trait(target, id),
            Self::Discover { id } => {
                let known = &mut live[me].individual_mut()?.discovered;
                if known.iter().all(|it| it != id) {
                    known.push((*id).into());
                    show(live, Sign::Discovered { id });
                }
            }
            Self::CancelDamage {} => occasion.damage = None,
            Self::ReduceDamage { fraction, amount } => {
                let hit = occasion.damage.as_mut()?;
                hit.amount = (hit.amount * (1.0 - get(fraction)) - get(amount)).max(0.0);
            }
            Self::ReflectDamage { fraction } => {
                let hit = seen.damage.filter(|it| it.cause != DamageCause::Thorns)?;
                let back = Damage::new(hit.amount * get(fraction), DamageCause::Thorns).by(me);
                live.hurt(hit.attacker?, back);
            }
            Self::Message { text } => show(live, Sign::Message { to: target, text }),
            Self::Particle { particle, shape, anchor, count, color } => {
                let position = anchor.on(&live[target], cx.scene)?;
                let (count, color) = (
                    (get(count) as u32).min(MAX_PARTICLES),
                    color.as_ref().map(|it| it.read(&cx) as u32),
                );
                show(live, Sign::Particles { particle, position, shape: *shape, count, color });
            }
            Self::Sound { sound, volume, pitch, delay_ticks } => {
                let sign = Sign::Sound {
                    sound,
                    position,
                    volume: get(volume),
                    pitch: get(pitch),
                    delay_ticks: *delay_ticks as u32,
                };
                show(live, sign);
            }
        }
        Some(())
    }
}

impl Anchor {
    fn on(self, entity: &Entity, scene: &Scene) -> Option<DVec3> {
        Some(match self {
            Self::Body => entity.center(),
            Self::Feet => entity.position(),
            Self::Eyes => entity.eyes(),
            Self::Ahead => entity.eyes() + entity.body.forward().as_dvec3(),
            Self::Target => scene.target_of(entity)?.center(),
        })
    }
}

fn hand_over(live: &mut Live<'_>, to: EntityId, stack: ItemStack) {
    if !to.is_player() {
        live.drop_item(live[to].center(), stack);
    } else if live[to].held().is_empty() {
        live.replace_item(to, Slot::MainHand.into(), stack);
    } else {
        live.give(to, stack);
    }
}

fn transform(
    live: &mut Live<'_>,
    around: EntityId,
    table: &[(BlockMatch, BlockState)],
    radius: i32,
    limit: i32,
    is_cover: bool,
) {
    if !live.env.allows(GameRules::MOB_GRIEFING) {
        return;
    }
    let (terrain, feet) = (&live.terrain, live[around].block_position());
    let turned = blocks_around(&live[around], radius).filter_map(|at| {
        let old = terrain.block(at);
        let &(_, new) = table.iter().find(|(from, new)| from.matches(old) && *new != old)?;
        let is_open =
            !is_cover || !terrain.traits(at + IVec3::Y).is(BlockFlags::FULL | BlockFlags::FLUID);
        is_open.then_some((at, new))
    });
    let mut turned: Vec<_> = turned.collect();
    turned.sort_by_key(|(at, _)| at.distance_squared(feet));
    for (at, state) in turned.into_iter().take(limit as usize) {
        live.set_block(at, state);
    }
}
