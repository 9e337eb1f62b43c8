//! The compiler as a program.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser};
use mobkiln_codegen::schema::{Schema, SchemaError};
use mobkiln_codegen::{Builder, Code, Compilation, Compiler, Severity};

/// Checks Minecraft Bedrock behavior packs, and compiles them to Rust.
#[derive(Parser)]
#[command(name = "mobkilnc", version)]
enum Command {
    /// Report every mistake that a build would
    Check {
        #[command(flatten)]
        input: Input,
        /// Print the diagnostics as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write the generated Rust
    Emit {
        #[command(flatten)]
        input: Input,
        /// The folder to write to
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Write the stack as one plain pack, with profiles and archetypes merged in
    Flatten {
        #[command(flatten)]
        input: Input,
        /// The folder to write to
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

#[derive(Args)]
struct Input {
    /// Packs, or folders of packs; a later one overrides an earlier one
    #[arg(required = true, value_name = "PATH", value_parser = existing)]
    paths: Vec<PathBuf>,
    /// Stack this underneath, without reporting its warnings
    #[arg(long, value_name = "PATH", value_parser = existing)]
    base: Vec<PathBuf>,
    /// A Rust file, or a folder of them, that declares a host's own components and goals
    #[arg(long, value_name = "PATH", value_parser = handles)]
    handles: Option<Schema>,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Do not report warnings with this code
    #[arg(long, value_name = "CODE", value_parser = code)]
    allow: Vec<Code>,
}

fn existing(path: &str) -> io::Result<PathBuf> {
    std::fs::metadata(path).map(|_| path.into())
}

fn handles(path: &str) -> Result<Schema, SchemaError> {
    Schema::builtin().with_handles(path.as_ref(), "crate::handles")
}

fn code(name: &str) -> Result<Code, String> {
    Code::named(name).ok_or_else(|| {
        let names: Vec<_> = Code::ALL.iter().map(Code::to_string).collect();
        match mobkiln_facts::closest(name, names.iter().map(String::as_str)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "docs/diagnostics.md lists the codes".to_owned(),
        }
    })
}

impl Input {
    fn compiler(&self) -> Compiler {
        let compiler = self.handles.iter().cloned().fold(Compiler::new(), Compiler::schema);
        let compiler = self.base.iter().fold(compiler, Compiler::base);
        let compiler = self.paths.iter().fold(compiler, Compiler::pack);
        self.allow.iter().copied().fold(compiler, Compiler::allow)
    }

    fn tolerates_warnings_of(&self, compilation: &Compilation) -> bool {
        !self.deny_warnings || compilation.count(Severity::Warning) == 0
    }
}

fn print(compilation: &Compilation, as_json: bool) -> io::Result<()> {
    let is_styled = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let mut out = io::BufWriter::new(io::stdout().lock());
    if as_json {
        let Compilation { diagnostics, logic, .. } = compilation;
        writeln!(out, "{:#}", serde_json::json!({ "diagnostics": diagnostics, "logic": logic }))?;
    } else {
        for diagnostic in &compilation.diagnostics {
            writeln!(out, "{}\n", diagnostic.render(is_styled))?;
        }
        for file in &compilation.left_out {
            writeln!(out, "left out {}", mobkiln_facts::printable(file))?;
        }
        writeln!(out, "{}", compilation.summary())?;
    }
    out.flush()
}

/// A reader that stops early, such as `head`, does not change the verdict.
fn report(compilation: &Compilation, as_json: bool) -> io::Result<()> {
    match print(compilation, as_json) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn blame(out: &std::path::Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("cannot write {}: {error}", out.display()))
}

/// Whether the packs pass.
fn run(command: Command) -> io::Result<bool> {
    match command {
        Command::Check { input, json } => {
            let compilation = input.compiler().check();
            report(&compilation, json)?;
            Ok(compilation.count(Severity::Error) == 0 && input.tolerates_warnings_of(&compilation))
        }
        Command::Emit { input, out } => {
            let compilation =
                input.compiler().keep_going(Builder::is_told_to_keep_going()).compile();
            report(&compilation, false)?;
            let is_tolerated = input.tolerates_warnings_of(&compilation);
            let Some(generated) = compilation.generated.filter(|_| is_tolerated) else {
                return Ok(false);
            };
            generated.write_to(&out).map_err(blame(&out)).map(|()| true)
        }
        Command::Flatten { input, out } => {
            let compilation =
                input.compiler().keep_going(Builder::is_told_to_keep_going()).flatten();
            report(&compilation, false)?;
            let is_tolerated = input.tolerates_warnings_of(&compilation);
            let Some(flat) = compilation.flat.filter(|_| is_tolerated) else { return Ok(false) };
            flat.write_to(&out).map_err(blame(&out)).map(|()| true)
        }
    }
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
