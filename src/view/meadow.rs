//! The world that the viewer opens on when it is given none.

use std::cmp::Reverse;
use std::path::Path;

use mobkiln_runtime::spawning::Pool;
use mobkiln_runtime::{DVec3, EntityDef, Registry, Spawn};

use crate::scenario::{Scenario, ScenarioError, Session};

const MAX_TYPES: usize = 10;
const HERD_SIZE: usize = 3;
/// The herds stand on an ellipse that `meadow.scenario` leaves clear, of these radii along x and z.
const RING_BLOCKS: [f64; 2] = [13.0, 7.0];

/// Builds a small landscape with a player in it, and adds a few of some of the packs' mobs.
pub(crate) fn plant_meadow(session: &mut Session) -> Result<(), ScenarioError> {
    let (registry, text) = (session.sim.registry, include_str!("meadow.scenario"));
    Scenario::parse(Path::new("meadow.scenario"), text.into(), registry)?.run(session)?;
    let cast = cast(registry);
    for (at, def) in cast.iter().enumerate() {
        for member in 0..HERD_SIZE {
            let turns = (at as f64 + member as f64 * 0.15) / cast.len() as f64;
            let (sin, cos) = (turns * std::f64::consts::TAU).sin_cos();
            let [x, z] = RING_BLOCKS.map(|radius| radius + (member % 2) as f64 * 1.5);
            // Rounded, so that the platform's trigonometry has no say in the run.
            let place = DVec3::new((x * cos).round() + 0.5, 64.0, (z * sin).round() + 0.5);
            // A host's limit on entities only makes the herds smaller.
            _ = session.live().spawn(Spawn::new(def.id, place));
        }
    }
    Ok(())
}

/// The mobs most worth showing: those of the topmost packs, and among them the land animals.
fn cast(registry: &Registry) -> Vec<&'static EntityDef> {
    let has_goals =
        |def: &&EntityDef| def.groups.iter().chain([&def.base]).any(|it| !it.goals.is_empty());
    let mut mobs: Vec<_> = registry.entities_of_packs().filter(has_goals).collect();
    mobs.sort_by_cached_key(|def| {
        let layer = registry.packs.iter().position(|pack| pack.name == def.source.pack);
        let is_animal = registry
            .spawn_rules
            .iter()
            .any(|rule| rule.entity == Some(def.id) && rule.pool == Pool::Animal);
        let walks = def.kinds().any(|kind| registry.kind_name(kind) == "minecraft:navigation.walk");
        (Reverse(layer), !def.is_spawnable, !walks, !is_animal, def.identifier)
    });
    mobs.truncate(MAX_TYPES);
    mobs
}
