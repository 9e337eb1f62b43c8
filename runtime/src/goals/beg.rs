use crate::ai::{REACTION_TICKS, Watch};
use crate::prelude::*;

/// Gazes at a player who holds something tasty.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.beg")]
pub struct Beg {
    /// Items worth begging for.
    pub items: &'static [ItemMatch],
    /// How far away it notices them, in blocks.
    #[json(default = 8.0)]
    pub look_distance: f32,
    /// Seconds that it begs.
    #[json(default = [2.0, 4.0])]
    pub look_time: Range,
}

impl Goal for Beg {
    type State = Watch;
    const CONTROLS: Controls = Controls::LOOK;
    const SHOWS: Activity = Activity::INTERESTED;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Watch> {
        Some(Watch::new(cx.nearest_holder(self.look_distance, self.items)?, self.look_time, cx))
    }

    fn tick(&'static self, watch: &mut Watch, cx: &mut MobCx<'_>) -> Step {
        Step::while_(watch.keep(self.look_distance, cx).is_some_and(|it| it.holds_any(self.items)))
    }
}
