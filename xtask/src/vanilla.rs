//! `cargo xtask vanilla`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};

use crate::process::run;

/// Fetches Mojang's behavior pack into `packs/`. It is covered by the Minecraft EULA.
#[derive(clap::Args)]
pub struct Vanilla {
    /// The repository to fetch from.
    #[arg(
        long,
        value_name = "URL",
        default_value = "https://github.com/Mojang/bedrock-samples.git"
    )]
    source: String,
    /// The commit to fetch. The default is release 1.26.40.5, which mobkiln is tested on.
    #[arg(long, default_value = "7844835b6baad4c0010f46901a4accf87413a022")]
    commit: String,
    /// Where to put the pack. Nothing may be there yet.
    #[arg(long, value_name = "DIR", default_value = "packs/vanilla")]
    out: PathBuf,
}

impl Vanilla {
    pub fn run(&self, root: &Path) -> anyhow::Result<()> {
        let out = root.join(&self.out);
        ensure!(
            !out.exists(),
            "{} exists already; remove it to fetch the pack again",
            out.display()
        );
        println!("Mojang's pack is covered by the Minecraft EULA: https://www.minecraft.net/eula");
        println!("Check its terms before you share the pack, or a binary with it baked in.");

        let parent = out.parent().context("--out needs a folder to lie in")?;
        fs::create_dir_all(parent)?;
        // Beside its destination, so that the pack appears whole or not at all.
        let checkout = tempfile::Builder::new().prefix(".fetch").tempdir_in(parent)?;
        let git =
            |arguments: &[&str]| run(Command::new("git").current_dir(&checkout).args(arguments));
        // Git runs in the checkout, so a local source must not be relative.
        let local = Path::new(&self.source).exists().then(|| std::path::absolute(&self.source));
        let source =
            local.transpose()?.map_or(self.source.clone(), |path| path.display().to_string());
        git(&["init", "--quiet"])?;
        git(&["remote", "add", "origin", "--", &source])?;
        git(&["sparse-checkout", "set", "behavior_pack"])?;
        git(&[
            "fetch",
            "--quiet",
            "--depth=1",
            "--filter=blob:none",
            "--",
            "origin",
            &self.commit,
        ])?;
        git(&["checkout", "--quiet", "FETCH_HEAD"])?;
        fs::rename(checkout.path().join("behavior_pack"), &out)
            .with_context(|| format!("{} has no behavior_pack folder", self.source))?;
        println!("Fetched {}. Run `cargo build --release` to bake it in.", self.out.display());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::output;

    #[test]
    fn fetches_the_pinned_commit_and_never_overwrites() -> anyhow::Result<()> {
        let (source, root) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let git = |arguments: &[&str]| {
            let identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
            output(Command::new("git").current_dir(&source).args(identity).args(arguments))
        };
        git(&["init", "--quiet"])?;
        fs::create_dir(source.path().join("behavior_pack"))?;
        let mut commits = Vec::new();
        for version in ["pinned", "later"] {
            fs::write(source.path().join("behavior_pack/manifest.json"), version)?;
            git(&["add", "."])?;
            git(&["commit", "--quiet", "--message", version])?;
            commits.push(git(&["rev-parse", "HEAD"])?.trim().to_owned());
        }

        let fetch = |commit: &str| {
            let source = source.path().display().to_string();
            Vanilla { source, commit: commit.into(), out: "packs/vanilla".into() }.run(root.path())
        };
        assert!(fetch(&"0".repeat(40)).is_err());
        fetch(&commits[0])?;
        assert!(fetch(&commits[1]).is_err());
        assert_eq!(fs::read_to_string(root.path().join("packs/vanilla/manifest.json"))?, "pinned");
        assert_eq!(root.path().join("packs").read_dir()?.count(), 1);
        Ok(())
    }
}
