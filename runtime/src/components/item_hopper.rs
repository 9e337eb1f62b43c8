use crate::ai::REACTION_TICKS;
use crate::prelude::*;

/// The entity sucks up dropped items, like a hopper.
#[derive(Debug, Json)]
#[json(component = "minecraft:item_hopper")]
pub struct ItemHopper;

impl Ticking for ItemHopper {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let (me, entities) = (cx.me, &cx.scene.entities);
        let mouth = me.body.bounds().grown(DVec3::new(0.25, 0.1, 0.25)).swept(DVec3::Y * 1.5);
        entities.for_each_within(
            me.position(),
            me.body.size.max_element() + 2.0,
            Class::ITEM,
            |item| {
                let id = item.id;
                if item.body.bounds().overlaps(&mouth) {
                    cx.later(move |live, me| swallow(live, me, id));
                }
            },
        );
        cx.now.after(if me.body.is_moving() { 1 } else { cx.until_my_turn(REACTION_TICKS) })
    }
}

fn swallow(live: &mut Live<'_>, me: EntityId, item: EntityId) -> Option<ItemStack> {
    let stack = live.entity(item)?.held().clone();
    let count = stack.count;
    let left = live.stow(me, stack);
    Some(live.take_dropped(item, count - left.count))
}
