//! What is done to the mobs of a soak.

use glam::{DVec3, IVec3};
use mobkiln_runtime::world::floor_of;
use mobkiln_runtime::{
    BlockState, Damage, DamageCause, Effect, EntityId, EntityTypeId, GameMode, ItemId, ItemStack,
    Live, Removal, Rng, Slot, Spawn, Status,
};

use crate::scenario::{Line, Session};

/// Things happen within this many blocks of the origin, and what strays twice as far is removed.
const ARENA: i32 = 20;
const GROUND_Y: i32 = 64;
/// Entities beyond this many are removed at random.
const MAX_POPULATION: usize = 150;
const PLAYERS: u32 = 3;
/// The ticks between two summons, which is also how often the population is cut back.
const SUMMON_TICKS: u64 = 8;
/// The ticks after which the arena is built anew, since the mobs dig it up.
const REBUILD_TICKS: u64 = 4000;

/// A pool, a lava pit, a roof, a railway, and the makings of a village.
const SCENERY: &str = "
    fill -20 58 -20 20 62 20 stone
    fill -20 63 -20 20 63 20 grass_block
    fill 6 60 6 18 63 18 water
    fill -18 63 16 -16 63 18 lava
    fill 6 68 -18 18 68 -6 stone
    fill -10 64 10 2 64 10 rail 1
    fill -18 64 -17 -10 64 -17 bed [\"head_piece_bit\"=true]
    fill -18 64 -18 -10 64 -18 bed
    fill -18 64 -12 -15 64 -12 composter
    setblock -12 64 -12 bell
    setblock -8 65 4 beehive
    setblock -6 64 4 poppy
    setblock -4 64 -4 chest
    setblock -4 64 0 copper_chest
    replaceitem block -4 64 0 slot.container 0 wheat 64
    fill 0 64 -8 4 64 -8 oak_fence";
/// Lines that change the whole world, or reach a village.
const UPHEAVALS: &str = "
    time set day
    time set noon
    time set night
    time set midnight
    weather clear
    weather rain
    weather thunder
    difficulty easy
    difficulty normal
    difficulty hard
    gamerule domobspawning true
    gamerule domobspawning false
    gamerule mobgriefing true
    gamerule mobgriefing false
    ring -12 64 -12
    raid start -14 64 -14";
#[rustfmt::skip]
const BLOCKS: &[BlockState] = &[
    BlockState::AIR, BlockState::AIR, BlockState::STONE, BlockState::SAND, BlockState::ANVIL,
    BlockState::WATER, BlockState::LAVA, BlockState::FIRE, BlockState::WEB, BlockState::OAK_FENCE,
    BlockState::WOODEN_DOOR, BlockState::POWDER_SNOW, BlockState::SLIME, BlockState::TNT,
];
/// What players hold half of the time, since few of all the items do anything to a mob.
#[rustfmt::skip]
const TOOLS: &[ItemId] = &[
    ItemId::AIR, ItemId::LEAD, ItemId::SADDLE, ItemId::SHEARS, ItemId::BUCKET, ItemId::WATER_BUCKET,
    ItemId::WHEAT, ItemId::BONE, ItemId::GOLD_INGOT, ItemId::GOLDEN_APPLE, ItemId::FLINT_AND_STEEL,
    ItemId::FISHING_ROD, ItemId::PAINTING, ItemId::IRON_AXE, ItemId::SHIELD, ItemId::EMERALD,
];
#[rustfmt::skip]
const CAUSES: &[DamageCause] = &[
    DamageCause::EntityAttack, DamageCause::Projectile, DamageCause::Fire, DamageCause::Fall,
    DamageCause::Magic, DamageCause::Lightning, DamageCause::EntityExplosion, DamageCause::Drowning,
];
const MODES: &[GameMode] =
    &[GameMode::Survival, GameMode::Survival, GameMode::Creative, GameMode::Spectator];

pub(super) struct Mischief {
    rng: Rng,
    /// The types that are still to be summoned in this round.
    waiting: Vec<EntityTypeId>,
    scenery: Vec<Line>,
    upheavals: Vec<Line>,
}

impl Mischief {
    pub(super) fn new(session: &Session, rng: Rng) -> Result<Self, String> {
        let parse = |text: &str| -> Result<Vec<_>, String> {
            text.lines()
                .filter_map(|it| Line::parse(it, session.sim.registry).transpose())
                .collect()
        };
        Ok(Self {
            rng,
            waiting: Vec::new(),
            scenery: parse(SCENERY)?,
            upheavals: parse(UPHEAVALS)?,
        })
    }

    /// Does one tick's worth. Much of it is refused, which is as it should be.
    pub(super) fn play(&mut self, session: &mut Session) {
        if session.ticks().is_multiple_of(REBUILD_TICKS) {
            self.scenery.iter().for_each(|line| _ = session.run(line));
        }
        if let Some(line) = self.rng.pick(&self.upheavals).filter(|_| self.rng.below(200) == 0) {
            _ = session.run(line);
        }
        let is_summoning = session.ticks().is_multiple_of(SUMMON_TICKS);
        let live = &mut session.live();
        if is_summoning {
            self.cull(live);
            // Few come in the last part of a period, so that those who are there get to grow old.
            if live.env.age_ticks % REBUILD_TICKS < REBUILD_TICKS / 2 || self.rng.below(8) == 0 {
                self.summon(live);
            }
        }
        let key = self.rng.below(PLAYERS).into();
        let player = EntityId::of_player(key);
        if live.entity(player).is_none() {
            _ = live.add_player(key, &format!("Player{key}"), self.spot());
        }
        let mut ids = Vec::from_iter(live.entities.iter().map(|it| it.id));
        ids.sort_unstable();
        if let Some((&one, &other)) = self.rng.pick(&ids).zip(self.rng.pick(&ids)) {
            self.act(live, player, one);
            self.meddle(live, one, other);
        }
    }

    fn block(&self) -> IVec3 {
        let aside = || self.rng.int_between(-ARENA, ARENA);
        IVec3::new(aside(), GROUND_Y + self.rng.int_between(-1, 2), aside())
    }

    fn spot(&self) -> DVec3 {
        floor_of(self.block().with_y(GROUND_Y))
    }

    /// Each type has its turn before any has another.
    fn summon(&mut self, live: &mut Live<'_>) {
        if self.waiting.is_empty() {
            let types = live.registry.entities.iter().map(|def| def.id);
            self.waiting.extend(types.filter(|&id| id != EntityTypeId::PLAYER));
        }
        let entity = self.waiting.swap_remove(self.rng.below(self.waiting.len() as u32) as usize);
        let spot = self.spot();
        (0..self.rng.int_between(1, 2)).for_each(|_| _ = live.spawn(Spawn::new(entity, spot)));
    }

    fn cull(&self, live: &mut Live<'_>) {
        let middle = DVec3::Y * f64::from(GROUND_Y);
        let mobs = live.entities.iter().filter(|it| !it.id.is_player());
        let mut mobs =
            Vec::from_iter(mobs.map(|it| (it.id, it.is_within(2.0 * ARENA as f32, middle))));
        mobs.sort_unstable();
        let spare = mobs.len().saturating_sub(MAX_POPULATION) as f32 / mobs.len().max(1) as f32;
        for (id, is_inside) in mobs {
            if !is_inside || self.rng.chance(spare) {
                live.remove(id, Removal::ByHost);
            }
        }
    }

    /// Something that a player might do.
    fn act(&self, live: &mut Live<'_>, player: EntityId, mob: EntityId) -> Option<()> {
        let rng = &self.rng;
        match rng.below(40) {
            0..4 => {
                let any = ItemId(rng.below(live.registry.items.iter().count() as u32));
                let item = if rng.chance(0.5) { any } else { *rng.pick(TOOLS)? };
                live.replace_item(player, Slot::MainHand.into(), ItemStack::new(item, 1));
            }
            4..12 => _ = live.interact(player, mob),
            12 => _ = live.attack(player, mob),
            13 => _ = live.teleport(player, self.spot()),
            14 => live
                .entity_mut(player)?
                .body
                .aim(rng.between(-180.0, 180.0), rng.between(-90.0, 90.0)),
            15 => {
                let held = Status::from_bits_truncate(rng.next_u64() & rng.next_u64());
                _ = live.mirror_controls(player, held & Status::CONTROLS);
            }
            16 => live.collect_touching(player),
            17 => _ = live.trade(player, mob, rng.below(3) as usize),
            18 => _ = live.use_fishing_rod(player),
            19 => _ = live.use_on_block(player, self.block(), *rng.pick(&IVec3::AXES)?),
            20 if rng.chance(0.2) => live.set_game_mode(player, *rng.pick(MODES)?),
            21 if rng.chance(0.02) => live.remove(player, Removal::ByHost),
            _ => {}
        }
        Some(())
    }

    /// Something that a host or a command might do.
    fn meddle(&self, live: &mut Live<'_>, one: EntityId, other: EntityId) -> Option<()> {
        let rng = &self.rng;
        match rng.below(80) {
            0..4 => {
                let damage = Damage::new(rng.between(0.0, 12.0), *rng.pick(CAUSES)?);
                live.hurt(one, damage.by(rng.chance(0.5).then_some(other)));
            }
            4..8 => live.fire(one, rng.pick(live.entity(one)?.def().events)?.id),
            8 => {
                _ = live.add_effect(
                    one,
                    *rng.pick(Effect::ALL)?,
                    rng.below(4) as u8,
                    rng.below(400),
                )
            }
            9 | 10 => _ = live.mount(one, other),
            11 => _ = live.leash(one, other),
            12 => live.set_target(one, Some(other)),
            13 => _ = live.teleport(one, self.spot()),
            14 => _ = live.kill(one),
            15 | 16 => _ = live.set_block(self.block(), *rng.pick(BLOCKS)?),
            _ => {}
        }
        Some(())
    }
}
