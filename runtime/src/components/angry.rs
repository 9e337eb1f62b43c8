use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::OnFriendlyAnger;
use crate::prelude::*;

/// Keeps the mob hostile to its target for a time, and may rouse others. Each hit that it takes
/// starts the time anew. When the time is up it lets its target go.
#[derive(Debug, Json)]
#[json(component = "minecraft:angry")]
pub struct Angry {
    /// Seconds of anger; -1 is for ever.
    #[json(default = 25)]
    pub duration: i32,
    /// Up to this many seconds of random variation.
    pub duration_delta: i32,
    /// Fired when the anger ends.
    pub calm_event: Trigger,
    /// Against whom it takes up a grudge and rouses others.
    pub filters: Filter,
    /// Rouses neighbours as the anger starts.
    pub broadcast_anger: bool,
    /// Rouses them whenever it lands a hit.
    pub broadcast_anger_on_attack: bool,
    /// Rouses them whenever it is hit.
    pub broadcast_anger_on_being_attacked: bool,
    /// A fatal hit rouses them too.
    #[json(default = true)]
    pub broadcast_anger_when_dying: bool,
    /// How far the rousing carries, in blocks.
    #[json(default = 20)]
    pub broadcast_range: i32,
    /// Which neighbours respond. The neighbour is both `self` and `other`, and the angry mob is
    /// `parent`.
    pub broadcast_filters: Filter,
    /// Families that respond; with none, its own type does.
    pub broadcast_targets: Families,
    /// Played now and then while angry.
    pub angry_sound: Option<&'static str>,
    /// Seconds between those sounds.
    pub sound_interval: Range,
}

/// One rousing stops after meeting this many who have a target already, so that a crowd whose
/// members all rouse each other costs time in proportion to its size.
const MAX_ALREADY_ROUSED: u32 = 256;

/// A spell of anger.
#[derive(Debug, Default, State)]
pub struct Anger {
    ends: Tick,
    next_sound: Tick,
}

impl Angry {
    fn draw_end(&self, now: Tick, rng: &Rng) -> Tick {
        let delta = self.duration_delta as f32;
        match self.duration {
            ..0 => Tick::NEVER,
            seconds => now.after_seconds(seconds as f32 + rng.between(-delta, delta)),
        }
    }

    fn draw_sound(&self, now: Tick, rng: &Rng) -> Tick {
        match self.angry_sound {
            Some(_) if self.sound_interval.max > 0.0 => {
                now.after(self.sound_interval.sample_ticks(rng))
            }
            _ => Tick::NEVER,
        }
    }

    fn accepts(&self, live: &Live<'_>, me: EntityId, foe: EntityId) -> bool {
        live.entity(foe).is_some_and(|it| it.is_attackable() && it.loadout.is_living())
            && live.passes(me, self.filters, &Occasion::with(foe))
    }

    fn rouse_neighbours(&self, live: &mut Live<'_>, me: EntityId, foe: EntityId) {
        let (caller, occasion) = (&live[me], Occasion::with(foe));
        if caller.health <= 0.0 && !self.broadcast_anger_when_dying || !self.accepts(live, me, foe)
        {
            return;
        }
        let is_kin = |it: &Entity| match self.broadcast_targets {
            families if families.is_empty() => it.is_kin(caller),
            families => it.loadout.families.intersects(families),
        };
        let (center, range) = (caller.position(), self.broadcast_range as f32);
        let (mut roused, mut busy) = (SmallVec::<[EntityId; 32]>::new(), 0);
        live.entities.visit_near(center, range, Class::LIVING, |it| {
            if it.target.is_some() {
                busy += 1;
            } else if ![me, foe].contains(&it.id)
                && it.is_within(range, center)
                && is_kin(it)
                && it.extra.owner.is_none_or(|owner| Some(owner) == caller.extra.owner)
                && live.passes(
                    it.id,
                    self.broadcast_filters,
                    &Occasion { parent: Some(me), ..Occasion::with(it.id) },
                )
            {
                roused.push(it.id);
            }
            if busy < MAX_ALREADY_ROUSED {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        for neighbour in roused {
            live.set_target(neighbour, Some(foe));
            if let Some(reaction) = live[neighbour].get::<OnFriendlyAnger>() {
                live.trigger(neighbour, &reaction.trigger, &occasion);
            }
        }
    }
}

impl Ticking for Angry {
    type State = Anger;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Anger {
        let attacker = live[me].recent_damage().and_then(|damage| damage.attacker);
        if let Some(foe) = live[me].target.or(attacker).filter(|&foe| self.accepts(live, me, foe)) {
            live.set_target(me, Some(foe));
            if self.broadcast_anger {
                self.rouse_neighbours(live, me, foe);
            }
        }
        let (now, rng) = (live.now(), live.rng(me));
        Anger { ends: self.draw_end(now, rng), next_sound: self.draw_sound(now, rng) }
    }

    fn tick(&'static self, anger: &mut Anger, cx: &mut MobCx<'_>) -> Tick {
        if anger.ends <= cx.now {
            *anger = Anger { ends: Tick::NEVER, next_sound: Tick::NEVER };
            cx.trigger(&self.calm_event, cx.target);
            cx.set_target(None);
        }
        if let Some(sound) = self.angry_sound.filter(|_| anger.next_sound <= cx.now) {
            cx.later(move |live, me| live.play_sound(me, sound));
            anger.next_sound = self.draw_sound(cx.now, cx.rng);
        }
        anger.ends.min(anger.next_sound)
    }
}

impl Component for Angry {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        match *notice {
            Notice::Hurt(Damage { attacker: Some(foe), .. }) => {
                let ends = self.draw_end(live.now(), live.rng(me));
                if let Some(anger) = live.state_mut::<Self>(me) {
                    anger.ends = ends;
                }
                if self.broadcast_anger_on_being_attacked {
                    self.rouse_neighbours(live, me, foe);
                }
            }
            Notice::Attacked(foe) if self.broadcast_anger_on_attack => {
                self.rouse_neighbours(live, me, foe)
            }
            // One that is being roused itself passes it on only when its anger starts, so that
            // a rousing never recurses through a crowd.
            Notice::TargetAcquired(foe)
                if self.broadcast_anger
                    && live[me].recent_damage().is_some_and(|it| it.attacker == Some(foe)) =>
            {
                live.nested(|live| self.rouse_neighbours(live, me, foe));
            }
            _ => {}
        }
    }
}
