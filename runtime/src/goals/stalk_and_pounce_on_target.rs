use crate::ai::persist_for;
use crate::prelude::*;

/// Ends the pounce of a mob that does not come down.
const MAX_FLIGHT_TICKS: u32 = 60;
/// The share of the way to its mark that it makes up in each tick of a pounce.
const HOMING: f32 = 0.2;
/// It pounces on what it could see if both stood this many blocks higher, so over a fence.
const VAULT_HEIGHT: f64 = 1.25;
/// After a try, its other attacks get this long.
const BREATHER_TICKS: u32 = 60;

/// Creeps toward its target, crouches and pounces.
///
/// It comes down where the target was as it sprang, and takes no harm from that fall. A target that
/// is within `strike_dist` to begin with is left to its other attacks.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stalk_and_pounce_on_target")]
pub struct StalkAndPounceOnTarget {
    /// Seconds of crouching.
    #[json(default = 2.0)]
    pub interest_time: f32,
    /// Forward speed of the pounce, in blocks per tick.
    #[json(default = 0.8, alias = "leap_distance")]
    pub leap_dist: f32,
    /// Upward speed of the pounce, in blocks per tick.
    #[json(default = 0.9)]
    pub leap_height: f32,
    /// Gives up beyond this many blocks.
    #[json(default = 10.0)]
    pub max_stalk_dist: f32,
    /// Pounces from within this many blocks.
    #[json(default = 5.0)]
    pub pounce_max_dist: f32,
    /// Scales its speed while it creeps.
    #[json(default = 1.2)]
    pub stalk_speed: f32,
    /// Hits if it lands within this many blocks.
    #[json(default = 2.0)]
    pub strike_dist: f32,
    /// Blocks that it sticks in after a miss.
    pub stuck_blocks: Option<Filter>,
    /// Seconds that it stays stuck.
    #[json(default = 2.0)]
    pub stuck_time: f32,
    /// Going after a player protects the mob from despawning.
    pub set_persistent: bool,
}

/// How far a hunt has got.
#[derive(Debug, State)]
pub struct Prowl {
    stage: ProwlStage,
    /// When that stage began.
    since: Tick,
    /// Where it means to land.
    mark: IVec3,
}

#[derive(Clone, Copy, Debug, State)]
enum ProwlStage {
    Creeping,
    Crouching,
    Airborne,
    Stuck,
}

impl Prowl {
    fn enter(&mut self, stage: ProwlStage, cx: &MobCx<'_>) -> Step {
        (self.stage, self.since) = (stage, cx.now);
        Step::Continue
    }
}

impl Goal for StalkAndPounceOnTarget {
    type State = Prowl;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;
    const SHOWS: Activity = Activity::STALKING;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Prowl> {
        let target = self.prey(cx)?;
        cx.require_beyond(target, "strike_dist", self.strike_dist)?;
        cx.require_any(Status::ON_GROUND)?;
        persist_for(self.set_persistent, target, cx);
        Some(Prowl { stage: ProwlStage::Creeping, since: cx.now, mark: IVec3::ZERO })
    }

    fn tick(&'static self, prowl: &mut Prowl, cx: &mut MobCx<'_>) -> Step {
        match (prowl.stage, self.prey(cx)) {
            (ProwlStage::Creeping, Some(prey)) => self.creep(prowl, prey, cx),
            (ProwlStage::Crouching, Some(prey)) => self.crouch(prowl, prey, cx),
            (ProwlStage::Creeping | ProwlStage::Crouching, None) => Step::Done,
            (ProwlStage::Airborne, _) => self.fly(prowl, cx),
            (ProwlStage::Stuck, _) => {
                Step::while_(cx.now < prowl.since.after_seconds(self.stuck_time))
            }
        }
    }

    fn stop(&'static self, _: Prowl, cx: &mut MobCx<'_>) {
        cx.set_status(Status::UNPOSED | Status::STUCK, false);
        cx.rest(BREATHER_TICKS);
    }
}

