//! Natural spawning: the chunks around players take turns to try a column.
//!
//! 1. Each chunk near a player tries a random column, by `cycle_chance`.
//! 2. Its highest floor is the surface, unless an opaque block lies above it. The other floors, and
//!    all in the Nether, are caves. Each floor within reach of a player gets an attempt.
//! 3. One of the conditions that hold there is drawn by weight, and then its herd.
//! 4. Each member appears if its body fits and the caps have room. Under a `density_limit` of L with
//!    n present, it appears with a chance of (L − n) / L.
//!
//! A mob stays a surface or a cave mob for life. One that is summoned or born is a surface mob if
//! it starts under the open sky.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use glam::IVec2;
use smallvec::SmallVec;

use super::herd::Band;
use super::{Candidate, Site, TraderSchedule};
use crate::prelude::*;
use crate::world::column_of;

/// How far above its floor a mob that hunts the sleepless appears, in blocks.
const SWOOP_HEIGHTS: IntRange = IntRange { min: 20, max: 34 };

/// `minecraft:player_in_village_filter` sees villages within this many blocks.
const VILLAGE_SEARCH_BLOCKS: f32 = 256.0;

/// What spawning remembers between ticks.
#[derive(Debug, Default, State)]
pub(crate) struct Spawner {
    /// When each `minecraft:delay_filter` next lets something spawn.
    delays: BTreeMap<String, Tick>,
    pub(super) trader: TraderSchedule,
}

