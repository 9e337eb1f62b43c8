//! Fishing: casting a hook, waiting for a bite, and reeling in.
//!
//! The wait is a fifth shorter in rain, and double out of sight of the sky. Reeling in during a
//! bite rolls the hook's `minecraft:loot` with Luck of the Sea, and wears the rod by 1. Pulling an
//! entity, which is the hook's target, wears it by 3, and reeling in from the ground by 2. The line
//! also breaks when the rod leaves the main hand.

use crate::components::Loot;
use crate::prelude::*;

/// The line breaks at this length, in blocks.
const LINE_BLOCKS: f32 = 32.0;
/// The shortest and longest wait for a fish.
const WAIT_TICKS: [i32; 2] = [100, 600];
/// What each level of Lure takes off that.
const LURE_TICKS: i32 = 100;
/// How long a fish takes to swim up to the hook.
const APPROACH_TICKS: [i32; 2] = [20, 80];
const BITE_TICKS: [i32; 2] = [20, 40];
/// How far under the surface the hook lies, in blocks, and how far while a fish bites.
const DRAFT: f64 = 0.1;
const BITE_DRAFT: f64 = 0.6;
/// The share of the way to that depth which it goes each tick, and the most blocks.
const BUOYANCY: f32 = 0.3;
/// The speed of what is reeled in, for each block that it is away.
const PULL: f32 = 0.1;
const EXPERIENCE: [i32; 2] = [1, 6];

/// How a hook that a player has cast is getting on.
#[derive(Clone, Copy, Debug, Default, State)]
pub(super) struct Angling {
    fish: Fish,
    /// When the fish next does something.
    due: Tick,
}

/// What the fish are doing about a hook.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub enum Fish {
    /// The hook is not in water.
    #[default]
    Absent,
    /// None has noticed it.
    Waiting,
    /// One is swimming up to it.
    Approaching,
    /// One has it, and reeling in lands a catch.
    Biting,
}

/// What using a fishing rod did.
#[derive(Clone, Debug, PartialEq)]
pub enum RodUse {
    /// It cast this hook.
    Cast(EntityId),
    /// It landed these stacks, which fly to the player as dropped items.
    Caught(Vec<ItemStack>),
    /// It pulled this entity toward the player.
    Pulled(EntityId),
    /// It brought the hook back bare.
    Reeled,
}

/// One tick of a hook that was cast. Returns whether it is held by water or by an entity, and so
/// does not fly.
pub(super) fn angle(cx: &mut MobCx<'_>) -> bool {
    let me = cx.me;
    let holds_line = |owner: &Entity| {
        owner.extra.fishing_hook == Some(me.id)
            && owner.held().is(ItemId::FISHING_ROD)
            && owner.is_within(LINE_BLOCKS, me.position())
    };
    let fish = me.missile().angling.map(|it| it.fish);
    if !cx.scene.owner_of(me).is_some_and(holds_line) {
        cx.later(|live, me| live.remove(me, Removal::UsedUp));
    } else if cx.target.is_some() {
        cx.later(|live, me| live.cling(me));
    } else if me.is(Status::IN_WATER) || fish != Some(Fish::Absent) {
        cx.later(|live, me| live.bob(me));
    } else {
        return false;
    }
    true
}

