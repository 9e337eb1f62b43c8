use crate::ai::{ARRIVAL_RADIUS, Area, nearest_block};
use crate::prelude::*;

/// How far it runs in one go, in blocks.
const DASH: i32 = 5;

/// Runs about after being hurt.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.panic")]
pub struct Panic {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// The kinds of damage that frighten it.
    #[json(
        default = ["campfire", "fire", "fire_tick", "freezing", "lava", "lightning", "magma",
            "soul_campfire", "temperature", "entity_attack", "entity_explosion", "fireworks",
            "magic", "projectile", "ram_attack", "sonic_boom", "wither", "mace_smash"]
    )]
    pub damage_sources: &'static [DamageCause],
    /// Runs without being hurt, for as long as it has this goal.
    pub force: bool,
    /// Damage from mobs does not frighten it.
    pub ignore_mob_damage: bool,
    /// Runs for water if there is some.
    pub prefer_water: bool,
    /// Played while it runs.
    pub panic_sound: Option<&'static str>,
    /// Seconds between sounds.
    pub sound_interval: Range,
}

impl Goal for Panic {
    type State = Tick;
    const CONTROLS: Controls = Controls::MOVE;
    const SHOWS: Activity = Activity::PANICKING;
    fn needs(&self) -> Status {
        if self.force { Status::ALIVE } else { Status::HURT }
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        cx.require(
            self.is_frightened(cx),
            "damage_sources or ignore_mob_damage rules out the hit",
        )?;
        Some(cx.now)
    }

    fn tick(&'static self, sound_due: &mut Tick, cx: &mut MobCx<'_>) -> Step {
        if !cx.nav.is_moving() {
            if !self.is_frightened(cx) {
                return Step::Done;
            }
            if let Some(refuge) = self.refuge(cx) {
                cx.nav.go_to(refuge, self.speed_multiplier, ARRIVAL_RADIUS);
            }
        }
        cx.call_out(self.panic_sound, self.sound_interval, sound_due);
        cx.check_back()
    }
}

impl Panic {
    fn is_frightened(&self, cx: &MobCx<'_>) -> bool {
        self.force
            || cx.me.recent_damage().is_some_and(|damage| {
                !(self.ignore_mob_damage && damage.attacker.is_some())
                    && self.damage_sources.iter().any(|source| source.covers(damage.cause))
            })
    }

    fn refuge(&self, cx: &MobCx<'_>) -> Option<DVec3> {
        let wants_water =
            !cx.me.is(Status::IN_WATER) && (self.prefer_water || cx.me.is(Status::BURNING));
        let is_water = |block| cx.scene.terrain.blocks().traits(block).is(BlockFlags::WATER);
        let water = wants_water.then(|| nearest_block(cx, DASH, 1, is_water, |_| true)).flatten();
        let attacker = cx.me.recent_damage().and_then(|damage| cx.entity(damage.attacker?));
        let area = Area::new(DASH, 4);
        water
            .map(floor_of)
            .or_else(|| area.away_from(cx, attacker?.position()))
            .or_else(|| area.anywhere(cx))
    }
}
