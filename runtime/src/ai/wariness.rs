//! What a mob that hunts by ear knows: who has bothered it, and where.

use crate::components::{AngerLevel, SuspectTracking};
use crate::prelude::*;

/// A mob bears at most this many grudges, and forgets the weakest first.
const MAX_GRUDGES: usize = 32;

/// A mob's suspicions.
#[derive(Clone, Debug, Default, State)]
pub(crate) struct Wariness {
    /// Its anger at each entity, the highest first.
    pub(crate) grudges: Vec<(EntityId, i32)>,
    /// Where it last sensed something, until it has been there.
    pub(crate) suspect_place: Option<IVec3>,
    /// When it last came to suspect a place.
    pub(crate) suspected_at: Tick,
    /// When it last heard a vibration.
    pub(crate) heard_at: Tick,
    /// A blow gave it its target, and it has yet to roar at them.
    pub(crate) owes_roar: bool,
}

impl Entity {
    /// The entity that it is angriest at, and how angry.
    pub(crate) fn top_grudge(&self) -> Option<(EntityId, i32)> {
        self.extra.wariness.grudges.first().copied()
    }
}

impl Live<'_> {
    /// Has a mob suspect a place, if it keeps track of such things.
    pub(crate) fn suspect(&mut self, me: EntityId, place: IVec3) {
        if self[me].has::<SuspectTracking>() {
            let now = self.now();
            let wariness = &mut self[me].extra.wariness;
            (wariness.suspect_place, wariness.suspected_at) = (Some(place), now);
        }
    }

    /// Raises a mob's anger at an entity, if it keeps a score and that entity can bother it.
    pub(crate) fn annoy(
        &mut self,
        me: EntityId,
        by: EntityId,
        points: impl Fn(&AngerLevel) -> i32,
    ) -> Option<()> {
        let (rules, occasion) = (self[me].get::<AngerLevel>()?, Occasion::with(by));
        self.entity(by).filter(|it| by != me && it.is_attackable() && it.loadout.is_living())?;
        self.passes(me, rules.nuisance_filter, &occasion).then_some(())?;

        let grudges = &mut self[me].extra.wariness.grudges;
        let before =
            grudges.extract_if(.., |grudge| grudge.0 == by).map(|grudge| grudge.1).sum::<i32>();
        let raised = before.saturating_add(points(rules));
        let boost = if before < rules.angry_threshold && raised >= rules.angry_threshold {
            rules.angry_boost
        } else {
            0
        };
        let anger = raised.saturating_add(boost).min(rules.max_anger);
        grudges.insert(grudges.partition_point(|grudge| grudge.1 >= anger), (by, anger));
        grudges.truncate(MAX_GRUDGES);

        let view = self.view(me, &occasion);
        let sound = rules.on_increase_sounds.iter().find(|it| it.condition.holds(&view))?;
        self.play_sound(me, sound.sound);
        Some(())
    }
}
