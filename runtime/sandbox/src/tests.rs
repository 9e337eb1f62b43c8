use mobkiln_runtime::Rng;
use mobkiln_runtime::world::{BiomeDef, BiomeType, Biomes, BlockRegion, Terrain};

use super::*;

const BIOMES: Biomes = Biomes {
    defs: &[BiomeDef {
        name: "minecraft:plains",
        class: BiomeType::Plain,
        tags: &[],
        temperature: 0.8,
        downfall: 0.4,
        is_humid: false,
    }],
    tags: &[],
};

fn sandbox() -> Sandbox {
    Sandbox::with_blocks(Blocks::VANILLA)
}

fn fill(world: &mut Sandbox, from: [i32; 3], to: [i32; 3], state: BlockState) {
    BlockRegion::between(from.into(), to.into())
        .positions()
        .for_each(|pos| world.set_block(pos, state));
}

fn light(world: &mut Sandbox, pos: impl Into<IVec3>) -> Light {
    let pos: IVec3 = pos.into();
    world.section(pos >> 4).unwrap().light.get(pos)
}

/// Fills a small box, somewhere around the corner where four columns meet.
fn random_edit(rng: &Rng) -> (BlockRegion, BlockState) {
    use BlockState as B;
    let states =
        [B::STONE, B::STONE, B::AIR, B::AIR, B::GLASS, B::WATER, B::TORCH, B::GLOWSTONE, B::ICE];
    let corner =
        IVec3::new(rng.int_between(-8, 2), rng.int_between(60, 68), rng.int_between(-8, 2));
    let size = IVec3::new(rng.int_between(0, 6), rng.int_between(0, 2), rng.int_between(0, 6));
    (BlockRegion::between(corner, corner + size), states[rng.int_between(0, 8) as usize])
}

/// Floods from every source in a region that is far larger than the edits.
fn flood(world: &Sandbox, region: BlockRegion, is_sky: bool) -> FxHashMap<IVec3, u8> {
    let traits = |pos| Blocks::VANILLA.traits(world.block(pos));
    let is_source =
        |pos: IVec3| if is_sky { 15 * u8::from(pos.y == region.max.y) } else { traits(pos).light };
    let mut levels: FxHashMap<_, _> = region.positions().map(|pos| (pos, is_source(pos))).collect();
    let mut lit: std::collections::VecDeque<_> =
        region.positions().filter(|pos| levels[pos] > 0).collect();
    while let Some(pos) = lit.pop_front() {
        let level = levels[&pos];
        for step in IVec3::AXES.into_iter().flat_map(|axis| [-axis, axis]) {
            let opacity = traits(pos + step).opacity;
            let falls_freely = is_sky && level == 15 && step.y < 0;
            let arriving = level.saturating_sub(opacity.max(u8::from(!falls_freely)));
            if let Some(there) = levels.get_mut(&(pos + step)).filter(|there| **there < arriving) {
                *there = arriving;
                lit.push_back(pos + step);
            }
        }
    }
    levels
}

#[test]
fn the_ground_is_flat_and_endless() {
    let mut world = sandbox();
    let column = [62, 63, 64].map(|y| world.block(IVec3::new(-29_000_000, y, 7)));
    assert_eq!(column, [BlockState::STONE, BlockState::GRASS_BLOCK, BlockState::AIR]);
    assert_eq!(
        (light(&mut world, [5, 64, 5]), light(&mut world, [5, 63, 5])),
        (Light::SKY, Light::DARK)
    );
}

#[test]
fn a_closed_room_is_dark_until_it_has_a_torch_or_a_skylight() {
    let mut world = sandbox();
    fill(&mut world, [-3, 64, -3], [3, 68, 3], BlockState::STONE);
    fill(&mut world, [-2, 64, -2], [2, 67, 2], BlockState::AIR);
    assert_eq!(light(&mut world, [-2, 64, 0]), Light::DARK);
    world.set_block(IVec3::new(1, 64, 0), BlockState::TORCH);
    assert_eq!(light(&mut world, [-2, 64, 0]), Light::new(0, 11));
    world.set_block(IVec3::new(0, 68, 0), BlockState::GLASS);
    assert_eq!(light(&mut world, [-2, 64, 0]), Light::new(13, 11));
    world.set_sky(false);
    assert_eq!(light(&mut world, [-2, 64, 0]), Light::new(0, 11));
}

#[test]
fn light_works_at_the_top_and_bottom_of_the_world() {
    let mut world = sandbox();
    world.set_block(IVec3::new(0, 319, 0), BlockState::GLOWSTONE);
    world.set_block(IVec3::new(0, -64, 0), BlockState::TORCH);
    assert_eq!(light(&mut world, [0, 318, 0]), Light::new(14, 14));
    assert_eq!(light(&mut world, [0, -64, 0]), Light::new(0, 14));
}

