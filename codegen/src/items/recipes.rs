//! Furnace recipes, which `furnace_smelt` cooks by.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::{item_id, item_ref};
use crate::context::Cx;
use crate::emit::{int, option};
use crate::json::Node;
use crate::names::namespaced;

const FURNACE: &str = "minecraft:recipe_furnace";

/// The registry's `smelting` table.
pub(super) fn lower(cx: &mut Cx<'_>) -> TokenStream {
    // Most recipes are for crafting, and are not worth parsing.
    let files = cx.stack.all_files_in("recipes", "json").into_iter();
    let files = files.filter(|file| file.text().is_some_and(|text| text.contains(FURNACE)));
    let recipes: Vec<_> = files.filter_map(|file| file.json()?.peek(FURNACE)).collect();
    let identifier = |recipe: Node<'_>| {
        Some(namespaced(recipe.peek("description")?.peek("identifier")?.as_str()?))
    };
    let winners: BTreeMap<_, _> =
        recipes.iter().map(|&recipe| (identifier(recipe), recipe.span())).collect();
    let mut outputs = BTreeMap::new();
    for recipe in recipes {
        let mut stations = recipe.peek("tags").into_iter().flat_map(Node::list);
        if winners[&identifier(recipe)] != recipe.span()
            || !stations.any(|it| it.as_str() == Some("furnace"))
        {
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
