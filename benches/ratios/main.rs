//! Times mobkiln against peers and baselines on the baked packs. Run it with `cargo xtask bench`.

mod baseline;
mod check;
mod events;
mod filters;
mod loot;
mod molang;
mod paths;
mod peers;
mod routes;
mod saves;
mod sync;
mod timing;

use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use mobkiln_runtime::Registry;
use serde_json::{Map, json};

use timing::Comparison;

mobkiln_runtime::include_packs!(mod packs);

/// Measures one subject.
type Measure = fn(&'static Registry) -> anyhow::Result<Comparison>;

/// Every subject, each in the module of its name.
const SUBJECTS: &[(&str, Measure)] = &[
    ("filters", filters::measure),
    ("events", events::measure),
    ("loot", loot::measure),
    ("molang", molang::measure),
    ("paths", paths::measure),
    ("check", check::measure),
    ("sync", sync::measure),
    ("save", saves::measure_save),
    ("load", saves::measure_load),
];

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// What to measure; everything when left out.
    #[arg(value_parser = PossibleValuesParser::new(SUBJECTS.iter().map(|subject| subject.0)))]
    names: Vec<String>,
    /// Print JSON instead of a table.
    #[arg(long)]
    json: bool,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let wanted = |name: &str| args.names.is_empty() || args.names.iter().any(|it| it == name);
    let (mut ratios, mut timings, mut errors) = (Map::new(), Map::new(), Map::new());
    for &(name, measure) in SUBJECTS.iter().filter(|subject| wanted(subject.0)) {
        match measure(&packs::REGISTRY) {
            Ok(timing) => {
                if !args.json {
                    print_row(name, &timing);
                }
                ratios.insert(name.into(), json!(timing.ratio()));
                timings.insert(name.into(), json!(timing));
            }
            Err(error) => {
                eprintln!("{name} was not measured: {error:#}");
                errors.insert(name.into(), json!(format!("{error:#}")));
            }
        }
    }
    if args.json {
        println!("{:#}", json!({ "ratios": ratios, "timings": timings, "errors": errors }));
    }
    if errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn print_row(name: &str, timing: &Comparison) {
    let Comparison { peer, unit, mobkiln_ns, peer_ns } = timing;
    let ratio = timing.ratio();
    println!(
        "{name:<8} {ratio:>6.1}x  {mobkiln_ns:.1} ns per {unit}, against {peer_ns:.1} ns for {peer}"
    );
}
