//! Looking ahead for what a projectile hits. `motion` moves it.

use super::Missile;
use crate::components::{CustomHitTest, Projectile};
use crate::prelude::*;

/// A projectile is removed after flying, or lying where it hit, for this long.
const LIFETIME_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// How often one that lies checks that its block is still there.
const LODGED_CHECK_TICKS: u32 = 5;
/// A projectile hits what it passes within this many blocks of, or half its width if that is more.
const MIN_RADIUS: f32 = 0.25;
/// The share of its error that a homing projectile corrects each tick.
const STEERING: f32 = 0.25;

/// What a projectile runs into.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub point: DVec3,
    /// The projectile's, on arrival.
    pub velocity: Vec3,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Obstacle {
    Entity(EntityId),
    Block { position: IVec3, normal: IVec3 },
}

impl Hit {
    pub(super) fn victim(&self) -> Option<EntityId> {
        match self.obstacle {
            Obstacle::Entity(id) => Some(id),
            Obstacle::Block { .. } => None,
        }
    }

    /// The first thing in the way of this tick's move, among blocks and the entities that `accept` takes.
    pub(super) fn ahead(cx: &MobCx<'_>, accept: impl Fn(&Entity) -> bool) -> Option<Self> {
        let (me, velocity) = (cx.me, cx.me.body.velocity);
        let (from, step) = (me.position(), velocity.as_dvec3());
        let block = cx.scene.terrain.cast(from, from + step);
        let margin = (me.body.size.x / 2.0).max(MIN_RADIUS);
        let radius = velocity.length() / 2.0
            + margin
            + cx.scene.entities.body_margin()
            + CustomHitTest::OVERHANG;
        let mut first: Option<(f64, EntityId)> = None;
        cx.scene.survey_crowd(from + step / 2.0, radius, Class::ANY, |it| {
            if it.id != me.id
                && let Some(fraction) = CustomHitTest::boxes_of(it)
                    .filter_map(|it| entry(it.grown(DVec3::splat(margin.into())), from, step))
                    .min_by(f64::total_cmp)
                && block.is_none_or(|block| fraction < block.fraction)
                && first.is_none_or(|first| (fraction, it.id) < first)
                && accept(it)
            {
                first = Some((fraction, it.id));
                return Verdict::Taken;
            }
            Verdict::Missed
        });
        let on_entity = first.map(|(fraction, id)| (from + step * fraction, Obstacle::Entity(id)));
        let on_block =
            block.map(|it| (it.point, Obstacle::Block { position: it.pos, normal: it.normal }));
        on_entity.or(on_block).map(|(point, obstacle)| Self { point, velocity, obstacle })
    }
}

/// How far along a step, from 0 to 1, it first is inside a box.
#[inline]
fn entry(bounds: Bounds, from: DVec3, step: DVec3) -> Option<f64> {
    bounds.swept(-step).overlaps(&Bounds { min: from, max: from }).then_some(())?;
    let (low, high) = ((bounds.min - from) / step, (bounds.max - from) / step);
    let (enters, leaves) = (low.min(high).max_element().max(0.0), low.max(high).min_element());
    (enters <= leaves.min(1.0)).then_some(enters)
}

impl Projectile {
    /// Does one tick's thinking, and says when the next is needed.
    pub(crate) fn fly(&'static self, cx: &mut MobCx<'_>) -> Tick {
        let (me, missile) = (cx.me, cx.me.missile());
        let age_ticks = me.missile_age(cx.now);
        if missile.angling.is_some() && super::fishing::angle(cx) {
            return cx.next_tick();
        }
        if let Some(block) = missile.lodged_in {
            lie(block, age_ticks, cx);
            return cx.now.after(LODGED_CHECK_TICKS);
        }
        if !me.body.is_moving() || me.is(Status::RIDING) {
            return cx.next_tick();
        }
        if age_ticks >= LIFETIME_TICKS && !me.loadout.is_living() {
            cx.later(|live, me| live.discard(me, Removal::Despawned));
        } else if let Some(hit) = Hit::ahead(cx, |it| self.can_hit(me, it, age_ticks)) {
            cx.later(move |live, me| self.arrive(live, me, hit));
        } else if let Some(quarry) =
            missile.quarry.filter(|_| self.homing).and_then(|id| cx.entity(id))
        {
            let wanted =
                (quarry.center() - me.position()).as_vec3().normalize_or_zero() * missile.speed;
            let velocity = me.body.velocity.lerp(wanted, STEERING);
            cx.later(move |live, me| live.set_velocity(me, velocity));
        }
        cx.next_tick()
    }

