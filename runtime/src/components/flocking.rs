use crate::ai::SCAN_TICKS;
use crate::prelude::*;

/// A mob heeds at most this many others of its flock.
const MAX_FLOCK: u32 = 128;

/// How many blocks ahead a follower aims.
const LOOK_AHEAD: f32 = 4.0;
/// Scales the speed of one that has fallen behind.
const CATCH_UP: f32 = 1.3;
/// How strongly a member keeps between its heights.
const HEIGHT_WEIGHT: f32 = 0.25;
/// A member is turned back this many blocks under the surface, since it steers only now and then.
const SURFACE_MARGIN: f64 = 1.0;
/// No member looks for blocks farther away than this.
const MAX_PROBE: f32 = 32.0;

/// Makes mobs of one type move as a shoal. Distances are in blocks.
///
/// It steers `random_swim` and `swim_wander`. The oldest mob in range leads.
#[derive(Debug, Json)]
#[json(component = "minecraft:flocking")]
pub struct Flocking {
    /// The shoal keeps to water.
    pub in_water: bool,
    /// Only mobs of the same variant join.
    pub match_variants: bool,
    /// How near a mob must be to join.
    pub influence_radius: f32,
    /// The smallest cap on a shoal's size.
    pub low_flock_limit: i32,
    /// The largest such cap.
    pub high_flock_limit: i32,
    /// Odds that a mob never joins, from 0 to 1.
    pub loner_chance: f32,
    /// Members steer for the middle of the shoal.
    pub use_center_of_mass: bool,
    /// How strongly a member's own goal steers it.
    pub goal_weight: f32,
    /// How strongly members draw together.
    #[json(default = 1.0)]
    pub cohesion_weight: f32,
    /// They start to when farther apart than this.
    #[json(default = 1.0)]
    pub cohesion_threshold: f32,
    /// They stop when nearer than this.
    #[json(name = "innner_cohesion_threshold", alias = "inner_cohesion_threshold")]
    pub inner_cohesion_threshold: f32,
    /// How strongly members keep apart.
    #[json(default = 1.0)]
    pub separation_weight: f32,
    /// They start to when nearer than this.
    #[json(default = 2.0)]
    pub separation_threshold: f32,
    /// How strongly they shun blocks.
    pub block_weight: f32,
    /// They start to when nearer than this.
    pub block_distance: f32,
    /// How strongly one that breaks the surface is turned back.
    pub breach_influence: f32,
    /// The lowest that they go above the floor.
    pub min_height: f32,
    /// The highest that they go.
    pub max_height: f32,
}

impl Flocking {
    /// Steers a roaming mob along with its shoal. None if it leads, is alone, or does not flock.
    pub(crate) fn keep_with_shoal(speed_multiplier: f32, cx: &mut MobCx<'_>) -> Option<Step> {
        let (heading, is_behind) = cx.me.get::<Self>()?.heading(cx)?;
        let point = cx.me.position() + (heading * LOOK_AHEAD).as_dvec3();
        cx.nav.move_toward(point, speed_multiplier * if is_behind { CATCH_UP } else { 1.0 });
        Some(Step::Until(cx.now.after(SCAN_TICKS)))
    }

    /// Which way a follower swims, and whether it has fallen behind.
    fn heading(&self, cx: &MobCx<'_>) -> Option<(Vec3, bool)> {
        let me = cx.me;
        // Its temperament is fixed by its id, so it needs no state.
        let nature = |it: &Entity| Rng::new(it.id.0.get());
        let joins = |it: &Entity| {
            !nature(it).chance(self.loner_chance) && (!self.in_water || it.is(Status::IN_WATER))
        };
        if !joins(me) {
            return None;
        }
        let (mut leader, mut middle, mut apart) = (me, Vec3::ZERO, Vec3::ZERO);
        let limit = nature(me).int_between(self.low_flock_limit, self.high_flock_limit);
        let most = if limit > 0 { (limit as u32).min(MAX_FLOCK) } else { MAX_FLOCK };
        let around = (me.position(), self.influence_radius);
        let count = cx.scene.entities.count_within(around, Class::LIVING, most, |it| {
            let looks_alike = !self.match_variants
                || (it.variant, it.mark_variant) == (me.variant, me.mark_variant);
            let is_mate = it.id != me.id && cx.me.is_kin(it) && looks_alike && joins(it);
            if is_mate {
                // Whole sixteenths add up the same in any order.
                let offset = ((it.position() - me.position()).as_vec3() * 16.0).round();
                middle += offset;
                if cx.is_near(it, self.separation_threshold) {
                    apart -= offset;
                }
                if it.id < leader.id {
                    leader = it;
                }
            }
            is_mate
        }) as i32;
        if leader.id == me.id || limit > 0 && count >= limit {
            return None;
        }
        let to_center = if self.use_center_of_mass {
            middle / (16 * count) as f32
        } else {
            (leader.position() - me.position()).as_vec3()
        };
        let gap = to_center.length();
        let is_behind = gap > self.cohesion_threshold;
        let pull = if is_behind {
            1.0
        } else if gap > self.inner_cohesion_threshold {
            0.5
        } else {
            0.0
        };
        let heading = leader.body.velocity.normalize_or_zero() * self.goal_weight
            + to_center.normalize_or_zero() * pull * self.cohesion_weight
            + apart.normalize_or_zero() * self.separation_weight;
        Some((
            (heading + self.correction(heading.normalize_or_zero(), cx)).try_normalize()?,
            is_behind,
        ))
    }

    /// What keeps a mob off blocks, under the surface and at its height.
    fn correction(&self, heading: Vec3, cx: &MobCx<'_>) -> Vec3 {
        let (terrain, here) = (&cx.scene.terrain, cx.me.center());
        let probe = |direction: Vec3, distance: f32| {
            terrain.cast(here, here + (direction * distance.clamp(0.0, MAX_PROBE)).as_dvec3())
        };
        let off_blocks =
            probe(heading, self.block_distance).map_or(Vec3::ZERO, |hit| hit.normal.as_vec3());
        let rise = match probe(Vec3::NEG_Y, self.max_height) {
            _ if self.in_water && !cx.is_water(cx.me.eyes() + DVec3::Y * SURFACE_MARGIN) => {
                -self.breach_influence
            }
            Some(floor) if here.y - floor.point.y < self.min_height.into() => HEIGHT_WEIGHT,
            None if self.max_height > 0.0 => -HEIGHT_WEIGHT,
            _ => 0.0,
        };
        off_blocks * self.block_weight + Vec3::Y * rise
    }
}