#[test]
fn light_agrees_with_a_plain_flood() {
    let region = BlockRegion::between(IVec3::new(-24, 59, -24), IVec3::new(24, 86, 24));
    // A few edits that give no light leave some columns without shade, which take a shortcut.
    for (seed, edits, may_glow) in [(0, 25, true), (1, 25, true), (2, 3, false), (3, 6, false)] {
        let (mut world, rng) = (sandbox(), Rng::new(seed));
        let is_wanted = |edit: &(_, _)| may_glow || Blocks::VANILLA.traits(edit.1).light == 0;
        for (edit, state) in
            std::iter::repeat_with(|| random_edit(&rng)).filter(is_wanted).take(edits)
        {
            edit.positions().for_each(|pos| world.set_block(pos, state));
            light(&mut world, edit.min);
        }
        let (sky, block) = (flood(&world, region, true), flood(&world, region, false));
        for pos in region.positions() {
            assert_eq!(
                light(&mut world, pos),
                Light::new(sky[&pos], block[&pos]),
                "seed {seed} at {pos}"
            );
        }
    }
}

#[test]
fn a_terrain_that_followed_every_change_equals_a_fresh_one() {
    let (mut world, rng) = (sandbox(), Rng::new(7));
    let (mut followed, mut mob) = (Terrain::new(Blocks::VANILLA), IVec2::ZERO);
    for step in 0..20 {
        let (edit, state) = random_edit(&rng);
        edit.positions().for_each(|pos| _ = followed.set_block(pos, state, &mut world));
        let left = mob;
        mob = IVec2::new(rng.int_between(-5, 5), 0);
        let mut fresh = Terrain::new(Blocks::VANILLA);
        followed.refresh([(left, false), (mob, true)], &mut world);
        fresh.refresh([(mob, true)], &mut world);
        for pos in BlockRegion::between(IVec3::new(-20, 61, -2), IVec3::new(20, 70, 2)).positions()
        {
            let read = |terrain: &Terrain| {
                (terrain.block(pos), terrain.light(pos), terrain.surface_y(pos))
            };
            assert_eq!(read(&followed), read(&fresh), "step {step} at {pos}");
        }
    }
}

#[test]
fn an_export_restores_blocks_and_light() {
    let (mut world, rng) = (sandbox(), Rng::new(3));
    for (edit, state) in std::iter::repeat_with(|| random_edit(&rng)).take(20) {
        edit.positions().for_each(|pos| world.set_block(pos, state));
    }
    let saved = world.export(&BIOMES);
    let (mut restored, unknown) = Sandbox::import(&saved, Blocks::VANILLA, &BIOMES).unwrap();
    assert_eq!(unknown, [""; 0]);
    for at in BlockRegion::between(IVec3::new(-2, 3, -2), IVec3::new(1, 5, 1)).positions() {
        assert_eq!(restored.section(at), world.section(at));
    }
}

#[test]
fn an_export_follows_contents_and_not_history() {
    let mut world = sandbox();
    let untouched = world.export(&BIOMES);
    world.set_block(IVec3::new(3, 63, 3), BlockState::DIRT);
    assert_ne!(world.export(&BIOMES), untouched);
    world.set_block(IVec3::new(3, 63, 3), BlockState::GRASS_BLOCK);
    assert_eq!(world.export(&BIOMES), untouched);
}

#[test]
fn blocks_of_a_removed_pack_are_reported_and_kept() {
    let mut world = sandbox();
    world.set_block(IVec3::new(0, 64, 0), BlockState::STONE);
    let mut saved = world.export(&BIOMES);
    saved.palette[0] = "farm:trough".into();
    let (restored, unknown) = Sandbox::import(&saved, Blocks::VANILLA, &BIOMES).unwrap();
    assert_eq!(unknown, ["farm:trough"]);
    assert_eq!(restored.export(&BIOMES), saved);
}

#[test]
fn damaged_layers_are_refused() {
    for (y, runs) in
        [(64, vec![254]), (64, vec![255, 0]), (64, vec![511]), (64, vec![-1]), (320, vec![255])]
    {
        let layers = vec![SavedLayer { x: 0, z: 0, y, runs }];
        let saved = SavedWorld {
            biome: "plains".into(),
            has_sky: true,
            is_evenly_lit: false,
            palette: vec!["stone".into()],
            layers,
            items: Vec::new(),
            landmarks: Vec::new(),
        };
        let refusal = Sandbox::import(&saved, Blocks::VANILLA, &BIOMES).err();
        assert_eq!(refusal, Some(ImportError::DamagedLayer { x: 0, z: 0, y }));
    }
}
