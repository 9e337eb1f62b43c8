//! Writes everything that is derived from the runtime's declarations.

mod filters;
mod kinds;
mod reference;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use mobkiln_codegen::schema::Schema;
use mobkiln_codegen::{Compiler, Severity};
use serde_json::Value;

const REFERENCE: &str = "docs/reference";
const STARTER_SNAPSHOT: &str = "tests/snapshots/starter";

/// Regenerate the schema, the dispatch, the reference and the starter pack's snapshot
#[derive(clap::Args)]
pub struct Regen {
    /// Only say which files are stale
    #[arg(long)]
    check: bool,
}

impl Regen {
    pub fn run(&self, root: &Path) -> Result<()> {
        let stale = stale_files(root)?;
        if self.check {
            let names: String =
                stale.keys().map(|path| format!("  {}\n", path.display())).collect();
            ensure!(stale.is_empty(), "these files are stale:\n{names}run `cargo xtask regen`");
            return Ok(());
        }
        for (path, text) in &stale {
            let full = root.join(path);
            fs::create_dir_all(full.parent().unwrap_or(root))?;
            match text {
                Some(text) => fs::write(full, text),
                None => fs::remove_file(full),
            }
            .with_context(|| format!("cannot update {}", path.display()))?;
        }
        println!("updated {} files", stale.len());
        rebake_on_next_build(root)
    }
}

/// Cargo goes by modification times, and misses a pack that was copied in with older ones.
/// Once it runs, the build script goes by content.
fn rebake_on_next_build(root: &Path) -> Result<()> {
    let script = fs::File::options().write(true).open(root.join("build.rs"))?;
    Ok(script.set_modified(SystemTime::now())?)
}

/// Each file that differs from what it should hold; `None` if it should not exist.
fn stale_files(root: &Path) -> Result<BTreeMap<PathBuf, Option<String>>> {
    let mut files = BTreeMap::new();
    for folder in [REFERENCE, STARTER_SNAPSHOT] {
        for entry in root.join(folder).read_dir().into_iter().flatten() {
            files.insert(Path::new(folder).join(entry?.file_name()), None);
        }
    }
    files.extend(generate(root)?.into_iter().map(|(path, text)| (path.into(), Some(text))));
    files.retain(|path, text| fs::read_to_string(root.join(path)).ok() != *text);
    Ok(files)
}

fn generate(root: &Path) -> Result<Vec<(String, String)>> {
    let source = root.join("runtime/src");
    let schema = Schema::read(&source)?;
    let mut files = vec![
        ("codegen/schema.json".into(), print_json(&serde_json::to_value(&schema)?, 0) + "\n"),
        ("runtime/src/components/mod.rs".into(), kinds::module_list(&schema, "components")),
        ("runtime/src/goals/mod.rs".into(), kinds::module_list(&schema, "goals")),
        ("runtime/src/kinds/list.rs".into(), kinds::dispatch_list(&schema)),
        ("runtime/src/filters/list.rs".into(), filters::test_list(&schema)),
        ("docs/diagnostics.md".into(), reference::diagnostics()),
    ];
    let pages = reference::pages(&schema).into_iter();
    files.extend(pages.map(|(name, text)| (format!("{REFERENCE}/{name}"), text)));
    let starter = root.join("packs/starter");
    if starter.exists() {
        let compilation = Compiler::new().schema(schema).pack(starter).compile();
        let Some(generated) = compilation.generated else {
            let errors = compilation.diagnostics.iter().filter(|it| it.severity == Severity::Error);
            bail!(errors.map(|error| error.render(false) + "\n").collect::<String>());
        };
        files.extend(
            generated.files().map(|(name, text)| (format!("{STARTER_SNAPSHOT}/{name}"), text)),
        );
    }
    Ok(files)
}

/// JSON with a line per field, variant and function, which diffs and merges well.
fn print_json(value: &Value, depth: usize) -> String {
    const COMPACT_FROM_DEPTH: usize = 3;
    let nested = |value| print_json(value, depth + 1);
    let (open, lines, close): (_, Vec<_>, _) = match value {
        Value::Array(items) if !items.is_empty() => ('[', items.iter().map(nested).collect(), ']'),
        Value::Object(members) if depth < COMPACT_FROM_DEPTH => {
            let line =
                |(key, value): (&String, _)| format!("{}: {}", Value::from(&**key), nested(value));
            ('{', members.iter().map(line).collect(), '}')
        }
        _ => return value.to_string(),
    };
    let indent = " ".repeat(depth);
    format!("{open}\n{indent} {}\n{indent}{close}", lines.join(&format!(",\n{indent} ")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn generated_files_are_fresh() {
        super::Regen { check: true }.run(crate::root()).unwrap();
    }
}
