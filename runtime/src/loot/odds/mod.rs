//! A table's odds, computed from its outline instead of by rolling.

mod distribution;

use std::collections::BTreeMap;

use distribution::MAX_OUTCOMES;
pub(super) use distribution::{binomial, floor_of_uniform, uniform, vary};
use mobkiln_facts::MAX_BONUS_ROLLS;

use super::{Condition, Draft, Draw, Entry, Gives, LootItem, Pool, Step, Tiers, lucky_weight};
use crate::prelude::*;

/// The most outcomes that one calculation visits: a few seconds of work.
const MAX_WORK: usize = 1 << 24;

/// How one item fares in a roll of a table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ItemOdds {
    /// The mean count.
    pub mean: f64,
    /// The probability of at least one.
    pub chance: f64,
}

/// The place in a table that has too many outcomes to go through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}:{line}: the odds cannot be computed, because this has too many outcomes", file.to_string().escape_debug())]
pub struct NoExactOdds {
    /// The table.
    pub file: Source,
    /// The line of the pool, entry or function.
    pub line: u32,
}

type Odds = BTreeMap<ItemId, ItemOdds>;
type Result<T> = std::result::Result<T, NoExactOdds>;

impl LootTableDef {
    /// The odds of each item that one roll can give. The dice of `cx` do not affect them.
    pub fn odds(&self, cx: &LootCx<'_>) -> Result<BTreeMap<ItemId, ItemOdds>> {
        let cx = LootCx { rng: &Rng::new(0), ..*cx };
        let mut odds = Walk { cx: &cx, file: self.source, work: 0 }.pools(self.pools)?;
        odds.retain(|_, item| item.mean > 0.0);
        Ok(odds)
    }
}

/// Adds what something independent of all in `total` gives.
fn add_independent(total: &mut Odds, part: Odds) {
    for (id, part) in part {
        let total = total.entry(id).or_default();
        total.mean += part.mean;
        total.chance += (1.0 - total.chance) * part.chance;
    }
}

/// Adds an outcome that excludes all those in `total`.
fn add_exclusive(total: &mut Odds, id: ItemId, part: ItemOdds, chance: f64) {
    let total = total.entry(id).or_default();
    total.mean += chance * part.mean;
    total.chance = (total.chance + chance * part.chance).min(1.0);
}

struct Walk<'a> {
    cx: &'a LootCx<'a>,
    file: Source,
    work: usize,
}

