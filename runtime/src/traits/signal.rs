//! Conditions, which are numbers so that effects can ramp.

use std::cmp::Ordering;

use super::{Pool, Sex, Targets};
use crate::prelude::*;

/// Something about a mob or its surroundings, as a number. Yes is 1, and no is 0.
#[derive(Debug)]
pub enum Signal {
    /// Always this.
    Constant(f32),
    /// Whether a filter passes.
    Filter(Filter),
    /// An expression's value.
    Molang(Molang),
    /// The least of these.
    All(&'static [Signal]),
    /// The greatest of these.
    Any(&'static [Signal]),
    /// One less this.
    Not(&'static Signal),
    /// Whether a signal compares with a number in one of these ways.
    Compare(&'static Signal, &'static [Ordering], f32),
    /// How far a signal is along a range, from 0 to 1, eased.
    Curve(&'static Signal, Range, Easing),
    /// The greatest value of a signal among some entities.
    Of(&'static Targets, &'static Signal),
    /// Whether it passes a selector's tests, wherever it is.
    Fits(&'static Targets),
    /// Whether it is a creature.
    Living,
    /// How many entities there are.
    Count(&'static Targets),
    /// Whether one of these blocks is within so many.
    NearBlock(&'static [BlockMatch], i32),
    /// Whether one of these blocks is underfoot.
    OnBlock(&'static [BlockMatch]),
    /// Whether any of these flags is set.
    Status(Status),
    /// Whether it is of this type.
    Type(Option<EntityTypeId>),
    /// Whether it is of this sex.
    Sex(Sex),
    /// Whether both its alleles of this gene are the same.
    Homozygous(&'static str),
    /// Whether this trait is in force.
    Trait(&'static str),
    /// Whether the rule with this key is cooling down.
    Cooling(&'static str),
    /// A pool's level.
    Pool(&'static Pool),
    /// What `set_state` wrote.
    Field(&'static str),
    /// Its health.
    Health,
    /// The share of its health that is left.
    HealthShare,
    /// Its speed over the ground, in blocks per tick.
    Speed,
    /// Whether it is in the air and going up.
    Rising,
    /// How many items it holds and carries.
    Carried,
    /// Whether it was hurt in the last tick.
    JustHurt,
    /// Whether it appeared in the last tick.
    JustSpawned,
    /// The light where it stands, up to 15.
    Light,
    /// The strength of the sun, from 0 at dusk and dawn to 1 at noon.
    Daylight,
    /// Ticks since dawn.
    TimeOfDay,
    /// The moon's phase, from 0 when full to 7.
    MoonPhase,
    /// A number for each kind of weather, rising with its force.
    Weather,
    /// A number for each biome.
    Biome,
    /// A number for each dimension.
    Dimension,
}

/// The shape of a ramp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Easing {
    /// Even.
    Linear,
    /// Slow at first.
    EaseIn,
    /// Slow at last.
    EaseOut,
    /// Slow at both ends.
    EaseInOut,
    /// All at once, halfway.
    Step,
}

/// A number that may scale with a signal.
#[derive(Debug)]
pub struct Amount {
    /// Its value when the signal is 0.
    pub base: f32,
    /// The signal, and its value when that is 1.
    pub scaling: Option<(&'static Signal, f32)>,
}

impl Amount {
    #[inline]
    pub(super) fn get(&self, cx: &FilterCx<'_>) -> f32 {
        self.scaling
            .map_or(self.base, |(signal, max)| self.base + (max - self.base) * signal.share(cx))
    }
}

impl Signal {
    /// Whether it is above a half.
    #[inline]
    pub(super) fn holds(&self, cx: &FilterCx<'_>) -> bool {
        self.read(cx) > 0.5
    }

    /// Its value, held between 0 and 1.
    pub(super) fn share(&self, cx: &FilterCx<'_>) -> f32 {
        self.read(cx).clamp(0.0, 1.0)
    }

    pub(super) fn read(&self, cx: &FilterCx<'_>) -> f32 {
        let Some(me) = cx.this else { return 0.0 };
        let (scene, env, own) = (cx.scene, &cx.scene.env, || me.individual());
        match *self {
            Self::Constant(value) => value,
            Self::Filter(filter) => filter.passes(cx).into(),
            Self::Molang(expression) => expression.eval(cx),
            Self::All(parts) => parts.iter().map(|it| it.share(cx)).fold(1.0, f32::min),
            Self::Any(parts) => parts.iter().map(|it| it.share(cx)).fold(0.0, f32::max),
            Self::Not(inner) => 1.0 - inner.share(cx),
            Self::Compare(inner, ways, value) => {
                inner.read(cx).partial_cmp(&value).is_some_and(|it| ways.contains(&it)).into()
            }
            Self::Curve(inner, Range { min, max }, easing) => easing
                .apply(((inner.read(cx) - min) / (max - min).max(f32::EPSILON)).clamp(0.0, 1.0)),
            Self::Of(targets, inner) => targets
                .find(cx)
                .into_iter()
                .map(|it| inner.read(&cx.seen_by(it)))
                .fold(0.0, f32::max),
            Self::Fits(targets) => targets.test.read(cx),
            Self::Living => me.loadout.is_living().into(),
            Self::Count(targets) => targets.find(cx).len() as f32,
            Self::NearBlock(blocks, radius) => {
                let mut near = super::targets::blocks_around(me, radius);
                near.any(|at| BlockMatch::any(blocks, scene.terrain.block(at))).into()
            }
            Self::OnBlock(blocks) => BlockMatch::any(
                blocks,
                scene.terrain.block(block_of(me.position() - DVec3::Y * 0.1)),
            )
            .into(),
            Self::Status(flags) => me.is(flags).into(),
            Self::Type(id) => (Some(me.def().id) == id).into(),
            Self::Sex(sex) => own().is_some_and(|it| it.sex == Some(sex)).into(),
            Self::Homozygous(key) => own()
                .and_then(|it| it.genotype(key))
                .is_some_and(|it| it.alleles[0] == it.alleles[1])
                .into(),
            Self::Trait(id) => me.has_trait(id).into(),
            Self::Cooling(key) => {
                own().and_then(|it| it.ready_at.get(key)).is_some_and(|&at| scene.now() < at).into()
            }
            Self::Pool(pool) => own().map_or(pool.min, |it| it.level(pool)),
            Self::Field(name) => own().map_or(0.0, |it| it.field(name)),
            Self::Health => me.health,
            Self::HealthShare => me.health / me.max_health.max(f32::EPSILON),
            Self::Speed => me.body.velocity.with_y(0.0).length(),
            Self::Rising => {
                (me.body.velocity.y > 0.0 && !me.is(Status::ON_GROUND | Status::IN_WATER)).into()
            }
            Self::Carried => me.places().map(|place| f32::from(me.item(place).count)).sum(),
            Self::JustHurt => (scene.now().since(me.combat.hurt_at) <= 1).into(),
            Self::JustSpawned => (scene.now().since(me.created) <= 1).into(),
            Self::Light => scene.light_level(me.block_position()).into(),
            Self::Daylight => {
                let turn = env.time_of_day() as f32 / Environment::DAY_TICKS as f32;
                libm::sinf(turn * std::f32::consts::TAU).max(0.0)
            }
            Self::TimeOfDay => env.time_of_day() as f32,
            Self::MoonPhase => env.moon_phase() as f32,
            Self::Weather => f32::from(env.weather as u8),
            Self::Biome => scene.terrain.biome(me.block_position()).0 as f32,
            Self::Dimension => f32::from(env.dimension as u8),
        }
    }
}

impl Easing {
    fn apply(self, t: f32) -> f32 {
        match self {
            Self::Linear => t,
            Self::EaseIn => t * t,
            Self::EaseOut => t * (2.0 - t),
            Self::EaseInOut => t * t * (3.0 - 2.0 * t),
            Self::Step => (t > 0.5).into(),
        }
    }
}
