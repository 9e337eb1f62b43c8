//! What each word of a scenario does.

use mobkiln_command::{Position, Selector};
use mobkiln_runtime::baked::molang::Text;
use mobkiln_runtime::commands::{CommandError, Reply};
use mobkiln_runtime::fields::EntityRef;
use mobkiln_runtime::world::{block_of, column_of};
use mobkiln_runtime::{BlockState, EntityId, IVec3, Launch, Simulation, Slot, Status};

use super::sent::Outbox;
use super::session::{ORIGIN, Outcome, Session};
use super::words::Step;
use super::{describe, why};

fn block_at(position: &Position) -> IVec3 {
    block_of(ORIGIN.point(*position))
}

/// Fails the step unless what it asked for was done.
fn require(is_done: bool, otherwise: &'static str) -> Outcome<()> {
    if is_done { Ok(()) } else { Err(otherwise.into()) }
}

impl Session {
    pub(super) fn step(&mut self, step: &Step) -> Outcome {
        match step {
            Step::Command(command) => return Ok(self.live().run_command(command, &ORIGIN)?),
            Step::Tick(count) => {
                (0..*count).try_for_each(|_| self.tick_in_line())?;
                return Ok(Reply::Text(format!("tick {}", self.ticks())));
            }
            Step::Player(name, position) => {
                let key = Text::of(&name.to_ascii_lowercase()).0;
                self.live().add_player(key, name, ORIGIN.point(*position))?;
            }
            Step::Interact { player, target } => self.interact(player, target)?,
            Step::Trade { player, trader, number } => {
                let (player, trader) = self.meeting(player, trader)?;
                self.live().trade(player, trader, *number as usize - 1)?;
            }
            Step::Throw(players, name) => {
                let entity = EntityRef::from(self.sim.registry.find_entity(name)?.id);
                for player in self.players(players)? {
                    let mut live = self.live();
                    let ammo = live.take_one(player, Slot::MainHand);
                    let launch = Launch {
                        potion: ammo.potion(),
                        weapon: ammo.clone(),
                        ammo,
                        ..Launch::new(entity)
                    };
                    live.launch(player, launch).ok_or("the projectile could not appear")?;
                }
            }
            Step::Input { players, control, is_held } => {
                for player in self.players(players)? {
                    let mut live = self.live();
                    if *is_held && *control == Status::USING_ITEM && !live[player].is(*control) {
                        live.use_fishing_rod(player);
                    }
                    live[player].status.set(*control, *is_held);
                }
            }
            Step::Look { players, yaw, pitch } => {
                for player in self.players(players)? {
                    let body = &mut self.live()[player].body;
                    body.aim(yaw.resolve(body.head_yaw()), pitch.resolve(body.pitch()));
                }
            }
            Step::Mine(players, position) => {
                let (player, at) = (self.players(players)?[0], block_at(position));
                let old =
                    self.live().set_block(at, BlockState::AIR).ok_or("there is no block there")?;
                self.live().report_broken_block(player, at, old);
            }
            Step::Place(players, position, name) => {
                let (player, at) = (self.players(players)?[0], block_at(position));
                let block = self.sim.registry.blocks.resolve(name, [])?.state;
                self.live().set_block(at, block).ok_or("that block cannot be placed there")?;
                self.live().report_placed_block(player, at, block);
            }
            Step::Landmark(name, position) => self.world.add_landmark(name, block_at(position)),
            Step::Reload(selector) => {
                let mobs = self.some(selector)?;
                let saved = self.live().take_out(&mobs).ok_or("players cannot be unloaded")?;
                self.live().put_back(&saved)?;
            }
            Step::Harvest(players, position) => {
                let (player, at) = (self.players(players)?[0], block_at(position));
                let is_done = self.live().harvest_hive(player, at);
                require(is_done, "that takes a full hive, and shears or a glass bottle")?;
            }
            Step::Note(position) => {
                let at = block_at(position);
                require(self.live().sound_note_block(at), "there is no note block there")?;
            }
            Step::Jukebox(position, is_playing) => {
                let at = block_at(position);
                let is_done = self.live().set_jukebox_playing(at, *is_playing);
                require(is_done, "there is no jukebox there")?;
            }
            Step::LoadStructure(name, position) => {
                let (mut live, corner) = (self.sim.live(&mut self.world), block_at(position));
                return Ok(super::structure::load(&mut live, &self.folder, name, corner)?);
            }
            Step::Use(players, position, face) => {
                let (player, at) = (self.players(players)?[0], block_at(position));
                require(self.live().use_on_block(player, at, *face), "nothing happened")?;
            }
            Step::Collect(players) => {
                for player in self.players(players)? {
                    self.live().collect_touching(player);
                }
            }
            Step::Ring(position) => {
                let at = block_at(position);
                require(self.live().ring_bell(at), "there is no bell there")?;
            }
            Step::CallTrader => {
                self.live().call_wandering_trader().ok_or(
                    "no trader came: one is here already, or there is no player or no room",
                )?;
            }
            Step::ReloadChunk(position) => {
                let at = block_at(position);
                let mut live = self.live();
                if let Some(saved) = live.take_out_column(column_of(at)) {
                    live.put_back(&saved)?;
                }
            }
            Step::Raid(outcome, position) => {
                let village = self
                    .sim
                    .villages
                    .at(ORIGIN.point(*position))
                    .ok_or("there is no village there")?
                    .id();
                let (is_done, refusal) = match outcome {
                    None => (
                        self.live().start_raid(village),
                        "that village is being raided already, or it is peaceful",
                    ),
                    Some(outcome) => (
                        self.live().end_raid(village, *outcome),
                        "that village is not being raided",
                    ),
                };
                require(is_done, refusal)?;
            }
            Step::Gene(selector, key, alleles) => {
                let alleles = alleles.split_once('/').ok_or("expected two alleles, as in `A/b`")?;
                for mob in self.some(selector)? {
                    self.live().set_genotype(mob, key, alleles.into())?;
                }
            }
            Step::Sex(selector, sex) => {
                for mob in self.some(selector)? {
                    require(self.live().set_sex(mob, *sex), "only a mob with genes has a sex")?;
                }
            }
            Step::Biome(name) => {
                let biome = self.sim.registry.find_biome(name)?;
                self.world.set_biome(biome, &mut self.sim);
            }
            Step::Dimension(dimension) => self.world.set_dimension(*dimension, &mut self.sim),
            Step::Expect(selector, count, span) => return self.expect(selector, *count, *span),
            Step::Contains(position, item, count, span) => {
                return self.contains(block_at(position), item, *count, *span);
            }
            Step::Swing(players) => {
                self.players(players)?.into_iter().for_each(|id| self.live().swing(id))
            }
            Step::Sent(sent) => return self.sent(sent),
            Step::ForgetSent => self.outbox = Outbox::default(),
            Step::Why(selector) => return self.ask(selector, true, why::entities),
            Step::Inspect(selector) => return self.ask(selector, false, describe::entities),
        }
        Ok(Reply::Done)
    }

