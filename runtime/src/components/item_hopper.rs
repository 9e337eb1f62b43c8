use super::Inventory;
use crate::ai::REACTION_TICKS;
use crate::prelude::*;

/// The entity sucks up dropped items, like a hopper. It also draws one item a tick from a container
/// over it, or from an entity there whose inventory `can_be_siphoned_from`.
#[derive(Debug, Json)]
#[json(component = "minecraft:item_hopper")]
pub struct ItemHopper;

impl Ticking for ItemHopper {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let (me, entities) = (cx.me, &cx.scene.entities);
        let mouth = me.body.bounds().grown(DVec3::new(0.25, 0.1, 0.25)).swept(DVec3::Y * 1.5);
        let above = me.block_position() + IVec3::Y;
        let slots =
            crate::world::siphoned_slots(cx.scene.terrain.blocks(), cx.scene.terrain.block(above));
        let mut has_source = !slots.is_empty();
        if has_source {
            cx.later(move |live, me| {
                slots.clone().any(|slot| {
                    let one = live
                        .edit_container_item(above, slot, |it| it.with_count(1))
                        .unwrap_or_default();
                    take_in(live, me, one)
                        && live.edit_container_item(above, slot, |it| it.split(1)).is_some()
                })
            });
        }
        let radius = me.body.size.max_element() + 2.0;
        entities.survey(me.position(), radius, Class::ANY, |other| {
            let id = other.id;
            if !other.body.bounds().overlaps(&mouth) || !other.is_within(radius, me.position()) {
                return Verdict::Missed;
            }
            if other.loadout.quirks.contains(Quirks::ITEM) {
                cx.later(move |live, me| swallow(live, me, id));
            } else if other.position().y > me.center().y
                && other.get::<Inventory>().is_some_and(|it| it.can_be_siphoned_from)
            {
                has_source = true;
                cx.later(move |live, me| siphon(live, me, id));
            } else {
                return Verdict::Refused;
            }
            Verdict::Taken
        });
        let is_busy = has_source || me.body.is_moving();
        cx.now.after(if is_busy { 1 } else { cx.until_my_turn(REACTION_TICKS) })
    }
}

/// Stows a single item, and says whether there was one and it fitted.
fn take_in(live: &mut Live<'_>, me: EntityId, one: ItemStack) -> bool {
    !one.is_empty() && live.stow(me, one).is_empty()
}

fn siphon(live: &mut Live<'_>, me: EntityId, source: EntityId) -> Option<ItemStack> {
    let mut places = (0..live.entity(source)?.extra.inventory.len() as u16).map(Place::Inventory);
    let place = places.find(|&place| {
        let one = live[source].item(place).with_count(1);
        take_in(live, me, one)
    })?;
    Some(live.edit_item(source, place, |stack| stack.split(1)))
}

fn swallow(live: &mut Live<'_>, me: EntityId, item: EntityId) -> Option<ItemStack> {
    let stack = live.entity(item)?.held().clone();
    let count = stack.count;
    let left = live.stow(me, stack);
    Some(live.take_dropped(item, count - left.count))
}
