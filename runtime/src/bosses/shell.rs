//! A shulker's shell: the face that it clings to, teleporting, and breeding by bullet.
//!
//! It teleports when it has no full face beside it, or is inside a block or in water. Struck by a
//! bullet, it also leaves a new shulker, 20% less often for each other within 8 blocks.

use crate::components::Peek;
use crate::prelude::*;

/// The sides that it may cling to, in the order of the protocol's numbers for them.
const SIDES: [IVec3; 6] = [IVec3::NEG_Y, IVec3::Y, IVec3::NEG_Z, IVec3::Z, IVec3::NEG_X, IVec3::X];
/// How far it teleports along each axis, in blocks.
const TELEPORT_REACH: i32 = 8;
const TELEPORT_TRIES: u32 = 64;
/// The chance that a blow makes it teleport, once it has lost half its health.
const FLEE_CHANCE: f32 = 0.25;
/// With this many others near, a bullet makes no new one.
const CROWD: f32 = 5.0;
/// The speed at which one with nowhere to go drops, in blocks per tick.
const DROP_SPEED: f32 = 0.3;

/// How a shell stands.
#[derive(Clone, Copy, Debug, Default, State)]
pub(crate) struct Shell {
    /// How far it is open, in percent.
    pub opening: u8,
    /// Its position in [`SIDES`].
    pub side: u8,
}

impl Entity {
    /// Whether it is a shulker whose shell works. Add-ons also borrow the shulker for furniture.
    pub(crate) fn has_shell(&self) -> bool {
        self.loadout.quirks.contains(Quirks::SHELLED) && self.has::<Peek>()
    }

    pub(crate) fn is_shut_in_shell(&self) -> bool {
        self.has_shell() && self.extra.shell.opening == 0
    }
}

impl Scene {
    /// The side on which a shell in this block would cling: `preferred`, if that will do.
    fn hold_at(&self, at: IVec3, preferred: u8) -> Option<u8> {
        let holds = |&side: &u8| {
            let beside = SIDES.get(usize::from(side));
            beside.is_some_and(|&it| self.terrain.traits(at + it).is(BlockFlags::FULL))
        };
        let has_room = self.terrain.is_loaded(at) && !self.terrain.traits(at).collides();
        std::iter::once(preferred).chain(0..SIDES.len() as u8).find(holds).filter(|_| has_room)
    }
}

impl MobCx<'_> {
    /// Keeps a shulker on a block's face, or sends it to another.
    pub(crate) fn cling(&mut self) {
        let (me, at) = (self.me, block_of(self.me.center()));
        if me.is(Status::RIDING) || !self.scene.terrain.is_loaded(at) {
            return;
        }
        match self.scene.hold_at(at, me.extra.shell.side).filter(|_| !me.is(Status::IN_WATER)) {
            Some(side) if side == me.extra.shell.side && me.position() == floor_of(at) => {}
            Some(side) => self.later(move |live, me| live.attach(me, at, side)),
            None => self.later(|live, me| {
                if !live.relocate(me) {
                    live.set_velocity(me, Vec3::NEG_Y * DROP_SPEED);
                }
            }),
        }
    }
}

impl Live<'_> {
    fn attach(&mut self, id: EntityId, at: IVec3, side: u8) -> bool {
        self[id].extra.shell.side = side;
        self.teleport(id, floor_of(at))
    }

    /// Teleports a shulker to a free face nearby. Returns whether it found one.
    fn relocate(&mut self, id: EntityId) -> bool {
        let (here, rng) = (self[id].block_position(), self.rng(id));
        let is_taken = |at| {
            let is_there = |it: &Entity| it.has_shell() && it.block_position() == at;
            self.entities.nearest(floor_of(at), 1.0, Class::LIVING, is_there).is_some()
        };
        let found = (0..TELEPORT_TRIES).find_map(|_| {
            let at = here + IVec3::splat(TELEPORT_REACH).map(|it| rng.int_between(-it, it));
            let side = self.hold_at(at, 0)?;
            (self.terrain.block(at).is_air() && !is_taken(at)).then_some((at, side))
        });
        found.is_some_and(|(at, side)| self.attach(id, at, side))
    }

    /// Lets a shulker that survived a hit flee, or make another if a bullet struck it.
    pub(crate) fn jar_shell(&mut self, id: EntityId, damage: Damage) {
        let (me, position) = (&self[id], self[id].position());
        let (kind, variant) = (me.def().id, me.variant);
        let bullet = damage.projectile.and_then(|it| self.entities.get(it));
        let is_shot = bullet.is_some_and(|it| it.loadout.quirks.contains(Quirks::DRIFTS));
        if me.health < me.max_health / 2.0 && self.rng(id).chance(FLEE_CHANCE) {
            self.relocate(id);
        } else if is_shot && self.relocate(id) {
            let is_kin = |it: &Entity| it.id != id && it.def().id == kind;
            let kin =
                self.entities.ids_within(position, TELEPORT_REACH as f32, Class::LIVING, is_kin);
            let spawn = Spawn { cause: SpawnCause::ByEntity, ..Spawn::new(kind, position) };
            if !self.rng(id).chance(kin.len() as f32 / CROWD)
                && let Ok(child) = self.spawn(spawn)
            {
                self[child].variant = variant;
            }
        }
    }
}