    fn can_hit(&self, me: &Entity, other: &Entity, age_ticks: u32) -> bool {
        let (missile, shooter) = (me.missile(), me.extra.owner);
        let is_with_shooter = shooter.is_some_and(|shooter| {
            other.id == shooter
                || other.extra.vehicle == Some(shooter)
                || other.extra.riders.contains(&shooter)
        });
        let is_leaving = i64::from(age_ticks) <= self.owner_launch_immunity_ticks.into()
            || other.body.bounds().grown(DVec3::splat(0.5)).overlaps(&me.body.bounds());
        let is_solid = match other.get::<Projectile>() {
            Some(it) => {
                it.answers_blows()
                    && shooter.is_some_and(EntityId::is_player)
                    && other.extra.owner != shooter
            }
            None if missile.angling.is_some() && other.loadout.quirks.contains(Quirks::ITEM) => {
                true
            }
            None => !other.is_indestructible() && !other.loadout.quirks.intersects(Quirks::PICKUP),
        };
        let is_passing_shooter = is_with_shooter && (is_leaving || missile.angling.is_some());
        is_solid
            && !missile.is_spent
            && !is_passing_shooter
            && other.extra.vehicle != Some(me.id)
            && !missile.struck.contains(&other.id)
            && !self.ignored_entities.iter().any(|it| it.entity == Some(other.def().id))
    }
}

fn lie(block: IVec3, age_ticks: u32, cx: &mut MobCx<'_>) {
    let ammo = &cx.me.missile().ammo;
    let is_precious = !ammo.is_empty() && cx.scene.registry.item(ammo.id).durability > 0;
    if let Some(owner) = cx.scene.owner_of(cx.me).filter(|_| ammo.level(Enchantment::Loyalty) > 0) {
        let owner = owner.id;
        cx.later(move |live, me| live.retrieve(owner, me));
    }
    if !cx.scene.terrain.traits(block).collides() {
        cx.later(|live, me| live.set_lodged(me, None));
    } else if age_ticks >= LIFETIME_TICKS && !is_precious && !cx.me.loadout.is_living() {
        cx.later(|live, me| live.discard(me, Removal::Despawned));
    }
}

impl Live<'_> {
    /// Brings a projectile to rest against a block, or lets it fall again.
    pub(super) fn set_lodged(&mut self, id: EntityId, block: Option<IVec3>) {
        let now = self.now();
        let entity = &mut self[id];
        entity.status.set(Status::ON_GROUND, block.is_some());
        entity.body.velocity = Vec3::ZERO;
        entity.body.wake();
        let is_stray =
            entity.loadout.quirks.contains(Quirks::ARROW) && entity.extra.owner.is_none();
        let missile = entity.missile_mut();
        // Launching sets a speed, so one without was summoned.
        if is_stray && missile.speed == 0.0 && missile.ammo.is_empty() {
            missile.ammo = ItemStack::new(ItemId::ARROW, 1);
        }
        (missile.lodged_in, missile.since) = (block, now);
        self.wake::<Projectile>(id);
    }

    /// Gives a player back a projectile that has come to rest. Returns whether it did.
    pub(crate) fn retrieve(&mut self, player: EntityId, id: EntityId) -> bool {
        let is_loose = |it: &&Missile| it.lodged_in.is_some() && !it.ammo.is_empty();
        let still = self.entity(id).filter(|it| it.quivering_ticks(self.now()) == 0);
        let Some(missile) = still.map(Entity::missile).filter(is_loose) else {
            return false;
        };
        let rest = self.stow(player, missile.ammo.clone());
        let is_taken = rest.is_empty();
        self[id].missile_mut().ammo = rest;
        if is_taken {
            self.discard(id, Removal::UsedUp);
        }
        is_taken
    }
}
