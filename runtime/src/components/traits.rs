use crate::husbandry::rank;
use crate::prelude::*;
use crate::traits::{Cue, Travel};

/// Runs the traits and genes of a mob's profile. The compiler adds it; packs do not write it.
#[derive(Debug, Json)]
#[json(component = "mobkiln:traits")]
pub struct Traits;

impl Ticking for Traits {
    type State = Box<Travel>;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Box<Travel> {
        Box::new(Travel::starting_at(live[me].position()))
    }

    fn tick(&'static self, travel: &mut Box<Travel>, cx: &mut MobCx<'_>) -> Tick {
        crate::traits::watch(travel, cx)
    }
}

impl Component for Traits {
    const INTERACTION_RANK: u8 = rank::TRAITS;

    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        match *notice {
            Notice::Died(damage) => {
                live.cue(me, Occasion::of_damage(damage), |cue| matches!(cue, Cue::Death))
            }
            Notice::Attacked(victim) => {
                live.cue(me, Occasion::with(victim), |cue| matches!(cue, Cue::DamageDealt))
            }
            _ => {}
        }
    }

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        live.cue_interaction(me, player)
    }
}
