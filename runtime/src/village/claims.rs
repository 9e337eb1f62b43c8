//! A dweller's check on its village: finding sites, choosing where to live, and claiming.

use smallvec::SmallVec;

use super::{Profession, Site, SiteKind, Village, VillageId};
use crate::ai::PoiType;
use crate::components::{Dweller, DwellerRole, IsBaby};
use crate::prelude::*;

/// How far from itself a mob notices sites.
const SURVEY_REACH: IVec3 = IVec3::new(16, 4, 16);
/// The most new sites that a mob reports in one check.
const MAX_FINDS: usize = 64;
/// The odds that a mob which has a bed and a job looks for sites in a check.
const SETTLED_SURVEY_CHANCE: f32 = 0.25;
/// A mob that may migrate gives up a village whose bounds are more than this many blocks away.
const STRAY_DISTANCE: f32 = 48.0;

/// Whether a check could change anything for a mob. Where there are no villages and no beds, this
/// is all that a dweller costs.
pub(crate) fn has_news(rules: &Dweller, cx: &MobCx<'_>) -> bool {
    let is_bed = |at| cx.scene.terrain.block(at).is(BlockId::BED);
    cx.me.is(Status::DWELLING)
        || cx.scene.villages.within(cx.me.position(), rules.joining_range()).next().is_some()
        || rules.can_find_poi && cx.scene.terrain.site_blocks(surveyed(cx.me)).any(is_bed)
}

fn surveyed(mob: &Entity) -> BlockRegion {
    BlockRegion::between(mob.block_position() - SURVEY_REACH, mob.block_position() + SURVEY_REACH)
}

impl Dweller {
    /// How far outside a village's bounds the mob may be, and still join it.
    fn joining_range(&self) -> f32 {
        self.dwelling_bounds_tolerance.max(if self.can_find_poi {
            SURVEY_REACH.x as f32
        } else {
            0.0
        })
    }

    fn makes_claims(&self) -> bool {
        self.can_find_poi && self.dweller_role == DwellerRole::Inhabitant
    }
}

