//! What anyone can see of an entity.

use std::num::NonZeroU64;
use std::sync::{Arc, LazyLock};

use crate::prelude::*;
use crate::state::{Loaded, Loading, Saving, Tag};

/// Names an entity for as long as it lives, across saves and simulations. Ids are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntityId(pub NonZeroU64);

/// One entity's public state. What only its own goals need is in its `Mind`.
// The fields that `State` skips are saved by `save::record`, in the game's own shapes.
#[derive(Debug, State)]
#[repr(C)] // What neighbours read comes first, to share a cache line.
pub struct Entity {
    /// Its id.
    #[state(name = "UniqueID")]
    pub id: EntityId,
    /// Its condition.
    #[state(name = "Status")]
    pub status: Status,
    /// Its components and goals.
    #[state(flatten)]
    pub loadout: Arc<Loadout>,
    /// Its place, size and motion.
    #[state(flatten)]
    pub body: Body,
    /// What its goals are doing.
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
    pub combat: Combat,
    /// Its properties, in the order of [`EntityDef::properties`].
    #[state(skip)]
    pub properties: Box<[(PropertyId, PropertyValue)]>,
    /// What it holds and wears.
    pub(crate) gear: Gear,
    /// Its name tag, or a player's name.
    #[state(name = "CustomName")]
    pub name: Option<Box<str>>,
    /// What most entities lack.
    #[state(flatten)]
    pub extra: Sparse,
}

