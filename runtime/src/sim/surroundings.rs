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
            || self.env.weather != Weather::Clear && self.is_raining_on(entity.eyes().floor().as_ivec3())
    }

    /// Whether no block stands between one entity's eyes and another's.
    #[inline]
    pub fn sees(&self, looker: &Entity, seen: &Entity) -> bool {
        self.terrain.line_of_sight(looker.eyes(), seen.eyes())
    }

    /// The worst that the blocks which an entity touches or stands on do to it.
    pub(crate) fn hazard_under(&self, entity: &Entity) -> Option<Damage> {
        let (position, size) = (entity.position(), entity.body.size.as_dvec2());
        let half = size.x / 2.0;
        let corner = |offset: DVec3| (position + offset).floor().as_ivec3();
        let inside = BlockRegion {
            min: corner(DVec3::new(-half, 0.0, -half) + 0.001),
            max: corner(DVec3::new(half, size.y, half) - 0.001),
        };
        let touched: BlockFlags = inside.positions().map(|at| self.terrain.traits(at).flags).collect();
        let floor = self.terrain.traits(corner(DVec3::NEG_Y * 0.1));
        let on_heat = entity.is(Status::ON_GROUND) && floor.is(BlockFlags::HOT) && !entity.is(Status::SNEAKING);
        let cause = match touched {
            _ if touched.contains(BlockFlags::FIRE) => DamageCause::Fire,
            _ if on_heat && floor.is(BlockFlags::FULL) => DamageCause::Magma,
            _ if on_heat => DamageCause::Campfire,
            _ if touched.contains(BlockFlags::PRICKLY) => DamageCause::Contact,
            _ => return None,
        };
        Some(Damage::new(1.0, cause))
    }
}

impl Live<'_> {
    /// The block at a position, however far that is from any entity.
    pub fn block(&mut self, at: IVec3) -> BlockState {
        let (sim, world) = self.parts();
        sim.scene.terrain.fetch_block(at, world)
    }

    /// Changes a block, in the host's world too, and returns the old one. Returns `None` if it is
    /// so already, is outside the world or not ready, or if the host refuses.
    pub fn set_block(&mut self, position: IVec3, state: BlockState) -> Option<BlockState> {
        let (sim, world) = self.parts();
        let old = sim.scene.terrain.set_block(position, state, world)?;
        self.output(Output::BlockChanged { position, state });
        Some(old)
    }
}

impl Simulation {
    /// The copy of the world, to tell it of changes that the host has made itself.
    pub fn terrain_mut(&mut self) -> &mut Terrain {
        &mut self.scene.terrain
    }
}
