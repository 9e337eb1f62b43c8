use crate::ai::{ARRIVAL_RADIUS, Melee, SCAN_TICKS};
use crate::components::Attack;
use crate::prelude::*;

/// How far ahead a spear hits, in blocks.
const REACH: Range = Range { min: 2.0, max: 4.5 };
const LEVELLING_TICKS: u32 = 12;
/// How long a spear can be held level.
const CHARGE_TICKS: u32 = 225;
/// The least closing speed that wounds, in blocks per second.
const MIN_SPEED: f32 = 4.6;
/// Damage per block per second of closing speed.
const DAMAGE_PER_SPEED: f32 = 0.95;
/// A mob that has no room to draw off turns back after this long.
const WITHDRAW_TICKS: u32 = 100;

/// Charges with a spear, then wheels away for another pass.
///
/// # Differences from Bedrock
/// Every item tagged `minecraft:is_spear` has the reach, timing and damage of an iron spear.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.use_kinetic_weapon")]
pub struct UseKineticWeapon {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// Levels the weapon within this many blocks.
    #[json(default = 8.0)]
    pub approach_distance: f32,
    /// How far it withdraws when a charge is spent, in blocks.
    #[json(default = [8.0, 8.0])]
    pub cooldown_distance: Range,
    /// Scales its speed while it withdraws.
    #[json(default = 1.0)]
    pub cooldown_speed_multiplier: f32,
    /// How far it draws off after a pass, in blocks.
    #[json(default = [2.0, 2.0])]
    pub reposition_distance: Range,
    /// Scales its speed while it draws off.
    #[json(default = 1.0)]
    pub reposition_speed_multiplier: f32,
    /// Steers its mount through the charge.
    pub hijack_mount_navigation: bool,
    /// Scales the speeds that the weapon needs to hit.
    #[json(default = 1.0)]
    pub weapon_min_speed_multiplier: f32,
    /// Scales the weapon's reach.
    #[json(default = 1.0)]
    pub weapon_reach_multiplier: f32,
    /// Keeps after the target when a path runs out, as it always does here.
    #[json(unsimulated)]
    pub track_target: bool,
}

/// The stage that a pass with a spear has reached.
#[derive(Clone, Copy, Debug, State)]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Joust {
    /// Coming within range.
    Approach,
    /// Running with the spear held out since `levelled`.
    Charge { levelled: Tick },
    /// Drawing off to `distance`, at most `until` then.
    Withdraw { distance: f32, until: Tick },
}

impl Goal for UseKineticWeapon {
    type State = Joust;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;
    const SHOWS: Activity = Activity::JOUSTING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Joust> {
        cx.require(holds_spear(cx), "it holds no spear")?;
        self.melee.start(cx).map(|_| Joust::Approach)
    }

    fn tick(&'static self, joust: &mut Joust, cx: &mut MobCx<'_>) -> Step {
        let Some(target) = cx.target.filter(|_| holds_spear(cx)) else { return Step::Done };
        let middle = (REACH.min + REACH.max) / 2.0 * self.weapon_reach_multiplier;
        match *joust {
            Joust::Approach => {
                if cx.is_near(target, self.approach_distance) {
                    *joust = Joust::Charge { levelled: cx.now };
                }
                self.run_at(target, cx);
            }
            Joust::Charge { levelled } if cx.now.since(levelled) > CHARGE_TICKS => {
                *joust = self.withdraw(
                    target,
                    middle + self.cooldown_distance.sample(cx.rng),
                    self.cooldown_speed_multiplier,
                    cx,
                );
            }
            Joust::Charge { levelled } => {
                let has_hit = cx.now.since(levelled) >= LEVELLING_TICKS && self.thrust(target, cx);
                if has_hit && self.melee.attack_once {
                    cx.rest(u32::MAX);
                    return Step::Done;
                }
                let touching = carrier(cx).touching_distance(target);
                if has_hit || cx.is_near(target, middle.max(touching + 0.5)) {
                    *joust = self.withdraw(
                        target,
                        middle + self.reposition_distance.sample(cx.rng),
                        self.reposition_speed_multiplier,
                        cx,
                    );
                } else {
                    self.run_at(target, cx);
                }
            }
            Joust::Withdraw { distance, until } => {
                if cx.now >= until || !cx.is_near(target, distance) {
                    *joust = Joust::Approach;
                }
            }
        }
        Step::Continue
    }
}

impl UseKineticWeapon {
    fn run_at(&self, target: &Entity, cx: &mut MobCx<'_>) {
        cx.nav.look_at(target.eyes());
        cx.nav.follow(target.id, self.melee.speed_multiplier, ARRIVAL_RADIUS);
    }

    fn withdraw(&self, target: &Entity, distance: f32, speed: f32, cx: &mut MobCx<'_>) -> Joust {
        let heading = (cx.me.position() - target.position()).with_y(0.0).normalize_or(DVec3::X);
        let spot = target.position() + heading * f64::from(distance + 1.0);
        cx.nav.go_to(spot, speed, ARRIVAL_RADIUS);
        Joust::Withdraw { distance, until: cx.now.after(WITHDRAW_TICKS) }
    }

    /// Wounds the target if the point is on it and the two close fast enough.
    fn thrust(&'static self, target: &Entity, cx: &mut MobCx<'_>) -> bool {
        let offset = (target.position() - cx.me.position()).as_vec3();
        let gap = offset.length() - target.body.size.x / 2.0;
        let closing = (carrier(cx).body.velocity - target.body.velocity).with_y(0.0);
        let speed = closing.dot(offset.normalize_or_zero()) * TICKS_PER_SECOND as f32;
        let hits = gap <= REACH.max * self.weapon_reach_multiplier
            && speed >= MIN_SPEED * self.weapon_min_speed_multiplier
            && cx.sees(target);
        if hits {
            let (victim, own) =
                (target.id, cx.me.get::<Attack>().map_or(1.0, |it| it.damage.sample(cx.rng)));
            let damage =
                Damage::new(own + (speed * DAMAGE_PER_SPEED).floor(), DamageCause::EntityAttack);
            cx.later(move |live, me| {
                live.hurt(victim, damage.by(me))
                    .then(|| self.melee.follow_through(live, me, victim))
            });
        }
        hits
    }
}

fn holds_spear(cx: &MobCx<'_>) -> bool {
    let held = cx.me.held();
    !held.is_empty() && cx.scene.registry.items.get(held.id).tags.contains(&"minecraft:is_spear")
}

/// Whose legs make the charge.
fn carrier<'a>(cx: &MobCx<'a>) -> &'a Entity {
    cx.scene.vehicle_of(cx.me).unwrap_or(cx.me)
}

impl Entity {
    /// Whether it steers its mount itself, where `mount_pathing` otherwise would.
    pub(crate) fn hijacks_mount(&self) -> bool {
        self.activity.contains(Activity::JOUSTING)
            && self.get::<UseKineticWeapon>().is_some_and(|goal| goal.hijack_mount_navigation)
    }
}
