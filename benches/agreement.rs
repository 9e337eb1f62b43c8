//! Holds the filters and events of whatever packs are baked against the baseline interpreter.

#[path = "ratios/baseline/mod.rs"]
mod baseline;

mobkiln_runtime::include_packs!(mod packs);

#[test]
fn compiled_filters_and_events_agree_with_the_interpreter() -> Result<(), String> {
    for seed in 0..24 {
        let situations = baseline::situations::Situations::new(&packs::REGISTRY, seed, 6);
        let tallies = [baseline::check_filters(&situations)?, baseline::check_events(&situations)?];
        assert!(
            tallies.iter().all(|it| it.runs == 0 || it.positive > 0),
            "seed {seed}: {tallies:?}"
        );
    }
    Ok(())
}

#[test]
fn compiled_loot_agrees_with_the_interpreter_and_the_exact_odds() -> Result<(), String> {
    baseline::loot::check(&packs::REGISTRY, 5000).map(drop)
}
