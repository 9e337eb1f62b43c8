//! Work on the pool's threads, whose results the calling thread takes as they come.

use std::sync::mpsc;

use rayon::ThreadPool;
use rayon::prelude::*;

/// How many items the pool works on before it hands their results over.
const WAVE_ITEMS: usize = 64;
/// So few items are not worth waking the pool for.
const FEW_ITEMS: usize = 4;

/// Lends `take` what `work` makes of each item, in order. Work stops once `take` returns.
pub(super) fn pipe<T: Sync, R: Send, O>(
    pool: Option<&ThreadPool>,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    take: impl FnOnce(&mut dyn Iterator<Item = R>) -> O,
) -> O {
    let work = &work;
    let Some(pool) = pool.filter(|_| items.len() > FEW_ITEMS) else {
        return take(&mut items.iter().map(work));
    };
    pool.in_place_scope(|scope| {
        let (sender, receiver) = mpsc::channel::<Vec<R>>();
        scope.spawn(move |_| {
            let mut waves = items.chunks(WAVE_ITEMS);
            _ = waves.try_for_each(|wave| sender.send(wave.par_iter().map(work).collect()));
        });
        take(&mut receiver.into_iter().flatten())
    })
}
