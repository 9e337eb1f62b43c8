use super::ReceiveLove;
use crate::ai::LEISURELY_TICKS;
use crate::components::IsBaby;
use crate::prelude::*;

/// What a parent eats: any one of these.
const MEALS: [(ItemId, u16); 4] =
    [(ItemId::BREAD, 3), (ItemId::CARROT, 12), (ItemId::POTATO, 12), (ItemId::BEETROOT, 12)];
/// How far away a partner is noticed, in blocks.
const COURTING_RANGE: f32 = 8.0;
/// How near the two must be in the end, in blocks.
const MATING_RANGE: f32 = 2.5;
const COURTING_SPEED: f32 = 0.5;
const COURTING_TICKS: u32 = 300;
const RETRY_TICKS: u32 = 100;
/// How long parents wait before they have another baby.
const RECOVERY_TICKS: u32 = 6000;

/// Courts a mob of its kind that has `receive_love`, when their village has a spare bed. Each must
/// carry 3 bread or 12 carrots, potatoes or beetroots, which they eat. Needs `minecraft:dweller`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.make_love")]
pub struct MakeLove;

impl Goal for MakeLove {
    type State = Wooing;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::DWELLING;
    const SHOWS: Activity = Activity::COURTING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(LEISURELY_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Wooing> {
        if let Some(reason) = reluctance(cx.me, cx.scene) {
            return cx.found(None, reason);
        }
        cx.rest(RETRY_TICKS);
        cx.require(cx.require_own_village()?.has_room(), "its village has no bed to spare")?;
        let is_match = |it: &Entity| {
            cx.me.is_kin(it)
                && it.has::<ReceiveLove>()
                && it.dwelling().village == cx.me.dwelling().village
                && reluctance(it, cx.scene).is_none()
        };
        let partner = cx.nearest(COURTING_RANGE, Class::LIVING, is_match);
        let partner = cx
            .found(partner, || format!("no willing partner is within {COURTING_RANGE} blocks"))?
            .id;
        cx.later(move |live, me| {
            let is_free = |id| live.entity(id).is_some_and(|it| live.suitor_of(it).is_none());
            if is_free(me) && is_free(partner) {
                live[partner].dwelling_mut().suitor = Some(me);
                live.wake::<ReceiveLove>(partner);
            }
        });
        Some(Wooing { partner, began: cx.now })
    }

    fn tick(&'static self, courtship: &mut Wooing, cx: &mut MobCx<'_>) -> Step {
        let Some(partner) = cx.entity(courtship.partner) else { return Step::Done };
        let spent = cx.now.since(courtship.began);
        if spent > 0 && partner.dwelling().suitor != Some(cx.me.id) || spent > COURTING_TICKS * 2 {
            return Step::Done;
        }
        cx.nav.follow(partner.id, COURTING_SPEED, MATING_RANGE / 2.0);
        cx.nav.look_at(partner.eyes());
        if spent >= COURTING_TICKS
            && cx.is_near(partner, MATING_RANGE)
            && partner.activity.contains(Activity::COURTED)
        {
            let partner = partner.id;
            cx.later(move |live, me| conceive(live, me, partner));
            return Step::Done;
        }
        cx.check_back()
    }

    fn stop(&'static self, Wooing { partner, .. }: Wooing, cx: &mut MobCx<'_>) {
        cx.rest(RETRY_TICKS);
        cx.later(move |live, me| {
            live.entity_mut(partner)?.dwelling_mut().suitor.take_if(|it| *it == me)
        });
    }
}

/// Whom a mob courts, and since when.
#[derive(Debug, State)]
pub struct Wooing {
    partner: EntityId,
    began: Tick,
}

fn meal(mob: &Entity) -> Option<(ItemId, u16)> {
    MEALS.into_iter().find(|&(item, count)| mob.count_carried(|it| it.is(item)) >= count.into())
}

/// Why a mob will not court or be courted, if it will not.
fn reluctance(mob: &Entity, scene: &Scene) -> Option<&'static str> {
    if meal(mob).is_none() {
        Some("it carries too little food")
    } else if mob.has::<IsBaby>() {
        Some("it is a baby")
    } else if mob.is(Status::SLEEPING) {
        Some("it is sleeping")
    } else if scene.now().since(mob.dwelling().bred_at) < RECOVERY_TICKS {
        Some("it has bred in the last five minutes")
    } else {
        let is_taken = mob.activity.contains(Activity::COURTING) || scene.suitor_of(mob).is_some();
        is_taken.then_some("it has a partner already")
    }
}

fn conceive(live: &mut Live<'_>, me: EntityId, partner: EntityId) -> Option<()> {
    let meals = [(me, meal(&live[me])?), (partner, meal(live.entity(partner)?)?)];
    live.villages.of(&live[me]).filter(|it| it.has_room())?;
    let baby = live.bear(me, partner, None)?;
    for (parent, (item, count)) in meals {
        live.use_carried(parent, item, count);
        live[parent].dwelling_mut().bred_at = live.now();
    }
    // It takes its bed at once, so that no other couple counts on that.
    live.settle(baby);
    Some(())
}
