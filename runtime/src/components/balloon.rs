use super::Balloonable;
use crate::prelude::*;

/// In blocks per tick squared: enough to lift a mob whose `mass` is 1.
const USUAL_LIFT: Vec3 = Vec3::new(0.0, 0.085, 0.0);
const LEAST_MASS: f32 = 0.05;

/// Makes the entity a balloon that lifts what it is tied to.
#[derive(Debug, Json)]
#[json(component = "minecraft:balloon")]
pub struct Balloon {
    /// Its pull along each axis.
    pub lift_force: Option<Vec3>,
}

impl Ticking for Balloon {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let lift = self.lift_force.unwrap_or(USUAL_LIFT);
        let Some((load, string)) =
            cx.scene.owner_of(cx.me).and_then(|it| Some((it, it.get::<Balloonable>()?)))
        else {
            cx.nav.impulse(lift);
            return cx.next_tick();
        };
        let (slack, load_id) = (load.center() - cx.me.position(), load.id);
        if !cx.me.is_within(string.max_distance, load.center()) {
            cx.later(move |live, me| {
                live.set_owner(me, None);
                live.trigger(load_id, &string.on_unballoon, &Occasion::with(me))
            });
        } else if cx.me.is_within(string.soft_distance, load.center()) {
            cx.nav.impulse(lift);
        } else {
            cx.nav.impulse(slack.as_vec3().normalize_or_zero() * lift.length());
            cx.later(move |live, _| live.push(load_id, lift / string.mass.max(LEAST_MASS)));
        }
        cx.next_tick()
    }
}
