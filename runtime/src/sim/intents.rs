//! Changes that mobs want made, recorded in parallel and carried out one at a time.

use smallbox::SmallBox;

use crate::prelude::*;

type Deed = dyn Fn(&mut Live<'_>, EntityId) + Send + Sync;

struct Intent {
    actor: EntityId,
    /// Stored inline, so that recording one does not allocate unless it captures over 48 bytes.
    deed: SmallBox<Deed, [u64; 6]>,
}

/// A list of intents. It is empty between ticks, and so is never saved.
#[derive(Default)]
pub(crate) struct Intents {
    list: Vec<Intent>,
    /// Each one's actor and position as one number, which sorts much faster than the intents would.
    order: Vec<u64>,
}

impl std::fmt::Debug for Intents {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} intents", self.list.len())
    }
}

impl Intents {
    #[inline]
    pub(crate) fn push<R>(
        &mut self,
        actor: EntityId,
        deed: impl Fn(&mut Live<'_>, EntityId) -> R + Send + Sync + 'static,
    ) {
        let deed = move |live: &mut Live<'_>, actor| drop(deed(live, actor));
        self.list.push(Intent { actor, deed: smallbox::smallbox!(deed) });
    }

    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.list.len()
    }

    pub(super) fn shrink_to(&mut self, room: usize) {
        self.list.shrink_to(room);
        self.order.shrink_to(room);
    }

    pub(crate) fn append(&mut self, later: &mut Self) {
        self.list.append(&mut later.list);
    }

    /// Carries them out by actor, each actor's in the order recorded. An actor that has died or
    /// gone since it decided does nothing.
    pub(crate) fn run(&mut self, live: &mut Live<'_>) {
        const FAR: u64 = u32::MAX as u64;
        let oldest = self.list.iter().map(|it| it.actor.0.get()).min().unwrap_or_default();
        let key = |(at, it): (u64, &Intent)| (it.actor.0.get() - oldest).min(FAR) << 32 | at;
        // Grown along with the list, so that it does not allocate in ticks when the list need not.
        self.order.reserve(self.list.capacity());
        self.order.extend((0..).zip(&self.list).map(key));
        self.order.sort_unstable();
        // Players, and mobs from other shards, have ids too far off to fit a key.
        let far = self.order.partition_point(|key| key >> 32 < FAR);
        self.order[far..].sort_unstable_by_key(|&key| (self.list[key as u32 as usize].actor, key));
        for key in self.order.drain(..) {
            let Intent { actor, ref deed } = self.list[key as u32 as usize];
            if live.entities.get(actor).is_some_and(|it| it.can_act(live.now())) {
                deed(live, actor);
            }
        }
        self.list.clear();
    }
}

impl Live<'_> {
    /// Carries out what was recorded under [`Live::think_now`].
    pub(crate) fn run_deferred(&mut self) {
        if !self.scratch.deferred.list.is_empty() {
            let mut deferred = std::mem::take(&mut self.scratch.deferred);
            deferred.run(self);
            deferred.append(&mut self.scratch.deferred);
            self.scratch.deferred = deferred;
        }
    }
}
