//! Picks places to go.

use super::keeps_near_home;
use crate::prelude::*;

/// How many random spots a mob tries before it gives up for now.
const MAX_TRIES: u32 = 10;
/// No spot is picked farther than this along any axis, which keeps it among the blocks at hand.
pub(crate) const MAX_REACH: i32 = 48;
/// How near a picked spot counts as being there, in blocks.
pub(crate) const ARRIVAL_RADIUS: f32 = 0.5;

/// How far from a mob a spot may lie, in blocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    sideways: i32,
    vertical: i32,
}

impl Area {
    /// One leg of a long way.
    pub(crate) const LEG: Self = Self { sideways: 16, vertical: 7 };
    pub(crate) fn new(sideways: i32, vertical: i32) -> Self {
        Self { sideways: sideways.clamp(1, MAX_REACH), vertical: vertical.clamp(0, MAX_REACH) }
    }

    /// Any spot where the mob can be, within the bounds of its home.
    pub(crate) fn anywhere(self, cx: &MobCx<'_>) -> Option<DVec3> {
        self.pick(cx, |offset| offset, |spot| keeps_near_home(cx.me, spot))
    }

    /// Any spot where the mob can be that `accept` takes.
    pub(crate) fn such_that(self, cx: &MobCx<'_>, accept: impl Fn(DVec3) -> bool) -> Option<DVec3> {
        self.pick(cx, |offset| offset, accept)
    }

    /// What `settle` makes of a block at any height of the area, for swimmers and fliers. Each try
    /// looks nearer, so that a mob in a pond or a room finds one too.
    pub(crate) fn in_volume(
        self,
        cx: &MobCx<'_>,
        settle: impl Fn(IVec3) -> Option<DVec3>,
    ) -> Option<DVec3> {
        let here = cx.me.block_position();
        let mut reach = IVec3::new(self.sideways, self.vertical, self.sideways);
        let spot = (0..MAX_TRIES).find_map(|_| {
            let block = here + reach.map(|reach| cx.rng.int_between(-reach, reach));
            reach -= (reach + 1) / 4;
            settle(block).filter(|_| block != here)
        });
        cx.found(spot, || self.lack(cx))
    }

    /// A spot in the outer half of the area, on the side away from `point`.
    pub(crate) fn away_from(self, cx: &MobCx<'_>, point: DVec3) -> Option<DVec3> {
        let gap = cx.me.distance_squared(point);
        self.along(cx, cx.me.position() - point, |spot| spot.distance_squared(point) as f32 > gap)
    }

    /// A spot that is nearer to `point` than the mob is.
    pub(crate) fn toward(self, cx: &MobCx<'_>, point: DVec3) -> Option<DVec3> {
        let gap = cx.me.distance_squared(point);
        let area = Self::new(self.sideways.min(gap.sqrt() as i32), self.vertical);
        area.along(cx, point - cx.me.position(), |spot| (spot.distance_squared(point) as f32) < gap)
    }

    fn along(
        self,
        cx: &MobCx<'_>,
        heading: DVec3,
        accept: impl Fn(DVec3) -> bool,
    ) -> Option<DVec3> {
        let heading = Vec2::new(heading.x as f32, heading.z as f32).normalize_or_zero();
        // A cornered mob takes any spot on the right side, however near.
        self.pick(
            cx,
            |offset| (offset * 0.7 + heading).normalize_or_zero() * (0.5 + offset.x.abs() / 2.0),
            &accept,
        )
        .or_else(|| self.pick(cx, |offset| offset, &accept))
    }

    /// `shape` turns a point of the square from -1 to 1 into a share of the area.
    fn pick(
        self,
        cx: &MobCx<'_>,
        shape: impl Fn(Vec2) -> Vec2,
        accept: impl Fn(DVec3) -> bool,
    ) -> Option<DVec3> {
        let here = cx.me.block_position();
        // A walker that sees no shore wades on, or it would stay in the water for good.
        let is_wading = cx.me.is(Status::IN_WATER) && !cx.me.loadout.motion.cruises(cx.me.status);
        let mut wet_spot = None;
        let spot = (0..MAX_TRIES).find_map(|_| {
            let drawn = Vec2::new(cx.rng.between(-1.0, 1.0), cx.rng.between(-1.0, 1.0));
            let offset = (shape(drawn) * self.sideways as f32).round().as_ivec2();
            let block = here + IVec3::new(offset.x, 0, offset.y);
            if is_wading && wet_spot.is_none() {
                let feet = floor_of(block);
                wet_spot = Some(feet).filter(|&it| cx.is_water(it) && accept(it));
            }
            cx.scene.snap_to_ground(cx.me, block, self.vertical).filter(|&spot| accept(spot))
        });
        cx.found(spot.or(wet_spot), || self.lack(cx))
    }

    /// Says why no spot was found.
    fn lack(self, cx: &MobCx<'_>) -> String {
        let Self { sideways, vertical } = self;
        if cx.me.loadout.motion.abilities.is_none() {
            return "it finds no spot without a minecraft:navigation.* component".to_owned();
        }
        format!("no spot suits it within {sideways} blocks sideways and {vertical} up or down")
    }
}

/// What keeps a mob where it is.
pub(crate) const BOUND: Status = Status::SITTING.union(Status::RIDING).union(Status::LEASHED);

/// Whether a mob may walk off or be moved: it does not sit, ride or wear a lead.
#[inline]
pub(crate) fn is_free(me: &Entity) -> bool {
    !me.is(BOUND)
}

/// Teleports a mob to a spot about `distance` blocks from another entity, if there is one.
pub(crate) fn teleport_beside(other: &Entity, distance: f32, cx: &mut MobCx<'_>) -> bool {
    let spot = (0..MAX_TRIES).find_map(|_| {
        let side = Vec3::new(cx.rng.between(-1.0, 1.0), 0.0, cx.rng.between(-1.0, 1.0));
        let offset = side.normalize_or_zero() * distance.clamp(0.0, MAX_REACH as f32);
        let block = block_of(other.position() + offset.as_dvec3());
        cx.scene.snap_to_ground(cx.me, block, 2)
    });
    if let Some(spot) = spot {
        cx.later(move |live, me| live.teleport(me, spot));
    }
    spot.is_some()
}
