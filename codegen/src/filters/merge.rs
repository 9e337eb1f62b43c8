//! Joins plans with "and" and "or": folds constants, merges tests of one thing, and puts cheap
//! tests first.

use indexmap::map::Entry;
use indexmap::{IndexMap, IndexSet};

use super::plan::Plan;
use super::signature::Lookup;
use super::tree::{Known, Test};

/// What a plan examines. Plans with equal topics can be merged.
#[derive(PartialEq, Eq, Hash)]
enum Topic<'t> {
    /// One word of a subject's families.
    Families(&'t str, u32),
    /// A call of a test's function: its name, subject, domain and value, as far as it takes them.
    Call([Option<&'t str>; 4]),
    /// The opposite of such a call.
    Not([Option<&'t str>; 4]),
    /// Nothing that merges; the number only keeps it apart.
    Other(usize),
}

impl<'t> Plan<'t> {
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        join(parts, false)
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        join(parts, true)
    }

    /// [`Plan::OneOf`], or a constant if the patterns are none or all that there can be.
    pub fn one_of(test: &'t Test<'t>, patterns: IndexSet<String>) -> Self {
        match test.value.known {
            _ if patterns.is_empty() => Self::Const(false),
            Known::Variant(declared, _)
                if declared.variants.len() == patterns.len() && !test.signature.is_optional =>
            {
                Self::Const(true)
            }
            _ => Self::OneOf(test, patterns),
        }
    }

    /// A rough rank of the work it takes; none if it may draw from the random stream.
    fn cost(&self) -> Option<u32> {
        match self {
            Self::Const(_) => Some(0),
            Self::Families(..) => Some(1),
            Self::Answers(test, _) | Self::Compare(test) | Self::OneOf(test, _) => {
                (!test.signature.is_random()).then(|| test.signature.cost())
            }
            Self::With((lookup, _), inner) => {
                Some(inner.cost()? + u32::from(*lookup != Lookup::Entity))
            }
            Self::Not(inner) => inner.cost(),
            Self::All(parts) | Self::Any(parts) => parts.iter().map(Self::cost).sum(),
        }
    }

    fn topic(&self, position: usize, is_any: bool) -> Topic<'t> {
        match (self, is_any) {
            (Self::Families(subject, families), true) => {
                Topic::Families(subject, families[0].id / u64::BITS)
            }
            (Self::Not(inner), false) => match inner.topic(position, true) {
                Topic::Call(call) => Topic::Not(call),
                topic => topic,
            },
            (Self::Answers(test, _) | Self::OneOf(test, _), _) => {
                let Test { signature, subject, domain, value, .. } = *test;
                Topic::Call([
                    Some(signature.function.name.as_str()),
                    signature.lookup.map(|_| *subject),
                    domain.as_ref().map(|it| it.identity.as_str()),
                    signature.takes_value.then_some(value.identity.as_str()),
                ])
            }
            _ => Topic::Other(position),
        }
    }

    /// Merges in a plan of the same topic, or hands it back.
    fn absorb(&mut self, other: Self, is_any: bool) -> Option<Self> {
        match (&mut *self, other) {
            (Self::Families(_, ours), Self::Families(_, theirs)) => add_new(ours, theirs),
            (Self::Not(ours), Self::Not(theirs)) => {
                let rest = ours.absorb(*theirs, !is_any);
                *self = std::mem::replace(&mut **ours, Self::Const(true)).negated();
                return rest.map(Self::negated);
            }
            (Self::OneOf(test, ours), Self::OneOf(_, theirs)) => {
                if is_any {
                    ours.extend(theirs);
                } else {
                    ours.retain(|pattern| theirs.contains(pattern));
                }
                *self = Self::one_of(test, std::mem::take(ours));
            }
            (Self::Answers(_, ours), Self::Answers(_, theirs)) if *ours == theirs => {}
            (Self::Answers(test, _), Self::Answers(..))
                if !is_any || !test.signature.is_optional =>
            {
                *self = Self::Const(is_any);
            }
            (_, other) => return Some(other),
        }
        None
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, more: Vec<T>) {
    for item in more {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

/// A part that gives `is_any` decides the result: true for "or", false for "and".
fn join<'t>(parts: impl IntoIterator<Item = Plan<'t>>, is_any: bool) -> Plan<'t> {
    let parts = parts.into_iter().flat_map(|part| match (part, is_any) {
        (Plan::All(inner), false) | (Plan::Any(inner), true) => inner,
        (part, _) => vec![part],
    });
    let (mut joined, mut run) = (Vec::new(), Vec::new());
    for part in parts {
        if part.cost().is_some() {
            run.push(part);
        } else {
            joined.extend(merge(std::mem::take(&mut run), is_any));
            joined.push(part);
        }
    }
    joined.extend(merge(run, is_any));
    if let Some(decisive) = joined.iter().position(|part| matches!(part, Plan::Const(_))) {
        // What comes before a constant matters only for its draws.
        let draws = joined[..decisive].iter().rposition(|part| part.cost().is_none());
        joined.truncate(draws.map_or(0, |last| last + 1));
        joined.push(Plan::Const(is_any));
    }
    match joined.len() {
        0 => Plan::Const(!is_any),
        1 => joined.remove(0),
        _ if is_any => Plan::Any(joined),
        _ => Plan::All(joined),
    }
}

/// Merges and orders parts that draw nothing. A constant stays only if it decides the result.
fn merge(run: Vec<Plan<'_>>, is_any: bool) -> Vec<Plan<'_>> {
    let mut by_topic = IndexMap::new();
    let mut apart = Vec::new();
    for (position, part) in run.into_iter().enumerate() {
        match by_topic.entry(part.topic(position, is_any)) {
            Entry::Vacant(entry) => drop(entry.insert(part)),
            Entry::Occupied(mut entry) => apart.extend(entry.get_mut().absorb(part, is_any)),
        }
    }
    let mut merged: Vec<_> = by_topic.into_values().chain(apart).collect();
    merged.retain(|part| !matches!(part, Plan::Const(passes) if *passes != is_any));
    merged.sort_by_cached_key(Plan::cost);
    merged
}
