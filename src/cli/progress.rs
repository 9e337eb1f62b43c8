//! Progress on standard error, shown only if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How often it is redrawn, even while one long step runs.
const REDRAW: Duration = Duration::from_millis(250);

/// Counts up to `total` of `unit`.
pub(super) fn bar(total: u64, unit: &'static str) -> ProgressBar {
    styled(ProgressBar::new(total), "{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}", unit)
}

/// Counts ticks whose total is not known.
pub(super) fn ticks() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{spinner} {human_pos} {msg}, {elapsed}", "ticks")
}

fn styled(bar: ProgressBar, template: &str, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is one of those above");
    let bar = bar.with_style(style).with_message(unit).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(REDRAW);
    bar
}
