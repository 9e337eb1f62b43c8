use std::collections::HashMap;
use std::ops::Range;

use glam::{DVec3, IVec2, IVec3};

use super::*;
use crate::Rng;

/// Stone below height 0, with a few blocks of its own.
#[derive(Default)]
struct Host {
    placed: HashMap<IVec3, BlockState>,
    unready: Option<IVec2>,
    is_protected: bool,
    pulls: usize,
}

impl World for Host {
    fn heights(&self) -> Range<i32> {
        -16..16
    }

    fn section(&mut self, at: IVec3) -> Option<Section> {
        self.pulls += 1;
        let ground = if at.y < 0 { BlockState::STONE } else { BlockState::AIR };
        let mut section = Section::uniform(ground, Light::SKY, BiomeId::PLAINS);
        let placed = self.placed.iter().filter(|(pos, _)| **pos >> 4 == at);
        placed.for_each(|(&pos, &state)| section.blocks.set(pos, state));
        (self.unready != Some(IVec2::new(at.x, at.z))).then_some(section)
    }

    fn set_block(&mut self, pos: IVec3, state: BlockState) {
        self.placed.insert(pos, state);
    }

    fn allow_block_change(&mut self, _: IVec3, _: BlockState, _: BlockState) -> bool {
        !self.is_protected
    }
}

fn around_origin(placed: impl IntoIterator<Item = ([i32; 3], BlockState)>) -> (Terrain, Host) {
    let placed = placed.into_iter().map(|(pos, state)| (pos.into(), state)).collect();
    let (mut terrain, mut host) =
        (Terrain::new(Blocks::VANILLA), Host { placed, ..Host::default() });
    terrain.refresh([(IVec2::ZERO, true)], &mut host);
    (terrain, host)
}

#[test]
fn only_the_reach_of_entities_is_readable_after_a_refresh() {
    let (mut terrain, mut host) = around_origin([]);
    let far = IVec3::new(64, 0, 0);
    assert_eq!(terrain.block(far - IVec3::X), BlockState::AIR);
    assert_eq!(terrain.block(far), Terrain::UNLOADED);
    assert_eq!(terrain.fetch_block(far, &mut host), BlockState::AIR);
    terrain.refresh([], &mut host);
    assert_eq!(terrain.block(far), Terrain::UNLOADED);
}

#[test]
fn columns_are_kept_for_a_return_and_then_evicted() {
    let (mut terrain, mut host) = around_origin([]);
    let pulls = host.pulls;
    terrain.refresh([(IVec2::ZERO, false)], &mut host);
    terrain.refresh([(IVec2::ZERO, true)], &mut host);
    assert_eq!(host.pulls, pulls);
    assert!(terrain.bytes() > 0);
    (0..400).for_each(|_| terrain.refresh([(IVec2::ZERO, false)], &mut host));
    assert_eq!(terrain.bytes(), 0);
}

#[test]
fn columns_that_share_a_slot_are_both_found() {
    let (mut terrain, mut host) = around_origin([([4096, 0, 0], BlockState::DIRT)]);
    terrain.refresh([(IVec2::X * 256, true)], &mut host);
    assert_eq!([0, 4096].map(|x| terrain.block(IVec3::X * x)), [BlockState::AIR, BlockState::DIRT]);
}

#[test]
fn a_column_that_is_not_ready_is_solid_until_it_is() {
    let (mut terrain, mut host) = around_origin([]);
    host.unready = Some(IVec2::ZERO);
    terrain.column_changed(IVec2::ZERO);
    terrain.refresh([], &mut host);
    assert!(terrain.traits(IVec3::ZERO).collides());
    assert_eq!(terrain.set_block(IVec3::ZERO, BlockState::DIRT, &mut host), None);
    host.unready = None;
    terrain.refresh([], &mut host);
    assert_eq!(terrain.block(IVec3::ZERO), BlockState::AIR);
}

#[test]
fn a_change_shows_at_once_unless_the_host_refuses() {
    let (mut terrain, mut host) = around_origin([]);
    let pos = IVec3::new(-1, 5, 3);
    assert_eq!(terrain.set_block(pos, BlockState::GLASS, &mut host), Some(BlockState::AIR));
    assert_eq!((terrain.block(pos), terrain.surface_y(pos)), (BlockState::GLASS, 6));
    assert!(terrain.changed_within(BlockRegion::between(pos, pos + 20)));
    assert!(!terrain.changed_within(BlockRegion::between(pos + 1, pos + 20)));
    host.is_protected = true;
    assert_eq!(terrain.set_block(pos, BlockState::AIR, &mut host), None);
    host.is_protected = false;
    terrain.set_block(pos, BlockState::AIR, &mut host);
    assert_eq!(terrain.surface_y(pos), 0);
}

#[test]
fn a_fence_reaches_out_to_fences_and_whole_blocks() {
    let fence = BlockState::OAK_FENCE;
    let (terrain, _) =
        around_origin([([0, 0, 0], fence), ([-1, 0, 0], fence), ([1, 0, 0], BlockState::STONE)]);
    assert_eq!(
        terrain.boxes(IVec3::ZERO),
        [BlockBox { min: [0.0, 0.0, 0.375], max: [1.0, 1.5, 0.625] }]
    );
}

