//! A fingerprint of a session, for checking that two runs agree.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Session;

impl Session {
    /// A hash of the blocks, the environment, and what can be seen of each entity.
    pub fn state_hash(&self) -> u64 {
        let (sim, mut hasher) = (&self.sim, DefaultHasher::new());
        format!("{:?}", (self.world.export(&sim.registry.biomes).content_hash(), &sim.env, &sim.scores)).hash(&mut hasher);
        let mut entities = Vec::from_iter(sim.entities.iter());
        entities.sort_unstable_by_key(|entity| entity.id);
        for it in entities {
            (it.id, it.def().id, it.loadout.groups(), it.status.bits(), it.target, &it.name)
                .hash(&mut hasher);
            it.position().to_array().map(f64::to_bits).hash(&mut hasher);
            it.body.velocity.extend(it.health).to_array().map(f32::to_bits).hash(&mut hasher);
            it.places().for_each(|place| it.item(place).hash(&mut hasher));
            (sim.rng(it.id).state(), format!("{:?}", (&it.effects, &it.properties)))
                .hash(&mut hasher);
        }
        hasher.finish()
    }
}
