use crate::prelude::*;

/// Removes the entity, with no death and no drops.
#[derive(Debug, Json)]
#[json(component = "minecraft:instant_despawn")]
pub struct InstantDespawn {
    /// Entities leashed to it go too.
    pub remove_child_entities: bool,
}

impl Ticking for InstantDespawn {
    type State = ();

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) {
        if live[me].is_dying_for(0) {
            live.despawn(me, self.remove_child_entities);
        }
    }

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        // Put off once more, so that what its other components decide in this tick still happens.
        cx.later(move |live, me| {
            live.think_now(me, |_, cx| {
                cx.later(move |live, me| live.despawn(me, self.remove_child_entities))
            });
        });
        Tick::NEVER
    }
}
