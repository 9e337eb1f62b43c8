//! What one village knows.

use std::collections::BTreeMap;

use super::{Raid, Site};
use crate::ai::PoiType;
use crate::components::DwellerRole;
use crate::prelude::*;

/// A village reaches at least this far from its centre.
const CORE: IVec3 = IVec3::new(32, 12, 32);
/// No site lies farther than this from the bed that the village began with, along any axis.
const MAX_SITE_DISTANCE: i32 = 64;
/// No part of a village lies farther than this from that bed, along any axis.
pub(super) const MAX_EXTENT: i32 = MAX_SITE_DISTANCE + CORE.x;
/// The most beds of one village, and the most bells and job sites. Any more are left for another.
const MAX_SITES: usize = 1024;
/// A player's standing stays within this of zero.
const MAX_STANDING: i32 = 30;
/// Defenders attack a player whose standing is this or lower.
const HATED_STANDING: i32 = -15;

/// Names a village, by the bed that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, State)]
pub struct VillageId(pub(super) [i32; 3]);

/// One village.
#[derive(Clone, Debug, State)]
pub struct Village {
    id: VillageId,
    center: IVec3,
    bounds: BlockRegion,
    /// By [`PoiType`], then by position.
    sites: [BTreeMap<[i32; 3], Site>; 3],
    pub(super) members: BTreeMap<EntityId, Member>,
    /// Who has harmed its people, and until when that is held against them.
    pub(super) offenders: BTreeMap<EntityId, Tick>,
    standings: BTreeMap<EntityId, i32>,
    pub(super) raid: Option<Raid>,
    pub(super) upkeep_due: Tick,
}

#[derive(Clone, Copy, Debug, State)]
pub(super) struct Member {
    pub role: DwellerRole,
    /// For how long the village has run while the member was taken out of the simulation.
    pub absent_ticks: u32,
}

impl Village {
    /// A village of one bed.
    pub(super) fn new(bed: Site) -> Self {
        let mut village = Self {
            id: VillageId(bed.position.to_array()),
            center: bed.position,
            bounds: BlockRegion::between(bed.position - CORE, bed.position + CORE),
            sites: Default::default(),
            members: BTreeMap::new(),
            offenders: BTreeMap::new(),
            standings: BTreeMap::new(),
            raid: None,
            upkeep_due: Tick::LONG_AGO,
        };
        village.add_site(bed);
        village
    }

    /// Its id.
    pub fn id(&self) -> VillageId {
        self.id
    }

    /// One of its bells, or else one of its beds.
    pub fn center(&self) -> IVec3 {
        self.center
    }

    /// The box around its sites and its centre.
    pub fn bounds(&self) -> BlockRegion {
        self.bounds
    }

    /// Blocks from a point to its bounds; 0 inside them.
    pub fn distance(&self, point: DVec3) -> f32 {
        let (min, max) = (self.bounds.min.as_dvec3(), self.bounds.max.as_dvec3() + 1.0);
        point.distance(point.max(min).min(max)) as f32
    }

    /// Its sites of one type.
    pub fn sites(&self, of: PoiType) -> impl ExactSizeIterator<Item = &Site> {
        self.sites[of as usize].values()
    }

    /// Those who have this part in it, also while they are taken out of the simulation.
    pub fn members(&self, role: DwellerRole) -> impl Iterator<Item = EntityId> {
        self.members.iter().filter(move |(_, member)| member.role == role).map(|(&id, _)| id)
    }

    /// What it thinks of a player, from -30 to 30.
    pub fn standing(&self, player: EntityId) -> i32 {
        self.standings.get(&player).copied().unwrap_or(0)
    }

    /// Whether a raid on it is under way.
    pub fn is_raided(&self) -> bool {
        self.raid.is_some()
    }

    /// The raid that is under way.
    pub fn raid(&self) -> Option<&Raid> {
        self.raid.as_ref()
    }

    /// Whether it has lost its last bed or its last inhabitant.
    pub(super) fn is_deserted(&self) -> bool {
        self.sites(PoiType::Bed).len() == 0
            || self.members(DwellerRole::Inhabitant).next().is_none()
    }

    /// Whether it has more beds than inhabitants.
    pub(crate) fn has_room(&self) -> bool {
        self.sites(PoiType::Bed).len() > self.members(DwellerRole::Inhabitant).count()
    }

