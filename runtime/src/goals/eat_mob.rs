use crate::prelude::*;

/// How long it lets its target be after it could not get there.
const DISCOURAGED_TICKS: u32 = 40;
/// Prey that gets this many blocks beyond reach has escaped.
const SLACK: f32 = 2.0;

/// Reels in its target and swallows it.
/// The prey leaves only what `loot_table` gives. A player is
/// killed instead.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.eat_mob")]
pub struct EatMob {
    /// Seconds that swallowing takes.
    #[json(default = 1.0)]
    pub eat_animation_time: f32,
    /// Played as it eats.
    pub eat_mob_sound: Option<&'static str>,
    /// Strength of the pull on the prey.
    #[json(default = 1.0)]
    pub pull_in_force: f32,
    /// How near it gets first, in blocks.
    #[json(default = 1.0)]
    pub reach_mob_distance: f32,
    /// What drops.
    pub loot_table: Option<LootTableId>,
    /// Scales the mob's movement speed on the way.
    #[json(default = 1.0)]
    pub run_speed: f32,
}

/// A hunt that ends in a meal.
#[derive(Debug, State)]
pub struct Gulp {
    prey: EntityId,
    /// Never, until the prey is within reach.
    swallows_at: Tick,
}

impl Goal for EatMob {
    type State = Gulp;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;
    const SHOWS: Activity = Activity::EATING_MOB;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Gulp> {
        Some(Gulp { prey: cx.require_target()?.id, swallows_at: Tick::NEVER })
    }

    fn begin(&'static self, _: &mut Gulp, cx: &mut MobCx<'_>) {
        cx.hide_pose(true);
    }

    fn tick(&'static self, gulp: &mut Gulp, cx: &mut MobCx<'_>) -> Step {
        let Some(prey) = cx.target.filter(|it| it.id == gulp.prey) else { return Step::Done };
        let (id, reach) = (prey.id, self.reach_mob_distance.max(cx.me.body.size.x));
        if gulp.swallows_at == Tick::NEVER {
            if !cx.is_near(prey, reach + prey.body.size.x / 2.0) || !cx.sees(prey) {
                cx.nav.look_at(prey.center());
                cx.nav.follow(id, self.run_speed, reach / 2.0);
                if cx.nav.has_failed() {
                    cx.rest(DISCOURAGED_TICKS);
                }
                return Step::while_(!cx.nav.has_failed());
            }
            gulp.swallows_at = cx.now.after_seconds(self.eat_animation_time);
            cx.nav.stop();
            cx.hide_pose(false);
            if let Some(sound) = self.eat_mob_sound {
                cx.later(move |live, me| live.play_sound(me, sound));
            }
        }
        cx.nav.face(prey.center());
        if !cx.is_near(prey, reach + prey.body.size.x + SLACK) {
            return Step::Done;
        }
        if gulp.swallows_at <= cx.now {
            cx.later(move |live, me| self.swallow(live, me, id));
            cx.rest(TICKS_PER_SECOND);
            return Step::Done;
        }
        let gap = (cx.me.position() - prey.position()).as_vec3();
        let pull = (gap / 2.0).clamp_length_max(self.pull_in_force.max(0.0)) - prey.body.velocity;
        cx.later(move |live, _| live.entity(id).is_some().then(|| live.push(id, pull)));
        Step::Continue
    }

    fn stop(&'static self, _: Gulp, cx: &mut MobCx<'_>) {
        cx.hide_pose(false);
    }
}

impl EatMob {
    fn swallow(&self, live: &mut Live<'_>, me: EntityId, prey: EntityId) -> Option<()> {
        let (place, health) = live.entity(prey).map(|it| (it.position(), it.health))?;
        let damage = Damage::new(health, DamageCause::Override).by(me);
        if prey.is_player() {
            live.hurt_in_place(prey, damage);
            return None;
        }
        live.world.allow_damage(prey, &damage).then_some(())?;
        let table = self.loot_table.filter(|_| live.leaves_drops(prey));
        let loot = table.map(|table| live.roll_loot(table, me, LootOccasion::Killed(prey)));
        live.remove(prey, Removal::UsedUp);
        live.drop_items(place, loot?);
        Some(())
    }
}
