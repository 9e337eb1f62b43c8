//! Biomes: their tags and climate. The rest of a biome's file is for world generation.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use crate::Code;
use crate::context::Cx;
use crate::emit::float;
use crate::json::Node;
use crate::names::ident;
use crate::stack::Definition;

/// A `BiomeId` has 16 bits.
const MAX_BIOMES: usize = 1 << 16;

/// A biome's class is the first here whose tags it all has, and otherwise `Plain`.
const CLASSES: &[(&[&str], &str)] = &[
    (&["nether"], "TheNether"),
    (&["the_end"], "TheEnd"),
    (&["flat"], "Flat"),
    (&["ocean"], "Ocean"),
    (&["river"], "River"),
    (&["beach", "stone"], "StoneBeach"),
    (&["beach"], "Beach"),
    (&["mooshroom_island"], "MushroomIsland"),
    (&["desert"], "Desert"),
    (&["mesa"], "Mesa"),
    (&["savanna"], "Savanna"),
    (&["jungle"], "Jungle"),
    (&["swamp"], "Swamp"),
    (&["mangrove_swamp"], "Swamp"),
    (&["taiga"], "Taiga"),
    (&["frozen"], "Ice"),
    (&["extreme_hills"], "ExtremeHills"),
    (&["mountains"], "ExtremeHills"),
    (&["forest"], "Forest"),
    (&["flower_forest"], "Forest"),
    (&["pale_garden"], "Forest"),
];

/// Reads `biomes/`, interning their tags, and fills in the registry's `biomes`.
pub(crate) fn lower(cx: &mut Cx<'_>) {
    let mut definitions = cx.stack.definitions("biomes", &["minecraft:biome"]);
    definitions.sort_by_key(|definition| definition.id != "minecraft:plains");
    for extra in definitions.drain(definitions.len().min(MAX_BIOMES)..) {
        extra.body.warn_key(
            Code::Limit,
            format!("this biome is left out: there are {MAX_BIOMES} already"),
        );
    }
    let defs: Vec<_> = definitions.iter().map(|definition| biome(cx, definition)).collect();
    cx.biome_count = defs.len();
    let tags: Vec<_> = cx.biome_tags.names().collect();
    let value = quote!(rt::world::Biomes { defs: &[#(#defs),*], tags: &[#(#tags),*] });
    cx.enter_shared_module("biomes");
    let biomes = cx.define_static("biomes", None, quote!(rt::world::Biomes), value);
    cx.registry_field("biomes", biomes);
}

/// Reads a `BiomeTagId`. A tag that no biome has gets an id that none has.
pub(crate) fn biome_tag(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let name = node.str()?.to_lowercase();
    if let Some(tag) = cx.biome_tags.get(&name) {
        return Some(tag.into_token_stream());
    }
    // With only the built-in plains, the stack says nothing of which tags the game has.
    if cx.biome_count > 1 {
        node.unknown_unless_vanilla(
            Code::UnknownBiomeTag,
            "biome tag",
            &name,
            cx.biome_tags.names(),
        );
    }
    let id = Literal::u32_unsuffixed(u32::MAX);
    Some(quote!(BiomeTagId(#id)))
}

fn biome(cx: &mut Cx<'_>, definition: &Definition<'_>) -> TokenStream {
    let components = definition.body.peek("components");
    let component = |name| components?.peek(name);
    let listed = component("minecraft:tags")
        .and_then(|tags| tags.peek("tags"))
        .into_iter()
        .flat_map(Node::list);
    // Before `minecraft:tags`, a tag was an empty component without a namespace.
    let bare = components
        .into_iter()
        .flat_map(Node::entries)
        .map(Node::key)
        .filter(|key| !key.contains(':'));
    let tags: Vec<_> = listed.filter_map(Node::str).chain(bare).map(str::to_lowercase).collect();

    let has = |wanted: &&str| tags.iter().any(|tag| tag == wanted);
    let class = CLASSES
        .iter()
        .find(|(needed, _)| needed.iter().all(has))
        .map_or("Plain", |&(_, class)| class);
    let climate = |key| component("minecraft:climate")?.peek(key)?.f32();
    let (temperature, downfall) =
        (climate("temperature").unwrap_or(0.5), climate("downfall").unwrap_or(0.5));
    let humid =
        component("minecraft:humidity").and_then(|humidity| humidity.peek("is_humid")?.bool());
    let is_humid = humid.unwrap_or(downfall > 0.85);

    let (name, class, temperature, downfall) =
        (&definition.id, ident(class), float(temperature), float(downfall));
    let tags = tags.iter().map(|tag| cx.biome_tags.intern(tag));
    quote!(rt::world::BiomeDef {
        name: #name,
        class: rt::world::BiomeType::#class,
        tags: &[#(#tags),*],
        temperature: #temperature,
        downfall: #downfall,
        is_humid: #is_humid,
    })
}
