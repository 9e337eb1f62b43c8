//! Running the scripts in `benches/peers`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Node with one of the scripts, whose packages are installed first if need be.
pub fn node(script: &str) -> Result<Command> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers");
    if !folder.join("node_modules").exists() {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        output_of(npm.args(["install", "--omit=dev", "--ignore-scripts"]).current_dir(&folder))?;
    }
    let mut node = Command::new("node");
    node.arg(folder.join(script));
    Ok(node)
}

/// What a command prints, if it succeeds.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run `{program}`"))?;
    ensure!(
        output.status.success(),
        "`{program}` failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(output.stdout)
}
