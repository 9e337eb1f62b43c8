//! Searches that run every tick, and so must stay cheap however far they reach.

use crate::prelude::*;

/// One search looks at every player in reach, but at no more than this many others.
const MAX_VISITS: u32 = 1024;

impl Scene {
    /// As [`Entities::survey`] for a class that includes players, who come first.
    #[inline]
    pub(crate) fn survey_crowd<'a>(
        &'a self,
        center: DVec3,
        radius: f32,
        class: u64,
        mut judge: impl FnMut(&'a Entity) -> Verdict,
    ) {
        let mut last = Verdict::Refused;
        self.entities.survey(center, radius, Class::PLAYER, |player| {
            last = if player.is(Status::SPECTATOR) { Verdict::Refused } else { judge(player) };
            last
        });
        if last == Verdict::Enough || class == Class::PLAYER {
            return;
        }
        let mut visits = 0;
        self.entities.survey(center, radius, class, |entity| {
            visits += 1;
            match visits {
                MAX_VISITS.. => Verdict::Enough,
                _ if entity.is(Status::PLAYER) => Verdict::Refused,
                _ => judge(entity),
            }
        });
    }
}

impl<'a> MobCx<'a> {
    /// Offers `take` the other creatures whose bodies come within `reach` blocks of the mob's. It
    /// says whether it had a use for each, and has none for those without a bit of `mask`.
    #[inline]
    pub(crate) fn for_each_touching(
        &mut self,
        reach: f32,
        mask: u64,
        mut take: impl FnMut(&mut Self, &'a Entity) -> bool,
    ) {
        let (scene, me) = (self.scene, self.me);
        let bounds = me.body.bounds().grown(DVec3::splat(reach.into()));
        let radius = reach + me.body.size.x / 2.0 + scene.entities.body_margin();
        let mask = if mask & Class::ANY == 0 { mask } else { Class::LIVING };
        scene.survey_crowd(me.position(), radius, mask, |other| {
            let touches = other.id != me.id && bounds.overlaps(&other.body.bounds());
            let mut is_taken =
                || other.loadout.index_mask & Class::LIVING != 0 && take(self, other);
            if touches { Verdict::taken_if(is_taken()) } else { Verdict::Missed }
        });
    }
}
