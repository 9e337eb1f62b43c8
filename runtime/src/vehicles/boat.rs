//! Rowing.
//!
//! The top speed in water comes to 8 blocks a second.

use crate::components::OutOfControl;
use crate::prelude::*;

/// What a stroke forward adds to a boat's speed, in blocks per tick.
const STROKE: f32 = 0.04;
const BACKSTROKE: f32 = 0.005;
/// In degrees per tick.
const TURN_RATE: f32 = 5.0;

/// One tick of a rider at the oars, if its vehicle is a boat that obeys it.
pub(crate) fn row(cx: &mut MobCx<'_>) {
    let (forward, left) = cx.me.keys();
    let obeys = |it: &&Entity| {
        it.loadout.quirks.contains(Quirks::BOAT)
            && it.driver() == Some(cx.me.id)
            && !it.has::<OutOfControl>()
    };
    let Some(boat) =
        cx.scene.vehicle_of(cx.me).filter(|_| (forward, left) != (0.0, 0.0)).filter(obeys)
    else {
        return;
    };
    let (boat, yaw) = (boat.id, boat.body.yaw - left * TURN_RATE);
    let stroke = direction_of(yaw) * forward * if forward > 0.0 { STROKE } else { BACKSTROKE };
    cx.later(move |live, _| {
        live[boat].body.face(yaw);
        live.push(boat, stroke);
        live.seat_riders(boat);
    });
}
