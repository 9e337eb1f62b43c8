use crate::husbandry::rank;
use crate::prelude::*;

/// Lets players tame the mob by riding it until it gives in.
///
/// The rides are judged by `behavior.run_around_like_crazy`.
#[derive(Debug, Json)]
#[json(component = "minecraft:tamemount")]
pub struct Tamemount {
    /// Its temper at first.
    pub min_temper: i32,
    /// The temper at which it is sure to give in.
    #[json(default = 100)]
    pub max_temper: i32,
    /// Temper gained with each ride.
    #[json(default = 5)]
    pub attempt_temper_mod: i32,
    /// Food that adds temper.
    pub feed_items: &'static [TemperFood],
    /// Items that make it rear when offered.
    pub auto_reject_items: &'static [ItemMatch],
    /// Fired when it gives in.
    pub tame_event: Trigger,
    /// Label of the touch button for feeding.
    pub feed_text: Option<&'static str>,
    /// Label of the touch button for mounting.
    pub ride_text: Option<&'static str>,
}

/// Food that wins a mount over.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct TemperFood {
    /// What is eaten.
    #[json(required)]
    pub item: ItemMatch,
    /// Temper gained.
    pub temper_mod: i32,
}

impl Ticking for Tamemount {
    type State = i32;

    fn start(&'static self, _: &mut Live<'_>, _: EntityId) -> i32 {
        self.min_temper
    }

    fn tick(&'static self, _: &mut i32, _: &mut MobCx<'_>) -> Tick {
        Tick::NEVER
    }
}

impl Component for Tamemount {
    const INTERACTION_RANK: u8 = rank::FEED + 1;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let held = live[player].held();
        if held.is_any(self.auto_reject_items) {
            live.play_sound(me, "mad");
            return true;
        }
        let has_room = live.state::<Self>(me).is_some_and(|&temper| temper < self.max_temper);
        let Some(food) = self.feed_items.iter().find(|it| has_room && it.item.matches(held)) else {
            return false;
        };
        live.feed(player, me, None);
        self.soften(live, me, food.temper_mod);
        true
    }
}

impl Tamemount {
    /// The mount gives in to its rider, with better odds the more temper it has, or throws them.
    pub(crate) fn judge_rider(&self, live: &mut Live<'_>, me: EntityId) -> Option<()> {
        let (rider, temper) = (live[me].driver()?, *live.state::<Self>(me)?);
        if self.max_temper <= 0 || live.rng(me).chance(temper as f32 / self.max_temper as f32) {
            live.tame(me, rider);
            live[me].status.remove(Status::SITTING);
            live.trigger(me, &self.tame_event, &Occasion::with(rider));
        } else {
            self.soften(live, me, self.attempt_temper_mod);
            live.eject_riders(me);
            live.play_sound(me, "mad");
            live.emit_particle(me, "smoke");
        }
        Some(())
    }

    fn soften(&self, live: &mut Live<'_>, me: EntityId, gain: i32) {
        if let Some(temper) = live.state_mut::<Self>(me) {
            *temper = temper.saturating_add(gain).min(self.max_temper);
        }
    }
}
