use crate::ai::{Pursuit, fresh_blow, is_household};
use crate::prelude::*;

/// How far away others are alerted, in blocks.
const ALERT_RADIUS: f32 = 16.0;

/// Targets whoever hurts it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.hurt_by_target")]
pub struct HurtByTarget {
    /// Whom it fights back against; empty means anyone.
    pub entity_types: &'static [EntityMatch],
    /// Nearby mobs of its type join in.
    pub alert_same_type: bool,
    /// Also turns on its owner, and its owner's other pets.
    pub hurt_owner: bool,
}

impl Goal for HurtByTarget {
    type State = Pursuit;
    const CONTROLS: Controls = Controls::TARGET;
    const NEEDS: Status = Status::HURT;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Pursuit> {
        self.answer(Tick::LONG_AGO, cx)
    }

    fn tick(&'static self, pursuit: &mut Pursuit, cx: &mut MobCx<'_>) -> Step {
        if pursuit.began != cx.now
            && cx.me.combat.attacker != Some(pursuit.target)
            && let Some(newer) = self.answer(pursuit.began, cx)
        {
            *pursuit = newer;
        }
        pursuit.hold_grudge(self.entity_types, cx)
    }

    fn stop(&'static self, pursuit: Pursuit, cx: &mut MobCx<'_>) {
        pursuit.end(self.entity_types, cx);
    }
}

impl HurtByTarget {
    fn answer(&self, since: Tick, cx: &mut MobCx<'_>) -> Option<Pursuit> {
        let attacker = fresh_blow(cx, (cx.me.combat.attacker, cx.me.combat.attacked_at), since);
        let attacker = cx.found(attacker, "nobody has just attacked it")?;
        cx.require(attacker.loadout.is_living(), "its attacker is not a creature")?;
        let is_forgiven = !self.hurt_owner && is_household(cx.me, attacker);
        cx.require(!is_forgiven, "its owner or a fellow pet did it, and hurt_owner is off")?;
        let pursuit = Pursuit::provoked(self.entity_types, attacker, cx)?;
        if self.alert_same_type {
            let attacker = attacker.id;
            cx.later(move |live, me| alert(live, me, attacker));
        }
        Some(pursuit)
    }
}

fn alert(live: &mut Live<'_>, me: EntityId, attacker: EntityId) {
    let victim = &live[me];
    let joins = |it: &Entity| {
        it.id != me
            && it.is_kin(victim)
            && it.target.is_none()
            && it.extra.owner == victim.extra.owner
    };
    for ally in live.entities.ids_within(victim.position(), ALERT_RADIUS, Class::LIVING, joins) {
        live.set_target(ally, Some(attacker));
    }
}
