use crate::prelude::*;

/// Lets players tame the mob by riding it until it gives in.
#[derive(Debug, Json)]
#[json(component = "minecraft:tamemount", unsimulated)]
pub struct Tamemount {
    /// Its temper at first.
    pub min_temper: i32,
    /// The temper at which it is sure to give in.
    #[json(default = 100)]
    pub max_temper: i32,
    /// Temper gained with each ride.
    #[json(default = 5)]
    pub attempt_temper_mod: i32,
    /// Food that adds temper.
    pub feed_items: &'static [TemperFood],
    /// Items that make it rear when offered.
    pub auto_reject_items: &'static [ItemMatch],
    /// Fired when it gives in.
    pub tame_event: Trigger,
    /// Label of the touch button for feeding.
    pub feed_text: Option<&'static str>,
    /// Label of the touch button for mounting.
    pub ride_text: Option<&'static str>,
}

/// Food that wins a mount over.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct TemperFood {
    /// What is eaten.
    #[json(required)]
    pub item: ItemMatch,
    /// Temper gained.
    pub temper_mod: i32,
}
