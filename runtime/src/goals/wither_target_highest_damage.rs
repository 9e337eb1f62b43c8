use crate::ai::{Pursuit, entry_for, fresh_blow, is_household, may_target};
use crate::prelude::*;

/// Targets whoever has hurt it most in this fight, counting up to 16 attackers.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.wither_target_highest_damage")]
pub struct WitherTargetHighestDamage {
    /// Which entities qualify.
    pub entity_types: &'static [EntityMatch],
}

/// It keeps count for this many attackers, and forgets the least harmful for a new one.
const MAX_FOES: usize = 16;

/// The harm that each attacker has done in one fight.
#[derive(Debug, State)]
pub struct Reckoning {
    pursuit: Pursuit,
    /// The worst first.
    foes: Vec<(EntityId, f32)>,
    /// When the last blow that is counted was struck.
    counted: Tick,
}

impl WitherTargetHighestDamage {
    /// Who struck the mob at or after `since`, and how hard.
    fn blow<'a>(&self, since: Tick, cx: &MobCx<'a>) -> Option<(&'a Entity, f32)> {
        let combat = &cx.me.combat;
        let foe = fresh_blow(cx, (combat.attacker, combat.attacked_at), since)?;
        entry_for(self.entity_types, cx, foe)?;
        let damage = combat.last.filter(|it| it.attacker == Some(foe.id))?;
        (foe.loadout.is_living() && !is_household(cx.me, foe)).then_some((foe, damage.amount))
    }
}

impl Goal for WitherTargetHighestDamage {
    type State = Box<Reckoning>;
    const CONTROLS: Controls = Controls::TARGET;
    const NEEDS: Status = Status::HURT;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Box<Reckoning>> {
        let (foe, amount) =
            cx.found(self.blow(Tick::LONG_AGO, cx), "nobody who qualifies has just hit it")?;
        let pursuit = Pursuit::provoked(self.entity_types, foe, cx)?;
        let (foes, counted) = (vec![(foe.id, amount)], cx.me.combat.attacked_at);
        Some(Box::new(Reckoning { pursuit, foes, counted }))
    }

    fn tick(&'static self, reckoning: &mut Box<Reckoning>, cx: &mut MobCx<'_>) -> Step {
        let Reckoning { pursuit, foes, counted } = &mut **reckoning;
        foes.retain(|foe| cx.entity(foe.0).is_some_and(|it| may_target(cx, it)));
        if let Some((foe, amount)) = self.blow(counted.after(1), cx) {
            *counted = cx.me.combat.attacked_at;
            match foes.iter_mut().find(|it| it.0 == foe.id) {
                Some((_, total)) => *total = (*total + amount).min(f32::MAX),
                None => {
                    foes.truncate(MAX_FOES - 1);
                    foes.push((foe.id, amount));
                }
            }
            foes.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        let worst = foes.first().and_then(|foe| cx.entity(foe.0));
        if let Some(worst) = worst.filter(|it| it.id != pursuit.target)
            && let Some(next) = Pursuit::provoked(self.entity_types, worst, cx)
        {
            *pursuit = next;
        }
        if pursuit.hold_grudge(self.entity_types, cx) == Step::Done {
            foes.retain(|foe| foe.0 != pursuit.target);
        }
        Step::while_(!foes.is_empty())
    }

    fn stop(&'static self, reckoning: Box<Reckoning>, cx: &mut MobCx<'_>) {
        reckoning.pursuit.end(self.entity_types, cx);
    }
}
