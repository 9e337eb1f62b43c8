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

impl Ticking for TargetNearbySensor {
    type State = Nearness;
    const NEEDS: Status = Status::HAS_TARGET;

    fn tick(&'static self, last: &mut Nearness, cx: &mut MobCx<'_>) -> Tick {
        let (nearness, trigger) = match cx.target {
            None => (Nearness::Unknown, None),
            Some(target) if target.is_within(self.inside_range, cx.me.position()) => {
                if self.must_see && !cx.scene.sees(cx.me, target) {
                    (Nearness::Hidden, Some(&self.on_vision_lost_inside_range))
                } else {
                    (Nearness::Inside, Some(&self.on_inside_range))
                }
            }
            Some(target) if target.is_within(self.outside_range, cx.me.position()) => (*last, None),
            Some(_) => (Nearness::Outside, Some(&self.on_outside_range)),
        };
        if let Some(trigger) = trigger.filter(|_| nearness != *last) {
            cx.trigger(trigger, cx.target);
        }
        *last = nearness;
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