/// The parts of an entity that most never use.
#[derive(Clone, Debug, Default, State)]
pub struct Extra {
    /// Who tamed, shot or lit it.
    #[state(name = "OwnerNew")]
    pub owner: Option<EntityId>,
    /// What it rides.
    pub vehicle: Option<EntityId>,
    /// Who rides it, in the order of its seats.
    pub riders: Vec<EntityId>,
    /// Who holds its lead.
    #[state(name = "LeasherID")]
    pub leash_holder: Option<EntityId>,
    /// The block that it keeps near.
    #[state(name = "HomePos")]
    pub home: Option<IVec3>,
    /// Who tossed a dropped item to another, and leaves it alone for a while.
    pub(crate) giver: Option<EntityId>,
    /// Its ties to a village; see [`Entity::dwelling`].
    pub(crate) dwelling: Option<Box<crate::village::Dwelling>>,
    /// Who walks just ahead of it in a caravan.
    pub(crate) caravan_head: Option<EntityId>,
    /// Who last joined a caravan just behind it.
    pub(crate) caravan_tail: Option<EntityId>,
    /// Who last fed it, and so earns the trust of a baby that has `minecraft:trust`.
    pub(crate) fed_by: Option<EntityId>,
    /// Its main and hidden allele of each gene in `minecraft:genetics`.
    pub(crate) alleles: Vec<crate::components::genetics::Alleles>,
    /// Its `minecraft:horse.jump_strength` value.
    pub jump_strength: f32,
    /// Until when a rider's item spurs it on.
    pub(crate) boosted_until: Tick,
    /// How many of its horns have broken off.
    pub(crate) horns_lost: u8,
    /// The players that it trusts.
    pub trusted: Vec<EntityId>,
    /// What the `tag` command gave it.
    #[state(name = "Tags")]
    pub tags: Vec<String>,
    /// What it carries. A player's first nine stacks are the hotbar.
    #[state(name = "Inventory")]
    pub inventory: Vec<ItemStack>,
    /// What commands have put in a player's ender chest.
    #[state(name = "EnderChestInventory")]
    pub(crate) ender_chest: Vec<ItemStack>,
    /// The hotbar slot that is a player's main hand.
    #[state(name = "SelectedInventorySlot")]
    pub selected_slot: u8,
    /// Damage that it absorbs before losing health.
    pub absorption: f32,
    /// An orb's experience, or a player's level.
    pub experience: u32,
    /// Until when a dropped item cannot be picked up, if that is longer than usual.
    pub pickup_barred_until: Tick,
    /// Until when a gust that threw it spares it from its next fall.
    pub(crate) cushioned_until: Tick,
    /// Until when a shove makes no sound.
    pub(crate) shove_silent_until: Tick,
    /// When it vanishes, if it was summoned for a time.
    pub(crate) expires_at: Option<Tick>,
    /// When powder snow will have frozen it, if it stays in.
    pub(crate) frozen_at: Tick,
    /// When it last felt powder snow.
    pub(crate) chilled_at: Tick,
    /// The spells that it has cast of late, and when each is ready again.
    pub(crate) cooling_spells: Vec<(crate::ai::SpellKey, Tick)>,
    /// What it remembers as a trader.
    pub(crate) stock: Option<Box<crate::trade::Stock>>,
    /// What it carries as a projectile.
    pub(crate) missile: Option<Box<crate::projectile::Missile>>,
    /// The hook that a player last cast, which may be gone.
    pub fishing_hook: Option<EntityId>,
    /// What it is as a falling block; see [`Entity::falling_block`].
    pub(crate) fall: Option<crate::objects::Fall>,
    /// The container that it holds open.
    pub(crate) open_container: Option<IVec3>,
    /// What it does as a lingering cloud.
    pub(crate) cloud: Option<Box<crate::projectile::Cloud>>,
    /// What its dragon goals share.
    pub(crate) roost: Option<Box<crate::bosses::Roost>>,
    /// How far its fight has come, if it is a wither.
    pub(crate) fury: Option<Box<crate::bosses::Fury>>,
    /// How its shell stands, if it has `minecraft:peek`.
    pub(crate) shell: crate::bosses::Shell,
    /// The state of its traits and genes; see [`Entity::individual`].
    pub(crate) individual: Option<Box<crate::traits::Individual>>,
    /// What music has done to it.
    pub(crate) ear: crate::husbandry::Ear,
    /// Where the host said that treasure lies, when it was bribed.
    pub(crate) treasure: Option<IVec3>,
    /// Whether its air is about to run out, if it has a goal that cares.
    pub(crate) is_gasping: bool,
    /// Whom and what place it suspects.
    pub(crate) wariness: crate::ai::Wariness,
    /// Its Molang variables.
    #[doc(hidden)]
    pub variables: Variables,
    /// Where its controllers and timelines stand.
    #[state(name = "Animations")]
    pub(crate) playheads: crate::animation::Playheads,
    /// The ticks left of a swing of its arm, if it has animations to notice one.
    pub(crate) swing_ticks: u8,
    /// How long it has been using its item, if it has animations to ask.
    pub(crate) item_use_ticks: u32,
    /// How far it has come, if its animations ask.
    pub(crate) odometer: Option<Box<crate::animation::Odometer>>,
    /// When the fuse that was lit last runs out.
    pub(crate) fuse_ends_at: Tick,
    /// When it may dash again.
    pub(crate) dash_ready_at: Tick,
    /// The input permissions that commands have taken from a player.
    pub disabled_inputs: Vec<Text>,
    /// What it was saved with, and these packs do not define.
    #[state(skip)]
    pub(crate) kept: Option<Box<crate::save::Kept>>,
}

/// An entity's [`Extra`], allocated when it is first written.
#[derive(Clone, Debug, Default)]
pub struct Sparse(Option<Box<Extra>>);

impl std::ops::Deref for Sparse {
    type Target = Extra;

    #[inline]
    fn deref(&self) -> &Extra {
        static NOTHING: LazyLock<Extra> = LazyLock::new(Extra::default);
        self.0.as_deref().unwrap_or_else(|| &NOTHING)
    }
}

impl State for Sparse {
    fn to_tag(&self, cx: &Saving) -> Tag {
        self.0.to_tag(cx)
    }

    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        Ok(Self(Some(Extra::from_tag(tag, cx)?).filter(|extra| !extra.is_blank()).map(Box::new)))
    }
}

impl std::ops::DerefMut for Sparse {
    fn deref_mut(&mut self) -> &mut Extra {
        self.0.get_or_insert_default()
    }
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
            combat: Combat::default(),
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
