use crate::ai::{Casting, REACTION_TICKS, Spell, SpellKey, or_built_in};
use crate::prelude::*;

/// How far above or below its place in the shape an entity is stood on a floor, in blocks.
const FLOOR_REACH: i32 = 4;
/// The cap counts within this many blocks, if the pack gives no radius.
const USUAL_CAP_RADIUS: f32 = 16.0;

/// Casts spells at its target that call up other entities, which it then owns. Each appears on a
/// floor within 4 blocks of its place in the shape, or else in the air. Fangs need the floor.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.summon_entity")]
pub struct SummonEntity {
    /// The spells it chooses among.
    pub summon_choices: &'static [SummonSpell],
}

/// A summoning spell.
#[derive(Debug, Json)]
pub struct SummonSpell {
    /// What all spells have in common.
    #[json(flatten)]
    pub spell: Spell,
    /// Nearest target, in blocks.
    #[json(default = 1.0)]
    pub min_activation_range: f32,
    /// Shows the casting pose and particles.
    #[json(default = true)]
    pub do_casting: bool,
    /// Its steps, in order.
    pub sequence: &'static [SummonStep],
}

/// One wave of a summoning spell.
#[derive(Debug, Json)]
pub struct SummonStep {
    /// What appears.
    pub entity_type: Option<EntityRef>,
    /// Fired on each as it appears, after its spawn event.
    pub summon_event: Option<EventId>,
    /// How many appear; at most 256.
    #[json(default = 1)]
    pub num_entities_spawned: i32,
    /// How they are laid out.
    pub shape: SummonShape,
    /// The line's length or the circle's radius, in blocks.
    #[json(default = 1.0)]
    pub size: f32,
    /// Where the shape starts.
    pub target: SummonOrigin,
    /// Seconds between the step before and this one.
    pub base_delay: f32,
    /// Seconds between one and the next.
    pub delay_per_summon: f32,
    /// Seconds that each lasts; 0 or less is no limit.
    #[json(default = -1.0)]
    pub entity_lifespan: f32,
    /// No more appear once this many are near; 0 is no limit.
    pub summon_cap: i32,
    /// How near they count, in blocks.
    pub summon_cap_radius: f32,
    /// Played with this step.
    pub sound_event: Option<&'static str>,
}

/// The layout of summoned entities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum SummonShape {
    /// A row toward the target.
    Line,
    /// A ring.
    Circle,
}

/// Where a summoning is centred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum SummonOrigin {
    /// On the caster.
    #[json(name = "self")]
    Caster,
    /// On its target.
    Target,
}

/// A summoning that is under way.
#[derive(Debug, State)]
pub struct Summoning {
    casting: Casting,
    /// How many of this step have appeared.
    placed: i32,
    /// Where the target was when the step began, so that it can get out of the way.
    aim: DVec3,
}

impl Goal for SummonEntity {
    type State = Box<Summoning>;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Box<Summoning>> {
        let target = cx.require_target()?;
        let open = self.summon_choices.iter().enumerate().filter(|&(number, it)| {
            key(number as u16).is_ready(cx)
                && it.spell.suits(it.min_activation_range, target, cx)
                && it.sequence.iter().any(|step| !step.is_capped(cx.scene, cx.me))
        });
        // Filters may roll dice, so each is asked once.
        let open: smallvec::SmallVec<[_; 8]> = open.collect();
        let drawn = cx.rng.pick_weighted(&open, |(_, it)| it.spell.odds());
        let &(number, choice) = cx.found(drawn, || {
            format!("{}; range, filters or caps rule out every spell", cx.how_far(target))
        })?;
        let first_delay = choice.sequence.first()?.base_delay;
        let seconds = choice.sequence.iter().map(|step| step.base_delay).sum();
        let casting = choice.spell.begin((number, target.id), (first_delay, seconds), cx);
        if choice.do_casting {
            casting.show(&choice.spell, cx);
        }
        Some(Box::new(Summoning { casting, placed: 0, aim: target.position() }))
    }