impl Walk<'_> {
    fn give_up(&self, line: u32) -> NoExactOdds {
        NoExactOdds { file: self.file, line }
    }

    fn spend(&mut self, work: usize, line: u32) -> Result<()> {
        self.work += work;
        if work > MAX_OUTCOMES || self.work > MAX_WORK { Err(self.give_up(line)) } else { Ok(()) }
    }

    fn chance(&self, conditions: &[Condition]) -> f64 {
        conditions.iter().map(|it| f64::from(it.chance(self.cx)).clamp(0.0, 1.0)).product()
    }

    fn pools(&mut self, pools: &[Pool]) -> Result<Odds> {
        let mut total = Odds::new();
        for pool in pools {
            add_independent(&mut total, self.pool(pool)?);
        }
        Ok(total)
    }

    fn pool(&mut self, pool: &Pool) -> Result<Odds> {
        let (passes, too_many) = (self.chance(pool.conditions), self.give_up(pool.line));
        if passes == 0.0 {
            return Ok(Odds::new());
        }
        let (shares, picks) = match &pool.draw {
            Draw::Tiered(tiers) => {
                (tier_shares(tiers, pool.entries.len()).ok_or(too_many)?, vec![(1, 1.0)])
            }
            Draw::Weighted { rolls, bonus_rolls } => (
                self.weighted_shares(pool.entries)?,
                self.picks(*rolls, *bonus_rolls).ok_or(too_many)?,
            ),
        };
        let mut per_pick = Odds::new();
        for (entry, share) in pool.entries.iter().zip(shares).filter(|&(_, share)| share > 0.0) {
            for (id, odds) in self.entry(entry)? {
                add_exclusive(&mut per_pick, id, odds, share);
            }
        }
        let mut total = Odds::new();
        for (picks, chance) in picks {
            self.spend(per_pick.len(), pool.line)?;
            for (&id, one) in &per_pick {
                let missed = libm::pow(1.0 - one.chance, picks.into());
                let all = ItemOdds { mean: one.mean * f64::from(picks), chance: 1.0 - missed };
                add_exclusive(&mut total, id, all, passes * chance);
            }
        }
        Ok(total)
    }

    /// How many picks a weighted pool makes.
    fn picks(&self, rolls: IntRange, bonus_rolls: Range) -> Option<Vec<(i32, f64)>> {
        let luck = f32::from(self.cx.luck);
        let (rolls, bonuses) =
            (uniform(rolls)?, floor_of_uniform(bonus_rolls.min * luck, bonus_rolls.max * luck)?);
        if rolls.len() > MAX_OUTCOMES / bonuses.len() {
            return None;
        }
        let with_bonuses = |(rolls, chance): (i32, f64)| {
            bonuses.iter().map(move |&(bonus, share)| {
                ((rolls + bonus.clamp(0, MAX_BONUS_ROLLS)).max(0), chance * share)
            })
        };
        Some(rolls.into_iter().flat_map(with_bonuses).collect())
    }

    /// How likely one weighted pick is to be each entry.
    fn weighted_shares(&mut self, entries: &[Entry]) -> Result<Vec<f64>> {
        let terms = |entry: &Entry| {
            (lucky_weight(self.cx, entry.weight, entry.quality), self.chance(entry.conditions))
        };
        let terms: Vec<_> = entries.iter().map(terms).collect();
        let certain: u64 = terms.iter().filter(|term| term.1 == 1.0).map(|term| term.0).sum();
        let doubtful: Vec<_> =
            (0..terms.len()).filter(|&at| terms[at].1 > 0.0 && terms[at].1 < 1.0).collect();
        // The mean of 1 over the total weight, given that the entry `present` takes part.
        let mut mean_reciprocal = |present: Option<usize>| {
            let mut totals = BTreeMap::from([(certain + present.map_or(0, |at| terms[at].0), 1.0)]);
            for &at in doubtful.iter().filter(|&&at| Some(at) != present) {
                let (weight, passes) = terms[at];
                self.spend(totals.len(), entries[at].line)?;
                for (total, chance) in std::mem::take(&mut totals) {
                    *totals.entry(total + weight).or_default() += chance * passes;
                    *totals.entry(total).or_default() += chance * (1.0 - passes);
                }
            }
            Ok(totals.iter().map(|(&total, chance)| chance / total.max(1) as f64).sum::<f64>())
        };
        let for_certain = mean_reciprocal(None)?;
        let share = |(at, &(weight, passes)): (usize, &(u64, f64))| {
            let is_doubtful = doubtful.binary_search(&at).is_ok();
            Ok(passes
                * weight as f64
                * if is_doubtful { mean_reciprocal(Some(at))? } else { for_certain })
        };
        terms.iter().enumerate().map(share).collect()
    }

    fn entry(&mut self, entry: &Entry) -> Result<Odds> {
        self.spend(1, entry.line)?;
        let mut odds = match entry.gives {
            Gives::Nothing => Odds::new(),
            Gives::Item(item, steps) => self.item(item, steps)?,
            Gives::Table(id) => {
                let table = self.cx.registry.loot_table(id);
                let outer = std::mem::replace(&mut self.file, table.source);
                let odds = self.pools(table.pools)?;
                self.file = outer;
                odds
            }
        };
        add_independent(&mut odds, self.pools(entry.pools)?);
        Ok(odds)
    }

    fn item(&mut self, item: LootItem, steps: &[Step]) -> Result<Odds> {
        let mut drafts = vec![(Draft::new(item), 1.0)];
        for step in steps {
            let runs = self.chance(step.conditions);
            let mut merged = BTreeMap::new();
            for (draft, chance) in drafts {
                let changed =
                    step.function.outcomes(self.cx, &draft).ok_or(self.give_up(step.line))?;
                self.spend(changed.len(), step.line)?;
                let changed = changed.into_iter().map(|(draft, share)| (draft, share * runs));
                for (draft, share) in changed.chain([(draft, 1.0 - runs)]).filter(|it| it.1 > 0.0) {
                    let key = (draft.stack.id, draft.stack.data, draft.stack.count);
                    merged.entry(key).or_insert((draft, 0.0)).1 += chance * share;
                }
                if merged.len() > MAX_OUTCOMES {
                    return Err(self.give_up(step.line));
                }
            }
            drafts = merged.into_values().collect();
        }
        let mut odds = Odds::new();
        for (Draft { stack, .. }, chance) in drafts.into_iter().filter(|it| !it.0.stack.is_empty())
        {
            add_exclusive(
                &mut odds,
                stack.id,
                ItemOdds { mean: stack.count.into(), chance: 1.0 },
                chance,
            );
        }
        Ok(odds)
    }
}

/// How likely a tiered pool is to pick each of its entries.
fn tier_shares(tiers: &Tiers, entries: usize) -> Option<Vec<f64>> {
    let mut shares = vec![0.0; entries];
    for (bonus, chance) in binomial(tiers.bonus_rolls, tiers.bonus_chance)? {
        for share in shares.iter_mut().skip(bonus as usize).take(tiers.initial_range as usize) {
            *share += chance / f64::from(tiers.initial_range);
        }
    }
    Some(shares)
}
