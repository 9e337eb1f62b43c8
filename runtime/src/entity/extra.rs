//! The parts of an entity that are only allocated when it needs them.

use std::sync::LazyLock;

use super::sparse::Unwritten;
use crate::prelude::*;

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
    pub(super) tags: Vec<String>,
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

impl Unwritten for Extra {
    #[inline]
    fn unwritten() -> &'static Self {
        static NOTHING: LazyLock<Extra> = LazyLock::new(Extra::default);
        &NOTHING
    }
}
