//! Bees going into hives, making honey there, and coming out.
//!
//! A mob enters by sending the block `minecraft:bee_returned_to_hive`, and the hive becomes its
//! home. It leaves the simulation as `Removal::Sheltered`, is kept in saves, does not age, and
//! returns with the same id.
//!
//! | When | The hive | Event for the mob |
//! |---|---|---|
//! | It is full, or fire is beside it | Turns the mob away | `hive_full` |
//! | The stay is over, on a dry day | Lets it out; nectar becomes honey | `exited_hive` |
//! | It is broken, or harvested without smoke | Lets all out | `exited_disturbed_hive` |
//! | Fire is beside it | Lets all out | `exited_hive`, `exited_hive_on_fire` |

use super::{MAX_NESTS, UNREADY_TICKS};
use crate::ai::is_free;
use crate::prelude::*;
use crate::save::Stowed;

const CAPACITY: usize = 3;
const FULL_OF_HONEY: i32 = 5;
const STAY_TICKS: u32 = 600;
const STAY_WITH_NECTAR_TICKS: u32 = 2400;
/// How many blocks a campfire's smoke rises.
const SMOKE_HEIGHT: i32 = 5;
/// The level sides of a block, in the order of a hive's `direction`.
const SIDES: [IVec3; 4] = [IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z, IVec3::X];

/// A mob inside a hive.
#[derive(Debug, State)]
pub(super) struct Lodger {
    saved: Stowed,
    has_nectar: bool,
    stays_until: Tick,
}

/// Why a mob leaves its hive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(super) enum Exit {
    Calm,
    Disturbed,
    Fire,
}

impl Exit {
    fn events(self) -> &'static [&'static str] {
        match self {
            Self::Calm => &["minecraft:exited_hive"],
            Self::Disturbed => &["minecraft:exited_disturbed_hive"],
            Self::Fire => &["minecraft:exited_hive", "minecraft:exited_hive_on_fire"],
        }
    }
}

pub(super) fn is_hive(block: BlockState) -> bool {
    block.is(BlockId::BEEHIVE) || block.is(BlockId::BEE_NEST)
}

impl Scene {
    /// Whether there is a hive at this place that has no room left.
    pub(crate) fn is_full_hive(&self, at: IVec3) -> bool {
        self.nests.hives.get(&at.to_array()).is_some_and(|lodgers| lodgers.len() >= CAPACITY)
    }

    /// Notes the occupied hives that the terrain's latest changes may have broken or set alight.
    pub(crate) fn stir_hives(&mut self) {
        if self.nests.hives.is_empty() {
            return;
        }
        for BlockRegion { min, max } in self.terrain.changes() {
            let (min, max) = (min.saturating_sub(IVec3::ONE), max.saturating_add(IVec3::ONE));
            let strip = self.nests.hives.range(min.to_array()..=max.to_array()).map(|it| *it.0);
            let is_near = |&at: &[i32; 3]| IVec3::from(at).clamp(min, max) == IVec3::from(at);
            self.nests.stirred.extend(strip.filter(is_near));
        }
    }
}

