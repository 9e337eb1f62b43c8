use crate::prelude::*;

/// Makes the mob celebrate when its target dies. It stays on the spot, unless it finds a new target.
#[derive(Debug, Json)]
#[json(component = "minecraft:celebrate_hunt")]
pub struct CelebrateHunt {
    /// Which kills are worth it. The victim is both `self` and `other`.
    #[json(alias = "celeberation_targets")]
    pub celebration_targets: Filter,
    /// Seconds of celebration.
    #[json(default = 4)]
    pub duration: i32,
    /// Neighbours of its type join in.
    #[json(default = true)]
    pub broadcast: bool,
    /// How near they must be, in blocks.
    #[json(default = 16.0)]
    pub radius: f32,
    /// Played now and then meanwhile.
    pub celebrate_sound: Option<&'static str>,
    /// Seconds between those sounds.
    pub sound_interval: Range,
}

/// The celebration of a kill.
#[derive(Debug, Default, State)]
pub struct HuntDance {
    ends_at: Tick,
    sound_due: Tick,
}

impl Component for CelebrateHunt {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        let Notice::TargetLost(prey) = *notice else { return };
        if !live.entities.get(prey).is_some_and(|it| it.health <= 0.0)
            || live[me].is(Status::DANCING)
            || !live.passes(prey, self.celebration_targets, &Occasion::with(prey))
        {
            return;
        }
        let (hunter, now) = (&live[me], live.now());
        let joins = |it: &Entity| it.id == me || self.broadcast && it.is_kin(hunter);
        let radius = self.radius.max(1.0);
        for mob in live.entities.ids_within(hunter.position(), radius, Class::LIVING, joins) {
            if let Some(dance) = live.state_mut::<Self>(mob) {
                dance.ends_at = now.after_seconds(self.duration as f32);
                live[mob].status.insert(Status::DANCING);
            }
        }
    }

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].status.remove(Status::DANCING);
    }
}

impl Ticking for CelebrateHunt {
    type State = HuntDance;
    const NEEDS: Status = Status::DANCING;

    fn tick(&'static self, dance: &mut HuntDance, cx: &mut MobCx<'_>) -> Tick {
        if dance.ends_at <= cx.now || cx.target.is_some() {
            cx.set_status(Status::DANCING, false);
            return Tick::NEVER;
        }
        cx.nav.stop();
        cx.call_out(self.celebrate_sound, self.sound_interval, &mut dance.sound_due);
        cx.next_tick()
    }
}
