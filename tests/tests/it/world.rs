//! The blocks and biomes of a pack reach the runtime.

use mobkiln_runtime::components::BreakBlocks;
use mobkiln_runtime::world::{BiomeType, BlockBox, BlockMatch};
use mobkiln_runtime::{BiomeId, BlockState, Config, DVec3, Simulation, Spawn};
use mobkiln_tests::blocks::REGISTRY;

fn state(text: &str) -> BlockState {
    REGISTRY.blocks.parse(text).unwrap().state
}

#[test]
fn a_custom_block_has_its_components() {
    let (blocks, trough) = (&REGISTRY.blocks, state("farm:trough"));
    let traits = blocks.traits(trough);
    assert_eq!((traits.friction, traits.opacity, blocks.def(trough).resistance), (0.75, 0, 7.0));
    assert_eq!(blocks.shape(traits.shape), [BlockBox { min: [0.0; 3], max: [1.0, 0.5, 0.25] }]);
}

#[test]
fn permutations_change_light_and_shape() {
    let traits = |text| REGISTRY.blocks.traits(state(text));
    assert_eq!(traits("farm:trough[farm:lit=true,farm:fill=1]").light, 0);
    assert_eq!(traits("farm:trough[farm:lit=true,farm:fill=2]").light, 9);
    let turned =
        REGISTRY.blocks.shape(traits("farm:trough[minecraft:cardinal_direction=west]").shape);
    assert_eq!(turned, [BlockBox { min: [0.0; 3], max: [0.25, 0.5, 1.0] }]);
}

#[test]
fn tests_of_blocks_cover_tags_states_and_old_names() {
    let mut world = mobkiln::sandbox::Sandbox::new(&REGISTRY);
    let mut simulation = Simulation::new(&REGISTRY, Config::default());
    let mut live = simulation.live(&mut world);
    let yak =
        live.spawn(Spawn::new(mobkiln_tests::blocks::entities::FARM_YAK, DVec3::Y * 64.0)).unwrap();
    let tests = live[yak].get::<BreakBlocks>().unwrap().breakable_blocks;
    for name in ["farm:trough", "red_sand", "wheat[growth=7]", "lime_wool", "birch_planks"] {
        assert!(BlockMatch::any(tests, state(name)), "{name}");
    }
    for name in ["farm:trough[farm:fill=3]", "dirt", "wheat[growth=6]", "oak_planks"] {
        assert!(!BlockMatch::any(tests, state(name)), "{name}");
    }
}

#[test]
fn a_biome_has_its_tags_class_and_climate() {
    let biomes = &REGISTRY.biomes;
    assert_eq!(biomes.find("plains"), Some(BiomeId::PLAINS));
    let pasture = biomes.get(biomes.find("farm:pasture").unwrap());
    assert_eq!(
        (pasture.class, pasture.is_snowy(), pasture.is_humid),
        (BiomeType::Taiga, true, true)
    );
    assert!(pasture.has_tag(biomes.find_tag("forest").unwrap()));
    assert!(!pasture.has_tag(biomes.find_tag("plains").unwrap()));
}
