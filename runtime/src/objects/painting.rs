//! Paintings. One's variant is its motif, and it faces away from its wall.
//!
//! It drops when it is hit or loses any of its wall.

use crate::prelude::*;

/// How far a painting's middle is from the middle of the blocks that it hangs in.
const SET_BACK: f64 = 15.0 / 32.0;
/// How often it looks at its wall though no change was reported, as while its column was away.
const CHECK_TICKS: u32 = 100;
/// The feet of two paintings that overlap are nearer than this, in blocks.
const OVERLAP_RADIUS: f32 = 6.0;

/// The width and height in blocks, and the pictures of that size.
#[rustfmt::skip]
const MOTIFS: &[(i32, i32, &[&str])] = &[
    (1, 1, &["Kebab", "Aztec", "Alban", "Aztec2", "Bomb", "Plant", "Wasteland", "meditative"]),
    (1, 2, &["Wanderer", "Graham", "prairie_ride"]),
    (2, 1, &["Pool", "Courbet", "Sunset", "Sea", "Creebet"]),
    (2, 2, &["Match", "Bust", "Stage", "Void", "SkullAndRoses", "Wither", "baroque", "humble"]),
    (3, 3, &["bouquet", "cavebird", "cotan", "dennis", "endboss", "fern", "owlemons", "sunflowers", "tides"]),
    (3, 4, &["backyard", "pond"]),
    (4, 2, &["Fighters", "changing", "finding", "lowmist", "passage"]),
    (4, 3, &["Skeleton", "DonkeyKong"]),
    (4, 4, &["Pointer", "Pigscene", "BurningSkull", "orb", "unpacked"]),
];

/// What a painting shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motif {
    /// The picture's name, for clients.
    pub name: &'static str,
    /// In blocks.
    pub width: i32,
    /// In blocks.
    pub height: i32,
}

impl Motif {
    /// In the order of their variants.
    fn all() -> impl Iterator<Item = Self> {
        MOTIFS.iter().flat_map(|&(width, height, names)| {
            names.iter().map(move |&name| Self { name, width, height })
        })
    }

    /// Where its feet are when it is hung in a block. An even side reaches further up, or right.
    fn position(self, at: IVec3, facing: IVec3) -> DVec3 {
        let aside = if self.width % 2 == 0 { 0.5 } else { 0.0 };
        center_of(at) + IVec3::Y.cross(facing).as_dvec3() * aside
            - DVec3::Y * (f64::from((self.height - 1) / 2) + 0.5)
            - facing.as_dvec3() * SET_BACK
    }

    /// The blocks that it hangs in.
    fn canvas(self, position: DVec3, facing: IVec3) -> BlockRegion {
        let aside = IVec3::Y.cross(facing).as_dvec3() * f64::from(self.width - 1) / 2.0;
        let bottom = position + DVec3::Y * 0.5;
        let top = bottom + DVec3::Y * f64::from(self.height - 1);
        BlockRegion::between(block_of(bottom - aside), block_of(top + aside))
    }
}

impl Entity {
    /// What it shows, if it is a painting.
    pub fn motif(&self) -> Option<Motif> {
        self.loadout.quirks.contains(Quirks::PAINTING).then_some(())?;
        Motif::all().nth(usize::try_from(self.variant).ok()?)
    }

    /// The blocks that a painting hangs in, and the way that it faces.
    fn canvas(&self) -> Option<(BlockRegion, IVec3)> {
        let facing = direction_of((self.body.yaw / 90.0).round() * 90.0).round().as_ivec3();
        Some((self.motif()?.canvas(self.position(), facing), facing))
    }
}

/// Whether there is wall behind all of a canvas, and nothing solid in it.
fn is_backed(terrain: &Terrain, canvas: BlockRegion, facing: IVec3) -> bool {
    canvas.positions().all(|at| {
        terrain.traits(at - facing).collides() && !terrain.traits(at).is(BlockFlags::FULL)
    })
}

pub(super) fn hang(cx: &mut MobCx<'_>) {
    let terrain = &cx.scene.terrain;
    let is_due = cx.until_my_turn(CHECK_TICKS) == 1;
    if !is_due && !terrain.has_changes() {
        return;
    }
    let Some((canvas, facing)) = cx.me.canvas() else { return };
    let around = BlockRegion { min: canvas.min - 1, max: canvas.max + 1 };
    let is_known = around.positions().all(|at| terrain.is_loaded(at));
    if (is_due || terrain.changed_within(around)) && is_known && !is_backed(terrain, canvas, facing)
    {
        cx.later(|live, me| live.kill(me));
    }
}

impl Live<'_> {
    /// Hangs the painting that a player holds, with any of the largest motifs that fit.
    pub(super) fn hang_painting(
        &mut self,
        player: EntityId,
        wall: IVec3,
        facing: IVec3,
    ) -> Option<()> {
        let is_upright = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z].contains(&facing);
        (is_upright && self[player].held().is(ItemId::PAINTING)).then_some(())?;
        let at = wall + facing;
        self.load_around(center_of(at));
        let fits = |&(_, motif): &(i32, Motif)| {
            let position = motif.position(at, facing);
            let canvas = motif.canvas(position, facing);
            let is_in_the_way = |it: &Entity| {
                it.canvas().is_some_and(|(other, side)| side == facing && other.overlaps(&canvas))
            };
            is_backed(&self.terrain, canvas, facing)
                && self
                    .entities
                    .nearest(position, OVERLAP_RADIUS, Class::ANY, is_in_the_way)
                    .is_none()
        };
        let area = |(_, motif): &(i32, Motif)| motif.width * motif.height;
        let mut choices = Vec::from_iter((0..).zip(Motif::all()).filter(fits));
        let largest = choices.iter().map(area).max()?;
        choices.retain(|it| area(it) == largest);
        let &(variant, motif) = self.rng(player).pick(&choices)?;

        let spawn =
            Spawn::of(self.registry.painting()?, motif.position(at, facing), SpawnCause::ByEntity)?;
        let id = self.spawn(Spawn { yaw: Some(yaw_of(facing.as_vec3())), ..spawn }).ok()?;
        (self[id].variant, self[id].body.size.y) = (variant, motif.height as f32);
        self.use_held_item(player, ItemStack::EMPTY);
        Some(())
    }
}
