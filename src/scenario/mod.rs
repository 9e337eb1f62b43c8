//! Scenarios: lines of commands and expectations, run in the sandbox. See `docs/scenarios.md`.

mod describe;
mod expectations;
mod happenings;
mod journal;
mod line;
mod log;
mod prompt;
mod saving;
mod sent;
mod session;
mod steps;
mod structure;
mod trace;
mod why;
mod words;

use std::path::{Path, PathBuf};

pub(crate) use describe::{census, facts};
pub(crate) use journal::Journal;
pub use line::Line;
use mobkiln_runtime::Registry;
pub(crate) use prompt::completions;
pub use saving::LoadError;
pub use session::Session;
pub use trace::Tracer;

/// A scenario whose every line has parsed.
#[derive(Debug)]
pub struct Scenario {
    file: PathBuf,
    text: String,
    registry: &'static Registry,
}

/// Why a scenario did not pass.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {message}", file.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct ScenarioError {
    /// The scenario's file.
    pub file: PathBuf,
    /// The line that failed, from 1; none if the file cannot be read.
    pub line: Option<usize>,
    /// The cause. Further lines show the source, and the entities concerned.
    pub message: String,
}

impl Scenario {
    /// Reads and parses a file.
    pub fn read(file: &Path, registry: &'static Registry) -> Result<Self, ScenarioError> {
        let bytes = std::fs::read(file).map_err(|error| ScenarioError {
            file: file.into(),
            line: None,
            message: error.to_string(),
        })?;
        Self::parse(file, decode(&bytes), registry)
    }

    /// Parses `text`, which messages attribute to `file`.
    pub fn parse(
        file: &Path,
        text: String,
        registry: &'static Registry,
    ) -> Result<Self, ScenarioError> {
        // Otherwise a file whose lines end in a carriage return alone would be one comment.
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        let scenario = Self { file: file.into(), text, registry };
        scenario.lines().try_for_each(|line| line.map(drop))?;
        Ok(scenario)
    }

    /// Parsed anew for each run, because a crowd's parsed lines would outweigh its mobs.
    fn lines(&self) -> impl Iterator<Item = Result<(usize, Line), ScenarioError>> {
        (1..).zip(self.text.lines()).filter_map(|(number, source)| {
            let parsed = Line::parse(source, self.registry).transpose()?;
            let file = || self.file.clone();
            let refuse = |message| ScenarioError { file: file(), line: Some(number), message };
            Some(parsed.map(|line| (number, line)).map_err(refuse))
        })
    }

    /// Runs each line in turn, up to the first that fails. Answers go to [`Session::take_log`].
    pub fn run(&self, session: &mut Session) -> Result<(), ScenarioError> {
        session.folder = self.file.parent().unwrap_or(Path::new("")).into();
        for line in self.lines() {
            let (number, line) = line?;
            let source =
                || line::excerpt(self.text.lines().nth(number - 1).unwrap_or_default(), None);
            match session.run(&line) {
                Ok(reply) if line.is_question() => session.note(format!("line {number}: {reply}")),
                Ok(_) => {}
                Err(cause) => {
                    let (cause, details) = cause.split_at(cause.find('\n').unwrap_or(cause.len()));
                    let (seed, tick) = (session.seed(), session.ticks());
                    let message =
                        format!("{cause} (seed {seed}, tick {tick})\n{}{details}", source());
                    return Err(ScenarioError {
                        file: self.file.clone(),
                        line: Some(number),
                        message,
                    });
                }
            }
        }
        Ok(())
    }
}

/// UTF-8, or the UTF-16 that Windows PowerShell writes when output is redirected.
fn decode(bytes: &[u8]) -> String {
    match bytes.strip_prefix(&[0xff, 0xfe]) {
        Some(wide) => String::from_utf16_lossy(&Vec::from_iter(
            wide.as_chunks().0.iter().copied().map(u16::from_le_bytes),
        )),
        None => String::from_utf8_lossy(bytes).into_owned(),
    }
}
