//! Proves that each simulated kind does something, and writes docs/coverage.md.
//!
//! A scenario names the kinds that it proves in a line `# proves: KIND, …`. It must then fail when
//! run `--without` each of them, and may not ask about that kind by name.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use rayon::prelude::*;
use walkdir::WalkDir;

use super::main_job::list;
use crate::process::json;

const PAGE: &str = "docs/coverage.md";
/// Kinds whose effect no scenario can see, each with the test that shows it instead.
const TESTED_IN_RUST: &[(&str, &str, &str)] = &[
    ("behavior.look_at_entity", "roster", "a_watcher_turns_its_head"),
    ("behavior.look_at_target", "roster", "a_watcher_turns_its_head"),
    ("behavior.look_at_trading_player", "trading", "a_trader_watches_its_customer"),
    ("behavior.move_towards_target", "goals", "a_mob_walks_toward_its_target"),
    ("behavior.open_door", "goals", "open_door_can_leave_the_door_open"),
    ("managed_wandering_trader", "spawning", "one_wandering_trader_comes_at_a_time"),
    ("movement.glide", "movement", "a_glider_turns_and_climbs_to_a_point"),
    ("persistent", "proofs", "a_persistent_mob_outstays_a_wild_one_far_from_the_player"),
    ("transient", "spawning", "a_transient_entity_goes_with_its_chunk"),
];
const INTRODUCTION: &str = "\
<!-- Written by `cargo xtask conformance`. -->
# Coverage

Which components and goals mobkiln simulates. Each simulated kind has a scenario that passes, and
fails under `mobkiln test --without KIND`; the scenario claims it in a line `# proves: KIND, …`.
Where every vanilla mob masks a kind, the scenario uses a mob of our own; where no selector can see
its effect, a Rust test stands in. A kind that only informs clients or the host has a test of that output instead.
`mobkiln coverage` shows what your own entities lack.
";

pub fn check(
    root: &Path,
    mobkiln: &Path,
    scenarios: &Path,
    only_check: bool,
) -> anyhow::Result<()> {
    let claims = claims(scenarios)?;
    let checked: Vec<_> =
        claims.par_iter().map(|(kind, file)| disprove(mobkiln, kind, file)).collect();
    let mut faults: Vec<String> =
        checked.into_iter().filter_map(|it| Some(format!("{:#}", it.err()?))).collect();

    // `cargo test` checks the claims on our own mobs.
    let claims = [claims, self::claims(&root.join("tests/scenarios"))?].concat();
    let coverage = json(mobkiln, ["coverage"])?;
    let mut rows = String::new();
    let mut totals = BTreeMap::<_, u32>::new();
    for kind in list(&coverage["kinds"]) {
        let name = kind["kind"].as_str().unwrap_or_default().trim_start_matches("minecraft:");
        let support = kind["support"].as_str().unwrap_or_default();
        let proof = claims.iter().find(|(claimed, _)| claimed == name).map(|(_, file)| file);
        let proof = match proof.and_then(|file| file.strip_prefix(root).ok()) {
            Some(file) => {
                let title = file.file_stem().unwrap_or_default().display();
                format!("[{title}](../{})", file.display().to_string().replace('\\', "/"))
            }
            None if let Some((_, module, test)) = TESTED_IN_RUST.iter().find(|it| it.0 == name) => {
                let file = format!("tests/tests/it/{module}.rs");
                ensure!(
                    fs::read_to_string(root.join(&file))?.contains(test),
                    "{file} lacks {test}"
                );
                format!("[`{test}`](../{file})")
            }
            None if support == "simulated" && kind["entities"] != 0 => {
                faults.push(format!("no scenario proves {name}"));
                continue;
            }
            None => String::new(),
        };
        *totals.entry(support).or_default() += 1;
        writeln!(rows, "| `{name}` | {} | {support} | {proof} |", kind["entities"])?;
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));

    let totals: Vec<_> =
        totals.iter().map(|(support, count)| format!("{count} {support}")).collect();
    let (complete, entities) = (&coverage["complete"], list(&coverage["entities"]).len());
    let summary = format!(
        "{complete} of {entities} vanilla entities are complete. Kinds: {}.",
        totals.join(", ")
    );
    let header = "| Kind | Vanilla entities | Support | Scenario |\n|---|--:|---|---|";
    let page = format!("{INTRODUCTION}\n{summary}\n\n{header}\n{rows}");
    println!("{summary}");
    if only_check {
        let is_fresh = fs::read_to_string(root.join(PAGE))? == page;
        ensure!(is_fresh, "{PAGE} is stale; run `cargo xtask conformance`");
        return Ok(());
    }
    Ok(fs::write(root.join(PAGE), page)?)
}

/// Each claimed kind, without its namespace, with the scenario that claims it.
fn claims(scenarios: &Path) -> anyhow::Result<Vec<(String, PathBuf)>> {
    let mut claims = Vec::new();
    for entry in WalkDir::new(scenarios).sort_by_file_name() {
        let file = entry?.into_path();
        if file.extension().is_some_and(|extension| extension == "scenario") {
            let text = fs::read_to_string(&file)?;
            let kinds = text
                .lines()
                .filter_map(|line| line.strip_prefix("# proves:"))
                .flat_map(|it| it.split(','));
            claims.extend(kinds.map(|kind| {
                (kind.trim().trim_start_matches("minecraft:").to_owned(), file.clone())
            }));
        }
    }
    Ok(claims)
}

/// Fails unless the scenario fails without the kind, at a line that does not name it.
fn disprove(mobkiln: &Path, kind: &str, file: &Path) -> anyhow::Result<()> {
    let without = format!("--without=minecraft:{kind}");
    let report = json(mobkiln, ["test".as_ref(), file.as_os_str(), without.as_ref()])?;
    let result = &report["scenarios"][0];
    ensure!(result["passed"] == false, "{} passes without {kind}", file.display());
    let text = fs::read_to_string(file)?.replace("minecraft:", "");
    let number = result["line"].as_u64().unwrap_or_default() as usize;
    let line = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    let name = kind.trim_start_matches("behavior.");
    let names_it = line.split([',', '[', ']']).filter_map(|argument| argument.split_once('=')).any(
        |(key, value)| {
            matches!(key, "goal" | "component")
                && value.trim_start_matches('!').trim_start_matches("behavior.") == name
        },
    );
    ensure!(
        !names_it,
        "{}:{number} only tests that {kind} is there, not what it does",
        file.display()
    );
    Ok(())
}
