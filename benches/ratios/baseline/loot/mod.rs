//! The baseline for loot, and the check that it, compiled code and the exact odds agree.

mod interpreter;

use std::collections::BTreeMap;

use mobkiln_runtime::baked::*;
use mobkiln_runtime::loot::LootEntity;

pub use interpreter::Interpreter;

/// How many standard errors two means may differ by. Chance exceeds it once in 500 million.
const MAX_DEVIATIONS: f64 = 6.0;

/// A death with nobody near, and a burning mob that a well-equipped player killed on hard.
pub fn circumstances<'a>(registry: &'static Registry, rng: &'a Rng) -> [LootCx<'a>; 2] {
    let unwatched = LootCx::new(registry, rng);
    let hunted = LootCx {
        this: LootEntity {
            is_on_fire: true,
            variant: 1,
            mark_variant: 2,
            color: 5,
            ..LootEntity::NONE
        },
        killer: Some(LootEntity::of(registry.entity(EntityTypeId::PLAYER))),
        looting: 3,
        luck: 2,
        difficulty: Difficulty::Hard,
        regional_difficulty: 0.5,
        ..unwatched
    };
    [unwatched, hunted]
}

/// The mean of a quantity over many rolls.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    squares: f64,
    largest: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        (self.sum, self.squares) = (self.sum + value, self.squares + value * value);
        self.largest = self.largest.max(value);
    }

    fn exactly(mean: f64, rolls: f64) -> Self {
        Self { sum: mean * rolls, squares: mean * mean * rolls, largest: 0.0 }
    }

    /// `step` is what one rare hit adds: a few of those show too little variance to judge by.
    fn agrees_with(self, other: Self, rolls: f64, step: f64) -> bool {
        let spread = |it: Self| (it.squares - it.sum * it.sum / rolls).max(0.0);
        let step = step.max(self.largest).max(other.largest);
        (self.sum - other.sum).abs()
            <= MAX_DEVIATIONS * ((spread(self) + spread(other)).sqrt() + 2.0 * step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Quantity {
    Count(ItemId),
    Presence(ItemId),
    /// Stacks with this data value, enchanted or not, and worn or not.
    Stacks(ItemId, u16, bool, bool),
}

fn measure(rolls: u32, roll: impl Fn(&mut Vec<ItemStack>)) -> BTreeMap<Quantity, Mean> {
    let (mut means, mut stacks) = (BTreeMap::<_, Mean>::new(), Vec::new());
    for _ in 0..rolls {
        roll(&mut stacks);
        let mut values = BTreeMap::new();
        for stack in stacks.drain(..) {
            let kind = Quantity::Stacks(
                stack.id,
                stack.data,
                !stack.enchantments().is_empty(),
                stack.damage() > 0,
            );
            *values.entry(kind).or_default() += 1.0;
            *values.entry(Quantity::Count(stack.id)).or_default() += f64::from(stack.count);
            values.insert(Quantity::Presence(stack.id), 1.0);
        }
        values
            .into_iter()
            .for_each(|(quantity, value)| means.entry(quantity).or_default().add(value));
    }
    means
}

/// Rolls every table both ways, and gives the number of quantities that were compared.
pub fn check(registry: &'static Registry, rolls: u32) -> Result<usize, String> {
    let (interpreter, rng, mut compared) = (Interpreter::new(registry), Rng::new(0), 0);
    for (index, table) in registry.loot_tables.iter().enumerate() {
        for cx in &circumstances(registry, &rng) {
            let compiled = measure(rolls, |out| table.roll(cx, out));
            let interpreted = measure(rolls, |out| interpreter.roll(index, cx, out));
            let (odds, rolls) = (table.odds(cx).map_err(|why| why.to_string())?, f64::from(rolls));
            let listed = odds.keys().flat_map(|&id| [Quantity::Count(id), Quantity::Presence(id)]);
            for quantity in compiled.keys().chain(interpreted.keys()).copied().chain(listed) {
                let of =
                    |means: &BTreeMap<_, Mean>| means.get(&quantity).copied().unwrap_or_default();
                let odds_of = |id| odds.get(&id).copied().unwrap_or_default();
                let (exact, step) = match quantity {
                    Quantity::Count(id) => {
                        (Some(odds_of(id).mean), odds_of(id).mean / odds_of(id).chance)
                    }
                    Quantity::Presence(id) => (Some(odds_of(id).chance), 1.0),
                    Quantity::Stacks(..) => (None, 1.0),
                };
                let mut references =
                    [Some(of(&interpreted)), exact.map(|mean| Mean::exactly(mean, rolls))]
                        .into_iter()
                        .flatten();
                if !references.all(|reference| of(&compiled).agrees_with(reference, rolls, step)) {
                    let (source, [ours, theirs]) =
                        (table.source, [&compiled, &interpreted].map(|it| of(it).sum / rolls));
                    return Err(format!(
                        "{source}: {quantity:?} is {ours} compiled, {theirs} interpreted, {exact:?} exactly"
                    ));
                }
                compared += 1;
            }
        }
    }
    Ok(compared)
}
