//! Riders and their seats.
//!
//! A parrot leaves the shoulder of a player who jumps, glides, flies, sleeps, is in water or was
//! hurt in the last five seconds.

use smallvec::{SmallVec, smallvec};

use crate::components::{DismountMode, Rideable, RotationLockedToVehicle, Seat};
use crate::prelude::*;

/// No vehicle takes more riders than this, whatever its `seat_count`.
const MAX_RIDERS: i32 = 256;

impl Entity {
    pub(crate) fn has_free_seat(&self) -> bool {
        self.get::<Rideable>()
            .is_some_and(|it| (self.extra.riders.len() as i32) < it.seat_count.min(MAX_RIDERS))
    }

    /// Whether it has a free seat that this rider may take.
    pub(crate) fn has_seat_for(&self, rider: &Entity) -> bool {
        self.get::<Rideable>().is_some_and(|it| {
            self.has_free_seat()
                && !self.shakes_off(rider)
                && (it.family_types.is_empty()
                    || it.family_types.intersects(rider.loadout.families))
                && (it.passenger_max_width <= 0.0 || rider.body.size.x <= it.passenger_max_width)
        })
    }

    /// Whether it is a player whose shoulder is no place for this rider now.
    fn shakes_off(&self, rider: &Entity) -> bool {
        const UNSTEADY: Status = Status::HURT
            .union(Status::JUMPING)
            .union(Status::IN_WATER)
            .union(Status::SLEEPING)
            .union(Status::GLIDING)
            .union(Status::FLYING);
        self.is(Status::PLAYER)
            && self.is(UNSTEADY)
            && rider.loadout.quirks.contains(Quirks::PERCHES)
    }

    /// The rider in its controlling seat.
    pub fn driver(&self) -> Option<EntityId> {
        self.extra
            .riders
            .get(usize::try_from(self.get::<Rideable>()?.controlling_seat).ok()?)
            .copied()
    }

    /// The seat of its nth rider. Riders beyond the last seat share that one.
    pub(crate) fn seat(&self, number: usize) -> Option<&'static Seat> {
        let (rideable, aboard) = (self.get::<Rideable>()?, self.extra.riders.len() as i32);
        let is_there = |seat: &&Seat| {
            seat.min_rider_count <= aboard
                && seat.max_rider_count.is_none_or(|max| max == 0 || aboard <= max)
        };
        rideable.seats.iter().filter(is_there).take(number + 1).last().or(rideable.seats.first())
    }
}

/// A rider's tick: a player gets off by sneaking, and a mob that drives passes its orders on.
pub(super) fn ride(cx: &mut MobCx<'_>) {
    let is_shaken_off = cx.scene.vehicle_of(cx.me).is_some_and(|it| it.shakes_off(cx.me));
    if is_shaken_off || cx.me.status.contains(Status::PLAYER | Status::SNEAKING) {
        return cx.later(|live, me| live.dismount(me));
    }
    if cx.me.is(Status::PLAYER) {
        return crate::vehicles::row(cx);
    }
    let is_chasing = |mount: &Entity| mount.activity.contains(Activity::CHASING_FOR_RIDER);
    if cx.scene.vehicle_of(cx.me).is_some_and(is_chasing) && !cx.me.hijacks_mount() {
        return;
    }
    if let Some(order) = crate::path::delegate(cx) {
        cx.later(move |live, me| {
            let vehicle = live.scene.vehicle_of(&live[me]).filter(|it| it.driver() == Some(me))?.id;
            order(&mut live.mind_mut(vehicle).nav);
            Some(())
        });
    }
}

