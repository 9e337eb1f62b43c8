use crate::bosses::{Urge, is_perched, soar};
use crate::prelude::*;

/// Circles its perch, 40 blocks out and 15 to 30 up, and now and then decides to land. The more
/// end crystals stand, the rarer that is.
///
/// # Differences from Bedrock
/// The perch is the mob's home, or the middle of the End if that is near, or else the ground under
/// where it started. The dragon's goals work on any mob, and their figures are mobkiln's choices.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonholdingpattern")]
pub struct Dragonholdingpattern;

const RING_RADIUS: f32 = 40.0;
/// The ring's height over the perch, in blocks.
const RING_HEIGHT: Range = Range { min: 15.0, max: 30.0 };
/// Degrees of the ring between waypoints.
const LEG_DEGREES: f32 = 30.0;
/// How near a waypoint counts as reached, in blocks.
const WAYPOINT_RADIUS: f32 = 6.0;
/// It gives up on a waypoint after this long.
const LEG_TICKS: u32 = 200;
/// Without crystals, it lands at one waypoint in this many.
const LEGS_PER_LANDING: u32 = 12;
/// What each crystal near the ring adds to that.
const LEGS_PER_CRYSTAL: u32 = 4;

/// The waypoint that a dragon is making for.
#[derive(Debug, State)]
pub struct RingLeg {
    /// Its direction from the perch, in degrees.
    bearing: f32,
    height: f32,
    until: Tick,
}

impl RingLeg {
    fn after(bearing: f32, cx: &MobCx<'_>) -> Self {
        let turn = if cx.me.roost().is_clockwise { LEG_DEGREES } else { -LEG_DEGREES };
        let (height, until) = (RING_HEIGHT.sample(cx.rng), cx.now.after(LEG_TICKS));
        Self { bearing: wrap_degrees(bearing + turn), height, until }
    }
}

impl Goal for Dragonholdingpattern {
    type State = RingLeg;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<RingLeg> {
        cx.require(!is_perched(cx.me), "it is perched")?;
        let outward = cx.me.position() - cx.perch();
        Some(RingLeg::after(yaw_of(outward.as_vec3()), cx))
    }

    fn begin(&'static self, _: &mut RingLeg, cx: &mut MobCx<'_>) {
        cx.feel(Urge::None);
    }

    fn tick(&'static self, leg: &mut RingLeg, cx: &mut MobCx<'_>) -> Step {
        let perch = cx.perch();
        let offset = (direction_of(leg.bearing) * RING_RADIUS).with_y(leg.height);
        let waypoint = perch + offset.as_dvec3();
        soar(cx, waypoint, None, None);
        if cx.me.is_within(WAYPOINT_RADIUS, waypoint) || leg.until <= cx.now {
            *leg = RingLeg::after(leg.bearing, cx);
            let mut legs = LEGS_PER_LANDING;
            cx.scene.entities.for_each_within(perch, RING_RADIUS * 2.0, Class::ANY, |it| {
                if it.loadout.quirks.contains(Quirks::HEALS_DRAGONS) {
                    legs += LEGS_PER_CRYSTAL;
                }
            });
            if cx.rng.below(legs) == 0 {
                cx.feel(Urge::Land);
            }
        }
        Step::Continue
    }
}
