//! Furnace recipes, which `furnace_smelt` cooks by.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::{item_id, item_ref};
use crate::context::Cx;
use crate::emit::{int, option};
use crate::json::Node;
use crate::names::namespaced;
use crate::stack::{File, Stack};

const FURNACE: &str = "minecraft:recipe_furnace";

/// The identifier of the recipe under a file's main key.
pub(crate) fn recipe_id(recipe: Node<'_>) -> Option<String> {
    Some(namespaced(recipe.peek("description")?.peek("identifier")?.as_str()?))
}

/// The furnace recipe in `file`, if it has one.
pub(crate) fn furnace_recipe(file: File<'_>) -> Option<Node<'_>> {
    // Most recipes are for crafting, and are not worth parsing.
    file.text().filter(|text| text.contains(FURNACE))?;
    file.json()?.peek(FURNACE)
}

/// The furnace recipes that win by identifier, lowest first. Of two for one input, the later counts.
pub(crate) fn furnace_recipes(stack: &Stack) -> Vec<Node<'_>> {
    let files = stack.all_files_in("recipes", "json").into_iter();
    let mut recipes = Vec::from_iter(files.filter_map(furnace_recipe));
    let latest = BTreeMap::from_iter(recipes.iter().map(|&it| (recipe_id(it), it.span())));
    recipes.retain(|&it| latest[&recipe_id(it)] == it.span());
    recipes
}

/// The registry's `smelting` table.
pub(super) fn lower(cx: &mut Cx<'_>) -> TokenStream {
    let mut outputs = BTreeMap::new();
    for recipe in furnace_recipes(cx.stack) {
        let mut stations = recipe.peek("tags").into_iter().flat_map(Node::list);
        if !stations.any(|it| it.as_str() == Some("furnace")) {
            continue;
        }
        let input = recipe.peek("input").and_then(|input| cx.accepted_items(input));
        let output = recipe.peek("output").and_then(|output| item_ref(cx, output));
        let (Some(input), Some(output)) = (input, output) else { continue };
        for id in input.ids {
            // A recipe for one data value sorts before one for any.
            outputs.insert((id, input.data.is_none(), input.data), output.clone());
        }
    }
    let rows = outputs.into_iter().map(|((id, _, data), output)| {
        let (id, data) = (item_id(id), option(data.map(int)));
        quote!((#id, #data, #output))
    });
    quote!(&[#(#rows),*])
}
