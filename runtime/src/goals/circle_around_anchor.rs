use crate::prelude::*;

/// Flies in rings around the point where it started, or above its target. The ring moves when the
/// ground, a wall or a ceiling is in the way.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.circle_around_anchor")]
pub struct CircleAroundAnchor {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Degrees of the ring between waypoints.
    #[json(default = 15.0)]
    pub angle_change: f32,
    /// Height of the ring's centre over a target, in blocks.
    pub height_above_target_range: Range,
    /// Chance per tick of picking a new height.
    #[json(default = 0.002857, alias = "height_change_chance")]
    pub height_adjustment_chance: f32,
    /// Its height relative to the centre, in blocks.
    pub height_offset_range: Range,
    /// Chance per tick of widening the ring.
    #[json(default = 0.004, alias = "radius_change_chance")]
    pub radius_adjustment_chance: f32,
    /// Blocks added to the radius each time. Past the largest, it starts small again and reverses.
    #[json(default = 1.0)]
    pub radius_change: f32,
    /// Smallest and largest radius, in blocks.
    #[json(default = [5.0, 15.0])]
    pub radius_range: Range,
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
}

/// No radius or height counts for more blocks than this.
const MAX_EXTENT: f32 = 256.0;

fn bounded(blocks: f32) -> f32 {
    if blocks.is_nan() { 0.0 } else { blocks.clamp(-MAX_EXTENT, MAX_EXTENT) }
}

/// The ring that a mob is flying.
#[derive(Debug, State)]
pub struct Orbit {
    anchor: DVec3,
    /// Whom the anchor hangs over.
    over: Option<EntityId>,
    radius: f32,
    height: f32,
    /// The waypoint's direction from the anchor, in degrees.
    bearing: f32,
    is_clockwise: bool,
}

impl Orbit {
    fn waypoint(&self) -> DVec3 {
        self.anchor + (direction_of(self.bearing) * self.radius).with_y(self.height).as_dvec3()
    }
}

impl CircleAroundAnchor {
    /// Moves the waypoint on, and the anchor after the target.
    fn advance(&self, orbit: &mut Orbit, cx: &MobCx<'_>) {
        if let Some(target) = cx.target {
            let mut height = orbit.anchor.y;
            if orbit.over != Some(target.id) {
                let above = bounded(self.height_above_target_range.sample(cx.rng));
                height = target.position().y + f64::from(above);
            }
            orbit.anchor = target.position().with_y(height);
        }
        orbit.over = cx.target.map(|it| it.id);
        let turn = self.angle_change.clamp(-180.0, 180.0);
        orbit.bearing = wrap_degrees(orbit.bearing + if orbit.is_clockwise { turn } else { -turn });
    }

    fn vary(&self, orbit: &mut Orbit, rng: &Rng) {
        if rng.chance(self.height_adjustment_chance) {
            orbit.height = bounded(self.height_offset_range.sample(rng));
        }
        if rng.chance(self.radius_adjustment_chance) {
            orbit.radius = bounded(orbit.radius + self.radius_change);
            if !self.radius_range.contains(orbit.radius) {
                (orbit.radius, orbit.is_clockwise) =
                    (bounded(self.radius_range.min), !orbit.is_clockwise);
            }
        }
    }
}

impl Goal for CircleAroundAnchor {
    type State = Box<Orbit>;
    const CONTROLS: Controls = Controls::MOVE;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Box<Orbit>> {
        let mut orbit = Orbit {
            anchor: cx.me.position(),
            over: None,
            radius: bounded(self.radius_range.sample(cx.rng)),
            height: bounded(self.height_offset_range.sample(cx.rng)),
            bearing: cx.me.body.yaw,
            is_clockwise: cx.rng.chance(0.5),
        };
        self.advance(&mut orbit, cx);
        Some(Box::new(orbit))
    }

    fn tick(&'static self, orbit: &mut Box<Orbit>, cx: &mut MobCx<'_>) -> Step {
        let (me, waypoint) = (cx.me, orbit.waypoint());
        self.vary(orbit, cx.rng);
        if me.is(Status::ON_GROUND | Status::IN_WATER) && waypoint.y < me.position().y + 1.0 {
            orbit.anchor.y += me.position().y + 2.0 - waypoint.y;
        } else if cx.nav.has_failed() {
            // A wall or a ceiling is in the way.
            orbit.anchor = me.position() - DVec3::Y * f64::from(orbit.height);
            orbit.is_clockwise ^= true;
            orbit.bearing = wrap_degrees(me.body.yaw + cx.rng.between(90.0, 270.0));
        } else if cx.nav.has_arrived()
            || me.is_within(self.goal_radius.max(me.body.velocity.length()), waypoint)
            || orbit.over != cx.target.map(|it| it.id)
        {
            self.advance(orbit, cx);
        }
        cx.nav.move_toward(orbit.waypoint(), self.speed_multiplier);
        Step::Continue
    }
}