#[test]
fn a_ray_passes_over_a_slab_and_hits_its_side() {
    let (terrain, _) = around_origin([([2, 0, 0], BlockState::OAK_SLAB)]);
    assert!(terrain.line_of_sight(DVec3::new(0.5, 0.6, 0.5), DVec3::new(4.5, 0.6, 0.5)));
    let hit = terrain.cast(DVec3::new(0.0, 0.25, 0.5), DVec3::new(4.0, 0.25, 0.5)).unwrap();
    assert_eq!((hit.pos, hit.normal, hit.fraction), (IVec3::new(2, 0, 0), IVec3::NEG_X, 0.5));
}

#[test]
fn a_ray_along_or_away_from_the_ground_is_clear() {
    let (terrain, _) = around_origin([]);
    assert_eq!(terrain.cast(DVec3::ZERO, DVec3::new(-5.0, 0.0, 3.0)), None);
    assert_eq!(terrain.cast(DVec3::ZERO, DVec3::new(-5.0, 2.0, 3.0)), None);
    assert_eq!(terrain.cast(DVec3::ZERO, DVec3::NEG_Y).unwrap().normal, IVec3::Y);
}

#[test]
fn absurd_rays_end() {
    let (terrain, _) = around_origin([]);
    assert!(terrain.line_of_sight(DVec3::ONE, DVec3::new(1.0, 1e300, 1.0)));
    assert!(!terrain.line_of_sight(DVec3::splat(-1e18), DVec3::splat(1e18)));
    assert_eq!(terrain.cast(DVec3::ONE, DVec3::NAN), None);
}

#[test]
fn rays_agree_with_sampling() {
    let rng = Rng::new(1);
    let states =
        [BlockState::STONE, BlockState::OAK_SLAB, BlockState::OAK_STAIRS, BlockState::GLASS_PANE];
    let scattered = (0..120).map(|index| {
        (
            [rng.int_between(-6, 5), rng.int_between(0, 5), rng.int_between(-6, 5)],
            states[index % states.len()],
        )
    });
    let (terrain, _) = around_origin(scattered);
    let is_inside = |point: DVec3| {
        let within = point - point.floor();
        let holds = |part: &BlockBox| {
            within.cmpge(part.min.into()).all() && within.cmple(part.max.into()).all()
        };
        terrain.boxes(point.floor().as_ivec3()).iter().any(holds)
    };
    let point = || {
        glam::Vec3::new(rng.between(-7.0, 7.0), rng.between(0.0, 9.0), rng.between(-7.0, 7.0))
            .as_dvec3()
    };
    let mut hits = 0;
    for (from, to) in std::iter::repeat_with(|| (point(), point())).take(400) {
        let hit = terrain.cast(from, to);
        let clear_until = hit.map_or(1.0, |hit| hit.fraction);
        let mut samples =
            (0..500).map(|step| f64::from(step) / 500.0).take_while(|&at| at < clear_until);
        assert!(!samples.any(|at| is_inside(from.lerp(to, at))), "{from} to {to}");
        assert!(
            hit.is_none_or(|hit| is_inside(from.lerp(to, hit.fraction + 1e-9))),
            "{from} to {to}"
        );
        assert_eq!(terrain.line_of_sight(from, to), hit.is_none());
        hits += usize::from(hit.is_some());
    }
    assert!((100..300).contains(&hits), "{hits} hits");
}

#[test]
fn the_relief_agrees_with_the_blocks_after_any_change() {
    let ((mut terrain, mut host), rng) = (around_origin([]), Rng::new(1));
    let named =
        |name| Blocks::VANILLA.all().find(|def| def.name == name).unwrap().id.numbers().start;
    let odd = ["minecraft:water", "minecraft:web", "minecraft:ice", "minecraft:poppy"].map(named);
    let usual =
        [BlockState::AIR, BlockState::AIR, BlockState::AIR, BlockState::DIRT, BlockState::DIRT];
    let states = [&usual[..], &odd.map(BlockState)].concat();
    for step in 0..1000 {
        let state = states[rng.below(states.len() as u32) as usize];
        terrain.set_block(IVec3::Y * rng.int_between(-4, 3), state, &mut host);
        let followed = terrain.relief(IVec3::ZERO).at(IVec3::ZERO);
        for at in (-20..20).map(|y| IVec3::Y * y) {
            assert!(at.y < followed.top() || !is_felt(terrain.traits(at)), "step {step}");
            assert!(
                !followed.is_solid_at(at.y) || is_plain_cube(terrain.traits(at)),
                "step {step}"
            );
        }
        if step % 10 == 0 {
            terrain.reload(&mut host);
            assert_eq!(terrain.relief(IVec3::ZERO).at(IVec3::ZERO), followed, "step {step}");
        }
    }
}
