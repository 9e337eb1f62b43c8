use crate::prelude::*;

/// Lets a rider spur the mount on with an item.
#[derive(Debug, Json)]
#[json(component = "minecraft:boostable")]
pub struct Boostable {
    /// The items.
    pub boost_items: &'static [BoostItem],
    /// Seconds that a burst lasts.
    #[json(default = 3.0)]
    pub duration: f32,
    /// Scales the mount's speed meanwhile.
    #[json(default = 1.35)]
    pub speed_multiplier: f32,
}

/// An item that spurs a mount.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct BoostItem {
    /// What the rider holds.
    #[json(required)]
    pub item: ItemMatch,
    /// Durability lost per burst.
    #[json(default = 1)]
    pub damage: i32,
    /// What is left when it wears out.
    pub replace_item: Option<ItemRef>,
}

impl Ticking for Boostable {
    type State = ();
    const NEEDS: Status = Status::HAS_RIDER;

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        if let Some(rider) =
            cx.player_driver().filter(|it| it.is(Status::USING_ITEM)).map(|it| it.id)
        {
            cx.later(move |live, me| self.spur(live, me, rider));
        }
        cx.next_tick()
    }
}

impl Component for Boostable {
    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        live[me].driver() == Some(player) && self.spur(live, me, player)
    }
}

impl Boostable {
    fn spur(&self, live: &mut Live<'_>, me: EntityId, rider: EntityId) -> bool {
        let boost = self.boost_items.iter().find(|it| it.item.matches(live[rider].held()));
        let Some(boost) = boost.filter(|_| live[me].extra.boosted_until <= live.now()) else {
            return false;
        };
        live[me].extra.boosted_until = live.now().after_seconds(self.duration);
        live.wear_item(rider, Slot::MainHand, boost.damage.max(0) as u32);
        if let Some(left) = boost.replace_item.filter(|_| live[rider].held().is_empty()) {
            live.replace_item(rider, Slot::MainHand.into(), left.stack(1));
        }
        true
    }
}
