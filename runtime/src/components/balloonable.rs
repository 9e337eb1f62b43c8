use super::Balloon;
use crate::husbandry::rank;
use crate::prelude::*;

/// Lets players tie a balloon to the entity.
///
/// A player ties on the balloon in their hand, or one that they have on a lead.
#[derive(Debug, Json)]
#[json(component = "minecraft:balloonable")]
pub struct Balloonable {
    /// How hard it is to lift.
    #[json(default = 1.0)]
    pub mass: f32,
    /// Length at which the string starts to pull, in blocks.
    #[json(default = 2.0)]
    pub soft_distance: f32,
    /// Length at which the string snaps, in blocks.
    #[json(default = 10.0)]
    pub max_distance: f32,
    /// Fired when a balloon is tied on.
    pub on_balloon: Trigger,
    /// Fired when it comes off.
    pub on_unballoon: Trigger,
}

impl Component for Balloonable {
    const INTERACTION_RANK: u8 = rank::SPECIAL_ITEM;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        if live[player].held().is(ItemId::BALLOON) {
            return inflate(live, me, player).is_some();
        }
        let balloon =
            live.led_by(player).into_iter().find(|&it| it != me && live[it].has::<Balloon>());
        balloon.is_some_and(|balloon| {
            live.unleash(balloon, Some(player)) && live.tie_balloon(balloon, me)
        })
    }
}

fn inflate(live: &mut Live<'_>, load: EntityId, player: EntityId) -> Option<bool> {
    let above = live[load].above(live[load].body.size.y);
    let balloon =
        live.spawn(Spawn::of(live.registry.balloon()?, above, SpawnCause::ByEntity)?).ok()?;
    live.use_held_item(player, ItemStack::EMPTY);
    Some(live.tie_balloon(balloon, load))
}

impl Live<'_> {
    /// Ties an entity with `minecraft:balloon` to one with `minecraft:balloonable`, if they are such.
    pub(crate) fn tie_balloon(&mut self, balloon: EntityId, load: EntityId) -> bool {
        let is_balloon =
            balloon != load && self.entity(balloon).is_some_and(Entity::has::<Balloon>);
        let Some(string) =
            self.entity(load).and_then(Entity::get::<Balloonable>).filter(|_| is_balloon)
        else {
            return false;
        };
        self.set_owner(balloon, Some(load));
        self.trigger(load, &string.on_balloon, &Occasion::with(balloon));
        true
    }
}
