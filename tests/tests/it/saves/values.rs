//! Whatever a state may hold comes back as it was.

use std::collections::BTreeMap;
use std::fmt::Debug;

use mobkiln_runtime::save::Save;
use mobkiln_runtime::state::State;
use mobkiln_runtime::{BlockState, Config, Simulation, Status, Tick, Vec3};
use mobkiln_tests::starter::REGISTRY;

#[derive(Debug, Default, PartialEq, State)]
enum Phase {
    #[default]
    Idle,
    Waiting(Tick),
    Carrying {
        block: BlockState,
        count: Option<u8>,
    },
    Done,
}

fn through_a_save<T: State>(value: &impl State) -> T {
    let bytes = Simulation::new(&REGISTRY, Config::default()).save(value);
    Save::open(&bytes).unwrap().host_data(&REGISTRY).unwrap()
}

#[track_caller]
fn survives<T: State + PartialEq + Debug>(value: T) {
    assert_eq!(through_a_save::<T>(&value), value);
}

#[test]
fn what_nbt_cannot_hold_directly_survives() {
    survives(vec![
        Phase::Idle,
        Phase::Waiting(Tick::NEVER),
        Phase::Carrying { block: BlockState::STONE, count: Some(0) },
        Phase::Done,
    ]);
    survives(vec![vec![], vec![u64::MAX], vec![]]);
    survives(vec![None, Some(None), Some(Some(false))]);
    survives(vec!["é".repeat(70_000), String::new()]);
    survives(BTreeMap::from([(0_u8, Vec3::ZERO), (200, Vec3::INFINITY)]));
    survives(([0_i8, 1, 0, 0, 0, 0], Status::ALIVE | Status::FLYING, Some(())));
    assert!(through_a_save::<f32>(&-0.0_f32).is_sign_negative());
}

#[test]
fn a_state_can_gain_lose_and_rename_fields() {
    #[derive(State)]
    struct Old {
        laps: u32,
        gone: bool,
    }
    #[derive(Debug, PartialEq, State)]
    struct New {
        #[state(name = "laps")]
        rounds: u32,
        phase: Phase,
        #[state(skip)]
        gone: bool,
    }
    assert_eq!(
        through_a_save::<New>(&Old { laps: 3, gone: true }),
        New { rounds: 3, phase: Phase::Idle, gone: false }
    );
}
