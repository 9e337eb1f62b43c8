use crate::prelude::*;

/// Keeps its paths in the shade by day.
///
/// A helmet frees it. Out in the sun it may go anywhere.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.restrict_sun")]
pub struct RestrictSun;

impl Goal for RestrictSun {
    type State = ();
    const CONTROLS: Controls = Controls::empty();
    const SHOWS: Activity = Activity::SHUNNING_SUN;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(TICKS_PER_SECOND)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<()> {
        is_at_risk(cx).then_some(())
    }

    fn tick(&'static self, _: &mut (), cx: &mut MobCx<'_>) -> Step {
        if is_at_risk(cx) { Step::Until(cx.now.after(TICKS_PER_SECOND)) } else { Step::Done }
    }
}

fn is_at_risk(cx: &MobCx<'_>) -> bool {
    cx.scene.env.is_day() && cx.me.worn(Slot::Head).is_empty()
}
