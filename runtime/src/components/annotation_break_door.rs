use crate::prelude::*;

/// Smashes doors that stand on the mob's route.
#[derive(Debug, Json)]
#[json(component = "minecraft:annotation.break_door")]
pub struct AnnotationBreakDoor {
    /// Seconds that a door holds out.
    #[json(default = 12.0)]
    pub break_time: f32,
    /// Doors are safe on anything easier.
    #[json(default = "hard")]
    pub min_difficulty: Difficulty,
}

/// The mob starts afresh after being more than this many blocks from the door.
const REACH: f32 = 2.0;
const BLOW_TICKS: u32 = 20;

impl AnnotationBreakDoor {
    /// Sets about a door that has stopped the mob, if it can. Returns whether it is at it.
    pub(crate) fn attack(live: &mut Live<'_>, me: EntityId, door: IVec3) -> bool {
        let is_allowed = |it: &&Self| {
            live.env.difficulty >= it.min_difficulty
                && live.env.rules.contains(GameRules::MOB_GRIEFING)
        };
        let Some(config) = live[me].get::<Self>().filter(is_allowed) else { return false };
        if live.terrain.traits(door).is(BlockFlags::IRON) {
            return false;
        }
        let now = live.now();
        live.mind_mut(me).nav.be_patient(now);
        if live.state::<Self>(me).is_some_and(Option::is_none)
            && let Some(state) = live.state_mut::<Self>(me)
        {
            *state = Some((door, now.after_seconds(config.break_time)));
        }
        true
    }
}

impl Ticking for AnnotationBreakDoor {
    /// The door that it is battering, and when that gives way.
    type State = Option<(IVec3, Tick)>;

    fn tick(&'static self, battered: &mut Self::State, cx: &mut MobCx<'_>) -> Tick {
        let Some((door, breaks_at)) = *battered else { return Tick::NEVER };
        let doorway = floor_of(door);
        if !cx.scene.terrain.is_closed_door(door) || !cx.me.is_within(REACH, doorway) {
            *battered = None;
        } else if breaks_at <= cx.now {
            *battered = None;
            cx.later(move |live, me| {
                live.break_door(door).then(|| live.play_sound(me, "mob.zombie.woodbreak"))
            });
        } else {
            cx.later(|live, entity| live.swing(entity));
        }
        battered.map_or(Tick::NEVER, |_| breaks_at.min(cx.now.after(BLOW_TICKS)))
    }
}
