use crate::prelude::*;

/// Fires events as the mob's target comes near or draws away.
#[derive(Debug, Json)]
#[json(component = "minecraft:target_nearby_sensor")]
pub struct TargetNearbySensor {
    /// Near is within this many blocks.
    #[json(default = 1.0)]
    pub inside_range: f32,
    /// Away is beyond this many blocks.
    #[json(default = 5.0)]
    pub outside_range: f32,
    /// A hidden target does not count as near.
    pub must_see: bool,
    /// Fired when it comes near.
    pub on_inside_range: Trigger,
    /// Fired when it draws away.
    pub on_outside_range: Trigger,
    /// Fired when it is near but drops out of sight.
    pub on_vision_lost_inside_range: Trigger,
}

/// Where the target was when the sensor last fired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub enum Nearness {
    /// There was no target, or it was between the two ranges.
    #[default]
    Unknown,
    /// Within `inside_range`.
    Inside,
    /// Within `inside_range`, but out of sight.
    Hidden,
    /// Beyond `outside_range`.
    Outside,
}

impl TargetNearbySensor {
    /// Where the target is, and the trigger for that; none between the two ranges.
    pub(crate) fn sense(&self, target: &Entity, cx: &MobCx<'_>) -> Option<(Nearness, &Trigger)> {
        if !cx.is_near(target, self.inside_range) {
            let is_outside = !cx.is_near(target, self.outside_range);
            is_outside.then_some((Nearness::Outside, &self.on_outside_range))
        } else if self.must_see && !cx.scene.sees(cx.me, target) {
            Some((Nearness::Hidden, &self.on_vision_lost_inside_range))
        } else {
            Some((Nearness::Inside, &self.on_inside_range))
        }
    }
}

impl Ticking for TargetNearbySensor {
    type State = Nearness;
    const NEEDS: Status = Status::HAS_TARGET;

    fn tick(&'static self, last: &mut Nearness, cx: &mut MobCx<'_>) -> Tick {
        match cx.target.map(|target| self.sense(target, cx)) {
            None => *last = Nearness::Unknown,
            Some(Some((nearness, trigger))) if nearness != *last => {
                cx.trigger(trigger, cx.target);
                *last = nearness;
            }
            Some(_) => {}
        }
        cx.next_tick()
    }
}

impl Component for TargetNearbySensor {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::TargetAcquired(_) = notice
            && let Some(last) = live.state_mut::<Self>(me)
        {
            *last = Nearness::Unknown;
        }
    }
}
