//! Bringing an entity in line with packs that have changed since it was saved.

use super::record::Outdated;
use crate::prelude::*;

impl Live<'_> {
    pub(super) fn adapt(&mut self, me: EntityId, Outdated { version, gained, unset }: Outdated) {
        for at in unset {
            let def = &self[me].def().properties[at];
            let value = def.values.nearest(def.default.eval(&self.view(me, &Occasion::ALONE)));
            let name = self.registry.properties.name(def.id.0);
            self[me].properties[at].1 = value;
            if self[me].extra.kept.is_some() {
                let kept = self[me].extra.kept.iter_mut().flat_map(|kept| &mut kept.properties);
                kept.filter(|it| it.is(name)).for_each(|it| it.stand_in = Some(value));
            }
        }
        // A running goal may hold a position in a list that has since changed.
        self.think_now(me, |schedule, cx| schedule.stop_goals(cx, |_| true));
        self.refresh(me);
        gained.iter().for_each(|config| config.init(self, me));
        for config in self[me].loadout.clone().components().iter().map(|used| used.config) {
            let kind = config.kind();
            let states = &mut self.mind_mut(me).schedule.states;
            states
                .retain(|state| state.kind() != kind || !gained.iter().any(|it| it.kind() == kind));
            if !states.iter().any(|state| state.kind() == kind)
                && let Some(state) = config.start(self, me)
            {
                self.mind_mut(me).schedule.keep(state);
            }
        }
        self.run_deferred();
        self.upgrade(me, version);
    }
}
