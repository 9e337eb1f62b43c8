//! Snapshots and updates.

use std::collections::BTreeMap;

use mobkiln_runtime::sync::{
    Actor, ActorFlags, Change, ClientSync, DataKey, DataValue, LinkKind, PropertyNumber,
};
use mobkiln_runtime::{EntityId, IVec2, Status};
use mobkiln_tests::hosted::REGISTRY;
use proptest::prelude::*;

use super::with_one;
use crate::sessions::run;

const LINES: &[&str] = &[
    "tick 1",
    "tick 3",
    "tick 25",
    "summon test:mule 15 66 -1",
    "summon test:magpie -1 64 2 minecraft:entity_spawned Pie",
    "event entity @r[type=test:mule] test:vex",
    "event entity @e[type=test:mule] test:soothe",
    "damage @r[type=test:mule] 3",
    "kill @r[type=!player]",
    "effect @r[type=test:mule] invisibility 1 0",
    "effect @e absorption 2 1",
    "effect @e absorption 9 0",
    "replaceitem entity @r[type=!player] slot.armor.body 0 diamond",
    "replaceitem entity Alex slot.weapon.mainhand 0 wheat",
    "replaceitem entity Alex slot.weapon.mainhand 0 lead",
    "interact Alex @r[type=!player]",
    "ride @r[type=test:magpie] start_riding @r[type=test:mule]",
    "ride Alex start_riding @r[type=test:mule]",
    "ride @e stop_riding",
    "tp @r[type=!player] -20 64 20",
    "fill -2 64 -2 2 64 2 water",
    "fill -2 64 -2 2 64 2 fire",
];

type Client = BTreeMap<EntityId, Actor>;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        max_shrink_iters: 50,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_snapshot_and_the_updates_give_the_next_snapshot(
        steps in prop::collection::vec((prop::sample::select(LINES), 0..12), 60),
    ) {
        let ((mut session, _), mut clients) = (with_one(&REGISTRY, "test:mule"), ClientSync::new());
        run(&mut session, "player Alex 3 64 3");
        let (mut sees_all, mut sees_one_chunk) = (Client::new(), Client::new());
        for (line, chore) in steps {
            // Many lines fail for want of a target, which is as good a step as any.
            session.execute(line).ok();
            match chore {
                0 => session.reload(),
                1 => session.sim.drop_caches(),
                2 | 3 => continue,
                _ => {}
            }
            let hash = session.state_hash();
            clients.collect(&mut session.sim);
            prop_assert_eq!(session.state_hash(), hash);

            for update in clients.updates() {
                match (update.was_in, update.is_in) {
                    (_, None) => prop_assert!(sees_all.remove(&update.entity).is_some()),
                    (None, _) => sees_all.extend(clients.actor(update.entity).map(|it| (it.id, it.clone()))),
                    _ => sees_all.get_mut(&update.entity).unwrap().apply(update),
                }
            }
            for update in clients.departures_from(IVec2::ZERO) {
                prop_assert!(sees_one_chunk.remove(&update.entity).is_some());
            }
            for update in clients.updates_in(IVec2::ZERO) {
                match update.was_in {
                    Some(IVec2::ZERO) => sees_one_chunk.get_mut(&update.entity).unwrap().apply(update),
                    _ => sees_one_chunk.extend(clients.actor(update.entity).map(|it| (it.id, it.clone()))),
                }
            }

            let sim = &session.sim;
            let ids = sim.entities.iter().map(|it| it.id).chain(sees_all.keys().copied());
            let present = ids.filter_map(|id| sim.entities.get(id)).filter(|it| !it.is(Status::REMOVED));
            let fresh = Client::from_iter(present.map(|it| (it.id, Actor::of(sim, it))));
            prop_assert_eq!(&sees_all, &fresh);
            prop_assert_eq!(&Client::from_iter(clients.actors().map(|it| (it.id, it.clone()))), &fresh);
            let in_chunk = Vec::from_iter(fresh.values().filter(|it| it.pose.column() == IVec2::ZERO));
            prop_assert_eq!(&Vec::from_iter(sees_one_chunk.values()), &in_chunk);
            prop_assert_eq!(&Vec::from_iter(clients.actors_in(IVec2::ZERO)), &in_chunk);
        }
    }
}

#[test]
fn only_what_changed_is_sent_under_the_protocol_s_numbers() {
    let ((mut session, mule), mut clients) = (with_one(&REGISTRY, "test:mule"), ClientSync::new());
    clients.collect(&mut session.sim);
    session.live()[mule].health = 10.0;
    clients.collect(&mut session.sim);
    assert_eq!(clients.updates(), []);

    session.live()[mule].variant = 6;
    clients.collect(&mut session.sim);
    let update = clients.update_of(mule).unwrap();
    assert_eq!(
        (update.pose, &update.changes[..]),
        (None, &[Change::Data(DataKey::Variant, DataValue::Int(6))][..])
    );

    run(
        &mut session,
        "event entity @e test:vex\ntick 1\nplayer Alex 0 64 0\nride Alex start_riding @e[type=test:mule]",
    );
    clients.collect(&mut session.sim);
    let changes = &clients.update_of(mule).unwrap().changes;
    let properties = Vec::from_iter(changes.iter().filter(|it| matches!(it, Change::Property(..))));
    assert_eq!(properties, [&Change::Property(0, PropertyNumber::Int(1))]);
    assert!(changes.contains(&Change::Data(DataKey::Scale, DataValue::Float(0.5))));
    assert!(clients.actor(mule).unwrap().flags.contains(ActorFlags::BABY));
    let link = clients.actors().find_map(|it| it.details.link).unwrap();
    assert_eq!((link.vehicle, link.kind), (mule, LinkKind::Riding));
    assert_eq!(
        (ActorFlags::BABY | ActorFlags::SLEEPING).data_items(),
        [(0, 1 << 11), (92, 1 << 12)]
    );
}

#[test]
fn the_catalog_gives_eggs_and_synced_properties() {
    let mule = REGISTRY.actor_types().find(|it| it.identifier == "test:mule").unwrap();
    assert_eq!(REGISTRY.item(mule.spawn_egg.unwrap()).name, "test:mule_spawn_egg");
    assert_eq!(
        Vec::from_iter(mule.properties.iter().map(|it| REGISTRY.properties.name(it.id.0))),
        ["test:mood"]
    );
}
