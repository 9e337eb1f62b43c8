//! `mobkiln test`

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use mobkiln_runtime::{Config, Registry};
use rayon::prelude::*;
use serde_json::json;

use super::{Context, Failure, progress};
use crate::scenario::{Scenario, ScenarioError, Session};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Scenario files, or folders to search for `*.scenario`.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How many seeds each must pass on, counting up from `--seed`.
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// Saves, drops and loads the simulation every N ticks, which must change nothing.
    #[arg(long, value_name = "N")]
    reload_every: Option<NonZeroU32>,
    /// Runs as if no entity had this component or goal. May be repeated.
    #[arg(long, value_name = "KIND")]
    without: Vec<String>,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let without =
        args.without.iter().map(|name| cx.registry.find_kind(name)).collect::<Result<_, _>>()?;
    let config = Config { seed: cx.seed, without, ..Config::default() };
    let files = scenario_files(&args.paths)?;
    let (registry, bar) =
        (cx.registry, progress::bar(files.len() as u64 * u64::from(args.seeds), "runs"));
    let results: Vec<_> =
        files.par_iter().map(|file| test(file, registry, &config, args, &bar)).collect();
    bar.finish_and_clear();

    let failed = results.iter().filter(|result| result.is_err()).count();
    if cx.report.is_json {
        let rows = files.iter().zip(&results).map(|(file, result)| {
            let (line, message) = result.as_ref().err().map(|it| (it.line, &it.message)).unzip();
            json!({"file": file.to_string_lossy(), "passed": result.is_ok(), "line": line, "message": message})
        });
        cx.report.json(&json!({"scenarios": rows.collect::<Vec<_>>()}))?;
    } else {
        for (file, result) in files.iter().zip(&results) {
            match result {
                Ok(()) => cx.report.line(format_args!("ok      {}", file.display()))?,
                Err(error) => cx.report.lines(format_args!("FAILED  {error}"))?,
            }
        }
        cx.report.line(format_args!("{} passed, {failed} failed", files.len() - failed))?;
    }
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Failed(format!("{failed} of {} scenarios failed", files.len()))),
    }
}

/// Fails with the lowest seed that fails.
fn test(
    file: &Path,
    registry: &'static Registry,
    config: &Config,
    args: &Args,
    bar: &ProgressBar,
) -> Result<(), ScenarioError> {
    let scenario = Scenario::read(file, registry)?;
    let failure = (0..args.seeds).into_par_iter().find_map_first(|offset| {
        let config = Config { seed: config.seed.wrapping_add(offset.into()), ..config.clone() };
        let mut session = Session::new(registry, config);
        session.reload_every = args.reload_every;
        let result = scenario.run(&mut session);
        bar.inc(1);
        result.err()
    });
    failure.map_or(Ok(()), Err)
}

fn scenario_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        let found_before = files.len();
        for entry in walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let entry = entry.map_err(|error| Failure::Usage(error.to_string()))?;
            let is_scenario =
                entry.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("scenario"));
            if !entry.file_type().is_dir() && (is_scenario || entry.depth() == 0) {
                files.push(entry.into_path());
            }
        }
        if files.len() == found_before {
            return Err(Failure::Usage(format!(
                "there is no `*.scenario` file in {}",
                path.display()
            )));
        }
    }
    Ok(files)
}
