//! Holds the filters, events and routes of whatever packs are baked against the baselines.

#[path = "ratios/baseline/mod.rs"]
mod baseline;
#[path = "ratios/routes.rs"]
mod routes;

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

#[test]
fn routes_are_as_cheap_as_those_of_the_pathfinding_crate() -> anyhow::Result<()> {
    (0..4).try_for_each(|seed| routes::Course::new(&packs::REGISTRY, seed)?.check())
}
