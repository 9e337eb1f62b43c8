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
        if !is_willing(cx.me, cx.scene) {
            return None;
        }
        cx.rest(RETRY_TICKS);
        cx.scene.villages.of(cx.me).filter(|it| it.has_room())?;
        let is_match = |it: &Entity| {
            cx.is_kin(it)
                && it.has::<ReceiveLove>()
                && it.dwelling().village == cx.me.dwelling().village
                && is_willing(it, cx.scene)
        };
        let partner = cx.nearest(COURTING_RANGE, Class::LIVING, is_match)?.id;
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

fn is_willing(mob: &Entity, scene: &Scene) -> bool {
    meal(mob).is_some()
        && !mob.has::<IsBaby>()
        && !mob.is(Status::SLEEPING)
        && !mob.activity.contains(Activity::COURTING)
        && scene.now().since(mob.dwelling().bred_at) >= RECOVERY_TICKS
        && scene.suitor_of(mob).is_none()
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
