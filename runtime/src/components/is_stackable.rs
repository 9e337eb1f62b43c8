use crate::prelude::*;
use crate::vehicles::bear_up;

/// Lets such entities rest on top of one another.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_stackable")]
pub struct IsStackable;

impl Ticking for IsStackable {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        bear_up(cx, Entity::has::<Self>)
    }
}
