//! Times two pieces of work against each other.

use std::time::{Duration, Instant};

use serde::Serialize;

/// Turns that each side gets. They alternate, so a busy machine slows both alike.
const ROUNDS: usize = 151;
/// A turn repeats quick work for about this long: well above the clock's resolution, and short
/// enough that some turns are not interrupted.
const TURN: Duration = Duration::from_millis(1);
/// Slow work gets fewer turns: as many as start within this time.
const PATIENCE: Duration = Duration::from_secs(10);

/// How long mobkiln and a peer take for the same work.
#[derive(Debug, Serialize)]
pub struct Comparison {
    /// What mobkiln is held against.
    pub peer: String,
    /// What one operation is.
    pub unit: &'static str,
    /// mobkiln's time per operation.
    pub mobkiln_ns: f64,
    /// The peer's time per operation.
    pub peer_ns: f64,
}

impl Comparison {
    /// How many times faster mobkiln is.
    pub fn ratio(&self) -> f64 {
        self.peer_ns / self.mobkiln_ns
    }
}

/// Runs both closures in alternating turns and keeps each one's fastest, the least disturbed.
/// One call of either does `operations` of `unit`.
pub fn compare(
    peer: &str,
    unit: &'static str,
    operations: usize,
    mut ours: impl FnMut(),
    mut theirs: impl FnMut(),
) -> Comparison {
    let (our_calls, their_calls) = (calls_per_turn(&mut ours), calls_per_turn(&mut theirs));
    let (start, mut our_ns, mut their_ns) = (Instant::now(), f64::MAX, f64::MAX);
    for _ in (0..ROUNDS).take_while(|_| start.elapsed() < PATIENCE) {
        our_ns = our_ns.min(time_ns(our_calls, &mut ours));
        their_ns = their_ns.min(time_ns(their_calls, &mut theirs));
    }
    Comparison {
        peer: peer.to_owned(),
        unit,
        mobkiln_ns: our_ns / operations as f64,
        peer_ns: their_ns / operations as f64,
    }
}

/// The median time of one call of `work`, for a peer that times itself in another process.
pub fn median_ns(mut work: impl FnMut()) -> f64 {
    let calls = calls_per_turn(&mut work);
    median((0..ROUNDS).map(|_| time_ns(calls, &mut work)).collect())
}

/// The middle of some measurements.
pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Warms `work` up, and finds how many calls fill a turn.
fn calls_per_turn(work: &mut impl FnMut()) -> u32 {
    let start = Instant::now();
    let mut calls = 0;
    while start.elapsed() < TURN {
        work();
        calls += 1;
    }
    calls.max(1)
}

/// The mean time of one call.
fn time_ns(calls: u32, work: &mut impl FnMut()) -> f64 {
    let start = Instant::now();
    (0..calls).for_each(|_| work());
    start.elapsed().as_nanos() as f64 / f64::from(calls)
}
