//! The compiler as a build script uses it.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use crate::render::counted;
use crate::{Compilation, Compiler, Severity};

const PACKS: &str = "MOBKILN_PACKS";
const KEEP_GOING: &str = "MOBKILN_KEEP_GOING";

/// How many warnings a build shows before it only counts the rest.
const MAX_SHOWN_WARNINGS: usize = 5;

/// Bakes packs into a crate, from its build script.
///
/// ```no_run
/// mobkiln_codegen::Builder::from_env().compile()?;
/// # Ok::<(), mobkiln_codegen::BuildError>(())
/// ```
///
/// In the crate, `mobkiln_runtime::include_packs!(mod packs);` then gives `packs::REGISTRY`.
#[derive(Clone, Debug)]
#[must_use = "nothing happens until `compile`"]
pub struct Builder {
    compiler: Compiler,
    module: String,
    /// Each source of the host's own kinds, with its module's path.
    handles: Vec<(PathBuf, String)>,
    is_quiet: bool,
}

/// Why packs could not be baked. It prints as a report when `main` returns it.
#[derive(thiserror::Error)]
#[error("{0}")]
pub struct BuildError(String);

impl fmt::Debug for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Default for Builder {
    fn default() -> Self {
        Self::from(Compiler::new())
    }
}

/// For a compiler with a schema or allowed codes of its own.
impl From<Compiler> for Builder {
    fn from(compiler: Compiler) -> Self {
        Self { compiler, module: "packs".to_owned(), handles: Vec::new(), is_quiet: false }
    }
}

impl Builder {
    /// A builder with no packs yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A builder for the packs that `MOBKILN_PACKS` lists, or else those in the crate's `packs`
    /// folder, that obeys `MOBKILN_KEEP_GOING`.
    pub fn from_env() -> Self {
        println!("cargo::rerun-if-env-changed={PACKS}\ncargo::rerun-if-env-changed={KEEP_GOING}");
        let compiler = Compiler::new().keep_going(Self::is_told_to_keep_going());
        match Self::listed_packs() {
            Some(paths) => paths.into_iter().fold(compiler, Compiler::pack),
            None => compiler.packs_or(Path::new("packs"), "starter"),
        }
        .into()
    }

    /// The paths in `MOBKILN_PACKS`, if it has any.
    pub fn listed_packs() -> Option<Vec<PathBuf>> {
        let list = env::var_os(PACKS)?;
        let paths: Vec<_> = env::split_paths(&list).filter(|path| *path != *"").collect();
        (!paths.is_empty()).then_some(paths)
    }

    /// Whether `MOBKILN_KEEP_GOING` is set.
    pub fn is_told_to_keep_going() -> bool {
        env::var_os(KEEP_GOING).is_some_and(|value| !value.is_empty() && value != "0")
    }

    /// Stacks a pack, or a folder of packs, on top.
    pub fn pack(mut self, path: impl Into<PathBuf>) -> Self {
        self.compiler = self.compiler.pack(path);
        self
    }

    /// Names the module for `include_packs!`, so that one crate can hold several stacks.
    pub fn module(mut self, name: impl Into<String>) -> Self {
        self.module = name.into();
        self
    }

    /// Lets packs use the components and goals declared at `source`, a Rust file or a folder of
    /// them, which the crate knows as `module`: `handles("src/kinds.rs", "crate::kinds")`.
    pub fn handles(mut self, source: impl Into<PathBuf>, module: impl Into<String>) -> Self {
        self.handles.push((source.into(), module.into()));
        self
    }

    /// Shows no warnings.
    pub fn quiet(mut self) -> Self {
        self.is_quiet = true;
        self
    }

    /// Writes the packs' Rust under `OUT_DIR`.
    pub fn compile(mut self) -> Result<(), BuildError> {
        for (source, module) in &self.handles {
            build_helper::rerun_if_changed(source);
            let refused = |error| BuildError(format!("cannot use these handles\n\n{error}"));
            self.compiler = self.compiler.handles(source, module).map_err(refused)?;
        }
        self.compiler.paths().for_each(build_helper::rerun_if_changed);
        let compilation = self.compiler.compile();
        let Some(generated) = &compilation.generated else {
            return Err(BuildError(failure(&compilation)));
        };
        if !self.is_quiet {
            notes(&compilation).iter().for_each(build_helper::warning);
        }
        let folder = build_helper::out_dir().join(self.module);
        let unwritten = |error| BuildError(format!("cannot write {}: {error}", folder.display()));
        generated.write_to(&folder).map_err(unwritten)
    }
}

fn failure(compilation: &Compilation) -> String {
    let errors = compilation.diagnostics.iter().filter(|it| it.severity == Severity::Error);
    let errors: String = errors.map(|error| error.render(false) + "\n\n").collect();
    let summary = compilation.summary();
    format!("the packs have {summary}\n\n{errors}Set {KEEP_GOING}=1 to build without these files.")
}

fn notes(compilation: &Compilation) -> Vec<String> {
    let with = |severity| compilation.diagnostics.iter().filter(move |it| it.severity == severity);
    let mut notes: Vec<_> =
        with(Severity::Error).map(|error| format!("left out {error}")).collect();
    // The top of the stack is the author's own, so its warnings are the ones to show.
    let hidden = with(Severity::Warning).count().saturating_sub(MAX_SHOWN_WARNINGS);
    notes.extend(with(Severity::Warning).skip(hidden).map(ToString::to_string));
    if hidden > 0 {
        notes.push(format!("and {}; `mobkilnc check` shows all", counted(hidden, "more warning")));
    }
    if !compilation.unsimulated.is_empty() {
        let kinds = counted(compilation.unsimulated.len(), "kind");
        notes.push(format!("compiled but not simulated: {kinds}; `mobkiln coverage` lists them"));
    }
    notes
}
