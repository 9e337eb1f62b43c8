//! Every filter of the packs, compiled against interpreted.

use std::hint::black_box;

use anyhow::{anyhow, ensure};
use mobkiln_runtime::Registry;
use mobkiln_runtime::baked::FileFilters;
use mobkiln_runtime::fields::Filter;
use mobkiln_runtime::kinds::FilterCx;

use crate::baseline::situations::Situations;
use crate::baseline::{check_filters, interpreter};
use crate::timing::{Comparison, compare};

/// Each filter runs for this many individuals of the entity that has it.
const INDIVIDUALS: usize = 8;

pub fn measure(registry: &'static Registry) -> anyhow::Result<Comparison> {
    let situations = Situations::new(registry, 0, INDIVIDUALS);
    let tally = check_filters(&situations).map_err(|difference| anyhow!(difference))?;
    ensure!(tally.positive > 0, "the packs have no filter that passes");
    let files = situations.by_file();
    let compiled = || run(&files, Filter::passes);
    let interpreted = || run(&files, |filter, cx| interpreter::passes(filter.outline(), cx));
    Ok(compare("a typed-tree interpreter", "filter", tally.runs, compiled, interpreted))
}

fn run(
    files: &[(&FileFilters, Vec<FilterCx<'_>>)],
    passes: impl Fn(Filter, &FilterCx<'_>) -> bool,
) {
    for (file, views) in black_box(files) {
        for used in file.uses {
            black_box(views.iter().filter(|cx| passes(used.filter, cx)).count());
        }
    }
}
