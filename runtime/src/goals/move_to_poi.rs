use crate::ai::{LEISURELY_TICKS, PoiType, SITE_RADIUS};
use crate::prelude::*;

/// Walks to a village site that it has claimed.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_poi")]
pub struct MoveToPoi {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// The kind of village site it heads for; its bed if none.
    pub poi_type: Option<PoiType>,
}

impl Goal for MoveToPoi {
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::DWELLING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(LEISURELY_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        let site = cx.own_site(self.poi_type.unwrap_or(PoiType::Bed))?;
        let is_there = cx.me.is_within(SITE_RADIUS + cx.me.body.size.x, floor_of(site));
        cx.require(!is_there, "it is at its site already")?;
        Some(site)
    }

    fn begin(&'static self, site: &mut IVec3, cx: &mut MobCx<'_>) {
        cx.go_beside(*site, self.speed_multiplier);
    }

    fn tick(&'static self, _: &mut IVec3, cx: &mut MobCx<'_>) -> Step {
        cx.until_there()
    }
}
