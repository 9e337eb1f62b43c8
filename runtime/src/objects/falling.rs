//! Sand, gravel, anvils and the like, on their way down.
//!
//! A block falls on the tick after a change leaves it over air, a fluid or a plant, whether mobkiln
//! or the host made the change. One that lands in a torch, on a slab or the like drops as an item.
//! Concrete powder sets where it meets water. An anvil hurts for each block of its fall after the
//! first, and a helmet takes off a quarter.

use crate::prelude::*;

/// How many loose blocks start to fall in a tick. The rest wait for the next.
const MAX_FALLS_PER_TICK: usize = 1024;
/// How many are looked at in a tick. Of those that a host reports, most turn out to be firm.
const MAX_LOOKS_PER_TICK: usize = 16 * MAX_FALLS_PER_TICK;
/// A block that has not landed by then becomes an item.
const LIFETIME_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// Keeps it sinking briskly through a fluid, in blocks per tick squared.
const BALLAST: f32 = 0.06;
/// How far up a block looks for room, when others have landed in its place just before it.
const MAX_PILE_BLOCKS: i32 = 16;
const ANVIL_DAMAGE_PER_BLOCK: f32 = 2.0;
const MAX_ANVIL_DAMAGE: f32 = 40.0;
/// The odds that an anvil is the worse for its fall, for each block of it.
const ANVIL_WEAR_PER_BLOCK: f32 = 0.05;
/// From new to nearly broken.
const ANVILS: [BlockId; 3] = [BlockId::ANVIL, BlockId::CHIPPED_ANVIL, BlockId::DAMAGED_ANVIL];

/// What falls, and from how high.
#[derive(Clone, Copy, Debug, State)]
pub(crate) struct Fall {
    block: BlockState,
    from_y: i32,
}

impl Entity {
    /// The block that it shows, if it is a falling block. One that was summoned is sand.
    pub fn falling_block(&self) -> Option<BlockState> {
        let block = self.extra.fall.map_or(BlockState::SAND, |fall| fall.block);
        self.loadout.quirks.contains(Quirks::FALLING_BLOCK).then_some(block)
    }
}

pub(super) fn plummet(cx: &mut MobCx<'_>) {
    let me = cx.me;
    let Some(block) = me.falling_block() else { return };
    let at = block_of(me.position() + DVec3::Y * 0.01);
    let concrete =
        me.is(Status::IN_WATER).then(|| hardened(cx.scene.terrain.blocks(), block)).flatten();
    if me.is(Status::ON_GROUND) || concrete.is_some() {
        cx.later(move |live, me| live.come_down(me, at, concrete.unwrap_or(block)));
    } else if cx.now.since(me.created) >= LIFETIME_TICKS {
        cx.later(move |live, me| live.crumble(me, at, block));
    } else if me.is(Status::IN_WATER | Status::IN_LAVA) {
        cx.nav.impulse(Vec3::NEG_Y * BALLAST);
    }
}

/// The concrete that a powder sets into.
fn hardened(blocks: &Blocks, powder: BlockState) -> Option<BlockState> {
    Some(blocks.find(blocks.name(powder).strip_suffix("_powder")?)?.id.state())
}

impl Live<'_> {
    /// Sets falling the blocks that changes have left without support, if the host wants that.
    #[inline]
    pub(crate) fn drop_loose_blocks(&mut self) {
        if self.terrain.loose.is_empty() {
            return;
        }
        if !self.world.wants_falling_blocks() {
            return self.scene.terrain.loose.clear();
        }
        let mut falls = 0;
        for _ in 0..self.terrain.loose.len().min(MAX_LOOKS_PER_TICK) {
            let Some(at) = self.scene.terrain.loose.pop_front() else { break };
            let block = self.block(at);
            if self.terrain.is_loose(at) {
                self.let_fall(at, block);
                falls += 1;
            }
            if falls == MAX_FALLS_PER_TICK {
                break;
            }
        }
    }

    fn let_fall(&mut self, at: IVec3, block: BlockState) -> Option<()> {
        let spawn = Spawn::of(self.registry.falling_block()?, floor_of(at), SpawnCause::ByEntity)?;
        let fall = Some(Fall { block, from_y: at.y });
        let id = self.spawn_with(spawn, |live, id| live[id].extra.fall = fall).ok()?;
        if self.set_block(at, BlockState::AIR).is_none() {
            self.remove(id, Removal::UsedUp);
        }
        Some(())
    }

    fn come_down(&mut self, me: EntityId, landing: IVec3, block: BlockState) {
        let is_filled = |at: &IVec3| {
            let traits = self.terrain.traits(*at);
            traits.top_sixteenths == 16 || traits.is(BlockFlags::SPAWN_FLOOR)
        };
        let mut pile = (0..MAX_PILE_BLOCKS).map(|up| landing + IVec3::Y * up);
        let at = pile.find(|at| !is_filled(at)).unwrap_or(landing);
        let Some(block) = self.crush(me, at, block) else {
            return self.remove(me, Removal::UsedUp);
        };
        // What leaves no item, as suspicious sand does not, is too brittle to land.
        let is_placed = self.registry.blocks.def(block).drop.is_some()
            && self.terrain.traits(at).is(BlockFlags::REPLACEABLE)
            && self.set_block(at, block).is_some();
        if is_placed { self.remove(me, Removal::UsedUp) } else { self.crumble(me, at, block) }
    }

    /// Has an anvil hurt whom it lands on. Returns what is left of the block.
    fn crush(&mut self, me: EntityId, at: IVec3, block: BlockState) -> Option<BlockState> {
        let height = self[me].extra.fall.map_or(0, |it| it.from_y.saturating_sub(at.y)) as f32;
        let wear = ANVILS.iter().position(|&anvil| block.is(anvil));
        let Some(wear) = wear.filter(|_| height > 1.0) else { return Some(block) };
        let amount = ((height - 1.0) * ANVIL_DAMAGE_PER_BLOCK).min(MAX_ANVIL_DAMAGE);
        let cube = Bounds::standing(floor_of(at), self[me].body.size);
        let radius = 3.0 + 2.0 * self.entities.body_margin();
        let is_under = |it: &Entity| cube.overlaps(&it.body.bounds());
        for victim in self.entities.ids_within(floor_of(at), radius, Class::LIVING, is_under) {
            self.hurt(victim, Damage::new(amount, DamageCause::Anvil));
        }
        self.play_sound(me, "land");
        if !self.rng(me).chance(height * ANVIL_WEAR_PER_BLOCK) {
            return Some(block);
        }
        const FACING: &str = "minecraft:cardinal_direction";
        let blocks = self.registry.blocks;
        blocks.with(ANVILS.get(wear + 1)?.state(), FACING, blocks.value(block, FACING)?)
    }

    /// Ends a falling block as an item.
    fn crumble(&mut self, me: EntityId, at: IVec3, block: BlockState) {
        if let Some(name) = self.registry.blocks.def(block).drop.filter(|_| self.leaves_drops(me)) {
            self.drop_named(center_of(at), name, 1);
        }
        self.remove(me, Removal::UsedUp);
    }
}
