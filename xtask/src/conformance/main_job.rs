//! Mojang's pack compiles whole, and gives the odds that its files imply.

use std::path::Path;

use anyhow::{Context, ensure};
use serde_json::Value;

use crate::process::json;

pub fn check(compiler: &Path, mobkiln: &Path, vanilla: &Path) -> anyhow::Result<()> {
    let checked = json(compiler, ["check".as_ref(), vanilla.as_os_str()])?;
    for diagnostic in list(&checked["diagnostics"]) {
        // The pack's only real faults are references to things that it does not define.
        let is_dangling =
            diagnostic["code"].as_str().is_some_and(|code| code.starts_with("unknown-"));
        ensure!(
            diagnostic["severity"] == "warning" && is_dangling,
            "false alarm on vanilla: {diagnostic}"
        );
    }

    let ask = |line: &str| json(mobkiln, line.split(' '));
    for (listing, count, command) in
        [("entities", 127, "show"), ("loot", 207, "loot"), ("trades", 27, "trades")]
    {
        let names = ask(&format!("list {listing}"))?;
        ensure!(
            list(&names).len() == count,
            "expected {count} {listing}, not {}",
            list(&names).len()
        );
        for name in list(&names).iter().filter_map(Value::as_str) {
            json(mobkiln, [command, name])?;
        }
    }
    ensure!(list(&ask("list spawns")?).len() == 60, "expected 60 spawn rules");

    for (looting, mean) in [(0, 0.5), (1, 0.75), (2, 1.0), (3, 1.25)] {
        let rolled = ask(&format!(
            "loot loot_tables/entities/blaze.json --killer player --rolls 200000 --looting {looting}"
        ))?;
        near(&rolled["items"][0]["mean"], mean, "blaze rods")?;
        near(&rolled["items"][0]["chance"], 0.5, "the chance of blaze rods")?;
    }
    let zombies = ask("summon zombie --count 50000")?;
    near(&zombies["groups"]["minecraft:zombie_baby"], 0.05, "baby zombies")?;
    near(&zombies["groups"]["minecraft:can_break_doors"], 0.1, "zombies that break doors")?;
    let desert = ask("spawns --biome desert --time night")?;
    let spawns = |entity: &str| list(&desert["entities"]).iter().any(|row| row["entity"] == entity);
    ensure!(
        spawns("minecraft:husk") && !spawns("minecraft:cow"),
        "wrong spawns in a desert: {desert}"
    );
    println!("Vanilla compiles, and every entity and table runs.");
    Ok(())
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn near(measured: &Value, expected: f64, what: &str) -> anyhow::Result<()> {
    let measured = measured.as_f64().with_context(|| format!("no figure for {what}"))?;
    ensure!(
        (measured - expected).abs() < 0.012,
        "{what}: expected {expected}, measured {measured}"
    );
    Ok(())
}
