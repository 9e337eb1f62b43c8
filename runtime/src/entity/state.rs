//! What anyone can see of an entity.

use std::num::NonZeroU64;
use std::sync::Arc;

use crate::prelude::*;

/// Names an entity for as long as it lives, across saves and simulations. Ids are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntityId(pub NonZeroU64);

/// One entity's public state. What only its own goals need is in its `Mind`.
// The fields that `State` skips are saved by `save::shared` and `save::record`, in the game's own shapes.
#[derive(Debug, State)]
#[repr(C)] // What neighbours read comes first, to share a cache line.
pub struct Entity {
    /// Its id.
    #[state(name = "UniqueID")]
    pub id: EntityId,
    /// Its condition.
    #[state(skip)]
    pub status: Status,
    /// Its components and goals.
    #[state(flatten)]
    pub loadout: Arc<Loadout>,
    /// Its place, size and motion.
    #[state(flatten)]
    pub body: Body,
    /// What its goals are doing.
    #[state(skip)]
    pub activity: Activity,
    /// Whom it wants to attack.
    #[state(name = "TargetID")]
    pub target: Option<EntityId>,
    /// When burning, effects or the memory of being hurt next need attention.
    pub(crate) vitals_due: Tick,
    /// How often [`Live`] has lent it out to be changed, wrapping round.
    #[state(skip)]
    pub(crate) touches: u32,
    /// Its `minecraft:movement` value.
    #[state(skip)]
    pub speed: f32,
    /// Its status effects.
    #[state(flatten)]
    pub effects: Effects,
    /// When it was created.
    pub created: Tick,
    /// Its health.
    #[state(skip)]
    pub health: f32,
    /// Its health when whole.
    #[state(skip)]
    pub max_health: f32,
    /// Its `minecraft:variant` value.
    #[state(name = "Variant")]
    pub variant: i32,
    /// Its `minecraft:mark_variant` value.
    #[state(name = "MarkVariant")]
    pub mark_variant: i32,
    /// Its `minecraft:skin_id` value.
    #[state(name = "SkinID")]
    pub skin_id: i32,
    /// Its `minecraft:color` value.
    #[state(name = "Color")]
    pub color: u8,
    /// Its `minecraft:color2` value.
    #[state(name = "Color2")]
    pub color2: u8,
    /// Cleared whenever [`Live`] lends it out to be changed, so that client sync looks at it.
    #[state(skip)]
    pub(crate) is_synced: bool,
    /// When its fire goes out.
    pub burns_until: Tick,
    /// The blows that it last took and dealt.
    pub combat: Sparse<Combat>,
    /// Its properties, in the order of [`EntityDef::properties`].
    #[state(skip)]
    pub properties: Box<[(PropertyId, PropertyValue)]>,
    /// What it holds and wears.
    pub(crate) gear: Gear,
    /// Its name tag, or a player's name.
    #[state(name = "CustomName")]
    pub name: Option<Box<str>>,
    /// What most entities lack.
    #[state(name = "Extra")]
    pub extra: Sparse<Extra>,
}

impl Entity {
    pub(crate) fn new(id: EntityId, loadout: Arc<Loadout>, position: DVec3, now: Tick) -> Self {
        let health =
            if loadout.quirks.contains(Quirks::VEHICLE) { VEHICLE_HEALTH } else { DEFAULT_HEALTH };
        Self {
            id,
            status: Status::ALIVE,
            body: Body::new(position, loadout.size),
            loadout,
            activity: Activity::empty(),
            target: None,
            vitals_due: Tick::NEVER,
            created: now,
            health,
            max_health: health,
            speed: 0.0,
            variant: 0,
            mark_variant: 0,
            skin_id: 0,
            color: 0,
            color2: 0,
            is_synced: false,
            touches: 0,
            burns_until: Tick::LONG_AGO,
            combat: Sparse::default(),
            effects: Effects::default(),
            properties: Box::default(),
            gear: Gear::default(),
            name: None,
            extra: Sparse::default(),
        }
    }

