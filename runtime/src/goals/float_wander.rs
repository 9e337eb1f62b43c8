use crate::ai::{Area, REACTION_TICKS, keeps_near_home, nearest_block};
use crate::prelude::*;

/// The odds that `random_reselect` picks a new point, each time the mob takes stock.
const RESELECT_CHANCE: f32 = 0.05;
/// The odds that a bat under a ceiling settles, and that a settled one leaves, at each look.
const ROOST_CHANCES: (f32, f32) = (0.25, 0.005);
/// A player within this many blocks wakes a bat.
const STARTLE_DISTANCE: f32 = 4.0;
/// It takes hold of a ceiling that is this many blocks overhead.
const ROOST_REACH: f32 = 0.3;

/// Drifts through the air from point to point.
///
/// An entity whose `runtime_identifier` is the bat's also hangs from ceilings, until a player comes near.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.float_wander")]
pub struct FloatWander {
    /// Wants extra room around a destination.
    pub additional_collision_buffer: bool,
    /// May pass through liquids.
    pub allow_navigating_through_liquids: bool,
    /// Seconds before it picks another point.
    pub float_duration: Range,
    /// Keeps other movement goals from running alongside.
    #[json(default = true)]
    pub float_wander_has_move_control: bool,
    /// Picks only points with a clear line to them.
    pub must_reach: bool,
    /// Prefers points near blocks.
    pub navigate_around_surface: bool,
    /// Sometimes changes its mind on the way.
    pub random_reselect: bool,
    /// How far sideways such a block may be, in blocks.
    #[json(default = 8)]
    pub surface_xz_dist: i32,
    /// How far up or down such a block may be, in blocks.
    #[json(default = 8)]
    pub surface_y_dist: i32,
    /// Stays within the bounds that `minecraft:home` sets.
    #[json(default = true)]
    pub use_home_position_restriction: bool,
    /// How far sideways a destination may lie, in blocks.
    #[json(default = 10, min = 1)]
    pub xz_dist: i32,
    /// How far up or down a destination may lie, in blocks.
    #[json(default = 7)]
    pub y_dist: i32,
    /// Blocks added to the destination's height.
    pub y_offset: f32,
}

impl Goal for FloatWander {
    type State = Tick;
    const CONTROLS: Controls = Controls::MOVE;

    fn controls(&self) -> Controls {
        if self.float_wander_has_move_control { Controls::MOVE } else { Controls::empty() }
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        Some(cx.now)
    }

    fn tick(&'static self, changes_at: &mut Tick, cx: &mut MobCx<'_>) -> Step {
        if cx.me.loadout.quirks.contains(Quirks::ROOSTS) && roosts(cx) {
            return cx.check_back();
        }
        let is_fickle = self.random_reselect && cx.rng.chance(RESELECT_CHANCE);
        if *changes_at <= cx.now || is_fickle || !cx.nav.is_moving() {
            let Some(point) = Area::new(self.xz_dist, self.y_dist)
                .in_volume(cx, |block| self.point_near(block, cx))
            else {
                return Step::Until(cx.now.after(TICKS_PER_SECOND));
            };
            cx.nav.move_toward(point, 1.0);
            *changes_at = match self.float_duration.sample_ticks(cx.rng) {
                0 => Tick::NEVER,
                ticks => cx.now.after(ticks.max(REACTION_TICKS)),
            };
        }
        cx.check_back()
    }

    fn stop(&'static self, _: Tick, cx: &mut MobCx<'_>) {
        if cx.me.is(Status::ROOSTING) {
            cx.set_status(Status::ROOSTING, false);
        }
    }
}

impl FloatWander {
    fn point_near(&self, block: IVec3, cx: &MobCx<'_>) -> Option<DVec3> {
        let (terrain, me) = (&cx.scene.terrain, cx.me);
        let point = floor_of(block) + DVec3::Y * f64::from(self.y_offset.clamp(-64.0, 64.0));
        let size = me.body.size + f32::from(u8::from(self.additional_collision_buffer));
        let is_dry = || {
            terrain.cast_at(me.center(), point, BlockFlags::FLUID).is_none()
                || me.is(Status::IN_WATER | Status::IN_LAVA)
        };
        let is_good = terrain.is_clear(Bounds::standing(point, size))
            && (self.allow_navigating_through_liquids
                || !terrain.traits(block_of(point)).is(BlockFlags::FLUID)
                    && (!self.must_reach || is_dry()))
            && (!self.use_home_position_restriction || keeps_near_home(me, point))
            && (!self.must_reach || terrain.line_of_sight(me.center(), point))
            && (!self.navigate_around_surface
                || point.y < me.position().y
                || self.is_near_surface(cx));
        is_good.then_some(point)
    }

    /// A mob that has lost sight of all blocks only goes down.
    fn is_near_surface(&self, cx: &MobCx<'_>) -> bool {
        let here = cx.me.block_position();
        let is_over_ground =
            (here.y - cx.scene.terrain.surface_y(here)).abs() <= self.surface_y_dist;
        is_over_ground
            || nearest_block(
                cx,
                self.surface_xz_dist,
                self.surface_y_dist,
                |it| !it.is_air(),
                |_| true,
            )
            .is_some()
    }
}

/// Settles under a ceiling or leaves it, and says whether the mob hangs there now.
fn roosts(cx: &mut MobCx<'_>) -> bool {
    let above = block_of(cx.me.above(cx.me.body.size.y + ROOST_REACH));
    let was_roosting = cx.me.is(Status::ROOSTING);
    let is_roosting = cx.scene.terrain.traits(above).is(BlockFlags::OPAQUE)
        && cx.rng.chance(if was_roosting { 1.0 - ROOST_CHANCES.1 } else { ROOST_CHANCES.0 })
        && !cx.me.is(Status::HURT)
        && cx.nearest(STARTLE_DISTANCE, Class::PLAYER, |_| true).is_none();
    if is_roosting != was_roosting {
        cx.set_status(Status::ROOSTING, is_roosting);
        cx.nav.stop();
        let lift = if is_roosting { Vec3::Y * ROOST_REACH } else { Vec3::ZERO };
        cx.nav.impulse(lift - cx.me.body.velocity);
    }
    is_roosting
}
