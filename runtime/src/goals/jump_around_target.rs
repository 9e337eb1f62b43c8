use crate::ai::{JumpArc, MAX_REACH, REACTION_TICKS, spot_behind};
use crate::prelude::*;

/// Crouches, and leaps to a spot behind its target. It counts as navigating until it lands.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.jump_around_target")]
pub struct JumpAroundTarget {
    /// Rejects jumps whose arc is blocked.
    pub check_collision: bool,
    /// Scales the room that `check_collision` wants. Its real box stays as it is.
    #[json(default = 0.7)]
    pub entity_bounding_box_scale: f32,
    /// Launch angles to try, in degrees.
    #[json(default = [40.0, 55.0, 60.0, 75.0, 80.0])]
    pub jump_angles: &'static [f32],
    /// Seconds between jumps.
    #[json(default = 0.5)]
    pub jump_cooldown_duration: f32,
    /// Seconds between jumps when recently hurt.
    #[json(default = 0.1)]
    pub jump_cooldown_when_hurt_duration: f32,
    /// How far from the target it lands, in blocks.
    #[json(default = [4.0, 8.0])]
    pub landing_distance_from_target: Range,
    /// Width of the arc behind the target where it lands.
    #[json(default = 90.0)]
    pub landing_position_spread_degrees: f32,
    /// Seconds for which a hurt counts as recent.
    #[json(default = 2.0)]
    pub last_hurt_duration: f32,
    /// Jumps even when a wall lower than this hides the target, in blocks.
    #[json(default = 4)]
    pub line_of_sight_obstruction_height_ignore: i32,
    /// Fastest launch, in blocks per tick.
    #[json(default = 1.4)]
    pub max_jump_velocity: f32,
    /// Seconds of crouching first.
    #[json(default = 0.5)]
    pub prepare_jump_duration: f32,
    /// Headroom needed, in blocks.
    #[json(default = 4)]
    pub required_vertical_space: i32,
    /// How far up or down it looks for footing, in blocks.
    #[json(default = 10)]
    pub snap_to_surface_block_range: i32,
    /// Distances from the target at which it jumps, in blocks.
    #[json(default = [4.0, 20.0])]
    pub valid_distance_to_target: Range,
    /// Must pass for the goal to run.
    pub filters: Filter,
}

/// A crouch, and the jump after it.
#[derive(Debug, State)]
pub struct Vault {
    arc: JumpArc,
    leaves_at: Tick,
}

impl JumpAroundTarget {
    fn check_way(&self, target: &Entity, cx: &MobCx<'_>) -> Option<()> {
        let (me, terrain) = (cx.me, &cx.scene.terrain);
        let up = |blocks: i32| DVec3::Y * f64::from(blocks.clamp(0, MAX_REACH));
        let over = up(self.line_of_sight_obstruction_height_ignore);
        cx.require_between(target, "valid_distance_to_target", self.valid_distance_to_target)?;
        cx.require_passing_for(self.filters, target)?;
        let headroom = me.body.bounds().swept(up(self.required_vertical_space));
        cx.require(terrain.is_clear(headroom), "it has no headroom")?;
        let is_open = cx.sees(target)
            || terrain.line_of_sight(me.position() + over, target.position() + over);
        cx.require(is_open, "a high wall hides its target")
    }

    /// A jump at one of the angles, which are tried from a random one on.
    fn arc_to(&self, spot: DVec3, cx: &MobCx<'_>) -> Option<JumpArc> {
        /// Further angles are left for another time.
        const MAX_ANGLES: usize = 8;
        let size = cx.me.body.size * self.entity_bounding_box_scale.clamp(0.0, 2.0);
        let room = self.check_collision.then_some(size);
        let (later, first) =
            self.jump_angles.split_at(cx.rng.below(self.jump_angles.len() as u32) as usize);
        let mut angles = first.iter().chain(later).take(MAX_ANGLES);
        angles.find_map(|&angle| JumpArc::at_angle(spot, angle, self.max_jump_velocity, room, cx))
    }
}

impl Goal for JumpAroundTarget {
    type State = Vault;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK).union(Controls::JUMP);
    const NEEDS: Status = Status::HAS_TARGET;
    const SHOWS: Activity = Activity::VAULTING;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Vault> {
        let has_footing = cx.me.is(Status::ON_GROUND | Status::IN_WATER | Status::IN_LAVA);
        cx.require(has_footing, "it is in the air")?;
        let target = cx.require_target()?;
        self.check_way(target, cx)?;
        cx.rest(REACTION_TICKS);
        let (distance, spread) =
            (self.landing_distance_from_target, self.landing_position_spread_degrees);
        let arc = spot_behind(cx, target, distance, spread, |block| {
            self.arc_to(
                cx.scene.snap_to_ground(cx.me, block, self.snap_to_surface_block_range)?,
                cx,
            )
        })?;
        let crouch_ticks = ticks(self.prepare_jump_duration);
        Some(Vault { arc: arc.delayed(crouch_ticks), leaves_at: cx.now.after(crouch_ticks) })
    }

    fn tick(&'static self, vault: &mut Vault, cx: &mut MobCx<'_>) -> Step {
        if cx.now < vault.leaves_at { Step::Until(vault.leaves_at) } else { vault.arc.fly(cx) }
    }

    fn stop(&'static self, _: Vault, cx: &mut MobCx<'_>) {
        let is_sore = cx.now.since(cx.me.combat.hurt_at) <= ticks(self.last_hurt_duration);
        let seconds = if is_sore {
            self.jump_cooldown_when_hurt_duration
        } else {
            self.jump_cooldown_duration
        };
        cx.rest(ticks(seconds));
    }
}
