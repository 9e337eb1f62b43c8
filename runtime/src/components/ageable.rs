use crate::husbandry::rank;
use crate::prelude::*;

/// The share of its childhood that a baby skips for food which `feed_items` does not list.
const USUAL_GROWTH: f32 = 0.1;

/// Makes a baby grow up with time and food.
#[derive(Debug, Json)]
#[json(component = "minecraft:ageable")]
pub struct Ageable {
    /// Seconds of childhood; -1 is for ever.
    #[json(default = 1200.0)]
    pub duration: f32,
    /// Food that shortens it.
    pub feed_items: &'static [GrowthFood],
    /// Dropped on growing up.
    pub drop_items: &'static [ItemRef],
    /// Fired on growing up.
    pub grow_up: Trigger,
    /// Must pass for feeding to work.
    pub interact_filters: Filter,
    /// Items that halt growth.
    pub pause_growth_items: &'static [ItemMatch],
    /// Items that start childhood afresh.
    pub reset_growth_items: &'static [ItemMatch],
}

/// Food for a baby.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct GrowthFood {
    /// What is eaten.
    #[json(required)]
    pub item: ItemMatch,
    /// The share of the whole childhood that it skips.
    #[json(default = 0.1)]
    pub growth: f32,
    /// What the player gets back.
    pub result_item: Option<ItemRef>,
}

/// How far a baby has grown.
#[derive(Debug, Default, State)]
pub struct Growth {
    /// `NEVER` while growth is halted, and once it is over.
    grown_at: Tick,
    /// What was left when growth was halted.
    halted_ticks: Option<u32>,
}

impl Ageable {
    fn duration_ticks(&self) -> u32 {
        if self.duration < 0.0 { u32::MAX } else { ticks(self.duration) }
    }

    /// The share of its childhood that is behind it.
    pub(crate) fn progress(&self, live: &Live<'_>, me: EntityId) -> Option<f32> {
        let growth = live.state::<Self>(me)?;
        let left = growth.halted_ticks.unwrap_or(growth.grown_at.since(live.now()));
        Some((1.0 - left as f32 / self.duration_ticks().max(1) as f32).max(0.0))
    }

    /// Skips a share of the whole childhood, unless growth is halted. Returns whether it did.
    pub(crate) fn hasten(&self, live: &mut Live<'_>, me: EntityId, share: f32) -> bool {
        let growing = live.state_mut::<Self>(me).filter(|growth| growth.grown_at != Tick::NEVER);
        let skipped = |growth: &mut Growth| {
            growth.grown_at.0 = growth.grown_at.0.saturating_sub(ticks(self.duration * share))
        };
        growing.map(skipped).is_some()
    }

    /// Halts growth or lets it go on, and perhaps starts it over.
    fn halt(&self, live: &mut Live<'_>, me: EntityId, pauses: bool, resets: bool) {
        let now = live.now();
        let Some(growth) = live.state_mut::<Self>(me) else { return };
        let left = if resets {
            self.duration_ticks()
        } else {
            growth.halted_ticks.unwrap_or(growth.grown_at.since(now))
        };
        let halts = growth.halted_ticks.is_some() != pauses;
        growth.halted_ticks = halts.then_some(left);
        growth.grown_at = if halts { Tick::NEVER } else { now.after(left) };
    }
}

impl Ticking for Ageable {
    type State = Growth;

    fn start(&'static self, live: &mut Live<'_>, _: EntityId) -> Growth {
        Growth { grown_at: live.now().after(self.duration_ticks()), halted_ticks: None }
    }

    fn tick(&'static self, growth: &mut Growth, cx: &mut MobCx<'_>) -> Tick {
        if growth.grown_at <= cx.now {
            growth.grown_at = Tick::NEVER;
            cx.trigger(&self.grow_up, None);
            for item in self.drop_items {
                cx.later(|live, me| live.drop_item(live[me].center(), item.stack(1)));
            }
        }
        growth.grown_at
    }
}

impl Component for Ageable {
    const INTERACTION_RANK: u8 = rank::FEED;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let held = live[player].held();
        let (pauses, resets) =
            (held.is_any(self.pause_growth_items), held.is_any(self.reset_growth_items));
        let food = self.feed_items.iter().find(|food| food.item.matches(held));
        let (is_food, growth) =
            (live[me].eats(held, food.is_some()), food.map_or(USUAL_GROWTH, |it| it.growth));
        if !live.passes(me, self.interact_filters, &Occasion::with(player)) {
            return false;
        }
        if pauses || resets {
            self.halt(live, me, pauses, resets);
        } else if !(is_food && self.hasten(live, me, growth)) {
            return false;
        }
        live.feed(player, me, food.and_then(|food| food.result_item));
        true
    }
}
