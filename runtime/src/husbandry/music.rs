//! Note blocks and jukeboxes, and the allays and parrots that love them.
//!
//! An allay that an amethyst shard has duplicated rests before the next, and so does its copy.

use std::collections::BTreeSet;

use crate::goals::{GoAndGiveItemsToNoteblock, GoAndGiveItemsToOwner, StayNearNoteblock};
use crate::prelude::*;

/// How far a note carries, in blocks.
const NOTE_RANGE: f32 = 16.0;
/// How far a record carries, in blocks.
const RECORD_RANGE: f32 = 10.0;
/// The same for a mob that [`Quirks::PERCHES`].
const PERCHER_RECORD_RANGE: f32 = 3.5;
/// No more jukeboxes than this play at once.
const MAX_JUKEBOXES: usize = 4096;
/// For this long after a note, a mob stays true to that note block.
pub(crate) const NOTE_MEMORY_SECONDS: f32 = 30.0;
const DUPLICATION_REST_TICKS: u32 = 6000;
/// Ticks between two points of health that an allay regains, and between its looks for music.
const BEAT_TICKS: u32 = 10;

/// The jukeboxes that are playing.
#[derive(Debug, Default, State)]
pub(crate) struct Jukeboxes {
    playing: BTreeSet<[i32; 3]>,
}

/// What music has done to a mob.
#[derive(Clone, Debug, Default, State)]
pub(crate) struct Ear {
    note_block: Option<IVec3>,
    heard_note_at: Tick,
    may_duplicate_at: Tick,
}

impl Scene {
    /// The note block that a mob has heard in the last `seconds`, if that is still there.
    pub(crate) fn liked_note_block(&self, mob: &Entity, seconds: f32) -> Option<IVec3> {
        let Ear { note_block, heard_note_at, .. } = mob.extra.ear;
        note_block.filter(|&at| {
            self.now().since(heard_note_at) <= ticks(seconds)
                && self.terrain.block(at).is(BlockId::NOTEBLOCK)
        })
    }

    /// Whether a jukebox is playing within `radius` blocks of an entity.
    pub(crate) fn hears_record(&self, entity: &Entity, radius: f32) -> bool {
        let (x, reach) = (entity.block_position().x, radius as i32 + 1);
        let near = [x - reach, i32::MIN, i32::MIN]..=[x + reach, i32::MAX, i32::MAX];
        self.jukeboxes.playing.range(near).map(|&at| IVec3::from(at)).any(|at| {
            entity.is_within(radius, center_of(at)) && self.terrain.block(at).is(BlockId::JUKEBOX)
        })
    }
}

/// Has a mob dance while a record plays, and heals it if it [`Quirks::LOVES_MUSIC`].
pub(crate) fn keep_the_beat(cx: &mut MobCx<'_>) {
    if cx.until_my_turn(BEAT_TICKS) != 1 {
        return;
    }
    let loves_music = cx.me.loadout.quirks.contains(Quirks::LOVES_MUSIC);
    let range = if loves_music { RECORD_RANGE } else { PERCHER_RECORD_RANGE };
    if loves_music && cx.me.health < cx.me.max_health {
        cx.later(|live, me| live.heal(me, 1.0));
    }
    let dances =
        !cx.me.activity.contains(Activity::PANICKING) && cx.scene.hears_record(cx.me, range);
    if dances != cx.me.is(Status::DANCING) {
        cx.set_status(Status::DANCING, dances);
    }
}

impl Live<'_> {
    /// Tells the mobs nearby that a note block has sounded. Returns whether there is one.
    pub fn sound_note_block(&mut self, at: IVec3) -> bool {
        if !self.block(at).is(BlockId::NOTEBLOCK) {
            return false;
        }
        let now = self.now();
        for id in self.entities.ids_within(center_of(at), NOTE_RANGE, Class::LIVING, |_| true) {
            self.suspect(id, at);
            let mob = &self[id];
            let listens = mob.has::<StayNearNoteblock>() || mob.has::<GoAndGiveItemsToNoteblock>();
            if listens && self.liked_note_block(mob, NOTE_MEMORY_SECONDS).is_none_or(|it| it == at)
            {
                let ear = &mut self[id].extra.ear;
                (ear.note_block, ear.heard_note_at) = (Some(at), now);
            }
        }
        true
    }

    /// Says whether the jukebox at a place is playing. Returns false if it should be and is not,
    /// because there is none or too many are.
    pub fn set_jukebox_playing(&mut self, at: IVec3, is_playing: bool) -> bool {
        let is_there = self.block(at).is(BlockId::JUKEBOX);
        let playing = &mut self.scene.jukeboxes.playing;
        playing.remove(&at.to_array());
        !is_playing || is_there && playing.len() < MAX_JUKEBOXES && playing.insert(at.to_array())
    }

    /// A player offers an amethyst shard to a dancing mob, which makes a second one.
    pub(crate) fn duplicate(&mut self, id: EntityId, player: EntityId) -> bool {
        let (mob, now) = (&self[id], self.now());
        if !mob.loadout.quirks.contains(Quirks::LOVES_MUSIC)
            || !mob.is(Status::DANCING)
            || !self[player].held().is(ItemId::AMETHYST_SHARD)
            || now < mob.extra.ear.may_duplicate_at
        {
            return false;
        }
        let kind = EntityRef::from(mob.def().id);
        let Some(twin) = self.spawn_beside(id, kind, SpawnCause::ByEntity) else { return false };
        self.use_held_item(player, ItemStack::EMPTY);
        for id in [id, twin] {
            self[id].extra.ear.may_duplicate_at = now.after(DUPLICATION_REST_TICKS);
            self[id].status.insert(Status::PERSISTENT);
        }
        self.emit_particle(id, "heart");
        true
    }

    /// Has a mob that fetches items serve the player who has just filled its hand, or stop serving
    /// and drop its load if the hand is now empty.
    pub(super) fn settle_service(&mut self, id: EntityId, player: EntityId) {
        let mob = &self[id];
        let fetches =
            mob.loadout.quirks.contains(Quirks::LOVES_MUSIC) || mob.has::<GoAndGiveItemsToOwner>();
        if !fetches || mob.has::<crate::components::IsTamed>() {
            return;
        }
        let serves = !mob.held().is_empty();
        self.set_owner(id, serves.then_some(player));
        self[id].status.insert(Status::PERSISTENT);
        if !serves {
            for slot in 0..self[id].extra.inventory.len() as u16 {
                self.drop_from(id, Place::Inventory(slot));
            }
        }
    }
}
