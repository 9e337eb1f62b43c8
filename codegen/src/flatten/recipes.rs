//! Recipes, which win by identifier.

use rustc_hash::FxHashMap;

use super::FlatPack;
use crate::items::{furnace_recipe, furnace_recipes, recipe_id};
use crate::json::Node;
use crate::stack::{File, Stack};

const FOLDER: &str = "recipes";

impl FlatPack {
    pub(super) fn add_recipes(&mut self, stack: &Stack) {
        self.add_furnace_recipes(stack);
        let files = stack.all_files_in(FOLDER, "json").into_iter();
        let files = files.filter(|&it| furnace_recipe(it).is_none());
        let files = Vec::from_iter(files.map(|it| (it, claims(it))));
        let latest: FxHashMap<_, _> =
            files.iter().flat_map(|(file, claims)| claims.iter().map(|it| (it, *file))).collect();
        for (file, claims) in &files {
            if claims.iter().any(|it| latest[it].is_in_pack_of(*file)) {
                self.copy(*file);
            }
        }
    }

    /// The later of two recipes for one input counts, so folders keep several packs in order.
    fn add_furnace_recipes(&mut self, stack: &Stack) {
        let files = furnace_recipes(stack).into_iter().map(Node::file);
        let files = Vec::from_iter(files.filter(|it| !it.pack().is_base));
        let packs = Vec::from_iter(files.chunk_by(|a, b| a.is_in_pack_of(*b)));
        for (number, files) in (1..).zip(&packs) {
            let folder =
                if packs.len() > 1 { format!("/furnace_{number:04}") } else { String::new() };
            for &file in *files {
                self.copy_to(&format!("{FOLDER}{folder}{}", &file.path()[FOLDER.len()..]), file);
            }
        }
    }
}

/// What a higher pack must define too to replace this file: its identifier at each of its
/// stations, since one identifier may serve several. Without an identifier, that is its path.
fn claims(file: File<'_>) -> Vec<(String, &str)> {
    let mut members = file.json().into_iter().flat_map(Node::children);
    let Some((id, recipe)) = members.find_map(|it| Some((recipe_id(it)?, it))) else {
        return vec![(file.key().to_owned(), "")];
    };
    let stations = recipe.peek("tags").into_iter().flat_map(Node::list).filter_map(Node::as_str);
    let claims = Vec::from_iter(stations.map(|station| (id.clone(), station)));
    if claims.is_empty() { vec![(id, "")] } else { claims }
}
