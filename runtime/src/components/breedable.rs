use super::{ExperienceReward, IsBaby, IsPregnant, IsTamed};
use crate::husbandry::rank;
use crate::prelude::*;

/// Lets food put the mob in the mood to mate. `offspring` says what is born.
#[derive(Debug, Json)]
#[json(component = "minecraft:breedable")]
pub struct Breedable {
    /// The food.
    pub breed_items: &'static [ConsumedItem],
    /// Each type that it mates with, and what is fired when it does.
    pub breeds_with: &'static [(EntityRef, Trigger)],
    /// Seconds before it can mate again.
    #[json(default = 60.0)]
    pub breed_cooldown: f32,
    /// Only when tame.
    #[json(default = true)]
    pub require_tame: bool,
    /// Only when unhurt.
    pub require_full_health: bool,
    /// Even while sitting.
    pub allow_sitting: bool,
    /// Must pass for the food to work.
    pub love_filters: Filter,
    /// Blocks that must be near.
    pub environment_requirements: &'static [BreedingSite],
    /// Mating makes it pregnant, and no baby appears yet.
    pub causes_pregnancy: bool,
    /// Odds of each further baby, from 0 to 1.
    pub extra_baby_chance: f32,
}

/// Blocks that a mob needs around it to mate.
#[derive(Debug, Json)]
pub struct BreedingSite {
    /// Which blocks count.
    pub blocks: &'static [BlockMatch],
    /// How many are needed.
    #[json(default = 1)]
    pub count: i32,
    /// How far to look, in blocks.
    #[json(default = 5, max = 16)]
    pub radius: i32,
}

/// How long food keeps a mob in love.
const LOVE_SECONDS: f32 = 30.0;
/// `extra_baby_chance` adds no more babies than this, even when it is 1.
const MAX_LITTER: usize = 16;

/// A mob's readiness to mate.
#[derive(Debug, Default, State)]
pub struct Love {
    ends: Tick,
    rested_at: Tick,
}

impl Ticking for Breedable {
    type State = Love;
    const NEEDS: Status = Status::IN_LOVE;

    fn tick(&'static self, love: &mut Love, cx: &mut MobCx<'_>) -> Tick {
        if love.ends <= cx.now {
            cx.set_status(Status::IN_LOVE, false);
        }
        love.ends
    }
}

impl Component for Breedable {
    const INTERACTION_RANK: u8 = rank::FEED;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let food = ConsumedItem::find(self.breed_items, live[player].held());
        if !live[me].eats(live[player].held(), food.is_some()) || !self.is_willing(live, me, player)
        {
            return false;
        }
        live.feed(player, me, food.and_then(|food| food.result_item));
        let ends = live.now().after_seconds(LOVE_SECONDS);
        if let Some(love) = live.state_mut::<Self>(me) {
            love.ends = ends;
        }
        live[me].status.insert(Status::IN_LOVE);
        live.emit_particle(me, "heart");
        true
    }

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].status.remove(Status::IN_LOVE);
    }
}

impl Breedable {
    fn is_willing(&self, live: &Live<'_>, me: EntityId, player: EntityId) -> bool {
        let mob = &live[me];
        // Where it could not mate anyway, it would rather have the food as a gift.
        let is_gift = mob
            .get::<super::Giveable>()
            .is_some_and(|it| it.gift_of(live[player].held()).is_some());
        !mob.is(Status::IN_LOVE)
            && !mob.has::<IsBaby>()
            && !mob.has::<IsPregnant>()
            && live.state::<Self>(me).is_some_and(|love| love.rested_at <= live.now())
            && (!self.require_tame || mob.has::<IsTamed>())
            && (!self.require_full_health || mob.health >= mob.max_health)
            && (self.allow_sitting || !mob.is(Status::SITTING))
            && (!is_gift || self.likes_site(&live.terrain, mob.block_position()))
            && live.passes(me, self.love_filters, &Occasion::with(player))
    }

    /// What mating with `mate` fires, if this mob mates with that type.
    fn pairing(&self, mob: &Entity, mate: &Entity) -> Option<Option<&'static Trigger>> {
        let listed = self.breeds_with.iter().find(|(with, _)| with.entity == Some(mate.def().id));
        let is_own_kind = self.breeds_with.is_empty() && mob.is_kin(mate);
        listed.map(|(_, trigger)| Some(trigger)).or(is_own_kind.then_some(None))
    }

    fn likes_site(&self, terrain: &Terrain, at: IVec3) -> bool {
        self.environment_requirements.iter().all(|site| {
            let near = BlockRegion::between(at - site.radius, at + site.radius).positions();
            let wanted =
                near.filter(|&at| site.blocks.iter().any(|it| it.matches(terrain.block(at))));
            let needed = site.count.max(0) as usize;
            wanted.take(needed).count() == needed
        })
    }
}

impl Entity {
    /// Whether it and `mate` are both in love, and of types that breed.
    pub(crate) fn can_breed_with(&self, mate: &Entity) -> bool {
        self.id != mate.id
            && self.suits_sex_of(mate)
            && (self.status & mate.status).contains(Status::IN_LOVE | Status::ALIVE)
            && self.get::<Breedable>().is_some_and(|it| it.pairing(self, mate).is_some())
    }
}

impl Live<'_> {
    /// Two mobs in love mate, if they still can and the place suits them.
    pub(crate) fn breed(&mut self, me: EntityId, mate: EntityId) -> Option<()> {
        let (mob, other) = (self.entity(me)?, self.entity(mate)?);
        let rules = mob.get::<Breedable>().filter(|_| mob.can_breed_with(other))?;
        let trigger = rules.pairing(mob, other)?;
        if !rules.likes_site(&self.terrain, mob.block_position()) {
            return None;
        }
        let rested_at = self.now().after_seconds(rules.breed_cooldown);
        for parent in [me, mate] {
            self[parent].status.remove(Status::IN_LOVE);
            if let Some(love) = self.state_mut::<Breedable>(parent) {
                love.rested_at = rested_at;
            }
        }
        // An event for the baby is its first, in place of the usual one.
        let (for_baby, for_parents): (Vec<_>, Vec<_>) =
            trigger.into_iter().partition(|it| it.target == Subject::Baby);
        let mut occasion = Occasion { parent: Some(me), ..Occasion::with(mate) };
        for _ in (0..MAX_LITTER).filter(|_| !rules.causes_pregnancy) {
            occasion.baby = self.bear(me, mate, for_baby.first().and_then(|it| it.event));
            if !self.rng(me).chance(rules.extra_baby_chance) {
                break;
            }
        }
        for trigger in for_parents {
            self.trigger(me, trigger, &occasion);
        }
        let reward = self[me]
            .get::<ExperienceReward>()
            .filter(|_| self.env.allows(GameRules::DO_MOB_LOOT))?;
        let points = reward.on_bred.eval(&self.view(me, &occasion)).round() as u32;
        self.drop_experience(self[me].position(), points);
        Some(())
    }
}
