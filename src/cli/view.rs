//! `mobkiln view`

use std::path::PathBuf;

use serde_json::json;

use super::setup::{Setup, play};
use super::{Context, Failure};
use crate::view::{self, Pace, Viewer};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A scenario that sets the world up. Without one, it is a meadow with some of the packs' mobs.
    scenario: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 picks a free one.
    #[arg(long, default_value_t = 4747, value_name = "P")]
    port: u16,
    /// Starts from this save, with its seed.
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Starts paused.
    #[arg(long)]
    paused: bool,
    /// How many times faster than the game to run.
    #[arg(long, default_value_t = 1.0, value_name = "FACTOR", value_parser = speed)]
    speed: f32,
    /// Takes orders from `cargo xtask watch` on standard input, and saves to this file for it.
    #[arg(long, hide = true, value_name = "FILE")]
    handover: Option<PathBuf>,
}

fn speed(text: &str) -> Result<f32, String> {
    let (slowest, fastest) = Pace::SPEEDS.into_inner();
    let speed = text.parse().ok().filter(|speed| Pace::SPEEDS.contains(speed));
    speed.ok_or_else(|| format!("expected a number from {slowest} to {fastest}"))
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let setup = Setup { save: args.load.as_deref(), keeps_journal: true, ..Setup::default() };
    let (mut session, warnings) = setup.open(cx)?;
    play(args.scenario.as_deref(), &mut session, cx)?;
    if args.scenario.is_none() && args.load.is_none() {
        view::plant_meadow(&mut session)?;
    }
    let viewer = Viewer::new(session, Pace { is_paused: args.paused, speed: args.speed });
    if !cx.report.is_json {
        cx.report.warnings(&warnings)?;
    }
    if let Some(file) = &args.handover {
        viewer.await_handover(file.clone())?;
    }
    let address = viewer.listen(args.port).map_err(|cause| {
        let port = args.port;
        Failure::Failed(format!(
            "cannot listen on port {port}: {cause}; `--port 0` picks a free one"
        ))
    })?;
    let address = format!("http://{address}/");
    match cx.report.is_json {
        true => cx.report.line(json!({"address": address, "warnings": warnings}))?,
        false => cx.report.line(format_args!("The viewer is at {address}"))?,
    }
    viewer.run();
    Ok(())
}
