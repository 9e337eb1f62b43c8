use crate::prelude::*;

/// Makes the entity produce items or other entities now and then.
#[derive(Debug, Json)]
#[json(component = "minecraft:spawn_entity", shorthand = "entities")]
pub struct SpawnEntity {
    /// Each has its own timer.
    pub entities: &'static [Produce],
}

/// Something that an entity produces on a timer.
#[derive(Debug, Json)]
pub struct Produce {
    /// The shortest wait, in seconds.
    #[json(default = 300.0)]
    pub min_wait_time: f32,
    /// The longest wait, in seconds.
    #[json(default = 600.0)]
    pub max_wait_time: f32,
    /// Must pass when the time comes.
    pub filters: Filter,
    /// It happens only once.
    pub single_use: bool,
    /// How many appear; at most 256.
    #[json(default = 1)]
    pub num_to_spawn: i32,
    /// The entity; without one, an item is dropped.
    pub spawn_entity: Option<EntityRef>,
    /// That entity's spawn event.
    #[json(default = "minecraft:entity_born")]
    pub spawn_event: EventId,
    /// How it counts as having come about.
    #[json(default = "born")]
    pub spawn_method: SpawnMethod,
    /// It is leashed to its maker.
    pub should_leash: bool,
    /// The item.
    #[json(default = "egg")]
    pub spawn_item: ItemRef,
    /// Fired when the item is dropped.
    pub spawn_item_event: Trigger,
    /// Played each time.
    #[json(default = "plop")]
    pub spawn_sound: &'static str,
}

impl Produce {
    fn draw_wait_ticks(&self, rng: &Rng) -> u32 {
        ticks(rng.between(self.min_wait_time, self.max_wait_time))
    }

    fn produce(&self, live: &mut Live<'_>, me: EntityId) {
        if !live.passes(me, self.filters, &Occasion::ALONE) {
            return;
        }
        let (position, count) = (live[me].position(), self.num_to_spawn.clamp(0, MAX_BROOD));
        if let Some(entity) = self.spawn_entity {
            let entity = EntityRef { event: entity.event.or(Some(self.spawn_event)), ..entity };
            for _ in 0..count {
                let child = live.spawn_beside(me, entity, self.spawn_method.cause());
                if let Some(child) = child.filter(|_| self.should_leash) {
                    live.leash(child, me);
                }
            }
        } else {
            live.drop_items(position, [self.spawn_item.stack(count as u16)]);
            live.trigger(me, &self.spawn_item_event, &Occasion::ALONE);
        }
        if !self.spawn_sound.is_empty() {
            live.play_sound(me, self.spawn_sound);
        }
    }
}

impl Ticking for SpawnEntity {
    /// When each entry is next due.
    type State = Box<[Tick]>;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Box<[Tick]> {
        let first_due = |entry: &Produce| {
            let wait_ticks = entry.draw_wait_ticks(live.rng(me));
            if live[me].is_dying_for(wait_ticks) {
                entry.produce(live, me);
            }
            live.now().after(wait_ticks)
        };
        self.entities.iter().map(first_due).collect()
    }

    fn tick(&'static self, dues: &mut Box<[Tick]>, cx: &mut MobCx<'_>) -> Tick {
        for (entry, due) in self.entities.iter().zip(dues.iter_mut()) {
            if *due <= cx.now {
                cx.later(move |live, me| entry.produce(live, me));
                *due = if entry.single_use {
                    Tick::NEVER
                } else {
                    cx.now.after(entry.draw_wait_ticks(cx.rng))
                };
            }
        }
        dues.iter().copied().min().unwrap_or(Tick::NEVER)
    }
}