impl Live<'_> {
    /// Seats a rider on a vehicle, taking it off any other. Returns whether there was a seat for it.
    pub fn mount(&mut self, rider: EntityId, vehicle: EntityId) -> bool {
        self.mount_if(rider, vehicle, Entity::has_seat_for)
    }

    /// As [`Live::mount`], where `admits` says whether a vehicle has a seat for a rider.
    pub(crate) fn mount_if(
        &mut self,
        rider: EntityId,
        vehicle: EntityId,
        admits: fn(&Entity, &Entity) -> bool,
    ) -> bool {
        let (Some(passenger), Some(mount)) = (self.entity(rider), self.entity(vehicle)) else {
            return false;
        };
        let mut stack = std::iter::successors(Some(mount), |it| self.scene.vehicle_of(it));
        if passenger.extra.vehicle == Some(vehicle)
            || !admits(mount, passenger)
            || stack.any(|it| it.id == rider)
        {
            return false;
        }
        self.leave_seat(rider);
        self.set_vehicle(rider, Some(vehicle));
        // Players sit ahead of mobs, so that they steer.
        let riders = &mut self[vehicle].extra.riders;
        let seat = if rider.is_player() {
            riders.partition_point(|it| it.is_player())
        } else {
            riders.len()
        };
        riders.insert(seat, rider);
        self.riders_changed(vehicle, rider, |it| it.on_rider_enter_event);
        true
    }

    /// Takes a rider off its vehicle, and stands it nearby. Returns whether it had one.
    pub fn dismount(&mut self, rider: EntityId) -> bool {
        let Some(vehicle) = self.leave_seat(rider) else { return false };
        let position = self.landing_beside(&self[vehicle], &self[rider]);
        self.place(rider, position);
        self.seat_riders(rider);
        self.output(Output::Teleported { entity: rider, position });
        true
    }

    /// Takes every rider off a vehicle.
    pub fn eject_riders(&mut self, vehicle: EntityId) {
        while let Some(&rider) = self.entities.get(vehicle).and_then(|it| it.extra.riders.last()) {
            if !self.dismount(rider) {
                self[vehicle].extra.riders.pop();
            }
        }
    }

    /// Ends a ride without moving the rider, and returns the vehicle if that is still here.
    pub(super) fn leave_seat(&mut self, rider: EntityId) -> Option<EntityId> {
        let vehicle = self.entities.get(rider)?.extra.vehicle?;
        self.set_vehicle(rider, None);
        self.entity_mut(vehicle)?.extra.riders.retain(|&it| it != rider);
        self.riders_changed(vehicle, rider, |it| it.on_rider_exit_event);
        Some(vehicle)
    }

    fn set_vehicle(&mut self, rider: EntityId, vehicle: Option<EntityId>) {
        let entity = &mut self[rider];
        entity.status.set(Status::RIDING, vehicle.is_some());
        (entity.extra.vehicle, entity.body.fall_distance) = (vehicle, 0.0);
        entity.body.wake();
        self.mind_mut(rider).nav.replan();
        self.output(Output::Riding { rider, vehicle });
    }

    fn riders_changed(
        &mut self,
        vehicle: EntityId,
        rider: EntityId,
        event: fn(&Rideable) -> Option<EventId>,
    ) {
        let entity = &mut self[vehicle];
        entity.status.set(Status::HAS_RIDER, !entity.extra.riders.is_empty());
        if let Some(event) = entity.get().and_then(event) {
            self.fire_on(vehicle, event, Subject::This, &Occasion::with(rider));
        }
        self.mind_mut(vehicle).nav.stop_driving();
        self.seat_riders(vehicle);
    }

    /// Puts a vehicle's riders, and theirs, where their seats are now.
    pub(crate) fn seat_riders(&mut self, vehicle: EntityId) {
        let mut vehicles: SmallVec<[EntityId; 8]> = smallvec![vehicle];
        while let Some(vehicle) = vehicles.pop() {
            for number in 0..self[vehicle].extra.riders.len() {
                let rider = self[vehicle].extra.riders[number];
                if self.exists(rider) {
                    self.seat_rider(vehicle, rider, number);
                    vehicles.push(rider);
                }
            }
        }
    }

    fn seat_rider(&mut self, vehicle: EntityId, rider: EntityId, number: usize) {
        let mount = &self[vehicle];
        let (seat, forward) = (mount.seat(number), mount.body.forward());
        let offset = seat.map_or(Vec3::Y * mount.body.size.y, |it| it.position * mount.scale());
        let offset = Vec3::new(forward.z, 0.0, -forward.x) * offset.x
            + Vec3::Y * offset.y
            + forward * offset.z;
        let origin = if mount.is(Status::PLAYER) { mount.eyes() } else { mount.position() };
        let position = origin + offset.as_dvec3();
        let turned =
            seat.map_or(0.0, |it| it.rotate_rider_by.eval(&self.view(rider, &Occasion::ALONE)));
        let (ahead, freedom) =
            (mount.body.yaw + turned, seat.map_or(180.0, |it| it.lock_rider_rotation.abs()));
        let entity = &mut self[rider];
        let freedom = if entity.has::<RotationLockedToVehicle>() { 0.0 } else { freedom };
        if freedom < 180.0 && ahead.is_finite() {
            let aside = wrap_degrees(entity.body.yaw - ahead);
            if aside.abs() > freedom {
                entity.body.face(ahead + aside.clamp(-freedom, freedom));
            }
        }
        if position.is_finite() {
            self.shift(rider, position);
        }
    }

    fn landing_beside(&self, vehicle: &Entity, rider: &Entity) -> DVec3 {
        const SIDES: [(f64, f64); 8] =
            [(1., 0.), (-1., 0.), (0., 1.), (0., -1.), (1., 1.), (-1., 1.), (1., -1.), (-1., -1.)];
        if vehicle.get::<Rideable>().is_some_and(|it| it.dismount_mode == DismountMode::OnTopCenter)
        {
            return vehicle.above(vehicle.body.size.y);
        }
        let apart = f64::from(vehicle.body.size.x + rider.body.size.x) * 0.5 + 0.05;
        let footing = |point: DVec3| {
            let below = block_of(point) - IVec3::Y;
            let (floor, inside) =
                (self.terrain.traits(below), self.terrain.traits(below + IVec3::Y));
            let feet = point.with_y(f64::from(below.y) + f64::from(floor.top_sixteenths) / 16.0);
            let is_safe =
                floor.collides() && !(floor.flags | inside.flags).intersects(BlockFlags::HAZARD);
            let is_reached = || self.terrain.line_of_sight(vehicle.center(), feet + DVec3::Y * 0.5);
            (is_safe
                && self.terrain.is_clear(Bounds::standing(feet, rider.body.size))
                && is_reached())
            .then_some(feet)
        };
        let around =
            |rise| SIDES.map(|(x, z)| vehicle.position() + DVec3::new(x * apart, rise, z * apart));
        [0.1, 1.1, -0.9]
            .into_iter()
            .flat_map(around)
            .find_map(footing)
            .unwrap_or(vehicle.position())
    }
}
