//! Every integration test, in one binary to keep link time low.

mod addon_logic;
#[path = "../../../benches/ratios/baseline/mod.rs"]
mod baseline;
mod command_line;
mod compiler;
mod ecology;
mod embedding;
mod event_properties;
mod event_rules;
mod explaining;
mod filter_rules;
mod filter_tests;
mod footprint;
mod goals;
mod life;
mod loot;
mod molang;
mod movement;
mod mutation;
mod poses;
mod proofs;
mod raids;
mod reported_cases;
mod roster;
mod saves;
mod scenarios;
mod sessions;
mod soak;
mod spawn_rules;
mod spawning;
mod throngs;
mod trading;
mod wildlife;
mod world;
