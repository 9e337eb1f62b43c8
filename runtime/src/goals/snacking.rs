use crate::ai::SCAN_TICKS;
use crate::prelude::*;

/// How far it looks for dropped food along each axis, in blocks.
const SEARCH_BOX: Vec3 = Vec3::new(8.0, 3.0, 8.0);
/// How far beyond its side it takes an item from, in blocks.
const REACH: f32 = 1.0;
const SHORTEST_MEAL_TICKS: u32 = 60;
const LONGEST_MEAL_TICKS: u32 = 1200;
/// How long it stops looking after it could not get to an item.
const DISCOURAGED_TICKS: u32 = 100;

/// Fetches dropped food and sits down to eat it.
///
/// It first eats what it holds or carries, and otherwise looks 8 blocks around. A meal takes from
/// 3 to 60 seconds; one that is cut short is kept for later.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.snacking")]
pub struct Snacking {
    /// What it snacks on.
    pub items: &'static [ItemMatch],
    /// Longest wait between snacks, in seconds.
    #[json(default = 7.5)]
    pub snacking_cooldown: f32,
    /// Shortest wait between snacks, in seconds.
    #[json(default = 0.5)]
    pub snacking_cooldown_min: f32,
    /// Chance per tick of finishing, from 0 to 1.
    #[json(default = 0.00166667)]
    pub snacking_stop_chance: f32,
}

/// A snack.
#[derive(Debug, State)]
pub struct Snack {
    /// The dropped item that it is on its way to.
    dropped: Option<EntityId>,
    /// When it is eaten up; never, until the mob has sat down.
    ends_at: Tick,
}

impl Goal for Snacking {
    type State = Snack;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::ON_GROUND;
    const SHOWS: Activity = Activity::EATING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Snack> {
        let (me, ends_at) = (cx.me, Tick::NEVER);
        cx.require_ease()?;
        cx.require(me.held().is_empty() || self.is_snack(me.held()), "its hand is full")?;
        if self.carried(me).is_some() {
            return Some(Snack { dropped: None, ends_at });
        }
        let is_tempting =
            |it: &Entity| self.is_snack(it.held()) && it.is_collectable(cx.now) && cx.sees(it);
        let item = cx.nearest_in_box(SEARCH_BOX, Class::ITEM, is_tempting);
        let item = cx.found(item, "it has no snack and sees none")?;
        Some(Snack { dropped: Some(item.id), ends_at })
    }

    fn begin(&'static self, _: &mut Snack, cx: &mut MobCx<'_>) {
        cx.hide_pose(true);
    }

    fn tick(&'static self, snack: &mut Snack, cx: &mut MobCx<'_>) -> Step {
        if let Some(item) = snack.dropped {
            return fetch(item, snack, cx);
        }
        let Some(place) = self.carried(cx.me) else { return Step::Done };
        if snack.ends_at == Tick::NEVER {
            let meal_ticks = cx.rng.ticks_until(self.snacking_stop_chance);
            snack.ends_at = cx.now.after(meal_ticks.clamp(SHORTEST_MEAL_TICKS, LONGEST_MEAL_TICKS));
            cx.later(move |live, me| take_in_hand(live, me, |live| live.take_one(me, place)));
            cx.hide_pose(false);
            cx.lounge(true);
        } else if snack.ends_at <= cx.now {
            cx.later(|live, me| self.is_snack(live[me].held()).then(|| live.eat_held_item(me)));
            cx.rest(ticks(cx.rng.between(self.snacking_cooldown_min, self.snacking_cooldown)));
        }
        cx.idle_until(snack.ends_at)
    }

    fn stop(&'static self, snack: Snack, cx: &mut MobCx<'_>) {
        cx.hide_pose(false);
        if snack.ends_at != Tick::NEVER {
            cx.lounge(false);
        }
    }
}

impl Snacking {
    fn is_snack(&self, stack: &ItemStack) -> bool {
        !stack.is_empty() && stack.is_any(self.items)
    }

    fn carried(&self, me: &Entity) -> Option<Place> {
        me.places().find(|&place| self.is_snack(me.item(place)))
    }
}

fn fetch(item: EntityId, snack: &mut Snack, cx: &mut MobCx<'_>) -> Step {
    let Some(dropped) = cx.entity(item).filter(|_| cx.is_at_ease()) else { return Step::Done };
    let side = cx.me.body.size.x / 2.0;
    if cx.is_near(dropped, side + REACH) {
        cx.nav.stop();
        cx.later(move |live, me| {
            live.entity(item)?;
            take_in_hand(live, me, |live| live.take_dropped(item, 1))
        });
        snack.dropped = None;
    } else if cx.nav.has_failed() {
        cx.rest(DISCOURAGED_TICKS);
        return Step::Done;
    } else {
        cx.nav.follow(item, 1.0, side);
    }
    cx.check_back()
}

/// Has a mob hold what `take` gives, if its hand is free.
fn take_in_hand(
    live: &mut Live<'_>,
    me: EntityId,
    take: impl FnOnce(&mut Live<'_>) -> ItemStack,
) -> Option<ItemStack> {
    live.entity(me).filter(|it| it.held().is_empty())?;
    let snack = take(live);
    Some(live.equip_for_keeps(me, Slot::MainHand, snack))
}
