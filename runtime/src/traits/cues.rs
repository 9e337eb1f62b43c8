//! What sets rules off.

use super::places::{OWN_DEATH_SITE, OWNER_LAST_DEATH};
use super::{Rule, Signal};
use crate::prelude::*;

/// How far away a mob can notice work on a block, in blocks.
const MAX_NOTICE_RADIUS: f32 = 32.0;

/// A trigger. Those that are an edge of some condition, such as `on_tame`, are all [`Cue::Change`].
#[derive(Debug)]
pub enum Cue {
    /// Every so many ticks of the mob's life.
    Interval(u32),
    /// Each tick in which it moves over the ground.
    Move,
    /// Each time that it has gone so many blocks more.
    Step(f32),
    /// A signal differs from when it last looked.
    Change(Signal, Edge),
    /// It appears.
    Spawn,
    /// It is put back after being taken out, as with its chunk.
    Load,
    /// It has a baby.
    Breed,
    /// It dies.
    Death,
    /// It lands after falling at least so many blocks.
    Land(f32),
    /// It is about to take a hit.
    Hurt,
    /// Its melee blow lands.
    DamageDealt,
    /// It kills.
    Kill,
    /// A player uses one of these items on it, or anything if there are none.
    Interact(&'static [ItemMatch]),
    /// As `Interact`, and it counts as feeding.
    Meal(&'static [ItemMatch]),
    /// It cannot pay for an ability, or a player uses an item that nothing answers.
    InteractFail,
    /// A player feeds it one of these items, or anything if there are none.
    Feed(&'static [ItemMatch]),
    /// Someone breaks or places one of these blocks, or any if there are none, within so many.
    Block(BlockWork, &'static [BlockMatch], f32),
}

/// Which changes count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// All.
    Any,
    /// Those upward.
    Rising,
    /// Those downward.
    Falling,
}

/// What is done to a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum BlockWork {
    Break,
    Place,
}

fn accepts(items: &[ItemMatch], stack: &ItemStack) -> bool {
    items.is_empty() || items.iter().any(|item| item.matches(stack))
}

impl Live<'_> {
    fn rules_of(&self, me: EntityId) -> impl Iterator<Item = &'static Rule> + use<> {
        self.entities.get(me).map(Entity::traits).into_iter().flatten().flat_map(|def| def.rules)
    }

    /// Attempts each of a mob's rules whose cue `is_meant`.
    #[inline]
    pub(crate) fn cue(
        &mut self,
        me: EntityId,
        mut occasion: Occasion,
        is_meant: impl Fn(&Cue) -> bool,
    ) {
        for rule in self.rules_of(me).filter(|rule| is_meant(&rule.cue)) {
            rule.attempt(self, me, &mut occasion);
        }
    }

    /// Lets a mob's traits meet a hit, and gives what is left of it.
    pub(crate) fn cue_hit(&mut self, me: EntityId, damage: Damage) -> Option<Damage> {
        let mut occasion = Occasion::of_damage(damage);
        for rule in self.rules_of(me).filter(|rule| matches!(rule.cue, Cue::Hurt)) {
            rule.attempt(self, me, &mut occasion);
        }
        occasion.damage.filter(|_| self.entity(me).is_some())
    }

    /// Tells a mob's traits that a player is feeding it the held item.
    pub(crate) fn cue_feeding(&mut self, me: EntityId, player: EntityId) {
        self.cue_food(me, player, &self[player].held().clone());
    }

    fn cue_food(&mut self, me: EntityId, player: EntityId, food: &ItemStack) {
        let is_meant = |cue: &Cue| matches!(cue, Cue::Feed(items) if accepts(items, food));
        self.cue(me, Occasion::with(player), is_meant);
    }

    /// Fires the rules that answer what a player holds, and says whether any did.
    pub(crate) fn cue_interaction(&mut self, me: EntityId, player: EntityId) -> bool {
        let (held, mut occasion) = (self[player].held().clone(), Occasion::with(player));
        let mut is_answered = false;
        for rule in self.rules_of(me) {
            let (Cue::Interact(items) | Cue::Meal(items)) = rule.cue else { continue };
            // A rule may use up the item that the next one asks for.
            if accepts(items, &held)
                && *self[player].held() == held
                && rule.attempt(self, me, &mut occasion)
            {
                is_answered = true;
                if matches!(rule.cue, Cue::Meal(_)) {
                    self.cue_food(me, player, &held);
                }
            }
        }
        is_answered
    }

