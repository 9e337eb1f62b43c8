use crate::ai::REACTION_TICKS;
use crate::prelude::*;

const NOTICE_DISTANCE: f32 = 8.0;
const COURTSHIP_TICKS: u32 = 50;
/// Two mobs mate when their bodies are at most this many blocks apart.
const MATING_GAP: f32 = 2.0;

/// While in love, walks to a partner and has young. Needs `minecraft:breedable`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.breed")]
pub struct Breed {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}

/// The partner that a mob is courting.
#[derive(Debug, State)]
pub struct Courtship {
    mate: EntityId,
    began: Tick,
}

impl Goal for Breed {
    type State = Courtship;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::IN_LOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Courtship> {
        let mate = cx.nearest(NOTICE_DISTANCE, Class::LIVING, |it| cx.me.can_breed_with(it));
        let mate =
            cx.found(mate, || format!("no willing mate is within {NOTICE_DISTANCE} blocks"))?;
        Some(Courtship { mate: mate.id, began: cx.now })
    }

    fn tick(&'static self, courtship: &mut Courtship, cx: &mut MobCx<'_>) -> Step {
        let Some(mate) = cx.entity(courtship.mate).filter(|it| cx.me.can_breed_with(it)) else {
            return Step::Done;
        };
        let touching = cx.me.touching_distance(mate);
        cx.nav.look_at(mate.eyes());
        if !cx.me.is(Status::SITTING) {
            cx.nav.follow(mate.id, self.speed_multiplier, touching + 0.5);
        }
        if cx.now.since(courtship.began) < COURTSHIP_TICKS
            || !cx.is_near(mate, touching + MATING_GAP)
        {
            return Step::while_(cx.is_near(mate, NOTICE_DISTANCE * 2.0));
        }
        let mate = mate.id;
        cx.later(move |live, me| live.breed(me, mate));
        Step::Done
    }
}
