use crate::prelude::*;

/// Where an entity holds or wears an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json, State)]
pub enum Slot {
    /// The main hand.
    #[json(name = "slot.weapon.mainhand", alias = "mainhand", alias = "main_hand")]
    MainHand,
    /// The other hand.
    #[json(name = "slot.weapon.offhand", alias = "offhand", alias = "off_hand")]
    OffHand,
    /// A helmet.
    #[json(name = "slot.armor.head", alias = "head", code = 0)]
    Head,
    /// A chestplate.
    #[json(name = "slot.armor.chest", alias = "chest", alias = "torso", code = 1)]
    Chest,
    /// Leggings.
    #[json(name = "slot.armor.legs", alias = "legs", alias = "leg", code = 2)]
    Legs,
    /// Boots.
    #[json(name = "slot.armor.feet", alias = "feet", code = 3)]
    Feet,
    /// An animal's armor or harness.
    #[json(name = "slot.armor.body", alias = "body", code = 4)]
    Body,
    /// A saddle.
    #[json(name = "slot.saddle", alias = "saddle")]
    Saddle,
}

impl Slot {
    /// Every slot.
    pub const ALL: [Self; 8] = {
        use Slot::*;
        [MainHand, OffHand, Head, Chest, Legs, Feet, Body, Saddle]
    };
    /// The two hands.
    pub const HANDS: [Self; 2] = [Self::MainHand, Self::OffHand];
    /// The slots whose items protect the wearer.
    pub const ARMOR: [Self; 5] = [Self::Head, Self::Chest, Self::Legs, Self::Feet, Self::Body];
}

impl From<WornOn> for Slot {
    fn from(worn_on: WornOn) -> Self {
        match worn_on {
            WornOn::Head => Self::Head,
            WornOn::Chest => Self::Chest,
            WornOn::Legs => Self::Legs,
            WornOn::Feet => Self::Feet,
            WornOn::Body => Self::Body,
            WornOn::Offhand => Self::OffHand,
        }
    }
}