impl Live<'_> {
    /// Delivers an event whose target is a block. Hives answer one; the rest are the host's.
    pub(crate) fn send_to_block(&mut self, entity: EntityId, position: IVec3, event: &'static str) {
        self.output(Output::BlockEvent { entity, position, event });
        if event == "minecraft:bee_returned_to_hive" {
            self.scene.nests.arrivals.push((entity, position));
        }
    }

    /// A player uses shears or a glass bottle on a hive that is full of honey, which angers its
    /// bees unless a campfire smokes below. Returns whether there was anything to take.
    pub fn harvest_hive(&mut self, player: EntityId, at: IVec3) -> bool {
        let block = self.block(at);
        let is_ready =
            is_hive(block) && self.registry.blocks.int(block, "honey_level") == Some(FULL_OF_HONEY);
        let user = self.entity(player).filter(|it| !it.is(Status::SPECTATOR));
        let tool = user.map(Entity::held).filter(|it| is_ready && !it.is_empty());
        let Some(tool @ (ItemId::SHEARS | ItemId::GLASS_BOTTLE)) = tool.map(|it| it.id) else {
            return false;
        };
        if self.set_honey(at, |_| 0).is_none() {
            return false;
        }
        if tool == ItemId::SHEARS {
            self.wear_item(player, Slot::MainHand, 1);
            self.drop_item(floor_of(at + IVec3::Y), ItemStack::new(ItemId::HONEYCOMB, 3));
        } else {
            self.use_held_item(player, ItemStack::new(ItemId::HONEY_BOTTLE, 1));
        }
        if !self.is_smoked(at) {
            self.evict(at, Exit::Disturbed);
        }
        true
    }

    pub(super) fn evict(&mut self, hive: IVec3, exit: Exit) {
        if self.nests.hives.contains_key(&hive.to_array()) {
            self.scene.nests.evictions.push((hive, exit));
        }
    }

    pub(super) fn enter_hive(&mut self, id: EntityId, hive: IVec3) -> Option<()> {
        self.entity(id)
            .filter(|it| is_free(it) && !it.is(Status::HAS_RIDER | Status::HAS_TARGET))?;
        self.ready_block(hive).filter(|&block| is_hive(block))?;
        if self.is_full_hive(hive) || self.nests.hives.len() >= MAX_NESTS || self.is_alight(hive) {
            self.fire_named(id, "minecraft:hive_full");
            return None;
        }
        self.think_now(id, |schedule, cx| schedule.stop_goals(cx, |_| true));
        self.run_deferred();
        self[id].extra.home = Some(hive);
        self.play_sound(id, "block.beehive.enter");
        let nectar = self.registry.properties.find("minecraft:has_nectar").map(PropertyId);
        let has_nectar = nectar.and_then(|it| self[id].property(it))
            == Some(PropertyValue::Bool(true))
            || self[id].has::<crate::components::GrowsCrop>();
        let stay_ticks = if has_nectar { STAY_WITH_NECTAR_TICKS } else { STAY_TICKS };
        let saved = Stowed(self.pack_up(&[id], Vec::new(), Removal::Sheltered)?);
        let lodger = Lodger { saved, has_nectar, stays_until: self.now().after(stay_ticks) };
        self.scene.nests.hives.entry(hive.to_array()).or_default().push(lodger);
        Some(())
    }

    /// A hive far from every entity is only fetched if it was stirred, or a mob is due to leave it.
    pub(super) fn tend_hives(&mut self) {
        let is_fair = self.env.dimension != Dimension::Overworld
            || self.env.is_day() && self.env.weather == Weather::Clear;
        let (now, stirred) = (self.now(), std::mem::take(&mut self.scene.nests.stirred));
        let wants_a_look = |&(at, lodgers): &(&[i32; 3], &Vec<Lodger>)| {
            self.terrain.is_loaded((*at).into())
                || stirred.contains(at)
                || is_fair && lodgers.iter().any(|it| it.stays_until <= now)
        };
        let wanted = self.nests.hives.iter().filter(wants_a_look).map(|it| IVec3::from(*it.0));
        for hive in Vec::from_iter(wanted) {
            match self.ready_block(hive) {
                None => self.prolong_stays(hive),
                Some(block) if !is_hive(block) => self.empty_hive(hive, Exit::Disturbed),
                Some(_) if self.is_alight(hive) => self.empty_hive(hive, Exit::Fire),
                Some(_) if is_fair => self.let_out(hive, Exit::Calm, |it| it.stays_until <= now),
                Some(_) => {}
            }
        }
    }

    fn prolong_stays(&mut self, hive: IVec3) {
        let until = self.now().after(UNREADY_TICKS);
        let lodgers = self.scene.nests.hives.get_mut(&hive.to_array()).into_iter().flatten();
        lodgers.for_each(|lodger| lodger.stays_until = lodger.stays_until.max(until));
    }

    pub(super) fn empty_hive(&mut self, hive: IVec3, exit: Exit) {
        self.let_out(hive, exit, |_| true);
    }

    /// Those that have no way out, or no room in the simulation, stay until they do.
    fn let_out(&mut self, hive: IVec3, exit: Exit, leaves: impl Fn(&Lodger) -> bool) {
        let Some(mut lodgers) = self.scene.nests.hives.remove(&hive.to_array()) else { return };
        lodgers.retain(|lodger| !leaves(lodger) || self.leave_hive(lodger, hive, exit).is_none());
        if !lodgers.is_empty() {
            self.scene.nests.hives.insert(hive.to_array(), lodgers);
        }
    }

    fn leave_hive(&mut self, lodger: &Lodger, hive: IVec3, exit: Exit) -> Option<()> {
        let door = self.door_of(hive)?;
        for id in self.put_back(&lodger.saved.0).ok()?.0 {
            let feet = center_of(door) - DVec3::Y * f64::from(self[id].body.size.y / 2.0).min(0.5);
            self.teleport(id, feet);
            self.play_sound(id, "block.beehive.exit");
            for event in exit.events() {
                self.fire_named(id, event);
            }
        }
        if lodger.has_nectar && lodger.stays_until <= self.now() {
            self.set_honey(hive, |level| (level + 1).min(FULL_OF_HONEY));
        }
        Some(())
    }

    /// The free block where bees come out: the hive's own if it is gone, else its front or a side.
    fn door_of(&mut self, hive: IVec3) -> Option<IVec3> {
        let block = self.block(hive);
        if !is_hive(block) && !self.terrain.traits(hive).collides() {
            return Some(hive);
        }
        let front = self.registry.blocks.int(block, "direction").unwrap_or(0) as usize;
        let sides = (0..SIDES.len()).map(|turn| SIDES[(front + turn) % SIDES.len()]);
        sides
            .chain([IVec3::Y, IVec3::NEG_Y])
            .map(|side| hive + side)
            .find(|&at| self.ready_block(at).is_some() && !self.terrain.traits(at).collides())
    }

    fn set_honey(&mut self, hive: IVec3, level: impl Fn(i32) -> i32) -> Option<BlockState> {
        let (block, blocks) = (self.block(hive), self.registry.blocks);
        let changed =
            blocks.with(block, "honey_level", level(blocks.int(block, "honey_level")?))?;
        self.set_block(hive, changed)
    }

    fn is_alight(&mut self, hive: IVec3) -> bool {
        let is_fire = |block: BlockState| block.is(BlockId::FIRE) || block.is(BlockId::SOUL_FIRE);
        let mut sides = SIDES.into_iter().chain([IVec3::Y, IVec3::NEG_Y]);
        sides.any(|side| is_fire(self.block(hive + side)))
    }

    fn is_smoked(&self, hive: IVec3) -> bool {
        let mut below = (1..=SMOKE_HEIGHT).map(|depth| hive - IVec3::Y * depth);
        let is_campfire = |at| {
            let block = self.terrain.block(at);
            (block.is(BlockId::CAMPFIRE) || block.is(BlockId::SOUL_CAMPFIRE))
                && self.registry.blocks.int(block, "extinguished") == Some(0)
        };
        below
            .find(|&at| is_campfire(at) || self.terrain.traits(at).is(BlockFlags::FULL))
            .is_some_and(is_campfire)
    }
}
