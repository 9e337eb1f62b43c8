//! `cargo xtask watch`

mod diagnostics;
mod packs;
mod viewer;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::Context;
use mobkiln_codegen::Builder;

use crate::process::{build, building, built, cargo};
use diagnostics::Diagnostics;
use packs::Packs;
use viewer::Viewer;

/// Runs the viewer. When the packs change, checks and rebuilds them, and resumes its world.
#[derive(clap::Args)]
pub struct Watch {
    /// A scenario that sets the world up, and does so again when it is edited.
    scenario: Option<PathBuf>,
    /// The viewer's port on 127.0.0.1; 0 picks a free one.
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Fixes every roll of the dice.
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Cargo's profile. `release` takes longer to rebuild, and runs large crowds faster.
    #[arg(long, default_value = "watch")]
    profile: String,
}

impl Watch {
    pub fn run(&self, root: &Path) -> anyhow::Result<()> {
        // As in the build, relative paths start from the workspace.
        let paths = Builder::listed_packs().unwrap_or_else(|| vec!["packs".into()]);
        let mut packs =
            Packs::watch(paths.iter().map(|path| root.join(path)).chain(self.scenario.clone()))?;
        let scenario = self.scenario.as_deref().map(Path::canonicalize).transpose()?;
        let checker = build(&self.profile, &mut cargo(root), "mobkiln-codegen", "mobkilnc")?;
        let mut diagnostics = Diagnostics::new(&checker, root, &paths);
        let mut viewer = Viewer::new(self.scenario.clone(), self.seed, self.port, root)?;

        diagnostics.show()?;
        let first = build(&self.profile, &mut cargo_for(root, &packs), "mobkiln", "mobkiln");
        let mut outcome = first.and_then(|program| viewer.switch_to(&program));
        loop {
            if let Err(cause) = outcome {
                let kept = if viewer.is_running() {
                    "The world runs on as it was"
                } else {
                    "Waiting for an edit"
                };
                println!("error: {cause:#}\n{kept}.");
            }
            let changed = packs.next_change()?;
            let start = Instant::now();
            println!("\nChanged: {}", summary(&changed, root));
            viewer.starts_afresh |= scenario.as_ref().is_some_and(|file| changed.contains(file));
            outcome = self
                .rebuild(cargo_for(root, &packs), &mut diagnostics)
                .and_then(|program| viewer.switch_to(&program))
                .map(|()| println!("Running after {:.1} s.", start.elapsed().as_secs_f32()));
        }
    }

    /// Builds the program, and meanwhile shows the diagnostics.
    fn rebuild(
        &self,
        mut cargo: Command,
        diagnostics: &mut Diagnostics,
    ) -> anyhow::Result<PathBuf> {
        let (build, is_sound) = std::thread::scope(|scope| {
            let check = scope.spawn(|| diagnostics.show());
            let build =
                building(&self.profile, &mut cargo, "mobkiln", "mobkiln").arg("--quiet").output();
            (build, check.join().expect("the check does not panic"))
        });
        let build = build.context("cannot run cargo")?;
        // Cargo would only repeat the errors of the packs.
        if is_sound? && !build.status.success() {
            eprint!("{}", String::from_utf8_lossy(&build.stderr));
        }
        built("mobkiln", &String::from_utf8_lossy(&build.stdout))
    }
}

/// Cargo, told of changes that left modification times as they were.
fn cargo_for(root: &Path, packs: &Packs) -> Command {
    let mut cargo = cargo(root);
    cargo.env("MOBKILN_PACKS_HASH", packs.hash().to_string());
    cargo
}

fn summary(files: &[PathBuf], root: &Path) -> String {
    let name = |file: &PathBuf| {
        mobkiln_facts::printable(&file.strip_prefix(root).unwrap_or(file).to_string_lossy())
    };
    match files {
        [file] => name(file),
        _ => format!("{} files", files.len()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_changed_files_name_cannot_steer_the_terminal() {
        let summary = super::summary(&["packs/a\u{202e}b.json".into()], "packs".as_ref());
        assert_eq!(summary, r"a\u{202e}b.json");
    }
}
