//! What the dragon's goals share: a perch, what to do next, and a way of flying.

use crate::ai::may_target;
use crate::components::{FlyingSpeed, OnStartLanding, OnStartTakeoff};
use crate::goals::Dragonlanding;
use crate::prelude::*;

/// The speed of a mob without `minecraft:flying_speed`, and of a goal that has no say.
const USUAL_SPEED: f32 = 0.6;
/// Degrees per tick for each unit of a goal's `turn_speed`.
const TURN_DEGREES: f32 = 10.0;
/// The share of its speed that it keeps in the sharpest turn.
const TURNING_PACE: f32 = 0.3;
/// It covers at most this share of the way in a tick, so that it spirals in and never overshoots.
const APPROACH: f32 = 0.25;
/// In the End, a dragon within this many blocks of the middle perches there.
const ARENA_RADIUS: f64 = 192.0;
/// How far below itself it looks for a perch, in blocks.
const MAX_DROP: i32 = 128;

/// What one of a dragon's goals leaves for the others.
#[derive(Clone, Debug, Default, State)]
pub(crate) struct Roost {
    /// The block that it stands in when it has landed.
    perch: Option<IVec3>,
    pub urge: Urge,
    pub is_clockwise: bool,
    /// Breaths since it landed.
    pub breaths: i32,
    pub health_on_landing: f32,
    /// The end crystal that heals it.
    pub(super) crystal: Option<EntityId>,
}

/// What a dragon has decided to do next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub(crate) enum Urge {
    #[default]
    None,
    Land,
    TakeOff,
    Charge,
}

impl Entity {
    pub(crate) fn roost(&self) -> &Roost {
        static NONE: std::sync::LazyLock<Roost> = std::sync::LazyLock::new(Roost::default);
        self.extra.roost.as_deref().unwrap_or_else(|| &NONE)
    }

    pub(crate) fn roost_mut(&mut self) -> &mut Roost {
        self.extra.roost.get_or_insert_default()
    }
}

pub(crate) fn is_perched(me: &Entity) -> bool {
    me.is(Status::LOUNGING)
}

/// Whether it is perched, or is a mob that never perches and stands on the ground.
pub(crate) fn is_settled(me: &Entity) -> bool {
    is_perched(me) || me.is(Status::ON_GROUND) && !me.has::<Dragonlanding>()
}

impl MobCx<'_> {
    /// Where the mob lands: its home, the middle of the End, or the ground under where it first asks.
    pub(crate) fn perch(&mut self) -> DVec3 {
        if let Some(perch) = self.me.extra.home.or(self.me.roost().perch) {
            return floor_of(perch);
        }
        let is_in_arena = self.scene.env.dimension == Dimension::TheEnd
            && self.me.position().with_y(0.0).length() < ARENA_RADIUS;
        let top = self.me.block_position() * if is_in_arena { IVec3::Y } else { IVec3::ONE };
        self.later(move |live, me| {
            let mut column = (0..MAX_DROP).map(|drop| top - IVec3::Y * drop);
            let ground = column.find(|&at| {
                let floor = live.block(at - IVec3::Y);
                live.terrain.blocks().traits(floor).collides()
            });
            live[me].roost_mut().perch = Some(ground.unwrap_or(top));
        });
        floor_of(top)
    }

    /// Decides what the mob does next, and fires the event that goes with it.
    pub(crate) fn feel(&mut self, urge: Urge) {
        self.later(move |live, me| live[me].roost_mut().urge = urge);
        let trigger = match urge {
            Urge::None => None,
            Urge::Land => self.me.get::<OnStartLanding>().map(|it| &it.trigger),
            Urge::TakeOff | Urge::Charge => self.me.get::<OnStartTakeoff>().map(|it| &it.trigger),
        };
        if let Some(trigger) = trigger {
            self.trigger(trigger, None);
        }
    }
}

/// The mob's target if that is within `radius`, or else the nearest player there whom it may attack.
pub(crate) fn quarry<'a>(cx: &MobCx<'a>, radius: f32) -> Option<&'a Entity> {
    let target = cx.target.filter(|it| cx.is_near(it, radius));
    target.or_else(|| cx.nearest(radius, Class::PLAYER, |it| may_target(cx, it)))
}

/// Drops the target, unless a goal that picks targets holds it.
pub(crate) fn release_target(cx: &mut MobCx<'_>) {
    cx.later(|live, me| {
        if !live.mind_mut(me).schedule.holds(Controls::TARGET) {
            live.set_target(me, None);
        }
    });
}

/// One tick of flying toward a point, in a curve and whatever lies between.
pub(crate) fn soar(cx: &mut MobCx<'_>, point: DVec3, speed: Option<f32>, turn_speed: Option<f32>) {
    const USUAL_TURN_SPEED: f32 = 0.7;
    let (me, offset) = (cx.me, (point - cx.me.position()).as_vec3());
    let (direction, distance) = offset.normalize_and_length();
    let own_speed = me.get::<FlyingSpeed>().map_or(USUAL_SPEED, |it| it.value);
    let pace = (own_speed * speed.unwrap_or(USUAL_SPEED)).max(0.0).sqrt().min(distance * APPROACH);
    let limit = turn_speed.unwrap_or(USUAL_TURN_SPEED).abs() * TURN_DEGREES;
    let error = wrap_degrees(yaw_of(offset) - me.body.yaw);
    let ahead = direction_of(me.body.yaw + error.max(-limit).min(limit));
    let level = direction.with_y(0.0).length() * libm::cosf(error.to_radians()).max(TURNING_PACE);
    cx.face_along(ahead);
    cx.nav.impulse((ahead * level).with_y(direction.y) * pace - me.body.velocity);
}
