//! The words that tick until something holds, or for as long as it does.

use mobkiln_command::{Bounds, Selector};
use mobkiln_runtime::commands::Reply;
use mobkiln_runtime::{EntityId, IVec3};

use super::describe;
use super::sent::Sent;
use super::session::{ORIGIN, Outcome, Session};
use super::words::Span;

impl Session {
    pub(super) fn sent(&mut self, sent: &Sent) -> Outcome {
        let mut waited = 0;
        loop {
            self.take_outputs();
            let readers = sent.to.as_ref().map(|to| self.sim.select(to, &ORIGIN));
            let found = self.outbox.count(sent, readers.as_deref());
            if sent.count.contains(found as f64) {
                return Ok(Reply::Text(format!("{found} sent")));
            } else if waited == sent.within_ticks {
                return Err(format!(
                    "expected {} sent, found {found}{}",
                    sent.count,
                    self.outbox.latest()
                )
                .into());
            }
            self.tick_in_line()?;
            waited += 1;
        }
    }

    /// Ticks as long as `span` asks. Returns what `look` saw last, and when that was.
    fn watch<T>(
        &mut self,
        span: Span,
        look: impl Fn(&mut Self) -> T,
        holds: impl Fn(&T) -> bool,
    ) -> Outcome<(T, String)> {
        let (Span::Within(limit) | Span::For(limit)) = span;
        let (mut found, mut waited) = (look(self), 0);
        // `for` ticks until the expectation breaks, and `within` until it is met.
        while waited < limit
            && match span {
                Span::Within(_) => !holds(&found),
                Span::For(_) => waited == 0 || holds(&found),
            }
        {
            self.tick_in_line()?;
            (found, waited) = (look(self), waited + 1);
        }
        Ok((
            found,
            if limit == 0 { String::new() } else { format!(" after {waited} of {limit} ticks") },
        ))
    }

    pub(super) fn contains(&mut self, at: IVec3, name: &str, count: Bounds, span: Span) -> Outcome {
        let item = self.sim.registry.find_item(name)?.id;
        if self.live().container_size(at) == 0 {
            return Err("there is no container there".into());
        }
        let total = |session: &mut Self| -> f64 {
            let mut live = session.live();
            live.container_items(at)
                .filter(|it| it.is(item))
                .map(|it| u32::from(it.count))
                .sum::<u32>()
                .into()
        };
        match self.watch(span, total, |&found| count.contains(found))? {
            (found, when) if count.contains(found) => {
                Ok(Reply::Text(format!("{found} held{when}")))
            }
            (found, when) => Err(format!("expected {count} held, found {found}{when}").into()),
        }
    }

    pub(super) fn expect(&mut self, selector: &Selector, count: Bounds, span: Span) -> Outcome {
        let holds = |found: &Vec<EntityId>| count.contains(found.len() as f64);
        let (found, when) =
            self.watch(span, |session| session.sim.select(selector, &ORIGIN), holds)?;
        if holds(&found) {
            return Ok(Reply::Text(format!("{}{when}", Reply::Entities(found.len()))));
        }
        let details = match found.len() as f64 > count.max {
            true => describe::entities(&self.sim, &found),
            false => describe::near_misses(&self.sim, selector, &ORIGIN),
        };
        let matches = if (count.min, count.max) == (1.0, 1.0) { "match" } else { "matches" };
        Err(format!("expected {count} {matches}, found {}{when}{details}", found.len()).into())
    }
}
