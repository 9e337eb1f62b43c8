//! The least that a host does: it supplies blocks, mirrors a player, ticks, and tells clients.

use std::error::Error;
use std::ops::Range;

use mobkiln_runtime::sync::ClientSync;
use mobkiln_runtime::world::{Light, Section};
use mobkiln_runtime::{
    BiomeId, BlockState, Config, DVec3, IVec3, ItemId, ItemStack, Output, Place, Simulation, Spawn,
    World,
};

mobkiln_runtime::include_packs!(mod packs);

/// Stone up to y = 63, which nothing may change.
struct Plain;

impl World for Plain {
    fn heights(&self) -> Range<i32> {
        0..128
    }

    fn section(&mut self, at: IVec3) -> Option<Section> {
        let block = if at.y < 4 { BlockState::STONE } else { BlockState::AIR };
        Some(Section::uniform(block, Light::SKY, BiomeId::PLAINS))
    }

    fn allow_block_change(&mut self, _: IVec3, _: BlockState, _: BlockState) -> bool {
        false
    }

    fn set_block(&mut self, _: IVec3, _: BlockState) {}
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut world, mut clients) = (Plain, ClientSync::new());
    let mut sim = Simulation::new(&packs::REGISTRY, Config::default());

    let mut live = sim.live(&mut world);
    let goat = live.spawn(Spawn::new(packs::entities::FARM_GOAT, DVec3::new(8.5, 64.0, 0.5)))?;
    let player = live.add_player(1, "Alex", DVec3::new(0.5, 64.0, 0.5))?;
    live.mirror_items(player, [(Place::Inventory(0), ItemStack::new(ItemId::WHEAT, 1))])?;

    for tick in 1..=100 {
        sim.tick(&mut world);
        for output in sim.outputs() {
            if let Output::Spawned { kind, .. } = output {
                println!("tick {tick}: {} appeared", packs::REGISTRY.entity(kind).identifier);
            }
        }
        clients.collect(&mut sim);
        if let Some(pose) = clients.update_of(goat).and_then(|update| update.pose) {
            println!("tick {tick}: the goat is at {:.1}", pose.position);
        }
    }

    let has_come = sim.entity(goat).is_some_and(|goat| goat.position().x < 4.0);
    assert!(has_come, "the goat should have come for the wheat");
    Ok(())
}
