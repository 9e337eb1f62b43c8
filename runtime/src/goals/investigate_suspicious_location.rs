use crate::prelude::*;

/// Walks to where it last suspected someone. Needs `minecraft:suspect_tracking`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.investigate_suspicious_location")]
pub struct InvestigateSuspiciousLocation {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
}

impl Goal for InvestigateSuspiciousLocation {
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        let place = cx.found(cx.me.extra.wariness.suspect_place, "it suspects no place")?;
        cx.require(cx.me.target.is_none(), "it has a target")?;
        Some(place)
    }

    fn begin(&'static self, place: &mut IVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(*place), self.speed_multiplier, self.goal_radius);
    }

    fn tick(&'static self, place: &mut IVec3, cx: &mut MobCx<'_>) -> Step {
        if cx.me.extra.wariness.suspect_place == Some(*place) {
            cx.until_there()
        } else {
            Step::Done
        }
    }

    fn stop(&'static self, place: IVec3, cx: &mut MobCx<'_>) {
        cx.later(move |live, me| live[me].extra.wariness.suspect_place.take_if(|it| *it == place));
    }
}
