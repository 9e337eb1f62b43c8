use crate::prelude::*;

/// Ticks after the event in which it is not fired again.
const RESPITE_TICKS: u32 = 100;

/// Stands still and stares at its target until that comes close.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.hold_ground")]
pub struct HoldGround {
    /// Shares its target, and the event, with others of its type.
    pub broadcast: bool,
    /// How far it shares them, in blocks.
    pub broadcast_range: f32,
    /// Holds until the target is this near, in blocks.
    #[json(default = 10.0)]
    pub min_radius: f32,
    /// Fired when the target comes that near.
    pub within_radius_event: Trigger,
}

impl Goal for HoldGround {
    type State = ();
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<()> {
        let target = cx.require_target()?;
        let foe = target.id;
        cx.later(move |live, me| {
            for comrade in self.comrades(live, me) {
                live.set_target(comrade, live[comrade].target.or(Some(foe)));
            }
        });
        let is_provoked = self.is_provoked_by(target, cx);
        cx.require(!is_provoked, || format!("its target is within min_radius, {}", self.min_radius))
    }

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Step {
        let Some(target) = cx.target else { return Step::Done };
        cx.nav.face(target.eyes());
        Step::while_(!self.is_provoked_by(target, cx))
    }
}

impl HoldGround {
    /// Fires the event if the target has come too near, and says whether it has.
    fn is_provoked_by(&'static self, target: &Entity, cx: &mut MobCx<'_>) -> bool {
        let (foe, is_near) = (target.id, cx.is_near(target, self.min_radius));
        if is_near {
            cx.rest(RESPITE_TICKS);
            cx.later(move |live, me| {
                for mob in [me].into_iter().chain(self.comrades(live, me)) {
                    live.trigger(mob, &self.within_radius_event, &Occasion::with(foe));
                }
            });
        }
        is_near
    }

    /// The others of its type that hear its broadcast.
    fn comrades(&self, live: &Live<'_>, me: EntityId) -> Vec<EntityId> {
        let (caller, mut comrades) = (&live[me], Vec::new());
        if self.broadcast {
            let is_kin = |it: &Entity| it.id != me && it.is_kin(caller);
            let (center, range) = (caller.position(), self.broadcast_range);
            comrades.extend(live.entities.ids_within(center, range, Class::LIVING, is_kin));
        }
        comrades
    }
}
