use crate::ai::{ARRIVAL_RADIUS, Area, Matcher, SCAN_TICKS, is_household};
use crate::components::Strength;
use crate::prelude::*;

/// The defaults of an entry, which the goal's own settings replace.
const ENTRY_MAX_DIST: f32 = 16.0;
const ENTRY_MAX_FLEE: f32 = 10.0;

/// Runs from certain entities.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.avoid_mob_type")]
pub struct AvoidMobType {
    /// Whom it fears.
    pub entity_types: &'static [EntityMatch],
    /// How near a threat may come, in blocks, for entries that keep their default.
    pub max_dist: Option<f32>,
    /// Stops once this far away, in blocks, for entries that keep their default.
    #[json(default = 10.0)]
    pub max_flee: f32,
    /// How far sideways it runs in one go, in blocks.
    #[json(default = 16)]
    pub avoid_target_xz: i32,
    /// How far up or down it runs in one go, in blocks.
    #[json(default = 7)]
    pub avoid_target_y: i32,
    /// Also runs from threats that it cannot see.
    pub ignore_visibility: bool,
    /// Sprints while the threat is nearer than this, in blocks.
    #[json(default = 7.0)]
    pub sprint_distance: f32,
    /// Scales its speed while it sprints.
    #[json(default = 1.0)]
    pub sprint_speed_multiplier: f32,
    /// Scales its speed otherwise.
    #[json(default = 1.0)]
    pub walk_speed_multiplier: f32,
    /// Scales its speed along a river.
    #[json(default = 0.75, unsimulated)]
    pub river_speed_multiplier: f32,
    /// Chance of fleeing per point of the threat's `minecraft:strength`.
    #[json(default = 1.0)]
    pub probability_per_strength: f32,
    /// Drops its own target when it flees.
    pub remove_target: bool,
    /// Played while it flees.
    pub avoid_mob_sound: Option<&'static str>,
    /// Fired once it has got away.
    pub on_escape_event: Trigger,
    /// Seconds between sounds.
    #[json(default = [3.0, 8.0])]
    pub sound_interval: Range,
}

/// Whom a mob is running from.
#[derive(Debug, State)]
pub struct Escape {
    threat: EntityId,
    entry: u16,
    sound_due: Tick,
}

impl Goal for AvoidMobType {
    type State = Escape;
    const CONTROLS: Controls = Controls::MOVE;
    const SHOWS: Activity = Activity::AVOIDING_MOBS;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Escape> {
        let matcher = Matcher::new(self.entity_types, !self.ignore_visibility);
        let is_noticed =
            |it: &Entity| (it.is_attackable() && !is_household(cx.me, it)).then_some(1.0);
        let found = matcher.nearest(
            cx,
            |entry| self.alarm_distance(entry),
            is_noticed,
            |it| self.is_daunted(it, cx),
        )?;
        if self.remove_target && cx.target.is_some() {
            cx.set_target(None);
        }
        Some(Escape { threat: found.entity.id, entry: found.entry, sound_due: cx.now })
    }

    fn tick(&'static self, escape: &mut Escape, cx: &mut MobCx<'_>) -> Step {
        let Some(entry) = self.entity_types.get(usize::from(escape.entry)) else {
            return Step::Done;
        };
        let threat = cx.entity(escape.threat);
        let max_flee =
            if entry.max_flee == ENTRY_MAX_FLEE { self.max_flee } else { entry.max_flee };
        let safe_distance = max_flee.max(self.alarm_distance(entry));
        let Some(threat) =
            threat.filter(|it| cx.is_near(it, safe_distance) && cx.passes_for(entry.filters, it))
        else {
            cx.trigger(&self.on_escape_event, threat);
            return Step::Done;
        };
        let speed = if cx.is_near(threat, self.sprint_distance) {
            self.sprint_speed_multiplier * entry.sprint_speed_multiplier
        } else {
            self.walk_speed_multiplier * entry.walk_speed_multiplier
        };
        if cx.nav.is_moving() {
            cx.nav.set_speed(speed);
        } else {
            let area = Area::new(self.avoid_target_xz, self.avoid_target_y);
            let spot = area.away_from(cx, threat.position()).filter(|_| !cx.nav.has_failed());
            let Some(spot) = spot else { return Step::Done };
            cx.nav.go_to(spot, speed, ARRIVAL_RADIUS);
        }
        cx.call_out(self.avoid_mob_sound, self.sound_interval, &mut escape.sound_due);
        cx.check_back()
    }
}

impl AvoidMobType {
    fn alarm_distance(&self, entry: &EntityMatch) -> f32 {
        self.max_dist.filter(|_| entry.max_dist == ENTRY_MAX_DIST).unwrap_or(entry.max_dist)
    }

    fn is_daunted(&self, threat: &Entity, cx: &MobCx<'_>) -> bool {
        threat
            .get::<Strength>()
            .is_none_or(|it| cx.rng.chance(it.value as f32 * self.probability_per_strength))
    }
}
