//! Sending events.

use crate::animation::Playback;
use crate::explain::Traced;
use crate::prelude::*;

/// Who and what is involved when an event is sent or a filter tested, besides the entity itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasion {
    /// The other party.
    pub other: Option<EntityId>,
    /// The parent, at a birth.
    pub parent: Option<EntityId>,
    /// The baby, at a birth.
    pub baby: Option<EntityId>,
    /// The block involved.
    pub block: Option<IVec3>,
    /// The biome to assume, at a place that is described and not in the world.
    pub biome: Option<BiomeId>,
    /// The damage being dealt.
    pub damage: Option<Damage>,
    /// How far the controller or the timeline has got.
    pub playback: Playback,
}

impl Occasion {
    /// Nobody else is involved.
    pub const ALONE: Self = Self {
        other: None,
        parent: None,
        baby: None,
        block: None,
        biome: None,
        damage: None,
        playback: Playback::NONE,
    };

    /// One other party is involved.
    pub fn with(other: impl Into<Option<EntityId>>) -> Self {
        Self { other: other.into(), ..Self::ALONE }
    }

    /// Damage is being dealt; the attacker is `other`.
    pub fn of_damage(damage: Damage) -> Self {
        Self { damage: Some(damage), ..Self::with(damage.attacker) }
    }

    /// A block is involved.
    pub(crate) fn at_block(position: IVec3) -> Self {
        Self { block: Some(position), ..Self::ALONE }
    }
}

impl Live<'_> {
    /// Sends an event to an entity. Its changes apply at the start of the next tick.
    pub fn fire(&mut self, entity: EntityId, event: EventId) {
        self.fire_on(entity, event, Subject::This, &Occasion::ALONE);
    }

    /// Sends one of the events that the game knows by name, if the entity is alive and has it.
    pub(crate) fn fire_named(&mut self, entity: EntityId, name: &str) {
        let def = self.entity(entity).map(Entity::def);
        if let Some(event) = def.and_then(|def| self.registry.event_of(def, name)) {
            self.fire(entity, event);
        }
    }

    /// Sends an event to one of the subjects of an occasion, as `me` sees them.
    pub fn fire_on(&mut self, me: EntityId, event: EventId, target: Subject, occasion: &Occasion) {
        let Simulation { scene, minds, queue, .. } = &mut **self;
        let Some(slot) = scene.entities.slot(me) else { return };
        let view = FilterCx::on(scene, &scene.entities.all()[slot], &minds[slot].rng, occasion);
        let mut cx = EventCx::new(view, me, queue);
        cx.heard = scene.is_traced.then(Vec::new);
        cx.trigger(event, target);
        let EventCx { variables, heard, block_events, .. } = cx;
        for (id, variables) in variables {
            self.store_variables(id, variables);
        }
        for (id, event) in heard.into_iter().flatten() {
            self.trace(id, Traced::Event(event));
        }
        for (entity, position, event) in block_events {
            self.send_to_block(entity, position, self.registry.events.name(event.0));
        }
    }

    /// Sends a trigger's event if its filter passes, and says whether it did.
    pub fn trigger(&mut self, me: EntityId, trigger: &Trigger, occasion: &Occasion) -> bool {
        let passes = self.passes(me, trigger.filters, occasion);
        if let Some(event) = trigger.event.filter(|_| passes) {
            self.fire_on(me, event, trigger.target, occasion);
        }
        passes
    }

    /// Whether events have queued changes to an entity.
    pub(crate) fn is_changing(&self, id: EntityId) -> bool {
        self.queue.iter().any(|queued| queued.entity == id)
    }

    /// Whether a filter of `me` passes on this occasion.
    pub fn passes(&self, me: EntityId, filter: Filter, occasion: &Occasion) -> bool {
        filter.is_always() || filter.passes(&self.view(me, occasion))
    }

    /// What filters and expressions of `me` see on this occasion.
    #[inline]
    pub fn view<'a>(&'a self, me: EntityId, occasion: &'a Occasion) -> FilterCx<'a> {
        let slot = self.slot(me);
        FilterCx::on(&self.scene, &self.entities.all()[slot], &self.minds[slot].rng, occasion)
    }
}
