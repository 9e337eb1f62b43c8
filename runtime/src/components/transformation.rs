use crate::prelude::*;

/// Replaces the entity with another type, which keeps its name, tags, seat and persistence. The
/// old entity is `other` in the first event of the new.
#[derive(Debug, Json)]
#[json(component = "minecraft:transformation")]
pub struct Transformation {
    /// The new type, and perhaps its spawn event.
    pub into: Option<EntityRef>,
    /// What the new entity starts with.
    pub add: TransformationGroups,
    /// How long it takes.
    pub delay: TransformationDelay,
    /// The new entity keeps the gear.
    pub preserve_equipment: bool,
    /// The gear falls to the ground.
    pub drop_equipment: bool,
    /// The inventory falls to the ground.
    pub drop_inventory: bool,
    /// The new entity has the same owner.
    pub keep_owner: bool,
    /// The new entity has the same trading level.
    pub keep_level: bool,
    /// Played at the start.
    pub begin_transform_sound: &'static [&'static str],
    /// Played at the end.
    pub transformation_sound: &'static [&'static str],
}

/// Additions to a transformed entity.
#[derive(Debug, Json)]
pub struct TransformationGroups {
    /// Names of groups of the new type.
    pub component_groups: &'static [&'static str],
}

/// The time that a transformation takes.
#[derive(Debug, Json)]
#[json(shorthand = "value")]
pub struct TransformationDelay {
    /// Seconds.
    pub value: f32,
    /// The fewest seconds added at random.
    pub range_min: f32,
    /// The most seconds added at random.
    pub range_max: f32,
    /// Blocks that speed it up.
    pub block_types: &'static [BlockMatch],
    /// Odds, each tick, of looking for them.
    pub block_assist_chance: f32,
    /// Odds that each one found helps.
    pub block_chance: f32,
    /// How far to look, in blocks; at most 16.
    pub block_radius: i32,
    /// The most that can help; 0 means as many as `block_radius`.
    pub block_max: i32,
}

/// Helpful blocks are looked for no farther than this.
const MAX_BLOCK_RADIUS: i32 = 16;

/// How soon it tries again, if the host or a limit has refused what it was to become.
const RETRY_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A transformation under way.
#[derive(Debug, Default, State)]
pub struct Metamorphosis {
    ends: Tick,
    next_block_search: Tick,
}

impl TransformationDelay {
    /// The ticks that the blocks nearby take off the wait: one for each that helps.
    fn help_from_blocks(&self, cx: &MobCx<'_>) -> u32 {
        let (center, radius) =
            (cx.me.block_position(), self.block_radius.clamp(0, MAX_BLOCK_RADIUS));
        let most = if self.block_max > 0 { self.block_max } else { radius };
        let mut cursor = cx.scene.terrain.cursor(center);
        let nearby = BlockRegion::between(center - radius, center + radius).positions();
        let found = nearby.filter(|&at| BlockMatch::any(self.block_types, cursor.block(at)));
        found.take(most as usize).filter(|_| cx.rng.chance(self.block_chance)).count() as u32
    }
}

impl Transformation {
    fn finish(&self, live: &mut Live<'_>, me: EntityId) -> Option<()> {
        let old = Some(&live[me]).filter(|it| !it.is(Status::PLAYER))?;
        let spawn = Spawn {
            yaw: Some(old.body.yaw),
            name: old.name.as_deref().map(str::to_owned),
            occasion: Occasion::with(me),
            ..Spawn::of(self.into?, old.position(), SpawnCause::Transformed)?
        };
        let new = live.spawn_with(spawn, |live, new| self.bequeath(live, me, new)).ok()?;
        let def = live[new].def();
        live.apply_changes(
            new,
            self.add
                .component_groups
                .iter()
                .filter_map(|name| def.find_group(name).map(Change::Add)),
        );
        self.hand_over_items(live, me, new);
        play_one(live, me, self.transformation_sound);
        let vehicle = live[me].extra.vehicle;
        live.remove(me, Removal::Transformed(new));
        live.mount(new, vehicle?);
        Some(())
    }

    fn bequeath(&self, live: &mut Live<'_>, old: EntityId, new: EntityId) {
        let (persistence, tags) =
            (live[old].status & Status::PERSISTENT, live[old].tags().to_vec());
        live[new].status.insert(persistence);
        for tag in tags {
            live.add_tag(new, &tag);
        }
        live.bequeath_stock(old, new, self.keep_level);
        if self.keep_owner {
            live.set_owner(new, live[old].extra.owner);
        }
    }

    fn hand_over_items(&self, live: &mut Live<'_>, old: EntityId, new: EntityId) {
        for place in live[old].places() {
            match place {
                _ if live[old].item(place).is_empty() => {}
                Place::Worn(slot) if self.preserve_equipment => {
                    let stack = live[old].worn(slot).clone();
                    if live[old].always_drops(slot) {
                        live.equip_for_keeps(new, slot, stack);
                    } else {
                        live.replace_item(new, place, stack);
                    }
                }
                Place::Worn(_) if self.drop_equipment => live.drop_from(old, place),
                Place::Inventory(_) if self.drop_inventory => live.drop_from(old, place),
                _ => {}
            }
        }
        // It would put its own copy away as it stops admiring, and might drop that.
        if self.preserve_equipment && live[old].holds_offering() {
            live.replace_item(old, Slot::OffHand.into(), ItemStack::EMPTY);
        }
    }
}

fn play_one(live: &mut Live<'_>, me: EntityId, sounds: &[&'static str]) {
    if let Some(sound) = live.rng(me).pick(sounds) {
        live.play_sound(me, sound);
    }
}

impl Ticking for Transformation {
    type State = Metamorphosis;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Metamorphosis {
        play_one(live, me, self.begin_transform_sound);
        let (now, rng, delay) = (live.now(), live.rng(me), &self.delay);
        let wait_ticks = ticks(delay.value + rng.between(delay.range_min, delay.range_max));
        let next_block_search = now.after(rng.ticks_until(delay.block_assist_chance));
        if live[me].is_dying_for(wait_ticks) {
            self.finish(live, me);
        }
        Metamorphosis { ends: now.after(wait_ticks), next_block_search }
    }

    fn tick(&'static self, change: &mut Metamorphosis, cx: &mut MobCx<'_>) -> Tick {
        if change.next_block_search <= cx.now {
            change.ends = cx
                .now
                .after(change.ends.since(cx.now).saturating_sub(self.delay.help_from_blocks(cx)));
            change.next_block_search =
                cx.now.after(cx.rng.ticks_until(self.delay.block_assist_chance));
        }
        if change.ends <= cx.now {
            cx.later(move |live, me| self.finish(live, me));
            return cx.now.after(RETRY_TICKS);
        }
        change.ends.min(change.next_block_search)
    }
}
