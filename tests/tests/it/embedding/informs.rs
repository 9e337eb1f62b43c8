//! Every kind that only informs does reach the host.

use std::collections::BTreeSet;

use mobkiln_runtime::components::*;
use mobkiln_runtime::fields::Attribute;
use mobkiln_runtime::kinds::{Kind, KindId, Support};
use mobkiln_runtime::sync::{Actor, ActorFlags, ClientSync, DataKey, DataValue};
use mobkiln_tests::informs::REGISTRY;

use super::with_one;
use crate::sessions::run;

type Shows = fn(&Actor) -> bool;

/// For each kind, how a client sees what the fixture's group of the same name sets.
const CHECKS: &[(&str, Shows)] = &[
    ("ambient_sound_interval", |it| {
        has(it, DataKey::AmbientSoundInterval, DataValue::Float(3.0))
            && has(it, DataKey::AmbientSound, DataValue::String("hum".into()))
    }),
    ("body_rotation_blocked", |it| it.flags.contains(ActorFlags::BODY_ROTATION_BLOCKED)),
    ("boss", |it| hints(it, |boss: &Boss| boss.name == Some("Canvas") && boss.hud_range == 9)),
    ("color2", |it| has(it, DataKey::Color2, DataValue::Byte(5))),
    ("conditional_bandwidth_optimization", |it| {
        it.details.bandwidth.is_some_and(|it| it.max_dropped_ticks == 7)
    }),
    ("custom_hit_test", |it| hints(it, |test: &CustomHitTest| test.hitboxes[0].width == 3.0)),
    ("default_look_angle", |it| hints(it, |angle: &DefaultLookAngle| angle.value == 12.0)),
    ("dimension_bound", |it| hints(it, |_: &DimensionBound| true)),
    ("exhaustion_values", |it| hints(it, |costs: &ExhaustionValues| costs.jump == 2.0)),
    ("ground_offset", |it| hints(it, |offset: &GroundOffset| offset.value == 2.0)),
    ("heartbeat", |it| has(it, DataKey::HeartbeatTicks, DataValue::Int(40))),
    ("is_chested", |it| it.flags.contains(ActorFlags::CHESTED)),
    ("is_ignited", |it| it.flags.contains(ActorFlags::IGNITED)),
    ("is_saddled", |it| it.flags.contains(ActorFlags::SADDLED)),
    ("is_shaking", |it| it.flags.contains(ActorFlags::SHAKING)),
    ("is_sheared", |it| it.flags.contains(ActorFlags::SHEARED)),
    ("is_stunned", |it| it.flags.contains(ActorFlags::STUNNED)),
    ("movement_sound_distance_offset", |it| {
        has(it, DataKey::MovementSoundDistanceOffset, DataValue::Float(4.0))
    }),
    ("not_pickable_from_inside", |it| hints(it, |_: &NotPickableFromInside| true)),
    ("npc", |it| {
        has(it, DataKey::HasNpc, DataValue::Byte(1))
            && hints(it, |npc: &Npc| npc.npc_data.skin_list[0].variant == 3)
    }),
    ("player.exhaustion", |it| hints(it, |kind: &PlayerExhaustion| is_out_of_7(&kind.attribute))),
    ("player.experience", |it| hints(it, |kind: &PlayerExperience| is_out_of_7(&kind.attribute))),
    ("player.hunger", |it| hints(it, |kind: &PlayerHunger| is_out_of_7(&kind.attribute))),
    ("player.level", |it| hints(it, |kind: &PlayerLevel| is_out_of_7(&kind.attribute))),
    ("player.saturation", |it| hints(it, |kind: &PlayerSaturation| is_out_of_7(&kind.attribute))),
    ("pushable_by_block", |it| hints(it, |_: &PushableByBlock| true)),
    ("renders_when_invisible", |it| it.flags.contains(ActorFlags::RENDERS_WHEN_INVISIBLE)),
    ("sound_volume", |it| hints(it, |volume: &SoundVolume| volume.value == 2.0)),
    ("tick_world", |it| hints(it, |area: &TickWorld| area.radius == 3)),
    ("walk_animation_speed", |it| hints(it, |speed: &WalkAnimationSpeed| speed.value == 2.0)),
    ("wants_jockey", |it| hints(it, |_: &WantsJockey| true)),
];

fn has(actor: &Actor, key: DataKey, value: DataValue) -> bool {
    actor.details.data.get(key) == value
}

fn hints<T: Kind>(actor: &Actor, test: fn(&T) -> bool) -> bool {
    actor.details.hints.get().is_some_and(test)
}

fn is_out_of_7(attribute: &Attribute) -> bool {
    attribute.max == Some(7.0)
}

#[test]
fn every_kind_that_informs_has_a_check() {
    let checked = BTreeSet::from_iter(CHECKS.iter().map(|(name, _)| format!("minecraft:{name}")));
    let informing =
        KindId::all().filter(|kind| kind.support() == Support::Informs).map(KindId::name);
    let unchecked = Vec::from_iter(informing.filter(|name| !checked.contains(*name)));
    assert!(unchecked.is_empty(), "add {unchecked:?} to CHECKS and to tests/packs/informs");
}

/// What a client knows of the canvas after some lines, from its first snapshot and one update.
fn seen_after(before: &str, lines: &str) -> [Actor; 2] {
    let ((mut session, canvas), mut clients) =
        (with_one(&REGISTRY, "test:canvas"), ClientSync::new());
    run(&mut session, before);
    clients.collect(&mut session.sim);
    let first = clients.actor(canvas).unwrap().clone();
    run(&mut session, lines);
    clients.collect(&mut session.sim);
    let mut second = first.clone();
    clients.update_of(canvas).into_iter().for_each(|update| second.apply(update));
    [first, second]
}

#[test]
fn each_reaches_a_client_when_it_is_added() {
    for (name, shows) in CHECKS {
        let seen = seen_after("", &format!("event entity @e test:{name}\ntick 1"));
        assert_eq!(seen.each_ref().map(shows), [false, true], "{name}");
    }
}

#[test]
fn a_conditional_hint_follows_the_world() {
    let seen = seen_after(
        "event entity @e test:conditional_bandwidth_optimization\ntick 5",
        "time set midnight",
    );
    assert_eq!(seen.map(|it| it.details.bandwidth.unwrap().max_dropped_ticks), [7, 1]);
}