    /// Whether its defenders attack this entity.
    pub(crate) fn is_against(&self, entity: EntityId) -> bool {
        self.offenders.contains_key(&entity) || self.standing(entity) <= HATED_STANDING
    }

    /// Whether its defenders have anyone to look out for.
    pub(crate) fn has_enemies(&self) -> bool {
        !self.offenders.is_empty() || self.standings.values().any(|&it| it <= HATED_STANDING)
    }

    /// The site of a type that is nearest to a point, among those that `accept` takes.
    pub(crate) fn nearest_site(
        &self,
        of: PoiType,
        point: DVec3,
        accept: impl Fn(&Site) -> bool,
    ) -> Option<&Site> {
        let distance = |site: &&Site| floor_of(site.position).distance_squared(point).to_bits();
        self.sites(of).filter(|site| accept(site)).min_by_key(distance)
    }

    /// Where one of its sites is, each with equal odds.
    pub(crate) fn any_site(&self, rng: &Rng) -> Option<IVec3> {
        let count: usize = self.sites.iter().map(BTreeMap::len).sum();
        Some(self.all_sites().nth(rng.below(count.max(1) as u32) as usize)?.position)
    }

    /// Orders villages by the distance to their bounds, and then to their centres.
    pub(super) fn remoteness(&self, point: DVec3) -> (u32, u64) {
        (self.distance(point).to_bits(), floor_of(self.center).distance_squared(point).to_bits())
    }

    pub(super) fn site(&self, of: PoiType, at: IVec3) -> Option<&Site> {
        self.sites[of as usize].get(&at.to_array())
    }

    /// Whether a block is near enough to be one of its sites.
    pub(super) fn reaches(&self, at: IVec3) -> bool {
        at.chebyshev_distance(self.id.0.into()) <= MAX_SITE_DISTANCE as u32
    }

    pub(super) fn admits(&self, site: &Site) -> bool {
        self.reaches(site.position) && self.sites(site.kind.poi_type()).len() < MAX_SITES
    }

    pub(super) fn add_site(&mut self, site: Site) {
        self.sites[site.kind.poi_type() as usize].insert(site.position.to_array(), site);
        self.stretch_to(site.position);
    }

    pub(super) fn set_owner(&mut self, of: PoiType, at: IVec3, owner: Option<EntityId>) {
        if let Some(site) = self.sites[of as usize].get_mut(&at.to_array()) {
            site.owner = owner;
        }
    }

    /// Its members, whatever their roles.
    pub(crate) fn roll(&self) -> impl Iterator<Item = EntityId> {
        self.members.keys().copied()
    }

    /// Takes a member off the roll, and frees what it had claimed.
    pub(super) fn dismiss(&mut self, member: EntityId) {
        self.members.remove(&member);
        for site in self.sites.iter_mut().flat_map(BTreeMap::values_mut) {
            site.owner.take_if(|owner| *owner == member);
        }
    }

    pub(super) fn change_standing(&mut self, player: EntityId, change: i32) {
        match self.standing(player).saturating_add(change).clamp(-MAX_STANDING, MAX_STANDING) {
            0 => self.standings.remove(&player),
            standing => self.standings.insert(player, standing),
        };
    }

    /// Forgets the sites whose blocks are gone, and draws the bounds anew.
    pub(super) fn resurvey(&mut self, terrain: &Terrain) {
        self.sites.iter_mut().for_each(|sites| sites.retain(|_, site| terrain.still_has(site)));
        let nearest = |of| self.nearest_site(of, floor_of(self.center), |_| true);
        let heart = nearest(PoiType::MeetingArea).or_else(|| nearest(PoiType::Bed));
        self.center = heart.map_or(self.center, |site| site.position);
        let core = (self.center.saturating_sub(CORE), self.center.saturating_add(CORE));
        let (min, max) = self
            .all_sites()
            .fold(core, |(min, max), site| (min.min(site.position), max.max(site.position)));
        self.bounds = BlockRegion { min, max };
    }

    fn stretch_to(&mut self, at: IVec3) {
        self.bounds = BlockRegion { min: self.bounds.min.min(at), max: self.bounds.max.max(at) };
    }

    fn all_sites(&self) -> impl Iterator<Item = &Site> {
        self.sites.iter().flat_map(BTreeMap::values)
    }
}