    /// Counts the matches and has `tell` say more of them, without changing the run.
    fn ask(
        &self,
        selector: &Selector,
        needs_match: bool,
        tell: fn(&Simulation, &[EntityId]) -> String,
    ) -> Outcome {
        let found = self.sim.peek(selector, &ORIGIN);
        if needs_match && found.is_empty() {
            return Err(CommandError::NoTargets.into());
        }
        Ok(Reply::Text(format!("{}{}", Reply::Entities(found.len()), tell(&self.sim, &found))))
    }

    fn some(&self, selector: &Selector) -> Outcome<Vec<EntityId>> {
        let found = self.sim.select(selector, &ORIGIN);
        if found.is_empty() { Err(CommandError::NoTargets.into()) } else { Ok(found) }
    }

    fn players(&self, selector: &Selector) -> Outcome<Vec<EntityId>> {
        let mut players = self.sim.select(selector, &ORIGIN);
        players.retain(|id| id.is_player());
        if players.is_empty() { Err("there is no such player".into()) } else { Ok(players) }
    }

    /// The one player that `player` matches, and the nearest other match of `target`.
    fn meeting(&mut self, player: &Selector, target: &Selector) -> Outcome<(EntityId, EntityId)> {
        let player = match self.players(player)?[..] {
            [only] => only,
            ref many => return Err(CommandError::TooManyTargets(many.len()).into()),
        };
        let live = self.live();
        let distance = |id: EntityId| live[id].position().distance_squared(live[player].position());
        let others = live.select(target, &ORIGIN).into_iter().filter(|&id| id != player);
        let nearest = others
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            .ok_or(CommandError::NoTargets)?;
        Ok((player, nearest))
    }

    fn interact(&mut self, player: &Selector, target: &Selector) -> Outcome<()> {
        let (player, nearest) = self.meeting(player, target)?;
        if self.live().interact(player, nearest) {
            return Ok(());
        }
        Err(format!("nothing happened{}", describe::entities(&self.sim, &[player, nearest])).into())
    }
}
