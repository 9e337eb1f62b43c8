//! Rolls loot by walking the tables' outlines, with the functions and conditions that compiled code
//! calls. Like a careful loader, it sums each pool's weights beforehand, and it does not allocate.

use mobkiln_runtime::baked::loot::{self, Condition, Draft, Draw, Gives};
use mobkiln_runtime::baked::*;

pub struct Interpreter {
    /// By `LootTableId`.
    tables: Vec<Vec<Pool>>,
}

struct Pool {
    outline: &'static loot::Pool,
    /// The sum of the weights, if no condition can change it. Without luck, nor can quality.
    total_weight: Option<u64>,
    has_quality: bool,
    /// Each entry's own pools.
    nested: Vec<Vec<Pool>>,
}

fn load(pools: &'static [loot::Pool]) -> Vec<Pool> {
    let pool = |outline: &'static loot::Pool| {
        let entries = || outline.entries.iter();
        let is_fixed = entries().all(|entry| entry.conditions.is_empty());
        Pool {
            outline,
            total_weight: is_fixed.then(|| entries().map(|entry| u64::from(entry.weight)).sum()),
            has_quality: entries().any(|entry| entry.quality != 0),
            nested: entries().map(|entry| load(entry.pools)).collect(),
        }
    };
    pools.iter().map(pool).collect()
}

fn pass(conditions: &[Condition], cx: &LootCx<'_>) -> bool {
    conditions.iter().all(|condition| condition.passes(cx))
}

impl Interpreter {
    pub fn new(registry: &Registry) -> Self {
        Self { tables: registry.loot_tables.iter().map(|table| load(table.pools)).collect() }
    }

    pub fn roll(&self, table: usize, cx: &LootCx<'_>, out: &mut Vec<ItemStack>) {
        self.pools(&self.tables[table], cx, out);
    }

    fn pools(&self, pools: &[Pool], cx: &LootCx<'_>, out: &mut Vec<ItemStack>) {
        for pool in pools.iter().filter(|pool| pass(pool.outline.conditions, cx)) {
            match &pool.outline.draw {
                Draw::Tiered(tiers) => self.give(pool, tiers.pick(cx.rng), cx, out),
                Draw::Weighted { rolls, bonus_rolls } => {
                    for _ in 0..rolls.sample(cx.rng) + loot::bonus_rolls(cx, *bonus_rolls) {
                        if let Some(index) = pool.pick(cx) {
                            self.give(pool, index, cx, out);
                        }
                    }
                }
            }
        }
    }

    fn give(&self, pool: &Pool, index: usize, cx: &LootCx<'_>, out: &mut Vec<ItemStack>) {
        let Some(entry) = pool.outline.entries.get(index) else { return };
        match entry.gives {
            Gives::Nothing => {}
            Gives::Table(table) => self.roll(table.0 as usize, cx, out),
            Gives::Item(item, steps) => {
                let mut item = Draft::new(item);
                steps.iter().for_each(|step| step.run(cx, &mut item));
                item.finish(cx, out);
            }
        }
        if !entry.pools.is_empty() {
            self.pools(&pool.nested[index], cx, out);
        }
    }
}

impl Pool {
    fn pick(&self, cx: &LootCx<'_>) -> Option<usize> {
        let (mut entries, mut reached) = (self.outline.entries.iter(), 0);
        if let Some(total) = self.total_weight.filter(|_| cx.luck == 0 || !self.has_quality) {
            let drawn = cx.rng.below_u64(total);
            return entries.position(|entry| {
                reached += u64::from(entry.weight);
                drawn < reached
            });
        }
        // Each entry takes the place of the pick so far with its share of the weight so far.
        let open = entries.enumerate().filter(|(_, entry)| pass(entry.conditions, cx));
        open.fold(None, |picked, (index, entry)| {
            let weight = loot::lucky_weight(cx, entry.weight, entry.quality);
            reached += weight;
            if cx.rng.below_u64(reached) < weight { Some(index) } else { picked }
        })
    }
}
