//! Reads a table of tab-separated values whose first line names the columns.

use std::collections::BTreeMap;
use std::fs;

pub struct Row(BTreeMap<String, String>);

impl Row {
    /// The cell in this column, which is empty if the line ends before it.
    pub fn text(&self, column: &str) -> &str {
        self.0.get(column).unwrap_or_else(|| panic!("no column is named `{column}`"))
    }
}

/// The rows of `data/NAME.tsv`.
pub fn rows(name: &str) -> Vec<Row> {
    let path = format!("data/{name}.tsv");
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut lines = text.lines();
    let header = lines.next().unwrap_or_default();
    let row = |line: &str| {
        let cells = line.split('\t').chain(std::iter::repeat("")).map(str::to_owned);
        Row(header.split('\t').map(str::to_owned).zip(cells).collect())
    };
    lines.map(row).collect()
}
