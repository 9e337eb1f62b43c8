//! Dropped items and experience orbs, as they wait to be collected.
//!
//! Both burn in fire and lava, except netherite.

use super::merging;
use crate::prelude::*;

const LIFETIME_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;
/// How long a fresh drop cannot be picked up.
const PICKUP_DELAY_TICKS: u32 = 10;
/// How far beyond its body a player reaches what lies about, in blocks.
const PICKUP_REACH: DVec3 = DVec3::new(1.0, 0.5, 1.0);
/// From how far a player draws orbs, in blocks.
const ORB_PULL_RANGE: f32 = 8.0;
/// The pull on an orb right beside a player, in blocks per tick per tick.
const ORB_PULL: f32 = 0.1;
const LAVA_DAMAGE: f32 = 4.0;

pub(super) fn lie_about(cx: &mut MobCx<'_>) {
    let me = cx.me;
    if cx.now.since(me.created) >= LIFETIME_TICKS {
        return cx.later(|live, me| live.remove(me, Removal::Despawned));
    }
    if me.is(Status::IN_LAVA) && !me.is_fireproof() {
        cx.later(|live, me| live.hurt(me, Damage::new(LAVA_DAMAGE, DamageCause::Lava)));
    }
    if me.loadout.quirks.contains(Quirks::ORB)
        && let Some(player) = cx.scene.nearest_player(me.position(), ORB_PULL_RANGE, |_| true)
    {
        let (direction, distance) =
            (player.center() - me.position()).as_vec3().normalize_and_length();
        let nearness = (1.0 - distance / ORB_PULL_RANGE).max(0.0);
        cx.later(move |live, me| live.push(me, direction * nearness * nearness * ORB_PULL));
    }
    merging::seek_company(cx);
}

impl Entity {
    /// Whether it is a dropped item or an orb that has lain long enough to be picked up.
    pub(crate) fn is_collectable(&self, now: Tick) -> bool {
        self.loadout.quirks.intersects(Quirks::PICKUP)
            && self.is(Status::ALIVE)
            && now >= self.created.after(PICKUP_DELAY_TICKS).max(self.extra.pickup_barred_until)
    }

    pub(super) fn is_fireproof_item(&self) -> bool {
        let is_netherite = |facts: &ItemFacts| facts.name.contains("netherite");
        self.loadout.quirks.contains(Quirks::ITEM)
            && (self.held().is(ItemId::ANCIENT_DEBRIS)
                || mobkiln_facts::ITEMS.get(self.held().id.index()).is_some_and(is_netherite))
    }

    pub(super) fn is_blastproof_item(&self) -> bool {
        self.loadout.quirks.contains(Quirks::ITEM) && self.held().is(ItemId::NETHER_STAR)
    }
}

impl Live<'_> {
    /// Moves a dropped item or a spent arrow into a player's inventory, as far as it fits, or gives the player an
    /// orb's experience, however far away it lies. Returns how many items or points were taken.
    ///
    /// Players pick up nothing unless the host calls this or [`Live::collect_touching`].
    pub fn collect(&mut self, player: EntityId, pickup: EntityId) -> u32 {
        let can_collect = self
            .entity(player)
            .is_some_and(|it| it.is(Status::PLAYER) && !it.is(Status::SPECTATOR));
        if can_collect && self.retrieve(player, pickup) {
            return 1;
        }
        let Some(entity) =
            self.entity(pickup).filter(|it| can_collect && it.is_collectable(self.now()))
        else {
            return 0;
        };
        if entity.loadout.quirks.contains(Quirks::ORB) {
            let points = entity.extra.experience;
            self.output(Output::PlayerExperience { player, points });
            self.remove(pickup, Removal::UsedUp);
            return points;
        }
        let stack = entity.held().clone();
        let taken = stack.count - self.stow(player, stack).count;
        self.take_dropped(pickup, taken).count.into()
    }

    /// Has a player [`collect`](Live::collect) everything within arm's reach.
    pub fn collect_touching(&mut self, player: EntityId) {
        let Some(entity) = self.entity(player) else { return };
        let reach = entity.body.bounds().grown(PICKUP_REACH);
        let radius = (reach.max - reach.min).length() as f32;
        let is_in_reach = |it: &Entity| reach.overlaps(&it.body.bounds());
        for pickup in self.entities.ids_within(entity.position(), radius, Class::ANY, is_in_reach) {
            self.collect(player, pickup);
        }
    }

    /// Takes up to `count` items off a dropped stack, which goes when it is empty. Whoever comes
    /// second gets only what is left.
    pub(crate) fn take_dropped(&mut self, item: EntityId, count: u16) -> ItemStack {
        if !self.entity(item).is_some_and(|it| it.loadout.quirks.contains(Quirks::ITEM)) {
            return ItemStack::EMPTY;
        }
        let taken = self.edit_item(item, Slot::MainHand.into(), |stack| stack.split(count));
        if self[item].held().is_empty() {
            self.remove(item, Removal::UsedUp);
        }
        taken
    }
}
