//! Every loot table of the packs, compiled against interpreted.

use std::hint::black_box;

use anyhow::{anyhow, ensure};
use mobkiln_runtime::loot::LootCx;
use mobkiln_runtime::{ItemStack, Registry, Rng};

use crate::baseline::loot::{Interpreter, check, circumstances};
use crate::timing::{Comparison, compare};

/// Enough to show a wrong table before it is timed. The tests roll more.
const CHECKED_ROLLS: u32 = 2000;

pub fn measure(registry: &'static Registry) -> anyhow::Result<Comparison> {
    let compared = check(registry, CHECKED_ROLLS).map_err(|difference| anyhow!(difference))?;
    ensure!(compared > 0, "the packs have no loot table that gives anything");
    let (interpreter, rng, tables) =
        (Interpreter::new(registry), Rng::new(0), registry.loot_tables);
    let cases = circumstances(registry, &rng);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    let compiled = || run(&cases, &mut ours, |table, cx, out| tables[table].roll(cx, out));
    let interpreted =
        || run(&cases, &mut theirs, |table, cx, out| interpreter.roll(table, cx, out));
    Ok(compare(
        "a typed-tree interpreter",
        "roll",
        tables.len() * cases.len(),
        compiled,
        interpreted,
    ))
}

fn run(
    cases: &[LootCx<'_>],
    out: &mut Vec<ItemStack>,
    roll: impl Fn(usize, &LootCx<'_>, &mut Vec<ItemStack>),
) {
    for cx in black_box(cases) {
        for table in 0..cx.registry.loot_tables.len() {
            roll(table, cx, out);
            black_box(&mut *out).clear();
        }
    }
}
