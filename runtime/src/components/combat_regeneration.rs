use crate::prelude::*;

/// Rewards whoever finishes off this mob's target with Regeneration, and cures their Mining
/// Fatigue.
#[derive(Debug, Json)]
#[json(component = "minecraft:combat_regeneration")]
pub struct CombatRegeneration {
    /// Seconds of Regeneration.
    #[json(default = 5.0)]
    pub regeneration_duration: EffectSeconds,
    /// The mob itself can earn it.
    pub apply_to_self: bool,
    /// Mobs of its family can earn it.
    pub apply_to_family: bool,
}

impl Component for CombatRegeneration {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        let Notice::TargetLost(target) = *notice else { return };
        let slain = live.entities.get(target).filter(|it| it.health <= 0.0);
        let Some(killer) = slain.and_then(|it| live.entity(it.combat.last?.attacker?)) else {
            return;
        };
        let earns = match killer.id {
            id if id == me => self.apply_to_self,
            id if id.is_player() => true,
            _ => {
                self.apply_to_family
                    && live[me].loadout.families.iter().all(|it| killer.is_family(it))
            }
        };
        if earns {
            let killer = killer.id;
            live.add_effect(killer, Effect::Regeneration, 0, ticks(self.regeneration_duration));
            live.remove_effect(killer, Effect::MiningFatigue);
        }
    }
}
