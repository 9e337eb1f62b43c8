use crate::prelude::*;

/// Base speed on land. A zombie has 0.23.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement", shorthand = "attribute")]
pub struct Movement {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}

impl Component for Movement {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        if let (Some(speed), _) = self.attribute.draw(live.rng(me)) {
            live.drop_bonus(me, crate::traits::Stat::MovementSpeed);
            live[me].speed = speed;
        }
    }
}
