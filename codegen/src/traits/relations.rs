//! How traits bear on each other.

use std::collections::BTreeMap;

use super::Trait;
use super::reader::Names;
use crate::Code;
use crate::json::{Node, Object};

/// Traits by id, each with the place that names it.
pub(super) type Links<'a> = Vec<(String, Node<'a>)>;

#[derive(Default)]
pub(super) struct Relations<'a> {
    pub grants: Links<'a>,
    pub replaces: Links<'a>,
    pub requires: Links<'a>,
    pub conflicts: Links<'a>,
    /// It requires a trait that does not exist.
    pub is_unmet: bool,
}

impl<'a> Relations<'a> {
    pub fn read(object: &mut Object<'a>, names: &Names) -> Self {
        let lists = ["grants", "replaces", "requires", "conflicts"].map(|key| object.get(key));
        let [grants, replaces, requires, conflicts] = lists.map(|list| links(list, names));
        let is_unmet = lists[2].is_some_and(|list| list.list().len() > requires.len());
        Self { grants, replaces, requires, conflicts, is_unmet }
    }
}

/// The traits of a list that exist.
pub(super) fn links<'a>(list: Option<Node<'a>>, names: &Names) -> Links<'a> {
    list.into_iter().flat_map(Node::list).filter_map(|it| Some((names.trait_id(it)?, it))).collect()
}

/// Reports each link that closes a cycle.
pub(super) fn check(traits: &BTreeMap<String, Trait<'_>>) {
    check_one(traits, "grants", |it| &it.grants);
    check_one(traits, "replaces", |it| &it.replaces);
    check_one(traits, "requires", |it| &it.requires);
}

fn check_one<'t, 'a>(
    traits: &'t BTreeMap<String, Trait<'a>>,
    verb: &str,
    of: fn(&'t Relations<'a>) -> &'t Links<'a>,
) {
    // For each trait that was reached, whether it is on the path being followed.
    let mut is_open = BTreeMap::new();
    for start in traits.keys() {
        let (mut path, mut entered) =
            (Vec::new(), Some(start).filter(|it| !is_open.contains_key(it)));
        loop {
            if let Some(id) = entered.take() {
                is_open.insert(id, true);
                path.push((id, of(&traits[id].relations).iter()));
            }
            let Some((id, rest)) = path.last_mut() else { break };
            let Some((next, node)) = rest.next() else {
                is_open.insert(*id, false);
                path.pop();
                continue;
            };
            match is_open.get(next) {
                None => entered = Some(next),
                Some(true) => node.error(
                    Code::TraitCycle,
                    format!("`{id}` {verb} `{next}`, which closes a cycle"),
                ),
                Some(false) => {}
            }
        }
    }
}
