//! Searches that run every tick, and so must stay cheap however tightly mobs are packed.

use std::ops::ControlFlow;

use crate::prelude::*;

/// One search looks at every player in reach, but at no more than this many others.
const MAX_VISITS: u32 = 512;

impl Scene {
    /// As [`Entities::visit_near`] for a class that includes players, who come first.
    #[inline]
    pub(crate) fn visit_crowd<'a, T>(
        &'a self,
        center: DVec3,
        radius: f32,
        class: u64,
        mut visit: impl FnMut(&'a Entity) -> ControlFlow<T>,
    ) -> Option<T> {
        let found = self.entities.visit_near(center, radius, Class::PLAYER, |player| {
            if player.is(Status::SPECTATOR) { ControlFlow::Continue(()) } else { visit(player) }
        });
        if found.is_some() || class == Class::PLAYER {
            return found;
        }
        let mut visits = 0;
        let others = self.entities.visit_near(center, radius, class, |entity| {
            visits += 1;
            match visits {
                MAX_VISITS.. => ControlFlow::Break(None),
                _ if entity.is(Status::PLAYER) => ControlFlow::Continue(()),
                _ => visit(entity).map_break(Some),
            }
        });
        others.flatten()
    }
}

impl<'a> MobCx<'a> {
    /// Visits the other creatures whose bodies come within `reach` blocks of the mob's.
    #[inline]
    pub(crate) fn for_each_touching(
        &mut self,
        reach: f32,
        mut visit: impl FnMut(&mut Self, &'a Entity),
    ) {
        let (scene, me) = (self.scene, self.me);
        let bounds = me.body.bounds().grown(DVec3::splat(reach.into()));
        let radius = reach + me.body.size.x / 2.0 + scene.entities.body_margin();
        scene.visit_crowd::<()>(me.position(), radius, Class::LIVING, |other| {
            if other.id != me.id && bounds.overlaps(&other.body.bounds()) {
                visit(self, other);
            }
            ControlFlow::Continue(())
        });
    }
}
