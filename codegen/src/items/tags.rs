//! Finds the items that have a tag, or that pass a Molang query on tags.

use mobkiln_facts::{ITEMS, ItemId};
use rustc_hash::FxHashMap;

use super::Items;
use crate::Code;
use crate::json::Node;
use crate::molang::{self, Expr, ExprKind, Operator};

impl Items {
    /// The items that have this tag, sorted.
    pub fn tagged(&self, tag: &str) -> &[ItemId] {
        self.by_tag.get_or_init(|| self.index_tags()).get(bare(tag)).map_or(&[], Vec::as_slice)
    }

    fn index_tags(&self) -> FxHashMap<String, Vec<ItemId>> {
        let mut by_tag = FxHashMap::<String, Vec<ItemId>>::default();
        for id in self.ids() {
            let mut add = |tag: &str| by_tag.entry(bare(tag).to_owned()).or_default().push(id);
            match self.described.get(&id) {
                Some(item) => item.tags.iter().for_each(|tag| add(tag)),
                None => ITEMS[id.index()].tags.iter().for_each(|tag| add(tag)),
            }
        }
        by_tag.values_mut().for_each(Vec::dedup);
        by_tag
    }

    /// The items for which the Molang at `node` is true, sorted.
    pub(super) fn passing(&self, node: Node<'_>) -> Option<Vec<ItemId>> {
        let query = molang::parse(node.str()?, molang::rules_at(node))
            .map_err(|mistake| node.warn(Code::InvalidTagQuery, mistake.message))
            .ok()?;
        let Some(passes_untagged) = passes(&query, &|_| false) else {
            let message = "items are selected with `q.any_tag` and `q.all_tags`, joined by `&&`, `||` and `!`";
            node.warn(Code::InvalidTagQuery, message);
            return None;
        };
        let mut ids = Vec::from_iter(passes_untagged.then(|| self.ids()).into_iter().flatten());
        query.walk(&mut |part| ids.extend(part.text().map_or(&[][..], |tag| self.tagged(tag))));
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|id| {
            let has_tag = |tag: &str| self.tagged(tag).binary_search(id).is_ok();
            *id != ItemId::AIR && passes(&query, &has_tag) == Some(true)
        });
        Some(ids)
    }
}

fn bare(tag: &str) -> &str {
    tag.strip_prefix("minecraft:").unwrap_or(tag)
}

/// `None` if any part of the query is about something other than tags.
fn passes(query: &Expr, has_tag: &dyn Fn(&str) -> bool) -> Option<bool> {
    Some(match &query.kind {
        ExprKind::Number(number) => *number != 0.0,
        ExprKind::Not(inner) => !passes(inner, has_tag)?,
        ExprKind::Binary(Operator::And, a, b) => passes(a, has_tag)? & passes(b, has_tag)?,
        ExprKind::Binary(Operator::Or, a, b) => passes(a, has_tag)? | passes(b, has_tag)?,
        ExprKind::Query(name, tags) => {
            let has = |tag: &Expr| Some(usize::from(has_tag(tag.text()?)));
            let held = tags.iter().map(has).sum::<Option<usize>>()?;
            match name.as_str() {
                "any_tag" => held > 0,
                "all_tags" => held == tags.len(),
                _ => return None,
            }
        }
        _ => return None,
    })
}
