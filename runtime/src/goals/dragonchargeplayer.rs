use super::Dragonholdingpattern;
use crate::bosses::{Urge, is_perched, release_target, soar};
use crate::prelude::*;

/// Dives at the player that `dragonscanning` picked. A mob without `dragonholdingpattern` dives at
/// any target, five seconds apart. It flies at the geometric mean of a speed here and
/// `minecraft:flying_speed`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonchargeplayer")]
pub struct Dragonchargeplayer {
    /// Seconds outside `target_zone` before it breaks off.
    #[json(default = 0.5)]
    pub continue_charge_threshold_time: f32,
    /// Flying speed during the attack.
    #[json(default = 3.0)]
    pub active_speed: f32,
    /// Flying speed beyond `target_zone`.
    #[json(default = 0.6)]
    pub flight_speed: f32,
    /// Distances from the target at which it keeps attacking, in blocks.
    #[json(default = [10.0, 150.0])]
    pub target_zone: Range,
    /// How sharply it turns.
    #[json(default = 0.7)]
    pub turn_speed: f32,
}

/// It gives up a charge after this long.
const CHARGE_TICKS: u32 = 15 * TICKS_PER_SECOND;
const REST_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A dive at the target.
#[derive(Debug, State)]
pub struct DragonDive {
    until: Tick,
    /// When the target was last within `target_zone`.
    in_zone_at: Tick,
}

impl Goal for Dragonchargeplayer {
    type State = DragonDive;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<DragonDive> {
        let is_due = cx.me.roost().urge == Urge::Charge || !cx.me.has::<Dragonholdingpattern>();
        cx.require(!is_perched(cx.me), "it is perched")?;
        cx.require(is_due, "dragonscanning has picked nobody")?;
        Some(DragonDive { until: cx.now.after(CHARGE_TICKS), in_zone_at: cx.now })
    }

    fn tick(&'static self, dive: &mut DragonDive, cx: &mut MobCx<'_>) -> Step {
        let Some(target) = cx.target.filter(|_| cx.now < dive.until) else { return Step::Done };
        let distance = cx.me.distance_to(target);
        if self.target_zone.contains(distance) {
            dive.in_zone_at = cx.now;
        }
        let is_far = distance > self.target_zone.max;
        let speed = if is_far { self.flight_speed } else { self.active_speed };
        soar(cx, target.position(), Some(speed), Some(self.turn_speed));
        // A dragon hurts whatever it touches anyway.
        if !cx.me.loadout.quirks.contains(Quirks::DRAGON) && cx.brushes(target, 1.0) {
            cx.attack(target);
            return Step::Done;
        }
        Step::while_(cx.now.since(dive.in_zone_at) <= ticks(self.continue_charge_threshold_time))
    }

    fn stop(&'static self, _: DragonDive, cx: &mut MobCx<'_>) {
        cx.rest(REST_TICKS);
        cx.feel(Urge::None);
        release_target(cx);
    }
}
