//! What holds for any filters and events, tried on a pack of random ones.

use std::collections::{BTreeMap, BTreeSet};

use crate::baseline::{self, situations::Situations};
use mobkiln_runtime::baked::{Change, EventCx, Queued};
use mobkiln_runtime::entity::GroupDef;
use mobkiln_runtime::prelude::*;
use mobkiln_tests::{event_rules, filter_rules, random_logic, starter};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::event_rules::Stage;

#[test]
fn compiled_code_agrees_with_the_interpreter() -> Result<(), String> {
    for registry in [
        &random_logic::REGISTRY,
        &event_rules::REGISTRY,
        &filter_rules::REGISTRY,
        &starter::REGISTRY,
    ] {
        for seed in 0..6 {
            let situations = Situations::new(registry, seed, 8);
            for tally in
                [baseline::check_filters(&situations)?, baseline::check_events(&situations)?]
            {
                assert!(tally.positive > 0, "seed {seed}: {tally:?}");
            }
        }
    }
    Ok(())
}

#[test]
fn filters_do_not_allocate() {
    for registry in [&random_logic::REGISTRY, &filter_rules::REGISTRY, &starter::REGISTRY] {
        let situations = Situations::new(registry, 0, 4);
        let files = situations.by_file();
        let mut passed = 0;
        let allocations = allocation_counter::measure(|| {
            for (file, views) in &files {
                for used in file.uses {
                    passed += views.iter().filter(|cx| used.filter.passes(cx)).count();
                }
            }
        });
        assert_eq!((allocations.count_total, passed > 0), (0, true));
    }
}

/// Ticks, each with the positions of the events that are sent in it.
fn ticks_of_events() -> impl Strategy<Value = Vec<Vec<prop::sample::Index>>> {
    prop::collection::vec(prop::collection::vec(any::<prop::sample::Index>(), 0..4), 1..12)
}

fn random_stage(seed: u64) -> Stage {
    Stage::new(
        &random_logic::REGISTRY,
        Spawn::new(random_logic::entities::TEST_N0, Stage::SPOT),
        seed,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The model: a set of groups, one slot per kind, and the last write to each property.
    #[test]
    fn a_tick_applies_exactly_what_was_decided(seed: u64, ticks in ticks_of_events()) {
        let mut stage = random_stage(seed);
        let def = stage.entity().def();
        let (mut groups, mut slots) = (BTreeSet::new(), BTreeMap::new());
        let mut properties = stage.entity().properties.to_vec();
        for picks in ticks {
            let events: Vec<_> = picks.iter().map(|pick| pick.get(def.events).id).collect();
            let (rng, mut decided) = (stage.sim.rng(stage.me).clone(), Vec::new());
            let view = FilterCx::on(&stage.sim, stage.entity(), &rng, &Occasion::ALONE);
            for &event in &events {
                EventCx::new(view, stage.me, &mut decided).trigger(event, Subject::This);
            }
            for Queued { change, .. } in decided {
                match change {
                    Change::Add(group) => {
                        groups.insert(group);
                        slots.extend(def.group(group).kinds().map(|kind| (kind, group)));
                    }
                    Change::Remove(group) => {
                        groups.remove(&group);
                        slots.retain(|&kind, _| def.group(group).kinds().all(|it| it != kind));
                    }
                    Change::Set(at, value) => properties[usize::from(at)].1 = value,
                    Change::Act(_) | Change::Delegate(..) => {}
                }
            }
            let entity = stage.run(&events).entity();
            prop_assert_eq!(&BTreeSet::from_iter(entity.loadout.groups().iter().copied()), &groups);
            prop_assert_eq!(&*entity.properties, &*properties);
            for kind in def.groups.iter().flat_map(GroupDef::kinds) {
                prop_assert_eq!(entity.loadout.has(kind), slots.contains_key(&kind));
                prop_assert_eq!(entity.loadout.source(kind), slots.get(&kind).copied());
            }
        }
    }

    #[test]
    fn a_seed_fixes_the_result_whatever_is_cached(seed: u64, ticks in ticks_of_events()) {
        let (mut cached, mut uncached) = (random_stage(seed), random_stage(seed));
        let def = cached.entity().def();
        for picks in ticks {
            let events: Vec<_> = picks.iter().map(|pick| pick.get(def.events).id).collect();
            uncached.sim.drop_caches();
            prop_assert_eq!(cached.run(&events).groups(), uncached.run(&events).groups());
            prop_assert_eq!(cached.properties(), uncached.properties());
        }
    }
}