    /// Tells a mob's traits that something could not be done, and says whether they react.
    pub(crate) fn cue_refusal(&mut self, me: EntityId, asker: impl Into<Option<EntityId>>) -> bool {
        let mut occasion = Occasion::with(asker);
        let rules = self.rules_of(me).filter(|rule| matches!(rule.cue, Cue::InteractFail));
        rules.filter(|rule| rule.attempt(self, me, &mut occasion)).count() > 0
    }

    /// Tells a mob's traits that it has died.
    pub(crate) fn cue_death(&mut self, me: EntityId, damage: Damage) {
        self.set_waypoint(me, OWN_DEATH_SITE, self[me].position());
        self.cue(me, Occasion::of_damage(damage), |cue| matches!(cue, Cue::Death));
    }

    /// Tells the traits of an entity's killer, and those of a player's pets, of its death.
    #[inline]
    pub(crate) fn cue_kill(&mut self, victim: EntityId, damage: Damage) {
        if let Some(killer) = damage.attacker {
            self.cue(killer, Occasion::with(victim), |cue| matches!(cue, Cue::Kill));
        }
        if victim.is_player() && !self.registry.traits.is_empty() {
            let mourns = |it: &&Entity| it.individual().is_some() && it.extra.owner == Some(victim);
            for pet in Vec::from_iter(self.entities.iter().filter(mourns).map(|it| it.id)) {
                self.set_waypoint(pet, OWNER_LAST_DEATH, self[victim].position());
            }
        }
    }

    /// Tells a mob's traits that it has been loaded: `on_load` fires, and the pools that do not
    /// persist start over. [`Live::put_back`] does this. [`Simulation::load`] does not, since a
    /// whole save goes on exactly as if it had never been made.
    pub fn report_loaded(&mut self, me: EntityId) {
        let Some(nature) = self.entity(me).and_then(|it| it.def().nature) else { return };
        let pools = nature.members.iter().flat_map(|it| it.def.pools).filter(|it| !it.persists);
        self.alter(me, |it| pools.for_each(|pool| _ = it.pools.remove(pool.id)));
        self.cue(me, Occasion::ALONE, |cue| matches!(cue, Cue::Load));
    }

    /// Tells the mobs nearby that an entity, usually one of the host's players, has placed a block.
    /// The block itself is left alone.
    pub fn report_placed_block(&mut self, placer: EntityId, position: IVec3, state: BlockState) {
        self.cue_block(placer, BlockWork::Place, position, state);
    }

    /// As [`Live::set_block`], for a mob that breaks or places a block.
    pub(crate) fn work_block(
        &mut self,
        me: EntityId,
        at: IVec3,
        state: BlockState,
    ) -> Option<BlockState> {
        let old = self.set_block(at, state)?;
        match old.is_air() {
            true => self.cue_block(me, BlockWork::Place, at, state),
            false => self.cue_block(me, BlockWork::Break, at, old),
        }
        Some(old)
    }

    pub(crate) fn cue_block(
        &mut self,
        by: EntityId,
        work: BlockWork,
        at: IVec3,
        state: BlockState,
    ) {
        let is_within = |cue: &Cue, distance: f32| {
            matches!(*cue, Cue::Block(awaited, blocks, radius) if awaited == work
                && distance <= radius
                && (blocks.is_empty() || BlockMatch::any(blocks, state)))
        };
        let mut rules = self.registry.traits.iter().flat_map(|def| def.rules);
        if !rules.any(|rule| is_within(&rule.cue, 0.0)) {
            return;
        }
        let (center, has_traits) = (center_of(at), |it: &Entity| it.individual().is_some());
        let occasion = Occasion { block: Some(at), ..Occasion::with(by) };
        for id in self.entities.ids_within(center, MAX_NOTICE_RADIUS, Class::ANY, has_traits) {
            let distance = self[id].distance_squared(center).sqrt();
            self.nested(|live| live.cue(id, occasion, |cue| is_within(cue, distance)));
        }
    }
}
