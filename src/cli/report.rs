//! Printing results, for a person or as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use comfy_table::{CellAlignment, Table, presets};
pub(crate) use mobkiln_facts::printable;

/// Where a command prints.
pub(crate) struct Report<'a> {
    out: &'a mut dyn Write,
    /// Whether the user asked for JSON.
    pub is_json: bool,
}

impl<'a> Report<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, is_json: bool) -> Self {
        Self { out, is_json }
    }

    pub(crate) fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        writeln!(self.out, "{}", serde_json::to_string_pretty(value)?)
    }

    /// Prints what is safe already.
    pub(crate) fn raw(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    /// Prints one line. Control characters from packs are escaped, here and in tables.
    pub(crate) fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}", printable(&text.to_string()))
    }

    /// Prints text that may have several lines.
    pub(crate) fn lines(&mut self, text: impl Display) -> io::Result<()> {
        text.to_string().lines().try_for_each(|line| self.line(line))
    }

    /// Prints the entries of a session's log.
    pub(crate) fn log(&mut self, entries: &[String]) -> io::Result<()> {
        entries.iter().try_for_each(|entry| self.lines(entry))
    }

    /// Prints what loading a save found.
    pub(crate) fn warnings(&mut self, warnings: &[String]) -> io::Result<()> {
        warnings.iter().try_for_each(|warning| self.line(format_args!("warning: {warning}")))
    }

    /// Prints a table. Columns of numbers are aligned to the right.
    pub(crate) fn table<const N: usize>(
        &mut self,
        header: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> io::Result<()> {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header(header);
        let mut numeric = [true; N];
        for row in rows {
            for (numeric, cell) in numeric.iter_mut().zip(&row) {
                *numeric &= cell.is_empty() || cell.trim_end_matches('%').parse::<f64>().is_ok();
            }
            table.add_row(row.map(|cell| printable(&cell)));
        }
        for (column, _) in table.column_iter_mut().zip(numeric).filter(|(_, numeric)| *numeric) {
            column.set_cell_alignment(CellAlignment::Right);
        }
        writeln!(self.out, "{}", table.trim_fmt())
    }
}

/// A share from 0 to 1 as a percentage.
pub(crate) fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}
