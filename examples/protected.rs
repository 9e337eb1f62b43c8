//! A host with its own block ids, a chunk that is not ready, and a region that it protects.

use std::collections::HashMap;
use std::error::Error;
use std::ops::Range;

use mobkiln_runtime::world::{Light, Palette, Section, SectionGrid};
use mobkiln_runtime::{
    BiomeId, Blast, BlockState, Config, DVec3, Damage, EntityId, IVec3, Simulation, Spawn,
    SpawnError, World,
};

mobkiln_runtime::include_packs!(mod packs);

const AIR: u32 = 0;
const TURF: u32 = 700;
const NAMES: [(u32, &str); 2] = [(AIR, "air"), (TURF, "grass_block")];
/// No chunk from here eastward has been generated.
const FRONTIER_CHUNK_X: i32 = 4;

struct Server {
    palette: Palette<BlockState>,
    edits: HashMap<IVec3, u32>,
}

impl Server {
    fn block(&self, pos: IVec3) -> u32 {
        self.edits.get(&pos).copied().unwrap_or(if pos.y < 16 { TURF } else { AIR })
    }
}

/// The town lies west of x = 0.
fn is_in_town(x: f64) -> bool {
    x < 0.0
}

impl World for Server {
    fn heights(&self) -> Range<i32> {
        0..32
    }

    fn section(&mut self, at: IVec3) -> Option<Section> {
        let translate =
            |offset| self.palette.get(self.block(at * 16 + offset)).unwrap_or(BlockState::STONE);
        let empty = Section::uniform(BlockState::AIR, Light::SKY, BiomeId::PLAINS);
        (at.x < FRONTIER_CHUNK_X)
            .then(|| Section { blocks: SectionGrid::from_fn(translate), ..empty })
    }

    fn allow_block_change(&mut self, pos: IVec3, _old: BlockState, new: BlockState) -> bool {
        !is_in_town(pos.x.into()) && self.palette.host_id(new).is_some()
    }

    fn set_block(&mut self, pos: IVec3, state: BlockState) {
        self.edits.extend(self.palette.host_id(state).map(|id| (pos, id)));
    }

    fn allow_spawn(&mut self, spawn: &Spawn) -> bool {
        !(spawn.entity == packs::entities::FARM_GOAT && is_in_town(spawn.position.x))
    }

    fn allow_damage(&mut self, victim: EntityId, _: &Damage) -> bool {
        !victim.is_player()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut server =
        Server { palette: Palette::blocks(&packs::REGISTRY, NAMES)?, edits: HashMap::new() };
    let mut sim = Simulation::new(&packs::REGISTRY, Config::default());
    let goat_at = |x| Spawn::new(packs::entities::FARM_GOAT, DVec3::new(x, 16.0, 0.5));

    let mut live = sim.live(&mut server);
    assert_eq!(live.spawn(goat_at(-5.0)), Err(SpawnError::Vetoed));
    let pioneer = live.spawn(goat_at(70.0))?;
    let player = live.add_player(1, "Alex", DVec3::new(1.5, 16.0, 0.5))?;
    live.explode(&Blast::new(DVec3::new(0.0, 16.0, 0.0), 4.0));
    sim.tick(&mut server);

    println!("a blast at the town's edge broke {} blocks", server.edits.len());
    assert!(!server.edits.is_empty() && server.edits.keys().all(|pos| !is_in_town(pos.x.into())));
    assert!(sim.entity(player).is_some_and(|player| player.health == player.max_health));
    assert!(sim.is_stopped(pioneer), "a mob waits until its chunk is ready");
    Ok(())
}