impl Live<'_> {
    pub(crate) fn spawn_naturally(&mut self) {
        if !self.env.allows(GameRules::DO_MOB_SPAWNING) {
            return;
        }
        self.send_wandering_trader();
        let mut room = None;
        for column in self.draw_columns() {
            for (feet, is_surface) in self.floors(column) {
                self.attempt(feet, is_surface, &mut room);
                if room == Some(0) {
                    return;
                }
            }
        }
    }

    /// The columns to try in this tick. Each draw skips to the next chunk whose turn it is.
    fn draw_columns(&self) -> Vec<IVec2> {
        let (limits, rng) = (&self.config.spawning, &self.rng);
        let radius = (limits.reach() / 16.0).ceil() as i32;
        let side = 2 * radius + 1;
        let mut columns = Vec::new();
        for player in self.playing() {
            let mut turn = rng.ticks_until(limits.cycle_chance);
            while turn <= (side * side) as u32 {
                let offset = IVec2::new((turn as i32 - 1) % side, (turn as i32 - 1) / side);
                let chunk = column_of(player.block_position()) + offset - radius;
                if !self.is_drawn_for_another(chunk, radius, player.id) {
                    columns.push(
                        chunk * 16 + IVec2::new(rng.int_between(0, 15), rng.int_between(0, 15)),
                    );
                }
                turn = turn.saturating_add(rng.ticks_until(limits.cycle_chance));
            }
        }
        columns
    }

    /// A chunk near several players belongs to the one with the lowest id.
    fn is_drawn_for_another(&self, chunk: IVec2, radius: i32, player: EntityId) -> bool {
        let middle = (chunk * 16 + 8).as_dvec2();
        let claims = |it: &Entity| {
            let chunks_away = (column_of(it.block_position()) - chunk).abs().max_element();
            let is_first = it.id < player && !it.is(Status::SPECTATOR) && chunks_away <= radius;
            if is_first { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let center = DVec3::new(middle.x, 0.0, middle.y);
        self.entities.visit_near(center, (radius * 16 + 8) as f32, Class::PLAYER, claims).is_some()
    }

    /// The places in a column where feet could be, from the top down to the lowest that is in reach
    /// of a player, each with whether it is the surface.
    pub(super) fn floors(&mut self, column: IVec2) -> SmallVec<[(IVec3, bool); 8]> {
        let (mut floors, base) = (SmallVec::new(), IVec3::new(column.x, 0, column.y));
        let Some(lowest) = self.lowest_in_reach(base.as_dvec3()) else { return floors };
        self.block(base);
        let terrain = &self.terrain;
        if !terrain.is_loaded(base) {
            return floors;
        }
        let top = terrain.surface_y(base);
        let mut cursor = terrain.cursor(base.with_y(top));
        let mut is_surface = self.env.dimension != Dimension::Nether;
        let mut above = cursor.traits(base.with_y(top)).flags;
        for y in (lowest.max(terrain.heights().start)..top).rev() {
            let here = cursor.traits(base.with_y(y)).flags;
            let bars_feet = BlockFlags::COLLIDES | (BlockFlags::HAZARD - BlockFlags::LAVA);
            if here.contains(BlockFlags::SPAWN_FLOOR) && !above.intersects(bars_feet) {
                floors.push((base.with_y(y + 1), is_surface));
            }
            is_surface &= !here.intersects(BlockFlags::SPAWN_FLOOR | BlockFlags::OPAQUE);
            above = here;
        }
        floors
    }

    fn lowest_in_reach(&self, column: DVec3) -> Option<i32> {
        let (reach, mut lowest) = (self.config.spawning.reach(), None);
        self.entities.visit_near::<()>(column, reach, Class::PLAYER, |player| {
            let spare = reach * reach - player.distance_squared(column.with_y(player.position().y));
            if spare >= 0.0 {
                let y = player.block_position().y - spare.sqrt() as i32 - 2;
                lowest = Some(lowest.map_or(y, |lowest: i32| lowest.min(y)));
            }
            ControlFlow::Continue(())
        });
        lowest
    }

    /// `room` is what the global cap leaves. It is only counted once something is drawn.
    fn attempt(&mut self, feet: IVec3, is_surface: bool, room: &mut Option<u32>) -> Option<()> {
        let player =
            self.nearest_player(feet.as_dvec3(), self.config.spawning.reach(), |_| true)?;
        let village = self.villages.nearest(player.position(), VILLAGE_SEARCH_BLOCKS);
        let site = Site {
            village_distance: village.map(|it| it.distance(player.position())),
            is_player_sleepless: Some(self.is_sleepless(player)),
            ..Site::at(self, feet, is_surface)
        };
        let drawn = self.draw_due(&site)?;
        let room = room.get_or_insert_with(|| self.global_room());
        (*room > 0 && self.ends_wait(drawn)).then(|| self.spawn_herd(drawn, feet, is_surface, room))
    }

    /// A condition with a delay and no weight, such as a patrol's, comes first whenever it is due.
    fn draw_due(&self, site: &Site) -> Option<Candidate> {
        let holds = |it: &Candidate| {
            let event = it.condition.mob_event.as_ref().map(|it| it.event);
            let mob_event = event.filter(|event| self.config.spawning.mob_events.contains(event));
            it.refusal(self, &Site { mob_event, ..*site }, &self.rng).is_none()
                && it
                    .delay_name()
                    .and_then(|name| self.spawner.delays.get(name))
                    .is_none_or(|&due| due <= self.now())
        };
        let open: SmallVec<[_; 32]> = self.registry.spawn_conditions().filter(holds).collect();
        let is_scheduled =
            |it: &&Candidate| it.condition.weight.default == 0 && it.condition.delay.is_some();
        open.iter().find(is_scheduled).copied().or_else(|| Candidate::draw(&open, &self.rng))
    }

    /// Starts the next wait of a condition that has a delay, and says whether this one ends in a spawn.
    fn ends_wait(&mut self, drawn: Candidate) -> bool {
        let Some((delay, name)) = drawn.condition.delay.as_ref().zip(drawn.delay_name()) else {
            return true;
        };
        let due = self.now().after_seconds(self.rng.between(delay.min, delay.max.max(delay.min)));
        self.spawner.delays.insert(name.to_owned(), due);
        self.rng.chance(delay.spawn_chance / 100.0)
    }

    fn spawn_herd(&mut self, drawn: Candidate, feet: IVec3, is_surface: bool, room: &mut u32) {
        let cap = self.config.spawning.pool_cap(drawn.rule.pool, self.env.dimension, is_surface);
        let density = drawn.condition.density.limit(is_surface);
        let (mut around, rng) = (self.neighbours(drawn, feet, is_surface), self.rng.fork());
        let lift = if drawn.quirks(self.registry).contains(Quirks::HUNTS_THE_SLEEPLESS) {
            SWOOP_HEIGHTS.sample(&rng)
        } else {
            0
        };
        let mut status = Status::empty();
        status.set(Status::SURFACE_MOB, is_surface);
        status.set(Status::PERSISTENT, drawn.condition.is_persistent);
        let (mut herd, mut band) = (drawn.draw_herd(&rng), None::<Band>);
        while let Some(member) = band.as_mut().map_or_else(|| herd.next(), Band::next) {
            if *room == 0 || around.of_pool >= cap {
                return;
            }
            let prepare = |it: &mut Entity| {
                it.status.insert(status);
                band.iter().for_each(|band| it.set_preset(band.variant));
            };
            if density.is_none_or(|limit| rng.below(limit) >= around.of_type)
                && let Some(id) = self.spawn_if_it_fits(member, feet + IVec3::Y * lift, prepare)
            {
                (*room, around.of_pool, around.of_type) =
                    (*room - 1, around.of_pool + 1, around.of_type + 1);
                band = band.or_else(|| Band::led_by(&self[id], member, &rng));
            }
        }
    }

    pub(super) fn spawn_if_it_fits(
        &mut self,
        entity: EntityRef,
        feet: IVec3,
        prepare: impl FnOnce(&mut Entity),
    ) -> Option<EntityId> {
        let spawn = Spawn::of(entity, floor_of(feet), SpawnCause::Natural)?;
        let def = self.registry.entity(spawn.entity);
        let bounds = Bounds::standing(spawn.position, self.loadouts.birth(def).to.size);
        self.terrain.is_clear(bounds).then_some(())?;
        self.spawn_with(spawn, |live, id| prepare(&mut live[id])).ok()
    }
}

impl Candidate {
    fn delay_name(self) -> Option<&'static str> {
        let name = self.condition.delay.as_ref()?.identifier;
        Some(if name.is_empty() { self.rule.identifier } else { name })
    }
}
