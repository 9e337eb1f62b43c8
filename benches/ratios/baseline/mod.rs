//! The baselines. That for filters and events is an interpreter, random situations to run it in, and the
//! check that compiled code agrees with it. The tests use this module too.

pub mod interpreter;
pub mod loot;
pub mod situations;

use mobkiln_runtime::baked::*;

use interpreter::Interpreter;
use situations::Situations;

/// How often compiled code and the interpreter were compared, and how often that was on a pass or
/// on an event that changed something.
#[derive(Debug, Default)]
pub struct Tally {
    pub runs: usize,
    pub positive: usize,
}

impl Tally {
    fn count(&mut self, is_positive: bool) {
        self.runs += 1;
        self.positive += usize::from(is_positive);
    }
}

/// Runs every filter both ways. Results and random draws must agree, and `others` must admit
/// whoever passes.
pub fn check_filters(situations: &Situations) -> Result<Tally, String> {
    let mut tally = Tally::default();
    for (file, views) in situations.by_file() {
        for (used, cx) in file.uses.iter().flat_map(|used| views.iter().map(move |cx| (used, cx))) {
            let rng = cx.rng.clone();
            let expected =
                interpreter::passes(used.filter.outline(), &FilterCx { rng: &rng, ..*cx });
            let mask = |other: &Entity| {
                other.loadout.families.iter().fold(Class::ANY, |mask, it| mask | it.mask())
            };
            let is_admitted = used.filter.others() & cx.other.map_or(Class::ANY, mask) != 0;
            if (used.filter.passes(cx), cx.rng.state()) != (expected, rng.state())
                || (expected && !is_admitted)
            {
                return Err(format!(
                    "{}:{}: `{}` should give {expected}",
                    file.source, used.line, used.filter
                ));
            }
            tally.count(expected);
        }
    }
    Ok(tally)
}

/// Runs every event both ways. The queued changes and the random draws must agree.
pub fn check_events(situations: &Situations) -> Result<Tally, String> {
    let interpreter = Interpreter::new(situations.registry());
    let mut tally = Tally::default();
    for (def, views) in situations.by_entity() {
        for (event, &(receiver, cx)) in
            def.events.iter().flat_map(|event| views.iter().map(move |it| (event, it)))
        {
            let (rng, mut compiled, mut expected) = (cx.rng.clone(), Vec::new(), Vec::new());
            (def.fire)(event.id, &mut EventCx::new(cx, receiver, &mut compiled));
            let view = FilterCx { rng: &rng, ..cx };
            interpreter
                .events_of(def)
                .fire(event.id, &mut EventCx::new(view, receiver, &mut expected));
            if (&compiled, cx.rng.state()) != (&expected, rng.state()) {
                return Err(format!(
                    "{}:{}: queued {compiled:?}, not {expected:?}",
                    def.source, event.root.line
                ));
            }
            tally.count(!expected.is_empty());
        }
    }
    Ok(tally)
}
