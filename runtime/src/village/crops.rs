//! What farmers grow.

use crate::prelude::*;

/// The `growth` of a crop that is ready.
const RIPE: i32 = 7;

/// A plant that grows on farmland.
#[derive(Debug)]
pub(crate) struct Crop {
    pub block: BlockId,
    pub seed: ItemId,
    /// What it leaves when ripe, from the fewest to the most. Farmers leave flowers standing.
    harvest: &'static [(ItemId, u16, u16)],
}

static CROPS: [Crop; 6] = [
    Crop {
        block: BlockId::WHEAT,
        seed: ItemId::WHEAT_SEEDS,
        harvest: &[(ItemId::WHEAT, 1, 1), (ItemId::WHEAT_SEEDS, 1, 3)],
    },
    Crop { block: BlockId::CARROTS, seed: ItemId::CARROT, harvest: &[(ItemId::CARROT, 2, 5)] },
    Crop { block: BlockId::POTATOES, seed: ItemId::POTATO, harvest: &[(ItemId::POTATO, 2, 5)] },
    Crop {
        block: BlockId::BEETROOT,
        seed: ItemId::BEETROOT_SEEDS,
        harvest: &[(ItemId::BEETROOT, 1, 2), (ItemId::BEETROOT_SEEDS, 1, 3)],
    },
    Crop { block: BlockId::TORCHFLOWER_CROP, seed: ItemId::TORCHFLOWER_SEEDS, harvest: &[] },
    Crop { block: BlockId::PITCHER_CROP, seed: ItemId::PITCHER_POD, harvest: &[] },
];

impl Crop {
    /// The crop that a block is, if that is one which farmers reap.
    #[inline]
    pub(crate) fn of(block: BlockState) -> Option<&'static Self> {
        CROPS.iter().find(|crop| block.is(crop.block) && !crop.harvest.is_empty())
    }

    /// As [`Crop::of`], if it is ready.
    pub(crate) fn ripe(terrain: &Terrain, at: IVec3) -> Option<&'static Self> {
        let block = terrain.block(at);
        Self::of(block).filter(|_| terrain.blocks().int(block, "growth") == Some(RIPE))
    }

    /// What a block becomes after growing this many stages, if it is a crop that is not yet ripe.
    pub(crate) fn grown(terrain: &Terrain, at: IVec3, stages: i32) -> Option<BlockState> {
        let block = terrain.block(at);
        let growth = Self::of(block)
            .and_then(|_| terrain.blocks().int(block, "growth"))
            .filter(|&it| it < RIPE)?;
        terrain.blocks().with(block, "growth", (growth + stages).min(RIPE))
    }

    /// The first crop whose seed a mob carries.
    pub(crate) fn sown_by(mob: &Entity) -> Option<&'static Self> {
        let mut carried = mob.extra.inventory.iter().filter(|stack| !stack.is_empty());
        carried.find_map(|stack| CROPS.iter().find(|crop| stack.is(crop.seed)))
    }

    /// Draws what one ripe plant leaves.
    pub(crate) fn yield_of_one(&self, rng: &Rng) -> Vec<ItemStack> {
        let draw = |&(item, fewest, most): &(ItemId, u16, u16)| {
            ItemStack::new(item, rng.int_between(fewest.into(), most.into()) as u16)
        };
        self.harvest.iter().map(draw).collect()
    }
}
