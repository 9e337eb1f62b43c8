//! The host's own kinds. The build script reads this file, so packs can use them.

use mobkiln_runtime::prelude::*;

/// Makes the entity hungry after a while, and picky about what it breeds for.
#[derive(Debug, Json)]
#[json(component = "farm:appetite")]
pub struct Appetite {
    /// How long a meal lasts, in seconds.
    #[json(default = 60.0, min = 1.0)]
    pub full_for: f32,
    /// Sent when it gets hungry.
    pub on_hungry: Trigger,
    /// The only items that count as food, whatever other components list.
    pub treats: &'static [ItemMatch],
}

/// Saved under `farm:appetite`.
#[derive(Debug, Default, State)]
pub struct Stomach {
    empty_at: Tick,
}

impl Ticking for Appetite {
    type State = Stomach;

    fn start(&'static self, live: &mut Live<'_>, _me: EntityId) -> Stomach {
        Stomach { empty_at: live.now().after_seconds(self.full_for) }
    }

    fn tick(&'static self, stomach: &mut Stomach, cx: &mut MobCx<'_>) -> Tick {
        if cx.now < stomach.empty_at {
            return stomach.empty_at;
        }
        cx.trigger(&self.on_hungry, None);
        Tick::NEVER
    }
}

impl Component for Appetite {
    fn is_food(&'static self, _me: &Entity, stack: &ItemStack) -> Option<bool> {
        Some(stack.is_any(self.treats))
    }
}

/// Walks to the nearest trough, and eats from it.
#[derive(Debug, Json)]
#[json(goal = "farm:behavior.visit_trough")]
pub struct VisitTrough {
    /// The blocks that are troughs.
    #[json(required)]
    pub troughs: &'static [BlockMatch],
    /// How far away one is noticed, in blocks.
    #[json(default = 8, min = 1, max = 16)]
    pub range: i32,
    /// Sent when it has eaten.
    pub on_fed: Trigger,
}

impl Goal for VisitTrough {
    /// The trough.
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const SHOWS: Activity = Activity::EATING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(TICKS_PER_SECOND)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        let (here, reach) = (cx.me.block_position(), IVec3::new(self.range, 0, self.range));
        let around = BlockRegion::between(here - reach, here + reach).positions();
        let troughs =
            around.filter(|&at| BlockMatch::any(self.troughs, cx.scene.terrain.block(at)));
        troughs.min_by_key(|at| at.distance_squared(here))
    }

    fn begin(&'static self, trough: &mut IVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(center_of(*trough), 1.0, 1.5);
    }

    fn tick(&'static self, trough: &mut IVec3, cx: &mut MobCx<'_>) -> Step {
        if !cx.me.is_within(2.0, center_of(*trough)) {
            return Step::while_(cx.nav.is_moving());
        }
        if let Some(appetite) = cx.me.get::<Appetite>() {
            cx.later(move |live, me| {
                let empty_at = live.now().after_seconds(appetite.full_for);
                live.handle_state_mut::<Appetite>(me).map(|stomach| stomach.empty_at = empty_at)
            });
        }
        cx.trigger(&self.on_fed, None);
        Step::Done
    }
}

/// The host's own land, which traits can ask about as the condition `farm:paddock`.
#[derive(Debug, Json)]
#[json(component = "farm:paddock")]
pub struct Paddock {
    /// How far it reaches from the world's spawn, in blocks.
    #[json(default = 16.0)]
    pub radius: f32,
}

impl ConditionSource for Paddock {
    fn read(&'static self, me: &Entity, scene: &Scene) -> f32 {
        me.is_within(self.radius, scene.env.world_spawn.as_dvec3()).into()
    }
}