    /// Its type's definition.
    #[inline]
    pub fn def(&self) -> &'static EntityDef {
        self.loadout.def
    }

    /// The component of this kind that it has now.
    #[inline]
    pub fn get<T: Kind>(&self) -> Option<&'static T> {
        self.loadout.get()
    }

    /// Whether it has this kind of component or goal now.
    #[inline]
    pub fn has<T: Kind>(&self) -> bool {
        self.loadout.has(T::ID)
    }

    /// Whether any of these flags is set.
    #[inline]
    pub fn is(&self, flags: Status) -> bool {
        self.status.intersects(flags)
    }

    /// Whether another entity is of its own type.
    #[inline]
    pub fn is_kin(&self, other: &Self) -> bool {
        self.def().id == other.def().id
    }

    /// Whether it belongs to a family.
    #[inline]
    pub fn is_family(&self, family: FamilyId) -> bool {
        self.loadout.families.contains(family)
    }

    /// The value of a property, if it has that property.
    #[inline]
    pub fn property(&self, id: PropertyId) -> Option<PropertyValue> {
        self.properties.iter().find(|property| property.0 == id).map(|property| property.1)
    }

    /// Where its feet are.
    #[inline]
    pub fn position(&self) -> DVec3 {
        self.body.position
    }

    /// The block that its feet are in.
    #[inline]
    pub fn block_position(&self) -> IVec3 {
        block_of(self.position())
    }

    /// The point this many blocks over its feet.
    #[inline]
    pub fn above(&self, blocks: f32) -> DVec3 {
        self.position() + DVec3::Y * f64::from(blocks)
    }

    /// The middle of its body.
    #[inline]
    pub fn center(&self) -> DVec3 {
        self.above(self.body.size.y * 0.5)
    }

    /// Where its eyes are.
    #[inline]
    pub fn eyes(&self) -> DVec3 {
        let share = if self.is(Status::PLAYER) { 0.9 } else { 0.85 };
        self.above(self.body.size.y * share)
    }

    /// The square of the distance between its feet and a point.
    #[inline]
    pub fn distance_squared(&self, point: DVec3) -> f32 {
        self.position().distance_squared(point) as f32
    }

    /// How many blocks lie between its feet and another's.
    #[inline]
    pub fn distance_to(&self, other: &Self) -> f32 {
        self.distance_squared(other.position()).sqrt()
    }

    /// How far apart its feet and another's are when the two stand side by side.
    #[inline]
    pub(crate) fn touching_distance(&self, other: &Self) -> f32 {
        (self.body.size.x + other.body.size.x) / 2.0
    }

    /// Whether its feet are within `radius` blocks of a point.
    #[inline]
    pub fn is_within(&self, radius: f32, point: DVec3) -> bool {
        self.distance_squared(point) <= radius * radius
    }

    /// Whether it is celebrating a raid or a hunt.
    #[inline]
    pub(crate) fn is_celebrating(&self) -> bool {
        self.activity.contains(Activity::CELEBRATING)
            || self.is(Status::DANCING) && self.has::<crate::components::CelebrateHunt>()
    }

    /// The ticks since it appeared or was last hurt.
    #[inline]
    pub(crate) fn undisturbed_ticks(&self, now: Tick) -> u32 {
        now.since(self.created.max(self.combat.hurt_at))
    }

    /// Whether mobs may pick it as a target.
    #[inline]
    pub fn is_attackable(&self) -> bool {
        self.status & (Status::ALIVE | Status::CREATIVE | Status::SPECTATOR) == Status::ALIVE
    }

    /// The bits under which the spatial index files it; see [`Class`].
    pub(crate) fn index_mask(&self) -> u64 {
        match self.status {
            status if !status.contains(Status::ALIVE) => 0,
            status if status.contains(Status::PLAYER) => {
                let holds = Slot::HANDS.iter().any(|&hand| !self.worn(hand).is_empty());
                self.loadout.index_mask | Class::PLAYER | if holds { Class::HOLDING } else { 0 }
            }
            _ => self.loadout.index_mask,
        }
    }
}

/// The health of an entity without `minecraft:health`.
const DEFAULT_HEALTH: f32 = 20.0;
/// The same for a boat or a minecart.
const VEHICLE_HEALTH: f32 = 4.0;
