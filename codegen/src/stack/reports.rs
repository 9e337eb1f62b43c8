//! The mistakes found in a stack.

use rustc_hash::FxHashMap;

use super::limits::{MAX_REPEATS, MAX_REPORTS, MAX_WARNINGS_PER_FILE};
use super::{File, Stack, Version};
use crate::json::Span;
use crate::{Code, Diagnostic, Severity};

/// The format from which the game refuses an entity with invalid components.
const STRICT_SINCE: Version = Version([1, 26, 0]);

/// A mistake, before its line is worked out.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Report {
    span: Span,
    severity: Severity,
    code: Code,
    message: String,
}

impl Stack {
    /// Records a mistake. `Node::warn` and [`File::report`] are the usual ways here.
    pub fn report(&self, severity: Severity, code: Code, span: Span, message: String) {
        if severity == Severity::Error || matches!(code, Code::StrayFile | Code::InvalidMobId) {
            self.lose(self.file(span));
        }
        let mut reports = self.reports.borrow_mut();
        if severity == Severity::Warning && self.file(span).pack().is_base {
            return;
        }
        if reports.len() == MAX_REPORTS {
            let message = format!("there are over {MAX_REPORTS} mistakes; the rest are not shown");
            reports.push(Report { span, severity: Severity::Error, code: Code::Limit, message });
        }
        if severity == Severity::Error || reports.len() < MAX_REPORTS {
            reports.push(Report { span, severity, code, message });
        }
    }

    /// Runs `read`, and forgets what it reported: for trying one reading before another.
    pub fn quietly<T>(&self, read: impl FnOnce() -> T) -> T {
        let before = self.reports.borrow().len();
        let value = read();
        self.reports.borrow_mut().truncate(before);
        value
    }

    /// As [`Stack::quietly`], for the mistakes with these codes alone.
    pub fn without<T>(&self, codes: &[Code], read: impl FnOnce() -> T) -> T {
        let before = self.reports.borrow().len();
        let value = read();
        self.reports
            .borrow_mut()
            .extract_if(before.., |it| codes.contains(&it.code))
            .for_each(drop);
        value
    }

    /// The mistakes recorded so far, once each, in order of file and place.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut reports = self.reports.borrow_mut();
        reports.sort();
        reports.dedup();
        let mut is_said = false;
        reports.retain(|it| {
            it.code != Code::VanillaNotChecked || !std::mem::replace(&mut is_said, true)
        });
        let by_file = reports.chunk_by(|a, b| a.span.file == b.span.file);
        by_file.flat_map(|reports| in_file(self.file(reports[0].span), reports)).collect()
    }

    /// Leaves out each file that has an error, and gives the names of those that were still in.
    pub fn leave_out_broken_files(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        for Report { span, severity, .. } in self.reports.get_mut() {
            let source = &mut self.sources[span.file as usize];
            if *severity == Severity::Error && !std::mem::replace(&mut source.is_left_out, true) {
                names.push(self.packs[source.pack].display_path(&source.path));
            }
        }
        if !names.is_empty() {
            // The next run finds again whatever still holds.
            let later = self.reports.get_mut().split_off(self.opening_reports);
            self.reports
                .get_mut()
                .extend(later.into_iter().filter(|it| it.severity == Severity::Error));
        }
        names
    }
}

fn in_file(file: File<'_>, reports: &[Report]) -> Vec<Diagnostic> {
    // For each message, how often it is there and how often it has been met.
    let mut counts = FxHashMap::<&str, (usize, usize)>::default();
    reports.iter().for_each(|report| counts.entry(&report.message).or_default().0 += 1);
    let mut diagnostics = Vec::new();
    for (index, report @ &Report { span, severity, code, .. }) in reports.iter().enumerate() {
        let (total, met) = counts.entry(&report.message).or_default();
        *met += 1;
        let mut message = report.message.clone();
        if severity == Severity::Warning {
            if *met > MAX_REPEATS || diagnostics.len() > MAX_WARNINGS_PER_FILE {
                continue;
            } else if diagnostics.len() == MAX_WARNINGS_PER_FILE {
                let rest = reports.len() - index;
                let message = format!("{rest} more mistakes in this file are not shown");
                diagnostics.push(file.diagnostic(span.offset, severity, Code::Limit, &message));
                continue;
            } else if *met == MAX_REPEATS && *total > MAX_REPEATS {
                message += &format!(" (and {} more like it in this file)", *total - MAX_REPEATS);
            } else if is_refused_by_game(file, report) {
                message += " (from format_version 1.26.0, the game may refuse the whole file)";
            }
        }
        diagnostics.push(file.diagnostic(span.offset, severity, code, &message));
    }
    diagnostics
}

fn is_refused_by_game(file: File<'_>, report: &Report) -> bool {
    matches!(report.code, Code::UnknownField | Code::WrongType | Code::WrongVersion)
        && file.format_version().is_some_and(|version| version >= STRICT_SINCE)
        && file.path_to(report.span.offset).starts_with("minecraft:entity/component")
}
