use crate::ai::REACTION_TICKS;
use crate::prelude::*;

/// Stands and studies an item that it was given or picked up, forgetting its target. It then barters
/// for the item or keeps it. Struck meanwhile, it keeps the item and pays nothing.
/// Needs `minecraft:admire_item`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.admire_item")]
pub struct AdmireItem {
    /// Played while it admires.
    pub admire_item_sound: Option<&'static str>,
    /// Fired as it begins.
    pub on_admire_item_start: Trigger,
    /// Fired as it ends.
    pub on_admire_item_stop: Trigger,
    /// Seconds between sounds.
    pub sound_interval: Range,
}

/// A look at an item.
#[derive(Debug, State)]
pub struct Admiration {
    began: Tick,
    ends_at: Tick,
    sound_due: Tick,
}

impl Goal for AdmireItem {
    type State = Admiration;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK).union(Controls::TARGET);
    const SHOWS: Activity = Activity::ADMIRING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Admiration> {
        cx.require(cx.me.holds_offering(), "its off hand holds nothing to admire")?;
        let rules = cx.require_kind::<crate::components::AdmireItem>()?;
        let calm_ticks = cx.now.since(cx.me.combat.attacked_at);
        let is_calm = calm_ticks >= ticks(rules.cooldown_after_being_attacked as f32);
        cx.require(is_calm, "it was attacked a short while ago")?;
        Some(Admiration {
            began: cx.now,
            ends_at: cx.now.after_seconds(rules.duration as f32),
            sound_due: cx.now,
        })
    }

    fn begin(&'static self, _: &mut Admiration, cx: &mut MobCx<'_>) {
        cx.set_target(None);
        cx.trigger(&self.on_admire_item_start, None);
    }

    fn tick(&'static self, look: &mut Admiration, cx: &mut MobCx<'_>) -> Step {
        let is_disturbed = cx.me.combat.attacked_at >= look.began;
        if look.ends_at <= cx.now || is_disturbed || !cx.me.holds_offering() {
            return Step::Done;
        }
        cx.call_out(self.admire_item_sound, self.sound_interval, &mut look.sound_due);
        Step::Until(look.ends_at.min(cx.now.after(REACTION_TICKS)))
    }

    fn stop(&'static self, look: Admiration, cx: &mut MobCx<'_>) {
        if look.ends_at <= cx.now {
            cx.later(|live, me| live.barter(me));
        }
        cx.later(|live, me| live.pocket_offering(me));
        cx.trigger(&self.on_admire_item_stop, None);
    }
}
