//! Villages: the beds, bells and job sites that dwellers have found, and who lives among them.
//!
//! A dweller checks on its village at its `update_interval_base`, and at most once a second. With
//! `can_find_poi` it notices sites, whether or not it can reach them. An inhabitant claims the
//! nearest free bed and job site, until the block goes or the mob dies, changes into another or
//! leaves. One that is taken out keeps its claims while the village runs for a day.
//!
//! A mob takes a site of its `preferred_profession` if one is free, or else any whose event it has.
//! Babies and the `nitwit` family take none. On losing its site it gets
//! `minecraft:become_unskilled`, but one that has traded keeps its profession, and takes only that
//! profession's sites.
//!
//! A village ends once it has lost its last bed or inhabitant, unless it is being raided.

mod alarm;
mod claims;
pub(crate) mod crops;
mod dwelling;
mod raid;
mod record;
mod site;
mod upkeep;
mod waves;

use std::collections::BTreeMap;

pub(crate) use claims::has_news;
pub use dwelling::Dwelling;
pub use raid::{Raid, RaidNews, RaidOutcome};
pub use record::{Village, VillageId};
pub use site::{Profession, Site, SiteKind};
pub(crate) use site::{bed_halves, may_be_site};
pub(crate) use waves::Raider;

use crate::prelude::*;

/// Every village of a simulation.
#[derive(Clone, Debug, Default, State)]
pub struct Villages {
    /// Ids sort from west to east, so a search reads only one strip of the world.
    by_id: BTreeMap<VillageId, Village>,
}

impl Villages {
    /// The village with this id, unless it is no more.
    pub fn get(&self, id: VillageId) -> Option<&Village> {
        self.by_id.get(&id)
    }

    /// All of them, from west to east.
    pub fn iter(&self) -> impl Iterator<Item = &Village> {
        self.by_id.values()
    }

    /// The village whose bounds hold a point; of several, the one whose centre is nearest.
    pub fn at(&self, point: DVec3) -> Option<&Village> {
        self.nearest(point, 0.0)
    }

    /// The village whose bounds are nearest to a point, and at most `range` blocks from it.
    pub fn nearest(&self, point: DVec3, range: f32) -> Option<&Village> {
        self.within(point, range).min_by_key(|village| village.remoteness(point))
    }

    /// The villages whose bounds are at most `range` blocks from a point.
    pub fn within(&self, point: DVec3, range: f32) -> impl Iterator<Item = &Village> {
        self.strip(point, range).filter(move |village| village.distance(point) <= range)
    }

    /// The village that an entity belongs to.
    pub fn of(&self, entity: &Entity) -> Option<&Village> {
        self.get(entity.dwelling().village?)
    }

    /// The village that an entity belongs to, or else the one that it stands in.
    pub(crate) fn around(&self, entity: &Entity) -> Option<&Village> {
        self.of(entity).or_else(|| self.at(entity.position()))
    }

    /// The villages that could lie within `range` blocks of a point, going by x alone.
    fn strip(&self, point: DVec3, range: f32) -> impl Iterator<Item = &Village> {
        let reach = f64::from(range.max(0.0)) + f64::from(record::MAX_EXTENT + 1);
        let (west, east) = ((point.x - reach) as i32, (point.x + reach) as i32);
        let ids = VillageId([west, i32::MIN, i32::MIN])..=VillageId([east, i32::MAX, i32::MAX]);
        self.by_id.range(ids).map(|(_, village)| village)
    }

    fn get_mut(&mut self, id: VillageId) -> Option<&mut Village> {
        self.by_id.get_mut(&id)
    }
}
