//! Every integration test, in one binary to keep link time low.

#[path = "../../../benches/ratios/baseline/mod.rs"]
mod baseline;
mod addon_logic;
mod compiler;
mod embedding;
mod event_properties;
mod event_rules;
mod filter_rules;
mod filter_tests;
mod footprint;
mod goals;
mod life;
mod loot;
mod molang;
mod saves;
mod mutation;
mod reported_cases;
mod roster;
mod scenarios;
mod spawn_rules;
mod spawning;
mod trading;
mod world;
mod movement;
