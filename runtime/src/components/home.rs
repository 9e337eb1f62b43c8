use crate::ai::keeps_near_home;
use crate::prelude::*;

/// Remembers where the mob spawned, and may tie it there.
#[derive(Debug, Json)]
#[json(component = "minecraft:home")]
pub struct Home {
    /// Which movement is tied.
    pub restriction_type: HomeRestriction,
    /// How far it may stray, in blocks.
    pub restriction_radius: i32,
    /// If any are given, home is forgotten once its block is none of these.
    pub home_block_list: &'static [BlockMatch],
}

/// Which movement stays near home.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum HomeRestriction {
    /// No movement.
    None,
    /// Wandering.
    RandomMovement,
    /// Every goal.
    AllMovement,
}

impl Component for Home {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        let here = live[me].block_position();
        live[me].extra.home.get_or_insert(here);
    }

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].extra.home = None;
    }
}

impl Ticking for Home {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let terrain = &cx.scene.terrain;
        let is_gone =
            |at| terrain.is_loaded(at) && !BlockMatch::any(self.home_block_list, terrain.block(at));
        if !self.home_block_list.is_empty() && cx.me.extra.home.is_some_and(is_gone) {
            cx.later(|live, me| live[me].extra.home = None);
        }
        if self.restriction_type != HomeRestriction::AllMovement {
            return if self.home_block_list.is_empty() {
                Tick::NEVER
            } else {
                cx.now.after(TICKS_PER_SECOND)
            };
        }
        // Goals give their orders again, so the mob is held at the edge on every tick.
        let next = cx.me.position() + cx.me.body.velocity.as_dvec3();
        if !keeps_near_home(cx.me, next) && !cx.me.is(Status::LEASHED) {
            cx.nav.stop();
            cx.nav.impulse(-2.0 * cx.me.body.velocity.with_y(0.0));
        }
        cx.next_tick()
    }
}
