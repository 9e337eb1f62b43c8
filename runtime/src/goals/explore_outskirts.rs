use crate::ai::{Area, MAX_REACH};
use crate::prelude::*;

/// The odds per tick of setting out.
const START_CHANCE: f32 = 1.0 / 600.0;
/// How many spots it visits at the edge.
const SPOTS: u8 = 3;

/// Walks to the edge of its village and pokes about there, about twice a minute.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.explore_outskirts")]
pub struct ExploreOutskirts {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How near the edge counts as there, along each axis, in blocks.
    #[json(default = [5.0, 0.0, 5.0])]
    pub dist_from_boundary: Vec3,
    /// How far past the edge it goes, in blocks.
    #[json(default = 5.0)]
    pub explore_dist: f32,
    /// Seconds before it gives up the walk.
    #[json(default = 60.0)]
    pub max_travel_time: f32,
    /// Longest pause between spots, in seconds.
    pub max_wait_time: f32,
    /// Shortest pause between spots, in seconds.
    #[json(default = 3.0)]
    pub min_wait_time: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 2.25)]
    pub min_dist_from_target: f32,
    /// Smaller villages are not explored; in blocks.
    #[json(default = 1.0)]
    pub min_perimeter: f32,
    /// How far sideways the next spot may be, in blocks.
    #[json(default = 5)]
    pub next_xz: i32,
    /// How far up or down the next spot may be, in blocks.
    #[json(default = 3)]
    pub next_y: i32,
    /// Divides each pause.
    #[json(default = 2.0)]
    pub timer_ratio: f32,
}

impl Goal for ExploreOutskirts {
    type State = Outing;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::DWELLING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(START_CHANCE)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Outing> {
        let BlockRegion { min, max } = cx.require_own_village()?.bounds();
        let size = (max - min).as_vec3();
        let is_small = (size.x + size.z) * 2.0 < self.min_perimeter;
        cx.require(!is_small, || {
            format!("its village is below min_perimeter, {}", self.min_perimeter)
        })?;
        let beyond = self.explore_dist.clamp(0.0, MAX_REACH as f32) as i32;
        let (x, z) = (cx.rng.int_between(min.x, max.x), cx.rng.int_between(min.z, max.z));
        let &(x, z) = cx.rng.pick(&[
            (min.x - beyond, z),
            (max.x + beyond, z),
            (x, min.z - beyond),
            (x, max.z + beyond),
        ])?;
        let edge = IVec3::new(x, cx.me.block_position().y, z);
        let edge = cx.scene.snap_to_ground(cx.me, edge, max.y - min.y).map_or(edge, block_of);
        Some(Outing {
            edge,
            until: cx.now.after_seconds(self.max_travel_time),
            is_there: false,
            spots_left: SPOTS,
        })
    }

    fn begin(&'static self, outing: &mut Outing, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(outing.edge), self.speed_multiplier, self.min_dist_from_target);
    }

    fn tick(&'static self, outing: &mut Outing, cx: &mut MobCx<'_>) -> Step {
        if !outing.is_there {
            let gap = (floor_of(outing.edge) - cx.me.position()).as_vec3().abs();
            outing.is_there =
                cx.nav.has_arrived() || gap.cmple(self.dist_from_boundary.max(Vec3::ONE)).all();
            if !outing.is_there {
                return if cx.now < outing.until { cx.until_there() } else { Step::Done };
            }
        }
        if cx.nav.is_moving() {
            return cx.check_back();
        }
        if cx.nav.progress() != Progress::Idle {
            cx.nav.stop();
            let seconds =
                cx.rng.between(self.min_wait_time, self.max_wait_time.max(self.min_wait_time));
            return Step::Until(cx.now.after_seconds(seconds / self.timer_ratio.max(0.1)));
        }
        let spot = Area::new(self.next_xz, self.next_y).anywhere(cx);
        let Some((spot, left)) = spot.zip(outing.spots_left.checked_sub(1)) else {
            return Step::Done;
        };
        outing.spots_left = left;
        cx.nav.go_to(spot, self.speed_multiplier, self.min_dist_from_target);
        cx.check_back()
    }
}

/// A walk to the edge of a village.
#[derive(Debug, State)]
pub struct Outing {
    edge: IVec3,
    /// When it gives up getting there.
    until: Tick,
    is_there: bool,
    spots_left: u8,
}
