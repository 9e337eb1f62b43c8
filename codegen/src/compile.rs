//! Runs the compiler over a stack of packs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::context::Cx;
use crate::emit::Generated;
use crate::molang::Rules;
use crate::schema::{Schema, SchemaError};
use crate::stack::{Layer, Stack};
use crate::threads::with_deep_stack;
use crate::{Code, Diagnostic, FlatPack, Severity, flatten};

/// Lowers every area. One that others refer to comes before them.
fn lower(cx: &mut Cx<'_>) {
    // Names that any file may use.
    let definitions = crate::entities::declare(cx);

    // Blocks and biomes.
    crate::blocks::lower(cx);
    crate::biomes::lower(cx);

    // Items.
    crate::items::lower(cx, &definitions);

    // Loot and trades.
    crate::loot::lower(cx);
    crate::trades::lower(cx);

    // Functions, controllers and timelines.
    crate::commands::lower(cx);
    crate::animation::lower(cx);

    // Traits, genes and variants.
    crate::traits::lower(cx);

    // Entities.
    crate::entities::lower(cx, &definitions);

    // Spawn rules.
    crate::spawns::lower(cx);

    // Tables of the names that were met on the way.
    crate::filters::list_uses(cx);
    crate::registry::lower(cx);
}

/// Checks a stack of packs, and turns it into Rust.
#[derive(Clone, Debug, Default)]
pub struct Compiler {
    layers: Vec<Layer>,
    schema: Option<Schema>,
    allowed: Vec<Code>,
    keep_going: bool,
    is_flattening: bool,
}

/// What a run of the [`Compiler`] found and made.
pub struct Compilation {
    /// Every mistake, in order of pack, file and line.
    pub diagnostics: Vec<Diagnostic>,
    /// The files that were left out for their errors.
    pub left_out: Vec<String>,
    /// The components and goals that the packs use and that do nothing in the simulation.
    pub(crate) unsimulated: BTreeSet<String>,
    /// How many commands and expressions compile.
    pub logic: crate::Logic,
    /// The Rust, unless only a check was asked for or errors stand in the way.
    pub generated: Option<Generated>,
    /// The plain pack, if [`Compiler::flatten`] asked for it and no errors stand in the way.
    pub flat: Option<FlatPack>,
}

impl Compilation {
    /// How many diagnostics have this severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }
}

impl Compiler {
    /// A compiler with only the built-in bottom layer.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stacks a pack, or a folder of packs, on top.
    pub fn pack(mut self, path: impl Into<PathBuf>) -> Self {
        self.layers.push(Layer { path: path.into(), is_base: false, stand_in: None });
        self
    }

    /// As [`Compiler::pack`], without reporting its warnings.
    pub fn base(mut self, path: impl Into<PathBuf>) -> Self {
        self.layers.push(Layer { path: path.into(), is_base: true, stand_in: None });
        self
    }

    /// Stacks the packs in `folder`, of which the one called `stand_in` gives way to any other.
    pub(crate) fn packs_or(mut self, folder: &Path, stand_in: &str) -> Self {
        let stand_in = Some(folder.join(stand_in));
        self.layers.push(Layer { path: folder.to_owned(), is_base: false, stand_in });
        self
    }

    /// Uses these declarations instead of [`Schema::builtin`].
    pub fn schema(mut self, schema: Schema) -> Self {
        self.schema = Some(schema);
        self
    }

    /// Adds a host's own components and goals; see [`Schema::with_handles`].
    pub fn handles(mut self, source: &Path, module: &str) -> Result<Self, SchemaError> {
        let schema = self.schema.take().unwrap_or_else(Schema::builtin);
        Ok(self.schema(schema.with_handles(source, module)?))
    }

    /// Does not report warnings with this code.
    pub fn allow(mut self, code: Code) -> Self {
        self.allowed.push(code);
        self
    }

    /// Leaves out each file that has an error, and compiles the rest.
    pub fn keep_going(mut self, keep_going: bool) -> Self {
        self.keep_going = keep_going;
        self
    }

    /// Finds every mistake that [`Compiler::compile`] would, without building Rust.
    pub fn check(self) -> Compilation {
        with_deep_stack(|| self.run(false))
    }

    /// Checks the packs and builds their Rust.
    pub fn compile(self) -> Compilation {
        with_deep_stack(|| self.run(true))
    }

    /// Checks the packs and joins them into one plain pack, with profiles merged in.
    pub fn flatten(self) -> Compilation {
        Self { is_flattening: true, ..self }.check()
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.layers.iter().map(|layer| &layer.path)
    }

    fn run(self, is_emitting: bool) -> Compilation {
        let (schema, mut stack) = rayon::join(
            || self.schema.unwrap_or_else(Schema::builtin),
            || Stack::open(&self.layers),
        );
        let mut left_out = Vec::new();
        loop {
            let profiles = crate::profiles::read(&stack);
            let flat_rules =
                self.is_flattening.then(|| Rules::for_engine(flatten::engine(&stack).0));
            let mut cx =
                Cx { profiles: &profiles, flat_rules, ..Cx::new(&stack, &schema, is_emitting) };
            lower(&mut cx);
            let unsimulated = cx.unsimulated.iter().map(|&kind| kind.to_owned()).collect();
            let logic = cx.logic;
            let generated = is_emitting.then(|| cx.into_generated());
            let broken = if self.keep_going { stack.leave_out_broken_files() } else { Vec::new() };
            if broken.is_empty() {
                let flat = self.is_flattening.then(|| FlatPack::of(&stack, &profiles));
                let mut diagnostics = stack.diagnostics();
                diagnostics.retain(|it| {
                    it.severity == Severity::Error || !self.allowed.contains(&it.code)
                });
                // Freeing every value takes a while, and nobody needs to wait for it.
                rayon::spawn(move || drop((stack, schema)));
                let is_sound =
                    self.keep_going || diagnostics.iter().all(|it| it.severity != Severity::Error);
                return Compilation {
                    diagnostics,
                    left_out,
                    unsimulated,
                    logic,
                    generated: generated.filter(|_| is_sound),
                    flat: flat.filter(|_| is_sound),
                };
            }
            left_out.extend(broken);
        }
    }
}
