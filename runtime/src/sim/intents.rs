//! Changes that mobs want made, recorded in parallel and carried out one at a time.

use smallbox::SmallBox;

use crate::prelude::*;

type Deed = dyn Fn(&mut Live<'_>, EntityId) + Send + Sync;

struct Intent {
    actor: EntityId,
    order: usize,
    /// Stored inline, so that recording one does not allocate unless it captures over 48 bytes.
    deed: SmallBox<Deed, [u64; 6]>,
}

/// A list of intents. It is empty between ticks, and so is never saved.
#[derive(Default)]
pub(crate) struct Intents(Vec<Intent>);

impl std::fmt::Debug for Intents {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} intents", self.0.len())
    }
}

impl Intents {
    #[inline]
    pub fn push<R>(
        &mut self,
        actor: EntityId,
        deed: impl Fn(&mut Live<'_>, EntityId) -> R + Send + Sync + 'static,
    ) {
        let deed = move |live: &mut Live<'_>, actor| drop(deed(live, actor));
        self.0.push(Intent { actor, order: self.0.len(), deed: smallbox::smallbox!(deed) });
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn append(&mut self, later: &mut Self) {
        let start = self.0.len();
        self.0.extend(later.0.drain(..).map(|it| Intent { order: start + it.order, ..it }));
    }

    /// Carries them out by actor, each actor's in the order recorded. An actor that has died or
    /// gone since it decided does nothing.
    pub fn run(&mut self, live: &mut Live<'_>) {
        self.0.sort_unstable_by_key(|intent| (intent.actor, intent.order));
        for Intent { actor, deed, .. } in self.0.drain(..) {
            if live.entities.get(actor).is_some_and(|it| it.can_act(live.now())) {
                deed(live, actor);
            }
        }
    }
}

impl Live<'_> {
    /// Carries out what was recorded under [`Live::think_now`].
    pub(crate) fn run_deferred(&mut self) {
        if !self.scratch.deferred.0.is_empty() {
            let mut deferred = std::mem::take(&mut self.scratch.deferred);
            deferred.run(self);
            deferred.append(&mut self.scratch.deferred);
            self.scratch.deferred = deferred;
        }
    }
}
