//! The order in which tables are compiled.

use super::TablePaths;
use super::entry::{EntryType, entry_type};
use crate::json::Node;

/// Every table's index, each after those that it rolls, except where that would close a cycle.
pub(super) fn nested_first(tables: &TablePaths<'_>) -> Vec<usize> {
    let mut is_met = vec![false; tables.files.len()];
    let mut order = Vec::new();
    // A chain of tables can be longer than the call stack is deep.
    let mut open = vec![(None, (0..tables.files.len()).rev().collect::<Vec<_>>())];
    while let Some((table, waiting)) = open.last_mut() {
        match waiting.pop() {
            Some(next) if std::mem::replace(&mut is_met[next], true) => {}
            Some(next) => {
                let mut nested = Vec::new();
                tables.files[next]
                    .json()
                    .inspect(|&root| collect_nested(tables, root, &mut nested));
                open.push((Some(next), nested));
            }
            None => {
                order.extend(*table);
                open.pop();
            }
        }
    }
    order
}

fn collect_nested(tables: &TablePaths<'_>, parent: Node<'_>, nested: &mut Vec<usize>) {
    for pool in parent.peek("pools").into_iter().flat_map(Node::list) {
        for entry in pool.peek("entries").into_iter().flat_map(Node::list) {
            let is_table = entry.peek("type").and_then(entry_type) == Some(EntryType::Table);
            let path = entry.peek("name").and_then(Node::as_str).filter(|_| is_table);
            nested.extend(
                path.and_then(|path| tables.ids.get(&tables.key(path))).map(|it| it.id as usize),
            );
            collect_nested(tables, entry, nested);
        }
    }
}
