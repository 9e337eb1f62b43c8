use crate::prelude::*;
use crate::projectile::potion_numbered;

/// What the mob fires in a ranged attack.
#[derive(Debug, Json)]
#[json(component = "minecraft:shooter")]
pub struct Shooter {
    /// The projectile, when none of `projectiles` is chosen.
    pub def: Option<EntityRef>,
    /// The data value of its potion; -1 is none.
    #[json(default = -1)]
    pub aux_val: i32,
    /// Projectiles for special cases, in order.
    pub projectiles: &'static [Shot],
    /// Launch speed, in blocks per tick; 0 leaves it to the projectile.
    pub power: f32,
    /// Shooting counts as magic, so it waits while a potion is drunk.
    pub magic: bool,
    /// Played with each shot.
    pub sound: Option<&'static str>,
}

/// A projectile for a special case.
#[derive(Debug, Json)]
pub struct Shot {
    /// Its type.
    pub def: Option<EntityRef>,
    /// The data value of its potion; -1 is none.
    #[json(default = -1)]
    pub aux_val: i32,
    /// When it may be chosen.
    pub filters: Filter,
    /// Odds that it then is, from 0 to 1.
    #[json(default = 1.0)]
    pub chance: f32,
    /// The mob drops its target after this shot.
    pub lose_target: bool,
}

impl Shooter {
    /// Fires one shot at `target`.
    pub(crate) fn shoot(&self, live: &mut Live<'_>, me: EntityId, target: EntityId) -> Option<()> {
        let (shooter, victim) = (live.entity(me)?, live.entity(target)?);
        let suits = |it: &&Shot| {
            live.passes(me, it.filters, &Occasion::with(target)) && live.rng(me).chance(it.chance)
        };
        let special = self.projectiles.iter().find(suits);
        let entity = special.and_then(|it| it.def).or(self.def)?;
        let quiver = Some(shooter.worn(Slot::OffHand)).filter(|it| it.is(ItemId::ARROW));
        // On an arrow, a potion's data value is one higher than in a bottle.
        let is_tipped = is_tipped(live.registry.entity(entity.entity?));
        let potion = potion_numbered(
            special.map_or(self.aux_val, |it| it.aux_val).saturating_sub(is_tipped.into()),
        );
        let launch = Launch {
            aim: Aim::At(victim.center()),
            power: Some(self.power).filter(|&power| power > 0.0),
            weapon: shooter.held().clone(),
            potion: potion.or(quiver.filter(|_| is_tipped).and_then(ItemStack::potion)),
            ..Launch::new(entity)
        };
        live.launch(me, launch)?;
        if let Some(sound) = self.sound {
            live.play_sound(me, sound);
        }
        if special.is_some_and(|it| it.lose_target) {
            live.set_target(me, None);
        }
        Some(())
    }
}

fn is_tipped(projectile: &EntityDef) -> bool {
    projectile
        .all_components()
        .any(|it| matches!(it, ComponentConfig::Projectile(it) if it.on_hit.arrow_effect.is_some()))
}