impl Live<'_> {
    /// Brings a dweller's village and claims up to date.
    pub(crate) fn settle(&mut self, me: EntityId) {
        let Some(rules) = self.entity(me).and_then(Entity::get::<Dweller>) else { return };
        let has_strayed = |it: &Village| {
            rules.can_migrate
                && it.distance(self[me].position()) > STRAY_DISTANCE.max(rules.joining_range())
        };
        if self.villages.of(&self[me]).is_none_or(has_strayed) {
            self.leave_village(me);
        }
        self.drop_void_claims(me);
        let dwelling = self[me].dwelling();
        let is_settled = dwelling.bed.is_some() && dwelling.job.is_some();
        if rules.can_find_poi && (!is_settled || self.rng(me).chance(SETTLED_SURVEY_CHANCE)) {
            self.report_sites(me, rules);
        }
        let Some(id) = self.choose_village(&self[me], rules) else { return };
        self.join_village(me, id, rules.dweller_role);
        if rules.makes_claims() {
            self.claim_bed(me);
            self.claim_job(me, rules);
        }
    }

    /// Has a mob give up the sites that are gone, or that its village no longer holds for it.
    fn drop_void_claims(&mut self, me: EntityId) {
        let dwelling = *self[me].dwelling();
        let is_void = |of, at| {
            let site = self.villages.of(&self[me]).and_then(|village| village.site(of, at));
            !site.is_some_and(|site| site.owner == Some(me) && self.terrain.still_has(site))
        };
        let bed = dwelling.bed.filter(|&at| is_void(PoiType::Bed, at));
        let job = dwelling.job.filter(|&at| is_void(PoiType::Jobsite, at));
        if bed.is_some() {
            self.get_up(me);
            self[me].dwelling_mut().bed = None;
        }
        if job.is_some() {
            self[me].dwelling_mut().job = None;
            if !self[me].has_traded() {
                self.fire_named(me, "minecraft:become_unskilled");
            }
        }
        let Scene { villages, terrain, .. } = &mut self.scene;
        if let Some(village) =
            dwelling.village.filter(|_| bed.or(job).is_some()).and_then(|id| villages.get_mut(id))
        {
            village.resurvey(terrain);
        }
    }

    /// Adds the unknown sites around a mob to a village. A bed that none can take founds one.
    fn report_sites(&mut self, me: EntityId, rules: &Dweller) {
        let (here, own) = (self[me].position(), self[me].dwelling().village);
        let mut finds = self.unknown_sites(&self[me]);
        finds.sort_by_key(|site| {
            (site.kind != SiteKind::Bed, site.position.distance_squared(block_of(here)))
        });
        let mut may_found = rules.makes_claims()
            && self[me].dwelling().bed.is_none()
            && (own.is_none() || rules.can_migrate);
        for site in finds {
            let hosts = self.villages.strip(here, 0.0).filter(|village| village.admits(&site));
            let host =
                hosts.min_by_key(|it| (Some(it.id()) != own, it.remoteness(here))).map(Village::id);
            if let Some(village) = host.and_then(|id| self.scene.villages.get_mut(id)) {
                village.add_site(site);
            } else if site.kind == SiteKind::Bed && std::mem::take(&mut may_found) {
                self.found_village(site, rules.first_founding_reward);
            }
        }
    }

    fn unknown_sites(&self, mob: &Entity) -> SmallVec<[Site; 8]> {
        let near: SmallVec<[_; 8]> =
            self.villages.within(mob.position(), SURVEY_REACH.as_vec3().length() + 2.0).collect();
        let unknown = |position| {
            let kind = self.terrain.site_at(position)?;
            let is_known = near
                .iter()
                .any(|it| it.reaches(position) && it.site(kind.poi_type(), position).is_some());
            (!is_known).then_some(Site { position, kind, owner: None })
        };
        let (mut beds, mut others) = (SmallVec::new(), SmallVec::<[Site; 8]>::new());
        for site in self.terrain.site_blocks(surveyed(mob)).filter_map(unknown) {
            let finds = if site.kind == SiteKind::Bed { &mut beds } else { &mut others };
            finds.extend((finds.len() < MAX_FINDS / 2).then_some(site));
        }
        beds.append(&mut others);
        beds
    }

    fn found_village(&mut self, bed: Site, reward: i32) {
        let mut village = Village::new(bed);
        for player in self.entities.players() {
            if village.distance(player.position()) == 0.0 {
                village.change_standing(player.id, reward);
            }
        }
        self.scene.villages.by_id.entry(village.id()).or_insert(village);
    }

    /// A mob stays where it is, unless it has no bed and another village has one to spare.
    fn choose_village(&self, mob: &Entity, rules: &Dweller) -> Option<VillageId> {
        let (here, own) = (mob.position(), mob.dwelling().village);
        let wants_bed = rules.makes_claims() && mob.dwelling().bed.is_none();
        if own.is_some() && !(wants_bed && rules.can_migrate) {
            return own;
        }
        let is_full =
            |it: &Village| wants_bed && it.sites(PoiType::Bed).all(|bed| bed.owner.is_some());
        let choices =
            self.villages.within(here, rules.joining_range()).filter(|it| Some(it.id()) != own);
        let best = choices
            .chain(self.villages.of(mob))
            .min_by_key(|it| (is_full(it), Some(it.id()) != own, it.remoteness(here)));
        best.map(Village::id)
    }

    fn claim_bed(&mut self, me: EntityId) {
        if self[me].dwelling().bed.is_none() {
            self[me].dwelling_mut().bed =
                self.claim(me, PoiType::Bed, |_, _| true).map(|site| site.position);
        }
    }

    fn claim_job(&mut self, me: EntityId, rules: &Dweller) {
        let mob = &self[me];
        let is_idler =
            self.registry.families.find("nitwit").is_some_and(|id| mob.is_family(FamilyId(id)));
        if mob.dwelling().job.is_some() || mob.has::<IsBaby>() || is_idler {
            return;
        }
        let is_own_trade = |_: &Self, work: Option<Profession>| {
            work.map(Profession::name) == rules.preferred_profession
        };
        let can_learn = |live: &Self, work: Option<Profession>| {
            work.is_some_and(|it| live.registry.event_of(live[me].def(), it.event()).is_some())
        };
        let may_change = !mob.has_traded();
        let site = self
            .claim(me, PoiType::Jobsite, is_own_trade)
            .or_else(|| may_change.then(|| self.claim(me, PoiType::Jobsite, can_learn))?);
        if let Some(Site { position, kind: SiteKind::Job(work), .. }) = site {
            self[me].dwelling_mut().job = Some(position);
            self.fire_named(me, work.event());
        }
    }

    /// Gives a mob the nearest free site of its village whose work, if any, `suits` it.
    fn claim(
        &mut self,
        me: EntityId,
        of: PoiType,
        suits: impl Fn(&Self, Option<Profession>) -> bool,
    ) -> Option<Site> {
        let village = self.villages.of(&self[me])?;
        let work =
            |site: &Site| if let SiteKind::Job(work) = site.kind { Some(work) } else { None };
        let is_open = |site: &Site| {
            site.owner.is_none_or(|it| it == me)
                && suits(self, work(site))
                && self.terrain.still_has(site)
        };
        let (id, site) = (village.id(), *village.nearest_site(of, self[me].position(), is_open)?);
        self.scene.villages.get_mut(id)?.set_owner(of, site.position, Some(me));
        Some(site)
    }
}
