use crate::husbandry::rank;
use crate::prelude::*;

/// What happens when a player uses the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:interact", shorthand = "interactions")]
pub struct Interact {
    /// The first whose filters pass takes place.
    pub interactions: &'static [Interaction],
}

/// One thing that a player can do to an entity.
#[derive(Debug, Json)]
pub struct Interaction {
    /// Its filters decide whether this applies, and its event is then fired.
    pub on_interact: Trigger,
    /// Label of the touch button.
    pub interact_text: Option<&'static str>,
    /// Seconds before it can be done again.
    pub cooldown: f32,
    /// Seconds that it is refused after the entity is hit.
    pub cooldown_after_being_attacked: f32,
    /// The player's arm swings.
    #[json(default = true)]
    pub swing: bool,
    /// One of the held item is used up.
    pub use_item: bool,
    /// Durability that the held item loses.
    pub hurt_item: i32,
    /// What the held item turns into.
    pub transform_to_item: Option<ItemRef>,
    /// The entity takes the held item into its hand.
    pub give_item: bool,
    /// The player gets back what the entity holds.
    pub take_item: bool,
    /// The entity admires the held item.
    pub admire: bool,
    /// The entity takes the held item as payment in a barter.
    pub barter: bool,
    /// Half hearts that the entity gains, or loses if negative.
    pub health_amount: i32,
    /// Loot for the player's inventory.
    pub add_items: Option<InteractionGift>,
    /// Loot dropped on the ground.
    pub spawn_items: Option<InteractionDrop>,
    /// Entities that appear.
    pub spawn_entities: &'static [EntityRef],
    /// The held item goes into this slot.
    pub equip_item_slot: Option<ItemPlace>,
    /// The item in this slot is dropped.
    pub drop_item_slot: Option<ItemPlace>,
    /// Height that it drops from, in blocks.
    pub drop_item_y_offset: f32,
    /// Mends something that the entity has.
    pub repair_entity_item: Option<InteractionRepair>,
    /// Sounds to play.
    pub play_sounds: &'static [&'static str],
    /// Particles to show.
    pub particle_on_start: Option<InteractionParticle>,
    /// What sculk and wardens sense.
    #[json(default = "entity_interact")]
    pub vibration: Vibration,
}

/// Loot handed to a player.
#[derive(Debug, Json)]
pub struct InteractionGift {
    /// The table rolled.
    pub table: Option<LootTableId>,
}

/// Loot dropped by an entity.
#[derive(Debug, Json)]
pub struct InteractionDrop {
    /// The table rolled.
    pub table: Option<LootTableId>,
    /// Height that it drops from, in blocks.
    #[json(default = 1.0)]
    pub y_offset: f32,
}

/// A repair to an entity's item.
#[derive(Debug, Json)]
pub struct InteractionRepair {
    /// Where the item is.
    pub slot: Option<ItemPlace>,
    /// Durability restored.
    pub amount: i32,
}

/// Particles shown as an interaction starts.
#[derive(Debug, Json)]
pub struct InteractionParticle {
    /// Which particle.
    pub particle_type: Option<&'static str>,
    /// Its height, in blocks.
    pub particle_y_offset: f32,
    /// Shows it on the player's side.
    pub particle_offset_towards_interactor: bool,
    /// Shows the sparkle of work on copper.
    pub copper_event: Option<CopperEvent>,
}

/// Work done on copper.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum CopperEvent {
    /// Waxing.
    WaxOn,
    /// Stripping wax.
    WaxOff,
    /// Scraping off patina.
    Scrape,
}

impl Ticking for Interact {
    /// When its cooldown ends.
    type State = Tick;
    const NEEDS: Status = Status::empty();

    fn tick(&'static self, _: &mut Tick, _: &mut MobCx<'_>) -> Tick {
        Tick::NEVER
    }
}

impl Component for Interact {
    const INTERACTION_RANK: u8 = rank::PACK;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let now = live.now();
        if live.state::<Self>(me).is_some_and(|&ready| now < ready) {
            return false;
        }
        let Some(interaction) = self.interactions.iter().find(|it| it.applies(live, me, player))
        else {
            return false;
        };
        if let Some(ready) = live.state_mut::<Self>(me) {
            *ready = now.after_seconds(interaction.cooldown);
        }
        // First, because the event's own filters may look at the item that is about to be used up.
        if let Some(event) = interaction.on_interact.event {
            live.fire_on(me, event, interaction.on_interact.target, &Occasion::with(player));
        }
        interaction.take_place(live, me, player);
        true
    }
}
