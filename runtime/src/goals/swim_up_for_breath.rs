use crate::ai::{Material, REACTION_TICKS, nearest_block};
use crate::prelude::*;

/// From how many blocks away it makes straight for the air.
const LUNGE_BLOCKS: f32 = 2.0;

/// Goes for air before its breath runs out. Needs `minecraft:breathable`.
/// It sets off with 20 seconds
/// of air left, or half of its supply if that is less.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swim_up_for_breath")]
pub struct SwimUpForBreath {
    /// What it is swimming in.
    #[json(default = "water")]
    pub material_type: Material,
    /// How far sideways it looks for air, in blocks.
    #[json(default = 4)]
    pub search_radius: i32,
    /// Scales the mob's movement speed.
    #[json(default = 1.4)]
    pub speed_mod: f32,
    /// How far it looks up and down, in blocks.
    #[json(default = 16)]
    pub search_height: i32,
}

impl Goal for SwimUpForBreath {
    /// The block of air.
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::JUMP);
    const NEEDS: Status = Status::SHORT_OF_AIR;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(2 * REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        cx.require(cx.me.extra.is_gasping, "it has air enough")?;
        let terrain = &cx.scene.terrain;
        let is_surface = |at| self.material_type.fills(terrain.traits(at - IVec3::Y).flags);
        let air = nearest_block(
            cx,
            self.search_radius,
            self.search_height,
            BlockState::is_air,
            is_surface,
        );
        // With no air in range, it rises as far as it can and looks again.
        air.or_else(|| {
            let height = self.search_height.clamp(0, crate::ai::MAX_REACH);
            let above = (1..=height).map(|rise| cx.me.block_position() + IVec3::Y * rise);
            above.take_while(|&at| self.material_type.fills(terrain.traits(at).flags)).last()
        })
    }

    fn begin(&'static self, air: &mut IVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(*air - IVec3::Y), self.speed_mod, 0.5);
    }

    fn tick(&'static self, air: &mut IVec3, cx: &mut MobCx<'_>) -> Step {
        if !cx.me.is(Status::SHORT_OF_AIR) {
            return Step::Done;
        }
        cx.nav.jump();
        // Routes end in the liquid, so the last stroke is made without one.
        let point = floor_of(*air) + DVec3::Y / 2.0;
        if cx.me.is_within(LUNGE_BLOCKS, point) && cx.scene.terrain.block(*air).is_air() {
            cx.nav.move_toward(point, self.speed_mod);
            return Step::Continue;
        }
        // One that finds no route under water still paddles upward.
        let overhead = cx.scene.terrain.traits(block_of(cx.me.eyes()) + IVec3::Y);
        Step::while_(
            cx.nav.is_moving()
                || !cx.me.loadout.motion.cruises(cx.me.status) && !overhead.collides(),
        )
    }
}
