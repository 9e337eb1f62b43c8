//! Sending a projectile on its way.

use super::{Firework, Missile};
use crate::components::{LaunchAnchor, Projectile};
use crate::prelude::*;

/// The launch speed of an entity without `minecraft:projectile`, in blocks per tick.
const USUAL_POWER: f32 = 1.3;
/// The deviation along each axis for one point of uncertainty, as a share of the speed.
const SCATTER: f32 = 0.0075;
/// The speed of what [`Quirks::DRIFTS`], in blocks per tick.
const DRIFT_SPEED: f32 = 0.25;
const FLAME_SECONDS: f32 = 100.0;

/// A shot or a throw.
#[derive(Clone, Debug)]
pub struct Launch {
    /// What flies. Its first event sees the shooter as `other`.
    pub entity: EntityRef,
    /// Where to.
    pub aim: Aim,
    /// Where from, in place of the projectile's `anchor` and `offset`.
    pub origin: Option<DVec3>,
    /// The speed in blocks per tick, in place of the projectile's `power`.
    pub power: Option<f32>,
    /// Scales the speed, as for a bow that is half drawn.
    pub draw: f32,
    /// A hit does extra damage, as from a bow that is fully drawn.
    pub is_critical: bool,
    /// What was used, whose enchantments count.
    pub weapon: ItemStack,
    /// What a player gets back for picking it up. Taking it from the shooter is up to the caller.
    pub ammo: ItemStack,
    /// The potion in it or on its tip.
    pub potion: Option<Potion>,
    /// Its charge, if it is a rocket.
    pub firework: Firework,
}

/// Where a projectile is sent.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// Where the shooter looks.
    Ahead,
    /// In this direction.
    Along(Vec3),
    /// On the arc that reaches this point.
    At(DVec3),
}

impl Launch {
    /// A plain throw in the direction that the shooter looks.
    pub fn new(entity: EntityRef) -> Self {
        Self {
            entity,
            aim: Aim::Ahead,
            origin: None,
            power: None,
            draw: 1.0,
            is_critical: false,
            weapon: ItemStack::EMPTY,
            ammo: ItemStack::EMPTY,
            potion: None,
            firework: Firework::default(),
        }
    }
}

impl Live<'_> {
    /// Has a player or a mob launch a projectile. Gives none if the shooter is gone, or if the
    /// entity may not appear.
    pub fn launch(&mut self, shooter: EntityId, launch: Launch) -> Option<EntityId> {
        let start = launch.origin.unwrap_or(self.entity(shooter)?.eyes());
        let spawn = Spawn {
            occasion: Occasion::with(shooter),
            ..Spawn::of(launch.entity, start, SpawnCause::ByEntity)?
        };
        let id = self.spawn_with(spawn, |live, id| live.set_owner(id, Some(shooter))).ok()?;
        let (from, flying) = (self.entity(shooter)?, self.entity(id)?);
        let (config, quirks) = (flying.get::<Projectile>(), flying.loadout.quirks);
        let origin = launch.origin.or(config.map(|it| it.origin_on(from))).unwrap_or(start);
        let power = launch.power.or(config.map(|it| it.power)).unwrap_or(USUAL_POWER) * launch.draw;
        let speed = if quirks.contains(Quirks::DRIFTS) { power.min(DRIFT_SPEED) } else { power };
        let direction = match (launch.aim, config) {
            (Aim::At(point), Some(config)) if config.shoot_target => {
                config.arc((point - origin).as_vec3(), speed)
            }
            (Aim::At(point), _) => (point - origin).as_vec3(),
            (Aim::Along(direction), _) => {
                tilted(direction, config.map_or(0.0, |it| -it.angle_offset))
            }
            (Aim::Ahead, _) => {
                tilted(from.body.look_direction(), config.map_or(0.0, |it| -it.angle_offset))
            }
        };
        let level = f32::from(self.env.difficulty as u8);
        let uncertainty = config
            .map_or(0.0, |it| (it.uncertainty_base - level * it.uncertainty_multiplier).max(0.0));
        let scatter =
            Vec3::from_array([(); 3].map(|()| self.rng(id).gaussian())) * SCATTER * uncertainty;
        let velocity = (direction.normalize_or_zero() + scatter) * speed;

        let (quarry, flame) = (from.target, launch.weapon.level(Enchantment::Flame));
        let Launch { ammo, weapon, is_critical, potion, firework, .. } = launch;
        let potion = potion.map(|it| it as u16);
        *self[id].missile_mut() =
            Missile { ammo, weapon, potion, is_critical, speed, quarry, ..Missile::default() };
        self.place(id, origin);
        self.set_velocity(id, velocity);
        self[id].body.face(yaw_of(velocity.normalize_or_zero()));
        if quirks.contains(Quirks::ROCKET) {
            self.light_rocket(id, firework);
        }
        if flame > 0 {
            self.ignite(id, ticks(FLAME_SECONDS));
        }
        if let Some(sound) = config.and_then(|it| it.shoot_sound) {
            self.play_sound(shooter, sound);
        }
        Some(id)
    }
}

impl Projectile {
    fn origin_on(&self, shooter: &Entity) -> DVec3 {
        let anchor = match self.anchor {
            // What is thrown from the very feet would hit the floor at once.
            LaunchAnchor::Origin if self.offset.y > 0.0 && !shooter.is(Status::PLAYER) => {
                shooter.position()
            }
            LaunchAnchor::Origin | LaunchAnchor::EyeHeight => shooter.eyes(),
            LaunchAnchor::Middle => shooter.center(),
        };
        let ahead = shooter.body.forward();
        let offset =
            Vec3::Y.cross(ahead) * self.offset.x + Vec3::Y * self.offset.y + ahead * self.offset.z;
        anchor + offset.as_dvec3()
    }

    /// The direction of the flatter arc that covers `offset`; 45° upward if none does.
    fn arc(&self, offset: Vec3, speed: f32) -> Vec3 {
        let (level, distance) = offset.with_y(0.0).normalize_and_length();
        if self.homing || self.gravity <= 0.0 || distance < 0.01 || speed <= 0.0 {
            return offset;
        }
        // Drag is allowed for by taking the speed halfway there.
        let mean_speed = speed * libm::powf(self.inertia.clamp(0.9, 1.0), distance / speed / 2.0);
        let (square, gravity) = (mean_speed * mean_speed, self.gravity);
        let slack =
            square * square - gravity * (gravity * distance * distance + 2.0 * offset.y * square);
        let slope = if slack < 0.0 {
            (offset.y / distance).max(1.0)
        } else {
            (square - slack.sqrt()) / (gravity * distance)
        };
        level.with_y(slope)
    }
}

/// A direction raised by some degrees, but not past the vertical.
pub(super) fn tilted(direction: Vec3, degrees: f32) -> Vec3 {
    let level = direction.with_y(0.0);
    let elevation = libm::atan2f(direction.y, level.length()).to_degrees() + degrees;
    let (up, along) = libm::sincosf(elevation.clamp(-90.0, 90.0).to_radians());
    (level.normalize_or_zero() * along).with_y(up)
}
