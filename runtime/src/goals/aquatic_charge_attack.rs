use crate::ai::REACTION_TICKS;
use crate::prelude::*;

/// Darts through the water at its target and on past it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.aquatic_charge_attack")]
pub struct AquaticChargeAttack {
    /// How far beyond its box it hits, in blocks.
    #[json(default = 0.05)]
    pub attack_reach: f32,
    /// Seconds between charges.
    #[json(default = [2.0, 6.0])]
    pub charge_cooldown_time: Range,
    /// How far past the target it aims, in blocks.
    #[json(default = 1.5)]
    pub charge_overshoot_distance: f32,
    /// Its speed while charging, in blocks per tick.
    #[json(default = 0.06)]
    pub charge_speed: f32,
    /// Charges from no farther than this, in blocks.
    #[json(default = 16.0)]
    pub max_charge_distance: f32,
    /// Strength of the push on a hit.
    #[json(default = 2.0)]
    pub knockback_force: f32,
}

impl Goal for AquaticChargeAttack {
    type State = Charge;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Charge> {
        let target = cx.require_target()?;
        cx.require_any(Status::IN_WATER)?;
        cx.require(target.is(Status::IN_WATER), "its target is not in water")?;
        cx.require_within(target, "max_charge_distance", self.max_charge_distance)?;
        cx.require_sight(target)?;
        let (direction, distance) =
            (target.center() - cx.me.center()).as_vec3().normalize_and_length();
        let speed = self.charge_speed.clamp(0.01, MAX_SPEED);
        let ends_at =
            cx.now.after(((distance + self.charge_overshoot_distance) / speed).ceil() as u32);
        Some(Charge { velocity: direction * speed, ends_at })
    }

    fn tick(&'static self, charge: &mut Charge, cx: &mut MobCx<'_>) -> Step {
        let is_charging = cx.now < charge.ends_at && cx.me.is(Status::IN_WATER);
        let Some(target) = cx.target.filter(|_| is_charging) else { return Step::Done };
        let velocity = charge.velocity;
        cx.face_along(velocity);
        cx.nav.impulse(velocity - cx.me.body.velocity);
        let reach = cx
            .me
            .body
            .bounds()
            .swept(velocity.as_dvec3())
            .grown(DVec3::splat(self.attack_reach.into()));
        if !reach.overlaps(&target.body.bounds()) {
            return Step::Continue;
        }
        let victim = target.id;
        cx.later(move |live, me| {
            if live.attack(me, victim) {
                let force =
                    0.25 * self.knockback_force * (1.0 - live.knockback_resistance(&live[victim]));
                live.push(victim, velocity.normalize_or_zero() * force);
            }
        });
        Step::Done
    }

    fn stop(&'static self, _: Charge, cx: &mut MobCx<'_>) {
        cx.rest(self.charge_cooldown_time.sample_ticks(cx.rng));
    }
}

/// A dart in a straight line.
#[derive(Debug, State)]
pub struct Charge {
    velocity: Vec3,
    ends_at: Tick,
}
