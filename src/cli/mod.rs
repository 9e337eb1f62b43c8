//! The command line. Each command is a module with its `Args` and a `run` that fills in a `Report`.

mod completions;
mod console;
mod coverage;
mod list;
mod loot;
mod progress;
mod report;
mod setup;
mod show;
mod sim;
mod soak;
mod spawns;
mod specimens;
mod summon;
mod test;
mod trace;
mod trades;
mod view;
mod why;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use mobkiln_runtime::{Registry, UnknownName};
use report::Report;

/// Minecraft Bedrock behavior packs, compiled into this program.
#[derive(Parser)]
#[command(name = "mobkiln", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Prints JSON instead of tables.
    #[arg(long, global = true)]
    json: bool,
    /// Fixes every roll of the dice.
    #[arg(long, global = true, default_value_t = 0, value_name = "N")]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Lists the entities, loot tables, trade tables or spawn rules.
    List(list::Args),
    /// Shows an entity's components, goals, groups and events, and where each comes from.
    Show(show::Args),
    /// Rolls a loot table, or computes its odds.
    Loot(loot::Args),
    /// Draws offers from a trade table.
    Trades(trades::Args),
    /// Summons an entity many times, and shows the odds of its groups and properties.
    Summon(summon::Args),
    /// Lists who may spawn at a place, or says why a mob may not.
    Spawns(spawns::Args),
    /// Runs a scenario as set-up, then times some ticks.
    Sim(sim::Args),
    /// Runs scenarios and says which fail, and why.
    Test(test::Args),
    /// Runs every entity together amid random events, and checks that the simulation stays sound.
    Soak(soak::Args),
    /// Runs scenario lines as they are typed or piped in.
    Console(console::Args),
    /// Shows the running world, and the packs' events, loot, trades and spawns, in a browser.
    View(view::Args),
    /// Runs a scenario, then explains why goals are not running and sensors are not firing.
    Why(why::Args),
    /// Lists the components and goals that entities use but mobkiln does not simulate.
    Coverage(coverage::Args),
    /// Prints a script that teaches a shell to complete commands, flags and baked names.
    Completions(completions::Args),
}

/// What every command works with.
pub(crate) struct Context<'a> {
    pub registry: &'static Registry,
    pub seed: u64,
    pub report: Report<'a>,
}

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Exits with 2.
    #[error("{0}")]
    Usage(String),
    /// Exits with 1.
    #[error("{0}")]
    Failed(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Failure {
    /// Something could not be done with a file.
    fn cannot(verb: &str, file: &std::path::Path, cause: impl std::fmt::Display) -> Self {
        Self::Failed(format!("cannot {verb} {}: {cause}", file.display()))
    }
}

impl From<UnknownName> for Failure {
    fn from(unknown: UnknownName) -> Self {
        Self::Usage(unknown.to_string())
    }
}

impl From<crate::scenario::ScenarioError> for Failure {
    fn from(error: crate::scenario::ScenarioError) -> Self {
        let message =
            error.to_string().lines().map(report::printable).collect::<Vec<_>>().join("\n");
        if error.line.is_some() { Self::Failed(message) } else { Self::Usage(message) }
    }
}

/// Runs the command that the process was started with.
pub fn main(registry: &'static Registry) -> ExitCode {
    run(registry, std::env::args_os(), &mut std::io::stdout(), &mut std::io::stderr()).into()
}

/// Runs a command line, whose first word is the program's name, and returns the exit status: 0 for
/// success, 1 if a scenario or a file failed, 2 for wrong usage or an unknown name.
pub fn run(
    registry: &'static Registry,
    arguments: impl IntoIterator<Item: Into<OsString> + Clone>,
    out: &mut dyn Write,
    errors: &mut dyn Write,
) -> u8 {
    let parsed = Cli::command().try_get_matches_from(arguments);
    let result = match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => dispatch(
            cli.command,
            &mut Context { registry, seed: cli.seed, report: Report::new(out, cli.json) },
        ),
        Err(help) if help.kind() == clap::error::ErrorKind::DisplayVersion => {
            version(registry, out)
        }
        Err(help) if !help.use_stderr() => write!(out, "{help}").map_err(Failure::from),
        Err(usage) => return write!(errors, "{usage}").map_or(1, |()| 2),
    };
    let status = match &result {
        Ok(()) => return 0,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Io(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => return 0,
        Err(Failure::Usage(_)) => 2,
        Err(Failure::Failed(_) | Failure::Io(_)) => 1,
    };
    result.err().and_then(|failure| writeln!(errors, "error: {failure}").ok());
    status
}

fn dispatch(command: Command, cx: &mut Context<'_>) -> Result<(), Failure> {
    match command {
        Command::List(args) => list::run(&args, cx),
        Command::Show(args) => show::run(&args, cx),
        Command::Loot(args) => loot::run(&args, cx),
        Command::Trades(args) => trades::run(&args, cx),
        Command::Spawns(args) => spawns::run(&args, cx),
        Command::Summon(args) => summon::run(&args, cx),
        Command::Sim(args) => sim::run(&args, cx),
        Command::Test(args) => test::run(&args, cx),
        Command::Soak(args) => soak::run(&args, cx),
        Command::Console(args) => console::run(&args, cx),
        Command::View(args) => view::run(&args, cx),
        Command::Why(args) => why::run(&args, cx),
        Command::Completions(args) => completions::run(&args, cx),
        Command::Coverage(args) => coverage::run(&args, cx),
    }
}

fn version(registry: &Registry, out: &mut dyn Write) -> Result<(), Failure> {
    writeln!(out, "mobkiln {}", env!("CARGO_PKG_VERSION"))?;
    for pack in registry.packs {
        writeln!(out, "{:016x} {}", pack.hash, report::printable(pack.name))?;
    }
    Ok(())
}
