//! A mob's ties to its village.

use super::VillageId;
use super::record::Member;
use crate::components::DwellerRole;
use crate::prelude::*;

/// Where a mob lives, sleeps and works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Dwelling {
    /// The village that it belongs to.
    pub village: Option<VillageId>,
    /// The head of its bed.
    pub bed: Option<IVec3>,
    /// Its job site.
    pub job: Option<IVec3>,
    /// When it last came to work.
    pub(crate) worked_at: Tick,
    /// When it last had a baby.
    pub(crate) bred_at: Tick,
    /// Who is courting it.
    pub(crate) suitor: Option<EntityId>,
}

impl Dwelling {
    const NONE: Self = Self {
        village: None,
        bed: None,
        job: None,
        worked_at: Tick::LONG_AGO,
        bred_at: Tick::LONG_AGO,
        suitor: None,
    };
}

impl Entity {
    /// Where it lives, sleeps and works.
    #[inline]
    pub fn dwelling(&self) -> &Dwelling {
        self.extra.dwelling.as_deref().unwrap_or(&Dwelling::NONE)
    }

    pub(crate) fn dwelling_mut(&mut self) -> &mut Dwelling {
        self.extra.dwelling.get_or_insert_default()
    }
}

impl Scene {
    /// Who is courting a mob, if that one is still at it.
    pub(crate) fn suitor_of(&self, mob: &Entity) -> Option<&Entity> {
        self.entity(mob.dwelling().suitor?).filter(|it| it.activity.contains(Activity::COURTING))
    }
}

impl Live<'_> {
    /// Puts a mob on a village's roll, and takes it off any other's.
    pub(super) fn join_village(&mut self, me: EntityId, id: VillageId, role: DwellerRole) {
        if self[me].dwelling().village != Some(id) {
            self.leave_village(me);
        }
        if let Some(village) = self.scene.villages.get_mut(id) {
            village.members.insert(me, Member { role, absent_ticks: 0 });
            self[me].dwelling_mut().village = Some(id);
            self[me].status.insert(Status::DWELLING);
        }
    }

    /// Takes a mob off its village's roll, which frees its bed and its job site.
    pub(crate) fn leave_village(&mut self, me: EntityId) {
        let Some(id) = self[me].dwelling().village else { return };
        self.get_up(me);
        if let Some(village) = self.scene.villages.get_mut(id) {
            village.dismiss(me);
        }
        self[me].dwelling_mut().village = None;
        self[me].status.remove(Status::DWELLING);
    }

    /// Lays a mob in its bed, with a box of this size.
    pub(crate) fn lie_down(&mut self, me: EntityId, size: Vec2, height: f32) {
        let Some(bed) =
            self[me].dwelling().bed.filter(|&at| self.terrain.block(at).is(BlockId::BED))
        else {
            return;
        };
        if !self[me].is(Status::SLEEPING | Status::RIDING) {
            self.teleport(me, floor_of(bed) + DVec3::Y * f64::from(height));
            let [head, foot] = super::bed_halves(&self.terrain, bed);
            self[me].body.face(yaw_of((foot - head).as_vec3()));
        }
        self[me].body.size = size;
        self[me].status.insert(Status::SLEEPING);
        self.mark_bed(bed, true);
    }

    /// Wakes a mob that sleeps in its bed, and stands it beside that.
    pub(crate) fn get_up(&mut self, me: EntityId) {
        let Some(bed) = self[me].dwelling().bed.filter(|_| self[me].is(Status::SLEEPING)) else {
            return;
        };
        self[me].status.remove(Status::SLEEPING);
        self.refresh(me);
        self.mark_bed(bed, false);
        let sleeper = &self[me];
        let is_in_bed = sleeper.block_position() == bed
            && sleeper.is(Status::ALIVE)
            && !sleeper.is(Status::RIDING);
        let mut beside =
            BlockRegion::between(bed - IVec3::new(1, 0, 1), bed + IVec3::new(1, 0, 1)).positions();
        let floor =
            |at| self.spot_at(sleeper, at).filter(|_| !self.terrain.block(at).is(BlockId::BED));
        if let Some(spot) = is_in_bed.then(|| beside.find_map(floor)).flatten() {
            self.teleport(me, spot);
        }
    }

    fn mark_bed(&mut self, bed: IVec3, is_occupied: bool) {
        for half in super::bed_halves(&self.terrain, bed) {
            if let Some(marked) =
                self.terrain.blocks().with(self.terrain.block(half), "occupied_bit", is_occupied)
            {
                self.set_block(half, marked);
            }
        }
    }
}
