use super::IsStackable;
use crate::prelude::*;
use crate::vehicles::bear_up;

/// Makes the entity solid, so that others can stand on it.
///
/// Players are moved by the host, which must make it solid for them.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_collidable")]
pub struct IsCollidable;

impl Ticking for IsCollidable {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        bear_up(cx, |it| it.loadout.motion.pushes_entities() && !it.has::<IsStackable>())
    }
}