impl Live<'_> {
    /// A player uses the fishing rod in the main hand, which casts its hook or reels that in. Gives
    /// none if the player holds no rod, or if the hook may not appear.
    pub fn use_fishing_rod(&mut self, player: EntityId) -> Option<RodUse> {
        let can_fish =
            |it: &&Entity| !it.is(Status::SPECTATOR) && it.held().is(ItemId::FISHING_ROD);
        let angler = self.entity(player).filter(can_fish)?;
        if let Some(hook) = angler.extra.fishing_hook.filter(|&hook| self.entity(hook).is_some()) {
            return Some(self.reel_in(player, hook));
        }
        let weapon = angler.held().clone();
        let hook =
            self.launch(player, Launch { weapon, ..Launch::new(self.registry.fishing_hook()?) })?;
        self[hook].missile_mut().angling = Some(Angling::default());
        self[player].extra.fishing_hook = Some(hook);
        Some(RodUse::Cast(hook))
    }

    fn reel_in(&mut self, player: EntityId, hook: EntityId) -> RodUse {
        let line = (self[player].position() - self[hook].position()).as_vec3();
        let missile = self[hook].missile();
        let (result, wear) = if let Some(caught) = self.target_of(&self[hook]).map(|it| it.id) {
            if !self[caught].loadout.quirks.contains(Quirks::ANCHORED) {
                self.push(caught, lob(line));
            }
            (RodUse::Pulled(caught), 3)
        } else if missile.angling.is_some_and(|it| it.fish == Fish::Biting) {
            (RodUse::Caught(self.land_catch(player, hook)), 1)
        } else {
            (RodUse::Reeled, if missile.is_lodged() { 2 } else { 0 })
        };
        self.wear_item(player, Slot::MainHand, wear);
        self[player].extra.fishing_hook = None;
        self.remove(hook, Removal::UsedUp);
        result
    }

    fn land_catch(&mut self, player: EntityId, hook: EntityId) -> Vec<ItemStack> {
        let table = self[hook].get::<Loot>().and_then(|it| it.table);
        let roll = |table| self.roll_loot(table, hook, LootOccasion::Fished(player));
        let catch = table.map(roll).unwrap_or_default();
        // From just over the water, which would hold the items back.
        let (from, to) =
            (self[hook].position() + DVec3::Y * (BITE_DRAFT + DRAFT), self[player].position());
        self.drop_items_with(from, catch.iter().cloned(), |live, item| {
            live.set_velocity(item, lob((to - from).as_vec3()));
        });
        self.drop_experience(to, draw(self.rng(hook), EXPERIENCE));
        catch
    }

    /// Fixes a hook that was cast in the entity that it has hit. Returns whether it is one.
    pub(super) fn snag(&mut self, hook: EntityId, victim: EntityId) -> bool {
        if self[hook].missile().angling.is_some() {
            self.set_target(hook, Some(victim));
            self.cling(hook);
        }
        self[hook].missile().angling.is_some()
    }

    fn cling(&mut self, hook: EntityId) -> Option<()> {
        self.place(hook, self.target_of(&self[hook])?.center());
        self.set_velocity(hook, Vec3::ZERO);
        Some(())
    }

    /// Keeps a hook at the surface, and moves the fish on.
    fn bob(&mut self, hook: EntityId) -> Option<()> {
        let (angling, at) = (self[hook].missile().angling?, self[hook].block_position());
        let is_water = |at: &IVec3| self.terrain.traits(*at).is(BlockFlags::WATER);
        let Some(top) = [at + IVec3::Y, at, at - IVec3::Y].into_iter().find(is_water) else {
            self.set_fish(hook, Fish::Absent, 0);
            return None;
        };
        let surface = f64::from(top.y) + self.terrain.cursor(top).fluid_height(top);
        let draft = if angling.fish == Fish::Biting { BITE_DRAFT } else { DRAFT };
        let level = (surface - draft).max(f64::from(top.y));
        let rise = ((level - self[hook].position().y) as f32).clamp(-1.0, 1.0) * BUOYANCY;
        if self[hook].missile().is_lodged() {
            self.set_lodged(hook, None);
        }
        self.set_velocity(hook, Vec3::Y * rise);
        if angling.fish == Fish::Absent || angling.due <= self.now() {
            let (fish, stay_ticks) = match angling.fish {
                Fish::Absent | Fish::Biting => {
                    (Fish::Waiting, self.draw_wait_ticks(hook, top + IVec3::Y))
                }
                Fish::Waiting => (Fish::Approaching, draw(self.rng(hook), APPROACH_TICKS)),
                Fish::Approaching => (Fish::Biting, draw(self.rng(hook), BITE_TICKS)),
            };
            self.set_fish(hook, fish, stay_ticks);
        }
        Some(())
    }

    /// Fish come sooner in the rain, and half as soon under a roof.
    fn draw_wait_ticks(&self, hook: EntityId, above: IVec3) -> u32 {
        let lure = i32::from(self[hook].missile().weapon.level(Enchantment::Lure)) * LURE_TICKS;
        let wait_ticks = draw(self.rng(hook), WAIT_TICKS.map(|it| (it - lure).max(1)));
        if self.is_raining_on(above) {
            wait_ticks * 4 / 5
        } else if self.terrain.sees_sky(above) {
            wait_ticks
        } else {
            wait_ticks * 2
        }
    }

    fn set_fish(&mut self, hook: EntityId, fish: Fish, stay_ticks: u32) {
        let now = self.now();
        let missile = self[hook].missile_mut();
        (missile.angling, missile.since) =
            (Some(Angling { fish, due: now.after(stay_ticks) }), now);
        self.output(Output::Fishing { hook, fish });
    }
}

fn draw(rng: &Rng, [least, most]: [i32; 2]) -> u32 {
    rng.int_between(least, most) as u32
}

/// The velocity that brings something about this far in an arc.
fn lob(offset: Vec3) -> Vec3 {
    offset * PULL + Vec3::Y * offset.length().sqrt() * 0.08
}
