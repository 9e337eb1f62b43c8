//! A session as one file: the simulation, with the sandbox's blocks as its host data.

use mobkiln_runtime::save::{Save, SaveError};
use mobkiln_runtime::{Config, Registry, Simulation};

use super::Session;
use crate::sandbox::{ImportError, Sandbox, SavedWorld};

/// Why a session cannot be loaded.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// The file, or the simulation in it, is refused.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// Its blocks are refused.
    #[error(transparent)]
    Blocks(#[from] ImportError),
}

impl Session {
    /// The mobs, players, scores and blocks.
    pub fn save(&self) -> Vec<u8> {
        self.sim.save(&self.saved_world())
    }

    /// A hash of all that a save holds, for checking that two runs agree.
    pub fn state_hash(&self) -> u64 {
        self.sim.state_hash(&self.saved_world())
    }

    /// The session that was saved, and a warning for each thing in it that these packs lack.
    pub fn load(
        registry: &'static Registry,
        config: Config,
        bytes: &[u8],
    ) -> Result<(Self, Vec<String>), LoadError> {
        let save = Save::open(bytes)?;
        let saved =
            save.host_data::<Option<_>>(registry)?.ok_or(SaveError::OtherContents("a sandbox"))?;
        let (mut world, unknown) = Sandbox::import(&saved, registry.blocks, &registry.biomes)?;
        let (sim, report) = Simulation::load(registry, config, &save, &mut world)?;
        let warnings = unknown.iter().map(|name| match *name == saved.biome {
            true => {
                format!("unknown biome `{}`; it is kept, and acts as plains", name.escape_debug())
            }
            false => format!(
                "unknown block `{}`; it is kept, and acts as a solid cube",
                name.escape_debug()
            ),
        });
        let notes = report.notes.iter().map(|(note, count)| format!("{count} × {note}"));
        Ok((Self::of(sim, world), warnings.chain(notes).collect()))
    }

    /// Saves the simulation and the sandbox, drops both, and loads them again.
    pub fn reload(&mut self) {
        let loaded = Self::load(self.sim.registry, self.sim.config().clone(), &self.save());
        let (Self { sim, world, .. }, _) = loaded.expect("a save that was just written opens");
        (self.sim, self.world) = (sim, world);
    }

    fn saved_world(&self) -> SavedWorld {
        self.world.export(&self.sim.registry.biomes)
    }
}
