//! Biomes, as the packs define them.

use mobkiln_facts::goes_by;

/// A biome: an index into [`Biomes::defs`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct BiomeId(pub u16);

impl BiomeId {
    /// `minecraft:plains`, which exists even if no pack defines it.
    pub const PLAINS: Self = Self(0);
}

/// A biome tag: an index into [`Biomes::tags`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BiomeTagId(pub u32);

/// The broad classes of biome that the `is_biome` filter tests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, mobkiln_derive::Json)]
pub enum BiomeType {
    /// Plains, and whatever fits no other class.
    #[json(alias = "plains")]
    Plain,
    /// Sandy shores.
    Beach,
    /// Deserts.
    Desert,
    /// Windswept hills and mountains.
    ExtremeHills,
    /// The biome of flat worlds.
    Flat,
    /// Forests.
    Forest,
    /// Snowy plains and ice spikes.
    Ice,
    /// Jungles.
    Jungle,
    /// Badlands.
    Mesa,
    /// Mushroom fields.
    MushroomIsland,
    /// Oceans.
    Ocean,
    /// Rivers.
    River,
    /// Savannas.
    Savanna,
    /// Stony shores.
    StoneBeach,
    /// Swamps.
    Swamp,
    /// Taigas.
    Taiga,
    /// The End.
    TheEnd,
    /// Every biome of the Nether.
    #[json(alias = "hell")]
    TheNether,
}

/// One biome.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BiomeDef {
    /// Its identifier, with the namespace.
    pub name: &'static str,
    /// Its class, which follows from its tags.
    pub class: BiomeType,
    /// Its tags.
    pub tags: &'static [BiomeTagId],
    /// Its temperature; snow falls below 0.15.
    pub temperature: f32,
    /// How wet it is, from 0 to 1.
    pub downfall: f32,
    /// Whether it is as humid as a jungle or a swamp.
    pub is_humid: bool,
}

impl BiomeDef {
    /// Whether it has this tag.
    #[inline]
    pub fn has_tag(&self, tag: BiomeTagId) -> bool {
        self.tags.contains(&tag)
    }

    /// Whether it is cold enough for snow to lie.
    pub fn is_snowy(&self) -> bool {
        self.temperature < 0.15
    }

    /// Whether bad weather brings rain, as opposed to snow or nothing.
    pub fn has_rain(&self) -> bool {
        self.downfall > 0.0 && !self.is_snowy()
    }
}

/// Every biome and biome tag of the packs.
#[derive(Debug, Clone, Copy)]
pub struct Biomes {
    /// The biomes, plains first.
    pub defs: &'static [BiomeDef],
    /// The names of the tags.
    pub tags: &'static [&'static str],
}

impl Biomes {
    /// The biome with this id, or plains if there is none.
    #[inline]
    pub fn get(&self, biome: BiomeId) -> &'static BiomeDef {
        self.defs.get(usize::from(biome.0)).unwrap_or_else(|| &self.defs[0])
    }

    /// The biome with this name; `minecraft:` may be left out.
    pub fn find(&self, name: &str) -> Option<BiomeId> {
        self.defs.iter().position(|def| goes_by(def.name, name)).map(|index| BiomeId(index as u16))
    }

    /// The tag with this name.
    pub fn find_tag(&self, name: &str) -> Option<BiomeTagId> {
        self.tags.iter().position(|&tag| tag == name).map(|index| BiomeTagId(index as u32))
    }
}
