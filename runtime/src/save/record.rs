//! What is an entity's own, as an NBT compound. Its herd holds the rest.

use super::shared::Shared;
use crate::kinds::Schedule;
use crate::prelude::*;
use crate::state::{Compound, Loaded, Loading, Mismatch, Saving, Tag};

/// A [`Change`] by name. An action has none, so it is known by all that it does.
#[derive(State)]
enum Pending {
    Remove(GroupId),
    Add(GroupId),
    Set(PropertyId, PropertyValue),
    Act(String, Option<EntityId>),
}

/// An entity that has been read, and is not yet in a simulation.
pub(super) struct Arrival {
    pub entity: Entity,
    pub mind: Mind,
    pub pending: Vec<Change>,
    pub scores: Vec<(String, i32)>,
    pub outdated: Option<Outdated>,
}

/// What an entity from other packs still needs once it is in the simulation.
pub(super) struct Outdated {
    pub version: u32,
    pub gained: Vec<ComponentConfig>,
    /// The positions of the properties that need their defaults.
    pub unset: Vec<usize>,
}

pub(super) fn write(entity: &Entity, mind: &Mind, pending: &[Queued], cx: &Saving) -> Compound {
    let cx = &Saving { def: Some(entity.def()), ..*cx };
    let mut out = Compound::default();
    out.put_flat(entity, cx);
    out.put("Rotation", &[entity.body.yaw, entity.body.pitch()], cx);
    let pending = Vec::from_iter(pending.iter().map(|it| name_change(it.change, entity.def())));
    out.put("Pending", &pending, cx);
    out.put_flat(mind, cx);
    mind.schedule.write(&mut out, &entity.loadout, mind.stopped_at.unwrap_or(cx.now), cx);
    out
}

/// Reads a member of the herd that `shared` is of, with the `cx` that read that.
pub(super) fn read(tag: &Tag, shared: &Shared, cx: &mut Loading<'_>) -> Loaded<Arrival> {
    let (mut entity, mut mind) = (Entity::from_tag(tag, cx)?, Mind::from_tag(tag, cx)?);
    shared.endow(&mut entity);
    let (lineup, last_tick) = (&shared.makeup.lineup, mind.stopped_at.unwrap_or(cx.now));
    mind.schedule =
        Schedule::read(tag, &entity.loadout, lineup, last_tick, shared.packs_differ, cx)?;
    [entity.body.yaw, _] = tag.field("Rotation", cx)?;
    check(&entity, &mind)?;
    let mut pending = Vec::new();
    for change in tag.get("Pending").items()? {
        match Pending::from_tag(change, cx)
            .and_then(|it| find_change(it, entity.def(), cx.registry))
        {
            Ok(change) => pending.push(change),
            Err(cause) => cx.reset.push(cause),
        }
    }
    let scores = tag.field("Scores", cx)?;
    Ok(Arrival { entity, mind, pending, scores, outdated: shared.outdated() })
}

/// Refuses what the rest of the simulation takes for impossible.
fn check(entity: &Entity, mind: &Mind) -> Loaded<()> {
    let (body, is_player) = (&entity.body, entity.def().id == EntityTypeId::PLAYER);
    let checks = [
        ("Pos", body.position.abs().cmple(DVec3::splat(2.0 * WORLD_LIMIT)).all()),
        ("Motion", body.velocity.is_finite()),
        ("size", body.size.cmpge(Vec2::ZERO).all() && body.size.max_element() <= MAX_SIZE),
        ("route", mind.nav.is_sound()),
        ("Status", !entity.is(Status::REMOVED) && entity.is(Status::PLAYER) == is_player),
    ];
    checks
        .iter()
        .find(|check| !check.1)
        .map_or(Ok(()), |&(key, _)| Err(Mismatch::Malformed { key }))
}

fn name_change(change: Change, def: &EntityDef) -> Pending {
    let action = |at: u32| format!("{:?}", def.actions[at as usize]);
    match change {
        Change::Remove(group) => Pending::Remove(group),
        Change::Add(group) => Pending::Add(group),
        Change::Set(at, value) => Pending::Set(def.properties[usize::from(at)].id, value),
        Change::Act(at) => Pending::Act(action(at), None),
        Change::Delegate(at, performer) => Pending::Act(action(at), Some(performer)),
    }
}

fn find_change(pending: Pending, def: &EntityDef, registry: &Registry) -> Loaded<Change> {
    match pending {
        Pending::Remove(group) => Ok(Change::Remove(group)),
        Pending::Add(group) => Ok(Change::Add(group)),
        Pending::Set(id, value) => {
            let at = def.properties.iter().position(|it| it.id == id);
            let change = at.and_then(|at| {
                Some(Change::Set(at as u8, def.properties[at].values.admit(value)?))
            });
            change.ok_or_else(|| Mismatch::unknown("property", registry.properties.name(id.0)))
        }
        Pending::Act(action, performer) => {
            let at = def.actions.iter().position(|it| format!("{it:?}") == action);
            let at = at.ok_or_else(|| Mismatch::unknown("action", &action))? as u32;
            Ok(performer.map_or(Change::Act(at), |performer| Change::Delegate(at, performer)))
        }
    }
}
