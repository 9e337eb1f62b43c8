//! `mobkiln completions`

use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use mobkiln_facts::short_name;
use mobkiln_runtime::Registry;

use super::{Cli, Context, Failure};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The shell.
    shell: Shell,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let mut script = Vec::new();
    let mut command = Cli::command().mut_subcommands(|command| with_names(command, cx.registry));
    clap_complete::generate(args.shell, &mut command, "mobkiln", &mut script);
    Ok(cx.report.raw(&script)?)
}

/// Has the arguments that name something offer the baked names.
fn with_names(command: Command, registry: &'static Registry) -> Command {
    let is_loot = command.get_name() == "loot";
    command.mut_args(|argument| {
        let mut names: Vec<_> = match argument.get_id().as_str() {
            "entity" | "killer" => registry.entity_names.iter().map(short_name).collect(),
            "biome" => registry.biomes.defs.iter().map(|biome| short_name(biome.name)).collect(),
            "without" => {
                registry.kinds().map(|kind| short_name(registry.kind_name(kind))).collect()
            }
            "table" if is_loot => registry.loot_tables.iter().map(|it| it.source.file).collect(),
            "table" => registry.trade_tables.iter().map(|it| it.source.file).collect(),
            _ => return argument,
        };
        // The shell runs this script, so a name with anything that it might act on is left out.
        let is_inert = |it: char| it.is_ascii_alphanumeric() || "_./:-".contains(it);
        names.retain(|name| name.chars().all(is_inert));
        argument.value_parser(PossibleValuesParser::new(names))
    })
}
