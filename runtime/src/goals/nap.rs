use crate::ai::SCAN_TICKS;
use crate::prelude::*;

/// Dozes while nobody is near.
///
/// A hit or a target wakes it too. Without `wake_mob_exceptions`, all but its own type wake it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.nap")]
pub struct Nap {
    /// When it may doze.
    pub can_nap_filters: Filter,
    /// Longest time between naps, in seconds.
    pub cooldown_max: f32,
    /// Shortest time between naps, in seconds.
    pub cooldown_min: f32,
    /// Mobs this near sideways wake it, in blocks.
    #[json(default = 6.0)]
    pub mob_detect_dist: f32,
    /// Mobs this near above or below wake it, in blocks.
    #[json(default = 6.0)]
    pub mob_detect_height: f32,
    /// Who does not wake it.
    pub wake_mob_exceptions: Filter,
}

impl Goal for Nap {
    type State = ();
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        ticks(cx.rng.between(self.cooldown_min, self.cooldown_max)).max(SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<()> {
        self.may_doze(cx)
    }

    fn begin(&'static self, (): &mut (), cx: &mut MobCx<'_>) {
        cx.set_status(Status::SLEEPING, true);
    }

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Step {
        if self.may_doze(cx).is_some() { Step::Until(cx.now.after(SCAN_TICKS)) } else { Step::Done }
    }

    fn stop(&'static self, (): (), cx: &mut MobCx<'_>) {
        cx.set_status(Status::SLEEPING, false);
    }
}

impl Nap {
    fn may_doze(&self, cx: &MobCx<'_>) -> Option<()> {
        let reach = Vec3::new(self.mob_detect_dist, self.mob_detect_height, self.mob_detect_dist);
        let is_harmless = |other: &Entity| match self.wake_mob_exceptions {
            exceptions if exceptions.is_always() => cx.me.is_kin(other),
            exceptions => cx.passes_for(exceptions, other),
        };
        let wakes = |other: &Entity| other.is_attackable() && !is_harmless(other);
        cx.require_not(Status::HURT | Status::HAS_TARGET)?;
        cx.require_passing(self.can_nap_filters)?;
        let Some(intruder) = cx.nearest_in_box(reach, Class::LIVING, wakes) else {
            return Some(());
        };
        cx.found(None, || format!("{}, and would wake it", cx.how_far(intruder)))
    }
}
