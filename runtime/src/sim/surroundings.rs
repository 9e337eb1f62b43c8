//! What the blocks and the sky mean for an entity, and changing blocks.

use crate::prelude::*;

impl Scene {
    /// The biome at a block.
    #[inline]
    pub fn biome(&self, at: IVec3) -> &'static BiomeDef {
        self.registry.biomes.get(self.terrain.biome(at))
    }

    /// The light level at a block, given the time and the weather.
    #[inline]
    pub fn light_level(&self, at: IVec3) -> u8 {
        self.terrain.light(at).level(self.env.sky_dimming())
    }

    /// Whether rain, not snow, is falling on a block.
    #[inline]
    pub fn is_raining_on(&self, at: IVec3) -> bool {
        self.env.weather != Weather::Clear
            && self.env.dimension == Dimension::Overworld
            && self.terrain.is_exposed(at)
            && self.biome(at).has_rain()
    }

    /// Whether an entity is in water or out in the rain.
    #[inline]
    pub fn is_wet(&self, entity: &Entity) -> bool {
        entity.is(Status::IN_WATER)
            || self.env.weather != Weather::Clear && self.is_raining_on(block_of(entity.eyes()))
    }

    /// Whether no block stands between one entity's eyes and another's.
    #[inline]
    pub fn sees(&self, looker: &Entity, seen: &Entity) -> bool {
        self.terrain.line_of_sight(looker.eyes(), seen.eyes())
    }
}

impl Live<'_> {
    /// The block at a position, however far that is from any entity.
    pub fn block(&mut self, at: IVec3) -> BlockState {
        let (sim, world) = self.parts();
        sim.scene.terrain.fetch_block(at, world)
    }

    /// Makes the blocks around a point readable, however far that is from any entity.
    pub(crate) fn load_around(&mut self, point: DVec3) {
        let (sim, world) = self.parts();
        sim.scene.terrain.ensure_around(point, world);
    }

    /// Changes a block, in the host's world too, and returns the old one. Returns `None` if it is
    /// so already, is outside the world or not ready, or if the host refuses.
    pub fn set_block(&mut self, position: IVec3, state: BlockState) -> Option<BlockState> {
        let (sim, world) = self.parts();
        let old = sim.scene.terrain.set_block(position, state, world)?;
        self.output(Output::BlockChanged { position, state });
        let spilled = self.world.take_spilled_items(position);
        self.drop_items(center_of(position), spilled);
        if old.is(BlockId::JUKEBOX) {
            self.set_jukebox_playing(position, false);
        }
        self.incubate(position);
        Some(old)
    }
}

impl Simulation {
    /// The copy of the world, to tell it of changes that the host has made itself.
    pub fn terrain_mut(&mut self) -> &mut Terrain {
        &mut self.scene.terrain
    }
}
