use crate::prelude::*;
use crate::village::crops::Crop;

/// How many blocks under its feet it reaches.
const REACH: i32 = 2;
const RIPE_STEM: i32 = 7;
const RIPE_BERRIES: i32 = 3;

/// Ripens crops that the entity passes over.
/// It reaches two blocks down, and adds one stage to
/// field crops, stems, sweet berries and cave vines.
#[derive(Debug, Json)]
#[json(component = "minecraft:grows_crop")]
pub struct GrowsCrop {
    /// Odds each tick, from 0 to 1.
    pub chance: f32,
    /// How many times it can.
    #[json(default = 10)]
    pub charges: i32,
}

/// How far an entity has got with its charges.
#[derive(Debug, Default, State)]
pub struct Pollen {
    spent: i32,
    next_try: Tick,
}

impl Ticking for GrowsCrop {
    type State = Pollen;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Pollen {
        Pollen { spent: 0, next_try: live.now().after(live.rng(me).ticks_until(self.chance)) }
    }

    fn tick(&'static self, pollen: &mut Pollen, cx: &mut MobCx<'_>) -> Tick {
        if pollen.spent >= self.charges {
            return Tick::NEVER;
        }
        if pollen.next_try <= cx.now {
            let mut below = (0..=REACH).map(|depth| cx.me.block_position() - IVec3::Y * depth);
            if let Some(at) = below.find(|&at| grown(&cx.scene.terrain, at).is_some()) {
                pollen.spent += 1;
                cx.later(move |live, _| live.set_block(at, grown(&live.terrain, at)?));
            }
            pollen.next_try = cx.now.after(cx.rng.ticks_until(self.chance));
        }
        pollen.next_try
    }
}

/// What a plant that is not yet ripe becomes after one more stage.
fn grown(terrain: &Terrain, at: IVec3) -> Option<BlockState> {
    let (block, blocks) = (terrain.block(at), terrain.blocks());
    let ripe = if block.is(BlockId::MELON_STEM) || block.is(BlockId::PUMPKIN_STEM) {
        RIPE_STEM
    } else if block.is(BlockId::SWEET_BERRY_BUSH) {
        RIPE_BERRIES
    } else if block.is(BlockId::CAVE_VINES) {
        return Some(BlockId::CAVE_VINES_BODY_WITH_BERRIES.state());
    } else {
        return Crop::grown(terrain, at, 1);
    };
    blocks.with(block, "growth", blocks.int(block, "growth").filter(|&it| it < ripe)? + 1)
}
