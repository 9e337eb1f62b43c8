//! A host with mobs of its own, which takes only the loot, the trades or the filters.

use std::error::Error;

use mobkiln_runtime::components::Healable;
use mobkiln_runtime::loot::LootCx;
use mobkiln_runtime::world::{Light, Section};
use mobkiln_runtime::{
    BiomeId, BlockState, Config, DVec3, IVec3, Occasion, Rng, Simulation, Spawn, Weather, World,
};

mobkiln_runtime::include_packs!(mod packs);

/// Filters ask about entities and the world, so they need a simulation, though it need never tick.
struct Void;

impl World for Void {
    fn heights(&self) -> std::ops::Range<i32> {
        0..16
    }

    fn section(&mut self, _: IVec3) -> Option<Section> {
        Some(Section::uniform(BlockState::AIR, Light::SKY, BiomeId::PLAINS))
    }

    fn set_block(&mut self, _: IVec3, _: BlockState) {}
}

fn main() -> Result<(), Box<dyn Error>> {
    let (registry, rng) = (&packs::REGISTRY, Rng::new(7));

    let (cx, mut drops) = (LootCx { looting: 2, ..LootCx::new(registry, &rng) }, Vec::new());
    registry.find_loot_table("loot_tables/goat.json")?.roll(&cx, &mut drops);
    println!("a goat drops {} of {}", drops[0].count, registry.item(drops[0].id).name);

    let offers = registry.find_trade_table("trading/herder.json")?.draw_offers(&cx, |_| true);
    println!("a herder sells {}", registry.item(offers[0].gives[0].id).name);

    let mut sim = Simulation::new(registry, Config::default());
    let goat = sim.live(&mut Void).spawn(Spawn::new(packs::entities::FARM_GOAT, DVec3::ZERO))?;
    let will_eat =
        sim.entity(goat).and_then(|goat| goat.get::<Healable>()).ok_or("no healable")?.filters;
    assert!(sim.live(&mut Void).passes(goat, will_eat, &Occasion::ALONE));
    sim.env_mut().weather = Weather::Rain;
    assert!(!sim.live(&mut Void).passes(goat, will_eat, &Occasion::ALONE));
    Ok(())
}
