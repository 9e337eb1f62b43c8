use crate::prelude::*;

/// Extra half hearts that are lost before health.
#[derive(Debug, Json)]
#[json(component = "minecraft:absorption", shorthand = "attribute")]
pub struct Absorption {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}

impl Component for Absorption {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        if let (Some(amount), _) = self.attribute.draw(live.rng(me)) {
            live[me].extra.absorption = amount.max(0.0);
        }
    }
}
