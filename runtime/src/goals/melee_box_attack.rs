use crate::ai::{Bout, Melee};
use crate::prelude::*;

/// Chases its target and strikes when their boxes nearly touch.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.melee_box_attack")]
pub struct MeleeBoxAttack {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// How far beyond its own box it hits, in blocks.
    #[json(default = 0.8)]
    pub horizontal_reach: f32,
    /// Keeps after the target when a path runs out.
    pub track_target: bool,
}

impl Goal for MeleeBoxAttack {
    type State = Bout;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Bout> {
        self.melee.start(cx)
    }

    fn tick(&'static self, bout: &mut Bout, cx: &mut MobCx<'_>) -> Step {
        let reach = DVec3::new(1.0, 0.0, 1.0) * f64::from(self.horizontal_reach);
        let scene = cx.scene;
        self.melee.fight(bout, self.track_target, cx, |me, target| {
            let mut bounds = me.body.bounds();
            // A rider strikes down past its mount.
            if me.is(Status::RIDING)
                && let Some(mount) = scene.vehicle_of(me)
            {
                bounds.min.y = bounds.min.y.min(mount.position().y);
            }
            bounds.grown(reach).overlaps(&target.body.bounds())
        })
    }
}
