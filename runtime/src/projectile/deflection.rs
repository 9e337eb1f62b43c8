//! Projectiles that are struck, or turned away.

use super::launch::tilted;
use crate::components::{Projectile, ReflectProjectiles};
use crate::prelude::*;

impl Projectile {
    pub(super) fn answers_blows(&self) -> bool {
        self.destroy_on_hurt || self.reflect_on_hurt
    }

    /// Reacts to being struck by an entity or by another projectile.
    pub(crate) fn take_blow(
        &self,
        live: &mut Live<'_>,
        me: EntityId,
        damage: &Damage,
    ) -> Option<()> {
        matches!(damage.cause, DamageCause::EntityAttack | DamageCause::Projectile).then_some(())?;
        let dealer = live.entities.get(damage.dealer()?)?;
        let direction = match damage.projectile {
            Some(_) => dealer.body.velocity.normalize_or_zero(),
            None => dealer.body.look_direction(),
        };
        if self.crit_particle_on_hurt {
            live.emit_particle(me, "crit");
        }
        if self.destroy_on_hurt {
            live.discard(me, Removal::UsedUp);
        } else if self.stop_on_hurt {
            live.set_velocity(me, Vec3::ZERO);
        } else if self.reflect_on_hurt
            && live[me].missile_age(live.now()) >= ticks(self.reflect_immunity)
        {
            live.set_lodged(me, None);
            live.set_owner(me, damage.attacker);
            live.set_velocity(me, direction * self.power);
            let missile = live[me].missile_mut();
            (missile.quarry, missile.is_spent, missile.is_returned) = (None, false, true);
            missile.struck.clear();
        }
        Some(())
    }
}

impl Live<'_> {
    /// Lets an entity with `minecraft:reflect_projectiles` turn one away. Returns whether it does.
    pub(super) fn deflect(
        &mut self,
        victim: EntityId,
        projectile: EntityId,
        velocity: Vec3,
    ) -> bool {
        let kind = Some(self[projectile].def().id);
        let covers =
            |it: &&ReflectProjectiles| it.reflected_projectiles.iter().any(|it| it.entity == kind);
        let Some(rules) = self[victim].get::<ReflectProjectiles>().filter(covers) else {
            return false;
        };
        let [azimuth, elevation, scale] =
            [rules.azimuth_angle, rules.elevation_angle, rules.reflection_scale]
                .map(|expression| self.evaluate(victim, expression, &Occasion::with(projectile)));
        let (sin, cos) = libm::sincosf(azimuth.to_radians());
        let level = Vec2::new(cos, sin).rotate(Vec2::new(velocity.x, velocity.z));
        let direction = tilted(Vec3::new(level.x, velocity.y, level.y), elevation);
        self.set_velocity(projectile, direction * velocity.length() * scale);
        self[projectile].missile_mut().quarry = None;
        self.play_sound(victim, rules.reflection_sound);
        true
    }
}
