//! How an entity moves, worked out once from its components.

use crate::components::*;
use crate::path::Abilities;
use crate::prelude::*;
use crate::traits::Traversal;
use crate::world::PLAIN_FRICTION;

/// The highest ledge that a body walks up, in blocks, unless it has `variable_max_auto_step`.
const STEP_HEIGHT: f32 = 0.5625;
/// In blocks per tick squared.
const GRAVITY: f32 = 0.08;
/// The share of its level speed that a body keeps each tick in the air.
const AIR_KEEP: f32 = 0.91;
/// The same for its vertical speed, and for all the speed of what is not alive.
const FALL_KEEP: f32 = 0.98;
const WATER_KEEP: f32 = 0.8;
const BOAT_KEEP: f32 = 0.9;
pub(super) const USUAL_JUMP: f32 = 0.42;

/// How a mob turns a wish to be somewhere into motion.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Gait {
    /// It cannot.
    #[default]
    None,
    /// By walking, swimming or flying at an even pace.
    Steady,
    Sway(&'static MovementSway),
    Glide(&'static MovementGlide),
    Leap(&'static MovementJump),
    Skip(Option<&'static JumpDynamic>),
}

/// What a loadout's components say about moving.
#[derive(Debug, Default)]
pub(crate) struct MotionProfile {
    pub(super) gait: Gait,
    pub(super) max_turn: f32,
    pub(super) gravity: f32,
    pub(super) collides: bool,
    pub(super) flies: bool,
    /// It stays in the air when it has nowhere to go.
    pub(super) stays_aloft: bool,
    pub(super) swims: bool,
    /// It is helpless out of water.
    pub(super) is_aquatic: bool,
    pub(super) sinks: bool,
    pub(super) floats: bool,
    pub(super) falls_slowly: bool,
    pub(super) climbs_ladders: bool,
    /// It climbs scaffolding, and powder snow bears it.
    pub(super) climbs_blocks: bool,
    /// The fluids that it walks on.
    pub(super) treads: BlockFlags,
    pub(super) climbs_walls: bool,
    pub(super) leaves_walls: bool,
    pub(super) handles_doors: bool,
    pushes: bool,
    /// None if nothing pushes it.
    pub(super) push_presets: Option<&'static [PushPreset]>,
    pub(super) jump_power: f32,
    pub(super) bounciness: f32,
    pub(super) air_keep: f32,
    pub(super) fall_keep: f32,
    pub(super) water_keep: f32,
    /// [`Self::ground_keep`] on most blocks.
    pub(super) plain_keep: f32,
    friction_modifier: f32,
    has_legacy_friction: bool,
    pub(super) fly_speed: Option<f32>,
    pub(super) water_speed: Option<f32>,
    pub(super) lava_speed: Option<f32>,
    /// Its top speed on rails, if it runs on them.
    pub(super) rail_speed: Option<f32>,
    /// Where its routes may lead; none if it cannot plan any.
    pub abilities: Option<Abilities>,
    /// How long it may get no nearer to a waypoint before it counts as stuck.
    pub patience_ticks: u32,
}

impl MotionProfile {
    pub(crate) fn of(loadout: &Loadout) -> Self {
        let has = |kind| loadout.has(kind);
        let physics = loadout.get::<Physics>();
        let navigation = navigation_of(loadout);
        let (gait, max_turn) = gait_of(loadout);
        let is_living = loadout.is_living();
        let is_item = loadout.def.id == EntityTypeId::ITEM;

        let is_aquatic = loadout.quirks.contains(Quirks::AQUATIC)
            || has(NavigationSwim::ID)
            || navigation.map_or(matches!(gait, Gait::Sway(_)), |it| {
                it.can_swim && !it.can_walk && !has(MovementGeneric::ID)
            });
        let swims = is_aquatic || navigation.is_some_and(|it| it.can_swim);
        // Packs switch gravity off for fish, which still drop when they are out of water.
        let is_weightless = physics.is_some_and(|it| !it.has_gravity) && !is_aquatic
            || loadout.quirks.contains(Quirks::SHELLED) && has(Peek::ID)
            || loadout.quirks.contains(Quirks::WEIGHTLESS) && !has(Projectile::ID)
            || loadout.traversal.intersects(Traversal::FLIGHT | Traversal::PHASING);
        let mut treads = BlockFlags::empty();
        treads.set(BlockFlags::WATER, loadout.traversal.contains(Traversal::WALK_ON_WATER));
        treads.set(BlockFlags::LAVA, loadout.traversal.contains(Traversal::WALK_ON_LAVA));
        let hovers =
            [MovementHover::ID, MovementGlide::ID, NavigationHover::ID, NavigationFloat::ID];
        let stays_aloft = is_weightless || hovers.into_iter().any(has);
        let flies =
            stays_aloft || [MovementFly::ID, NavigationFly::ID, CanFly::ID].into_iter().any(has);

        let hops = matches!(gait, Gait::Leap(_) | Gait::Skip(_)).then_some(USUAL_JUMP);
        let air_drag = loadout.get::<AirDragModifier>().map_or(1.0, |it| it.value);
        let keep = |usual: f32| (1.0 - (1.0 - usual) * air_drag).clamp(0.0, 1.0);
        let speed =
            |attribute: &Attribute| attribute.value.map(|range| range.min).or(attribute.max);
        let is_pushable = loadout.get::<Pushable>().is_some_and(|it| it.is_pushable);
        let push_presets =
            loadout.get::<PushableByEntity>().map(|it| it.presets).or(is_pushable.then_some(&[]));
        let push_presets = push_presets.filter(|_| !loadout.quirks.contains(Quirks::ANCHORED));
        let longest_rest_ticks = match gait {
            Gait::Leap(leap) => ticks(leap.jump_delay.max),
            Gait::Skip(Some(skips)) => {
                skips.regular_skip_data.jump_delay.max(skips.fast_skip_data.jump_delay).max(0)
                    as u32
            }
            _ => 0,
        };
        let usual_water_keep =
            if loadout.quirks.contains(Quirks::BOAT) { BOAT_KEEP } else { WATER_KEEP };
        let is_ballasted = loadout.get::<Buoyant>().is_some_and(|it| it.apply_gravity);
        let mut profile = Self {
            gait,
            max_turn: max_turn.abs(),
            gravity: match physics {
                Some(_) if !is_weightless => GRAVITY * if is_living { 1.0 } else { 0.5 },
                _ if is_ballasted => GRAVITY * 0.5,
                _ => 0.0,
            },
            collides: physics.is_some_and(|it| it.has_collision)
                && !loadout.traversal.contains(Traversal::PHASING),
            flies,
            stays_aloft,
            swims,
            is_aquatic,
            sinks: !is_aquatic && navigation.is_none_or(|it| it.can_sink),
            floats: is_item || has(FloatsInLiquid::ID),
            falls_slowly: flies || loadout.quirks.contains(Quirks::FALLS_SLOWLY),
            climbs_ladders: has(CanClimb::ID),
            climbs_blocks: has(BlockClimber::ID),
            treads,
            climbs_walls: has(NavigationClimb::ID),
            leaves_walls: is_item || physics.is_some_and(|it| it.push_towards_closest_space),
            handles_doors: (has(AnnotationOpenDoor::ID) || has(AnnotationBreakDoor::ID))
                && navigation.is_none_or(|it| it.using_door_annotation),
            pushes: is_living || push_presets.is_some() && !is_item && !has(Projectile::ID),
            push_presets,
            jump_power: loadout.get::<JumpStatic>().map(|it| it.jump_power).or(hops).unwrap_or(0.0),
            bounciness: loadout.get::<Bounciness>().map_or(0.0, |it| it.value.clamp(0.0, 1.0)),
            air_keep: keep(if is_living { AIR_KEEP } else { FALL_KEEP }),
            fall_keep: keep(if is_living && has(UsesUniformAirDrag::ID) {
                AIR_KEEP
            } else {
                FALL_KEEP
            }),
            water_keep: loadout
                .get::<WaterMovement>()
                .map_or(usual_water_keep, |it| it.drag_factor.clamp(0.0, 1.0)),
            plain_keep: 0.0,
            friction_modifier: loadout.get::<FrictionModifier>().map_or(1.0, |it| it.value),
            has_legacy_friction: has(UsesLegacyFriction::ID),
            fly_speed: loadout.get::<FlyingSpeed>().map(|it| it.value),
            water_speed: loadout.get::<UnderwaterMovement>().and_then(|it| speed(&it.attribute)),
            lava_speed: loadout.get::<LavaMovement>().and_then(|it| speed(&it.attribute)),
            rail_speed: loadout.get::<RailMovement>().map(|it| it.max_speed),
            abilities: None,
            patience_ticks: longest_rest_ticks.saturating_add(40),
        };
        profile.plain_keep = profile.ground_keep(PLAIN_FRICTION);
        profile.abilities = navigation.map(|rules| profile.abilities_under(rules, loadout));
        profile
    }

    fn abilities_under(&self, rules: &'static Navigation, loadout: &Loadout) -> Abilities {
        // The height that a jump reaches is close to this multiple of its speed squared.
        let jump_height =
            if rules.can_jump { 7.1 * self.jump_power * self.jump_power } else { 0.0 };
        let step_height =
            loadout.get::<VariableMaxAutoStep>().map_or(STEP_HEIGHT, |it| it.base_value);
        let mut abilities =
            Abilities::new(rules, loadout.size, jump_height.max(step_height), loadout.get());
        abilities.flies = self.flies;
        abilities.swims = self.swims;
        abilities.treads = self.treads;
        abilities.avoids_water |= loadout.traversal.contains(Traversal::WATER_AVERSE);
        abilities.walks = !self.is_aquatic && (rules.can_walk || self.swims);
        abilities.climbs_walls = self.climbs_walls;
        abilities.goes_straight = !self.collides || loadout.has(NavigationFloat::ID);
        abilities
    }

    /// Whether it can move itself at all.
    pub(crate) fn has_gait(&self) -> bool {
        !matches!(self.gait, Gait::None)
    }

    /// Whether the speed that counts where it is now is above 0.
    pub(crate) fn has_speed(&self, me: &Entity) -> bool {
        let in_water = self.water_speed.filter(|_| me.is(Status::IN_WATER));
        let in_lava = self.lava_speed.filter(|_| me.is(Status::IN_LAVA));
        in_water.or(in_lava).or(self.fly_speed.filter(|_| self.flies)).unwrap_or(me.speed) > 0.0
    }

    pub(crate) fn pushes_entities(&self) -> bool {
        self.pushes
    }

    /// Whether it can go where it likes in three dimensions, in its present condition.
    #[inline]
    pub(crate) fn cruises(&self, status: Status) -> bool {
        self.flies || self.swims && status.contains(Status::IN_WATER)
    }

    /// The share of its level speed that it keeps each tick on a block this slippery.
    pub(super) fn ground_keep(&self, friction: f32) -> f32 {
        let slip = if self.has_legacy_friction {
            friction * self.friction_modifier
        } else {
            1.0 - (1.0 - friction) * self.friction_modifier
        };
        (slip * self.air_keep).clamp(0.0, 1.0)
    }
}

/// The highest ledge that an entity walks up now, in blocks.
pub(super) fn step_height(me: &Entity, is_jump_prevented: impl Fn() -> bool) -> f32 {
    match me.get::<VariableMaxAutoStep>() {
        Some(step) if is_jump_prevented() => step.jump_prevented_value,
        Some(step) if me.extra.riders.iter().any(|rider| rider.is_player()) => {
            step.controlled_value
        }
        Some(step) => step.base_value,
        None if me.loadout.is_living() => STEP_HEIGHT,
        None => 0.0,
    }
    .min(MAX_SPEED)
}

fn navigation_of(loadout: &Loadout) -> Option<&'static Navigation> {
    macro_rules! first {
        ($($kind:ty),*) => { None$(.or_else(|| loadout.get::<$kind>().map(|it| &it.navigation)))* };
    }
    first!(
        NavigationHover,
        NavigationFly,
        NavigationFloat,
        NavigationGeneric,
        NavigationSwim,
        NavigationClimb,
        NavigationWalk
    )
}

/// The gait, and the sharpest turn in degrees per tick.
fn gait_of(loadout: &Loadout) -> (Gait, f32) {
    macro_rules! first {
        ($($kind:ty => $gait:expr),*) => { None$(.or_else(|| loadout.get::<$kind>().map(|it| ($gait(it), it.max_turn))))* };
    }
    let steady = Gait::Steady;
    let gait = first!(
        MovementGlide => Gait::Glide,
        MovementSway => Gait::Sway,
        MovementJump => Gait::Leap,
        MovementSkip => |_| Gait::Skip(loadout.get()),
        MovementHover => |_| steady,
        MovementFly => |_| steady,
        MovementDolphin => |_| steady,
        MovementAmphibious => |_| steady,
        MovementGeneric => |_| steady,
        MovementBasic => |_| steady
    );
    // The game moves these without a `movement` component.
    let is_built_in =
        loadout.has(NavigationFloat::ID) || loadout.quirks.contains(Quirks::PROPELS_ITSELF);
    gait.unwrap_or((if is_built_in { steady } else { Gait::None }, 30.0))
}