    fn tick(&'static self, state: &mut Box<Summoning>, cx: &mut MobCx<'_>) -> Step {
        let Summoning { casting, placed, aim } = &mut **state;
        let Some(choice) = self.summon_choices.get(usize::from(casting.spell)) else {
            return Step::Done;
        };
        while casting.due <= cx.now {
            let number = usize::from(casting.step);
            let Some(step) = choice.sequence.get(number) else { return Step::Done };
            if *placed <= 0 {
                *aim = cx.entity(casting.target).map_or(*aim, Entity::position);
                cx.utter(step.sound_event);
            }
            if *placed < step.count() {
                let point = step.place(*placed, cx.me.position(), *aim);
                cx.later(move |live, me| step.summon(live, me, point));
                *placed += 1;
            }
            if *placed < step.count() {
                casting.due = cx.now.after_seconds(step.delay_per_summon);
            } else {
                *placed = 0;
                casting.advance(choice.sequence.get(number + 1).map(|it| it.base_delay), cx.now);
            }
        }
        casting.go_on(true, cx)
    }

    fn stop(&'static self, state: Box<Summoning>, cx: &mut MobCx<'_>) {
        if let Some(choice) = self.summon_choices.get(usize::from(state.casting.spell)) {
            choice.spell.end(key(state.casting.spell), cx);
        }
    }
}

fn key(number: u16) -> SpellKey {
    SpellKey { summons: true, number }
}

impl SummonStep {
    fn count(&self) -> i32 {
        self.num_entities_spawned.clamp(0, MAX_BROOD)
    }

    fn is_capped(&self, scene: &Scene, caster: &Entity) -> bool {
        if self.summon_cap <= 0 {
            return false;
        }
        let (kind, cap) = (self.entity_type.and_then(|it| it.entity), self.summon_cap as u32);
        let radius = or_built_in(self.summon_cap_radius, USUAL_CAP_RADIUS);
        let is_summoned = |it: &Entity| Some(it.def().id) == kind;
        scene.entities.count_within((caster.position(), radius), Class::ANY, cap, is_summoned)
            >= cap
    }

    /// The place in the shape of the entity with this number, from 0.
    fn place(&self, number: i32, caster: DVec3, target: DVec3) -> DVec3 {
        let yaw = yaw_of((target - caster).as_vec3());
        let share = (number as f32 + 1.0) / self.count() as f32;
        let offset = match self.shape {
            SummonShape::Line => direction_of(yaw) * share,
            SummonShape::Circle => direction_of(yaw + 360.0 * share),
        };
        let origin = if self.target == SummonOrigin::Caster { caster } else { target };
        origin + (offset * self.size).as_dvec3()
    }

    fn summon(&self, live: &mut Live<'_>, me: EntityId, point: DVec3) -> Option<()> {
        let entity = self.entity_type.filter(|_| !self.is_capped(live, &live[me]))?;
        live.check_room(point).ok()?;
        let def = live.registry.entity(entity.entity?);
        let needs_floor = Quirks::of(def.runtime_identifier).contains(Quirks::FANG);
        let is_solid = |at| live.terrain.traits(at).collides();
        let floor = (1..=FLOOR_REACH * 2 + 1)
            .map(|n| block_of(point) + IVec3::Y * if n % 2 == 0 { -n / 2 } else { n / 2 })
            .find(|&at| !is_solid(at) && is_solid(at - IVec3::Y));
        let position = match floor {
            Some(floor) => point.with_y(floor.y.into()),
            None if needs_floor => return None,
            None if is_solid(block_of(point)) => live[me].position(),
            None => point,
        };
        let spawn = Spawn {
            yaw: Some(live[me].body.yaw),
            occasion: Occasion { parent: Some(me), ..Occasion::with(me) },
            ..Spawn::of(entity, position, SpawnCause::ByEntity)?
        };
        let id = live.spawn_with(spawn, |live, id| live.set_owner(id, Some(me))).ok()?;
        if self.entity_lifespan > 0.0 {
            live.limit_life(id, ticks(self.entity_lifespan));
        }
        live.fire(id, self.summon_event?);
        Some(())
    }
}
