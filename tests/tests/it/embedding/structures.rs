//! `structure load`.

use std::fs;

use mobkiln::scenario::{Scenario, Session};
use mobkiln_runtime::Config;
use mobkiln_runtime::world::Structure;
use mobkiln_tests::hosted::REGISTRY;

const INT: u8 = 3;
const STRING: u8 = 8;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;

// The files are spelled out here, so that the reader is not checked against its own writer.
fn text(text: &str) -> Vec<u8> {
    [&(text.len() as u16).to_le_bytes(), text.as_bytes()].concat()
}

fn list(tag: u8, items: Vec<Vec<u8>>) -> Vec<u8> {
    [vec![tag], (items.len() as i32).to_le_bytes().into(), items.concat()].concat()
}

fn ints(numbers: &[i32]) -> Vec<u8> {
    list(INT, numbers.iter().map(|number| number.to_le_bytes().into()).collect())
}

fn compound(entries: &[(u8, &str, Vec<u8>)]) -> Vec<u8> {
    let entries = entries
        .iter()
        .flat_map(|(tag, key, value)| [vec![*tag], text(key), value.clone()].concat());
    entries.chain([0]).collect()
}

/// A file whose palette has `name`, and an open trapdoor with a state that the game has not.
fn file(size: [i32; 3], name: &str, indices: &[i32]) -> Vec<u8> {
    let block = |name, states| {
        compound(&[(STRING, "name", text(name)), (COMPOUND, "states", compound(states))])
    };
    let states = [(1, "open_bit", vec![1]), (STRING, "lost", text("long ago"))];
    let blocks = list(COMPOUND, vec![block(name, &[]), block("minecraft:trapdoor", &states)]);
    let palette = compound(&[(COMPOUND, "default", compound(&[(LIST, "block_palette", blocks)]))]);
    let layers = list(LIST, vec![ints(indices), ints(&vec![-1; indices.len()])]);
    let body = [
        (LIST, "block_indices", layers),
        (LIST, "entities", list(0, vec![])),
        (COMPOUND, "palette", palette),
    ];
    [
        vec![COMPOUND, 0, 0],
        compound(&[(LIST, "size", ints(&size)), (COMPOUND, "structure", compound(&body))]),
    ]
    .concat()
}

fn hut() -> Vec<u8> {
    file([2, 2, 3], "minecraft:gold_block", &[-1, -1, 0, -1, -1, -1, -1, -1, -1, -1, 1, -1])
}

/// Runs a scenario beside `structures/farm/hut.mcstructure`.
fn run_beside(structure: &[u8], lines: &str) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("structures/farm")).unwrap();
    fs::write(folder.path().join("structures/farm/hut.mcstructure"), structure).unwrap();
    let scenario = Scenario::parse(&folder.path().join("a.scenario"), lines.into(), &REGISTRY);
    scenario
        .and_then(|it| it.run(&mut Session::new(&REGISTRY, Config::default())))
        .map_err(|error| error.message)
}

#[test]
fn blocks_land_in_their_places_and_voids_leave_the_world_alone() {
    let lines = r#"structure load farm:hut 10 63 -5
        testforblock 10 63 -3 gold_block
        testforblock 11 64 -4 trapdoor ["open_bit"=true]
        testforblock 10 63 -5 grass_block"#;
    assert_eq!(run_beside(&hut(), lines), Ok(()));
    let structure = Structure::read(&hut(), &REGISTRY.blocks).unwrap();
    assert_eq!(structure.left_out(), ["the state `lost` of `minecraft:trapdoor`"]);
}

#[test]
fn mistakes_are_named() {
    for (structure, arguments, reason) in [
        (hut(), "farm:shed 0 64 0", "there is neither"),
        (hut(), r#""../hut" 0 64 0"#, "outside the scenario's folder"),
        (hut(), "farm:hut 0 319 0", "would not fit"),
        (hut(), "farm:hut 0 64 0 90_degrees", "rotation"),
        (
            file([1, 1, 1], "gold_blok", &[0]),
            "farm:hut 0 64 0",
            "did you mean `minecraft:gold_block`",
        ),
        (file([1, 1, 1], "stone", &[2]), "farm:hut 0 64 0", "`block_indices`"),
        (file([1, 2, 1], "stone", &[0]), "farm:hut 0 64 0", "`block_indices`"),
        (file([1, -1, 1], "stone", &[0]), "farm:hut 0 64 0", "`size`"),
        (file([i32::MAX; 3], "stone", &[0]), "farm:hut 0 64 0", "at most"),
    ] {
        let error = run_beside(&structure, &format!("structure load {arguments}")).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn no_damaged_file_panics() {
    let whole = hut();
    for at in 0..whole.len() {
        assert!(Structure::read(&whole[..at], &REGISTRY.blocks).is_err());
        for byte in [0, 9, 0x7f, 0xff] {
            Structure::read(&[&whole[..at], &[byte], &whole[at + 1..]].concat(), &REGISTRY.blocks)
                .ok();
        }
    }
}
