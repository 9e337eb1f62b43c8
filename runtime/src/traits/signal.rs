//! Conditions, which are numbers so that effects can ramp.

use std::cmp::Ordering;

use super::{BlockTargets, Easing, Pool, Sex, Targets};
use crate::prelude::*;
use crate::world::column_of;

/// How many columns around that of the world's spawn are spawn chunks.
const SPAWN_COLUMNS: i32 = 2;

/// A host's component that traits can name as a condition source.
pub trait ConditionSource: ComponentKind {
    /// Its value for `me`, which has the component: from 0 to 1 as a condition, and in any unit
    /// for comparisons. It is asked while mobs think, and must depend only on what it is given.
    fn read(&'static self, me: &Entity, scene: &Scene) -> f32;
}

/// Something about a mob or its surroundings, as a number. Yes is 1, and no is 0.
#[derive(Debug)]
pub enum Signal {
    /// Always this.
    Constant(f32),
    /// Whether a filter passes.
    Filter(Filter),
    /// An expression's value.
    Molang(Molang),
    /// What a host's handle says; see [`Signal::ask`].
    Handle(fn(&Entity, &Scene) -> f32),
    /// A named source, less what the traits in force add to its thresholds.
    Adjusted(&'static Signal, &'static str),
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
    /// Whether it is the one that set the rule off.
    SetItOff,
    /// Whether it is a creature.
    Living,
    /// How many entities there are.
    Count(&'static Targets),
    /// How many blocks there are, counting no further than the selector's limit.
    CountBlocks(&'static BlockTargets),
    /// Whether it holds, or as a dropped stack is, one of these items.
    Holding(&'static [ItemMatch]),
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
    /// Whether this hidden trait has come to light.
    Discovered(&'static str),
    /// For how many ticks it has stood, going by the rule with this key, which notes each stop.
    StillTicks(&'static str),
    /// Whether its traits give off light.
    Glowing,
    /// Its `minecraft:color`, as `0xrrggbb`.
    Dye,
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
    /// Whether it is near the world's spawn.
    InSpawnChunks,
    /// Whether it is in the biome with this name.
    InBiome(&'static str),
    /// A number for each biome.
    Biome,
    /// A number for each dimension.
    Dimension,
}

impl Signal {
    /// The value of a host's source, which is 0 for an entity without that component.
    pub fn ask<T: ConditionSource>(me: &Entity, scene: &Scene) -> f32 {
        me.get::<T>().map_or(0.0, |source| source.read(me, scene))
    }

    #[inline]
    pub(super) fn is_always(&self) -> bool {
        matches!(self, Self::Constant(1.0))
    }

    /// Whether a change in it may be over within a few ticks, or should be met at once.
    pub(super) fn is_fleeting(&self) -> bool {
        match *self {
            Self::All(parts) | Self::Any(parts) => parts.iter().any(Self::is_fleeting),
            Self::Not(inner)
            | Self::Compare(inner, ..)
            | Self::Curve(inner, ..)
            | Self::Of(_, inner)
            | Self::Adjusted(inner, _) => inner.is_fleeting(),
            Self::Status(_)
            | Self::Cooling(_)
            | Self::Rising
            | Self::JustHurt
            | Self::JustSpawned => true,
            _ => false,
        }
    }

    /// Whether it is above a half.
    #[inline]
    pub(super) fn holds(&self, cx: &FilterCx<'_>) -> bool {
        self.read(cx) > 0.5
    }

    /// Its value, held between 0 and 1.
    #[inline]
    pub(super) fn share(&self, cx: &FilterCx<'_>) -> f32 {
        self.read(cx).clamp(0.0, 1.0)
    }

    /// Most conditions are one of two sorts, which need not pay for the large `match`.
    #[inline]
    pub(super) fn read(&self, cx: &FilterCx<'_>) -> f32 {
        match *self {
            Self::Constant(value) => value,
            Self::Filter(filter) => filter.passes(cx).into(),
            _ => Some(self.work_out(cx)).filter(|it| !it.is_nan()).unwrap_or(0.0),
        }
    }

    fn work_out(&self, cx: &FilterCx<'_>) -> f32 {
        let Some(me) = cx.this else { return 0.0 };
        let (scene, env, own) = (cx.scene, &cx.scene.env, || me.individual());
        match *self {
            Self::Constant(_) | Self::Filter(_) => self.read(cx),
            Self::Molang(expression) => expression.eval(cx),
            Self::Handle(ask) => ask(me, scene),
            Self::Adjusted(inner, name) => {
                let shifts = me.traits().flat_map(|def| def.thresholds).filter(|it| it.0 == name);
                inner.read(cx) - shifts.map(|it| it.1).sum::<f32>()
            }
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
            Self::SetItOff => (cx.occasion.other == Some(me.id)).into(),
            Self::Living => me.loadout.is_living().into(),
            Self::Count(targets) => targets.find(cx).len() as f32,
            Self::CountBlocks(blocks) => {
                blocks.all(me, cx).take(blocks.limit.get(cx) as usize).count() as f32
            }
            Self::Holding(items) => me.holds_any(items).into(),
            Self::OnBlock(blocks) => {
                BlockMatch::any(blocks, scene.terrain.block(block_under(me.position()))).into()
            }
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
            Self::Discovered(id) => {
                own().is_some_and(|it| it.discovered.iter().any(|known| known == id)).into()
            }
            Self::StillTicks(key) => {
                let still = own().filter(|it| it.seen.get(key) == Some(&0.0));
                let since = still.map(|it| it.ready_at.get(key).copied().unwrap_or(me.created));
                since.map_or(0.0, |since| scene.now().since(since) as f32)
            }
            Self::Glowing => own().is_some_and(|it| it.is_glowing).into(),
            Self::Dye => {
                DyeColor::ALL.get(usize::from(me.color)).map_or(0, |it| *it.facts()) as f32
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
            Self::InSpawnChunks => {
                let apart = column_of(me.block_position()) - column_of(env.world_spawn);
                (apart.abs().max_element() <= SPAWN_COLUMNS).into()
            }
            Self::InBiome(name) => (scene.biome(me.block_position()).name == name).into(),
            Self::Biome => scene.terrain.biome(me.block_position()).0 as f32,
            Self::Dimension => f32::from(env.dimension as u8),
        }
    }
}
