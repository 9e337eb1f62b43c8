use crate::prelude::*;

/// Puts on armor that it picks up or is handed. Needs `minecraft:equip_item`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.equip_item")]
pub struct EquipItem;

impl Goal for EquipItem {
    type State = ();
    const CONTROLS: Controls = Controls::empty();
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(TICKS_PER_SECOND)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<()> {
        let held = cx.me.held();
        cx.require(!held.is_empty(), "it holds nothing")?;
        let slot = cx.me.armor_slot_for(held, cx.scene.registry.items.get(held.id));
        let slot = cx.found(slot, "it cannot wear what it holds")?;
        cx.require(cx.me.worn(slot).is_empty(), "it wears such a piece already")?;
        let item = held.id;
        cx.later(move |live, me| {
            if live[me].held().is(item) && live[me].worn(slot).is_empty() {
                let armor = live.take_one(me, Slot::MainHand);
                live.equip_for_keeps(me, slot, armor);
            }
        });
        Some(())
    }

    fn tick(&'static self, (): &mut (), _: &mut MobCx<'_>) -> Step {
        Step::Done
    }
}