impl StalkAndPounceOnTarget {
    fn prey<'a>(&self, cx: &MobCx<'a>) -> Option<&'a Entity> {
        let prey = cx.require_target()?;
        cx.require_not(Status::IN_WATER | Status::RIDING | Status::SITTING)?;
        cx.require_within(prey, "max_stalk_dist", self.max_stalk_dist).map(|()| prey)
    }

    fn creep(&self, prowl: &mut Prowl, prey: &Entity, cx: &mut MobCx<'_>) -> Step {
        cx.nav.look_at(prey.eyes());
        if cx.is_near(prey, self.pounce_max_dist) && has_clear_leap(prey, cx) {
            cx.nav.stop();
            return prowl.enter(ProwlStage::Crouching, cx);
        }
        cx.nav.follow(prey.id, self.stalk_speed, 1.0);
        Step::while_(cx.nav.is_moving())
    }

    fn crouch(&self, prowl: &mut Prowl, prey: &Entity, cx: &mut MobCx<'_>) -> Step {
        cx.nav.face(prey.eyes());
        if cx.now < prowl.since.after_seconds(self.interest_time) {
            return Step::Continue;
        }
        if !cx.me.is(Status::ON_GROUND) {
            return Step::Done;
        }
        // Prey that has ambled a little way on is still worth the try.
        if !cx.is_near(prey, self.pounce_max_dist + self.strike_dist) || !has_clear_leap(prey, cx) {
            return prowl.enter(ProwlStage::Creeping, cx);
        }
        prowl.mark = prey.block_position();
        cx.nav.impulse(self.drift(prowl, cx).with_y(self.leap_height) - cx.me.body.velocity);
        cx.hide_pose(true);
        cx.later(|live, me| live[me].extra.cushioned_until = live.now().after(MAX_FLIGHT_TICKS));
        prowl.enter(ProwlStage::Airborne, cx)
    }

    /// The level velocity that brings it down on its mark.
    fn drift(&self, prowl: &Prowl, cx: &MobCx<'_>) -> Vec3 {
        let left = (floor_of(prowl.mark) - cx.me.position()).as_vec3().with_y(0.0);
        (left * HOMING).clamp_length_max(self.leap_dist.max(0.0))
    }

    fn fly(&self, prowl: &mut Prowl, cx: &mut MobCx<'_>) -> Step {
        if !cx.me.is(Status::ON_GROUND | Status::IN_WATER | Status::IN_LAVA) {
            cx.nav.impulse(self.drift(prowl, cx) - cx.me.body.velocity.with_y(0.0));
            return Step::while_(cx.now.since(prowl.since) < MAX_FLIGHT_TICKS);
        }
        if let Some(prey) = cx.target.filter(|it| cx.is_near(it, self.strike_dist) && cx.sees(it)) {
            cx.attack(prey);
            return Step::Done;
        }
        let feet = cx.me.block_position();
        let sticks_in = |at| {
            let occasion = Occasion::at_block(at);
            self.stuck_blocks
                .is_some_and(|it| it.passes(&FilterCx { occasion: &occasion, ..cx.view(None) }))
        };
        if !sticks_in(feet) && !sticks_in(feet - IVec3::Y) {
            return Step::Done;
        }
        cx.set_status(Status::STUCK, true);
        prowl.enter(ProwlStage::Stuck, cx)
    }
}

fn has_clear_leap(prey: &Entity, cx: &MobCx<'_>) -> bool {
    let (lift, terrain) = (DVec3::Y * VAULT_HEIGHT, &cx.scene.terrain);
    let arc = [cx.me.eyes(), cx.me.eyes() + lift, prey.eyes() + lift, prey.eyes()];
    cx.sees(prey) || arc.windows(2).all(|leg| terrain.line_of_sight(leg[0], leg[1]))
}
