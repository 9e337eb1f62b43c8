use crate::prelude::*;

/// Makes the entity fly when shot or thrown, and act on what it hits. It is removed after
/// a minute in flight, or a minute after it comes to rest.
#[derive(Debug, Json)]
#[json(component = "minecraft:projectile")]
pub struct Projectile {
    /// Launch speed, in blocks per tick.
    #[json(default = 1.3)]
    pub power: f32,
    /// Downward speed gained each tick.
    #[json(default = 0.05)]
    pub gravity: f32,
    /// The share of its speed kept each tick in air.
    #[json(default = 0.99)]
    pub inertia: f32,
    /// The share kept in liquid.
    #[json(default = 0.6)]
    pub liquid_inertia: f32,
    /// Only these figures move it, and not a mob's drag and friction.
    #[json(default = true, unsimulated)]
    pub isolated_physics: bool,
    /// Where on the shooter it starts.
    pub anchor: LaunchAnchor,
    /// Its start relative to that point, in blocks.
    pub offset: Vec3,
    /// Degrees added to the pitch of a throw; negative is upward. A mob finds its own arc.
    pub angle_offset: f32,
    /// How much the aim scatters.
    pub uncertainty_base: f32,
    /// Scatter taken off for each step of difficulty.
    pub uncertainty_multiplier: f32,
    /// A mob's aim allows for gravity.
    #[json(default = true, alias = "shoottarget")]
    pub shoot_target: bool,
    /// It steers after the target.
    pub homing: bool,
    /// Ticks before it can hit its shooter.
    #[json(default = 5)]
    pub owner_launch_immunity_ticks: i32,
    /// Types that it flies through.
    pub ignored_entities: &'static [EntityRef],
    /// It can hit more than one entity in a flight.
    #[json(default = true)]
    pub multiple_targets: bool,
    /// A hit on a mount goes to the closest rider.
    pub hit_nearest_passenger: bool,
    /// When it glances off an entity.
    pub should_bounce: Bounce,
    /// What a hit does.
    pub on_hit: OnHit,
    /// A hit sets the victim alight.
    pub catch_fire: bool,
    /// Seconds that the victim burns.
    #[json(default = 5.0)]
    pub on_fire_time: f32,
    /// A hit in a thunderstorm can call down lightning.
    pub lightning: bool,
    /// The data value of its potion; -1 is none.
    #[json(default = -1)]
    pub potion_effect: i32,
    /// How far that potion splashes, in blocks.
    #[json(default = 4.0)]
    pub splash_range: f32,
    /// Damage varies a little with chance and difficulty.
    pub semi_random_diff_damage: bool,
    /// Marks it as the stronger sort, like a blue wither skull.
    #[json(unsimulated)]
    pub is_dangerous: bool,
    /// Striking it destroys it.
    pub destroy_on_hurt: bool,
    /// Striking it halts it.
    pub stop_on_hurt: bool,
    /// Striking it sends it back.
    pub reflect_on_hurt: bool,
    /// Seconds after launch in which it cannot be sent back.
    pub reflect_immunity: f32,
    /// Striking it throws off sparks.
    pub crit_particle_on_hurt: bool,
    /// Shown on a hit.
    #[json(default = "iconcrack")]
    pub particle: &'static str,
    /// Played at launch.
    pub shoot_sound: Option<&'static str>,
    /// Played on a hit.
    pub hit_sound: Option<&'static str>,
    /// Played instead on hitting a block.
    pub hit_ground_sound: Option<&'static str>,
}

/// Where on its shooter a projectile starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum LaunchAnchor {
    /// The feet, if `offset` raises it from there; otherwise, and for a player, the eyes.
    #[json(code = 0)]
    Origin,
    /// The eyes.
    #[json(code = 1)]
    EyeHeight,
    /// The centre of the body.
    #[json(code = 2)]
    Middle,
}

/// When a projectile glances off an entity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum Bounce {
    /// Never.
    #[json(boolean = false)]
    No,
    /// When the entity cannot be hurt.
    #[json(boolean = true)]
    IfInvulnerable,
    /// Whenever the hit does no damage.
    IfNoDamageDealt,
}

impl Component for Projectile {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].status.insert(Status::BALLISTIC);
        let is_lodged = live[me].missile().is_lodged();
        live[me].status.set(Status::ON_GROUND, is_lodged);
    }

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].status.remove(Status::BALLISTIC);
    }
}

impl Ticking for Projectile {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        self.fly(cx)
    }
}
