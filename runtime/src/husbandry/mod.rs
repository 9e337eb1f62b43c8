//! Keeping animals: feeding them, breeding them, and what they pick up.
//!
//! A panda that could not mate where it is takes its bamboo as a snack, and does not fall in love.

mod bartering;
mod birth;
mod feeding;
mod interaction;
mod music;
mod pickup;

pub(crate) use music::{Ear, Jukeboxes, NOTE_MEMORY_SECONDS, keep_the_beat};
pub(crate) use pickup::Pickup;

/// The order in which components answer a player: lower first.
pub(crate) mod rank {
    /// Items that work on any mob, such as name tags and spawn eggs.
    pub(crate) const SPECIAL_ITEM: u8 = 10;
    /// What a trait answers, which goes before what the whole species does.
    pub(crate) const TRAITS: u8 = 15;
    /// What the pack spells out in `minecraft:interact`.
    pub(crate) const PACK: u8 = 20;
    pub(crate) const TAME: u8 = 30;
    /// Food heals before it does anything else.
    pub(crate) const HEAL: u8 = 40;
    pub(crate) const FEED: u8 = 50;
    pub(crate) const TRADE: u8 = 150;
    /// What any click does when nothing else answers.
    pub(crate) const LAST: u8 = 200;
}
