//! `mobkiln console`

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use mobkiln_runtime::Registry;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Editor};
use serde_json::json;

use super::setup::{Setup, play};
use super::trace::Trace;
use super::{Context, Failure, progress};
use crate::scenario::{Session, completions};

const LEAVING_WORDS: [&str; 2] = ["exit", "quit"];

#[derive(clap::Args)]
pub(super) struct Args {
    /// A scenario that sets the world up.
    scenario: Option<PathBuf>,
    #[command(flatten)]
    trace: Trace,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let (mut session, _) = Setup { trace: args.trace.clone(), ..Setup::default() }.open(cx)?;
    play(args.scenario.as_deref(), &mut session, cx)?;
    if io::stdin().is_terminal() { prompt(&mut session, cx) } else { read_piped(&mut session, cx) }
}

/// Runs every line, and fails if any did.
fn read_piped(session: &mut Session, cx: &mut Context<'_>) -> Result<(), Failure> {
    let mut first_failed = None;
    for (number, bytes) in (1..).zip(io::stdin().lock().split(b'\n')) {
        let source = String::from_utf8_lossy(&bytes?).into_owned();
        if LEAVING_WORDS.contains(&source.trim()) {
            break;
        }
        if !answer(session, number, &source, cx)? {
            first_failed.get_or_insert(number);
        }
    }
    first_failed.map_or(Ok(()), |number| {
        Err(Failure::Failed(format!("line {number} was the first to fail")))
    })
}

fn prompt(session: &mut Session, cx: &mut Context<'_>) -> Result<(), Failure> {
    let config =
        rustyline::Config::builder().auto_add_history(true).completion_type(CompletionType::List);
    let mut editor =
        Editor::<_, DefaultHistory>::with_config(config.build()).map_err(io::Error::other)?;
    editor.set_helper(Some(Completer(cx.registry)));
    cx.report.line("Try `summon`, `tick 20`, `inspect @e` and `why @e`. Tab completes, `help` lists the words, `exit` leaves.")?;
    for number in 1.. {
        match editor.readline(&format!("tick {}> ", session.ticks())) {
            Ok(source) if LEAVING_WORDS.contains(&source.trim()) => break,
            Ok(source) => _ = answer(session, number, &source, cx)?,
            Err(ReadlineError::Interrupted) => {}
            Err(ReadlineError::Eof) => break,
            Err(error) => return Err(io::Error::other(error).into()),
        }
    }
    Ok(())
}

/// Runs a line, prints what came of it, and says whether it succeeded.
fn answer(
    session: &mut Session,
    number: usize,
    source: &str,
    cx: &mut Context<'_>,
) -> io::Result<bool> {
    session.progress = progress::ticks();
    let result = session.answer(source);
    session.progress.finish_and_clear();
    let log = session.take_log();
    if !cx.report.is_json {
        cx.report.log(&log)?;
    }
    match &result {
        Ok(None) => {}
        Ok(Some(message)) | Err(message) if cx.report.is_json => {
            let passed = result.is_ok();
            cx.report
                .line(json!({"line": number, "passed": passed, "message": message, "log": log}))?;
        }
        Ok(Some(reply)) => cx.report.lines(reply)?,
        Err(cause) => cx.report.lines(format_args!("line {number} failed: {cause}"))?,
    }
    Ok(result.is_ok())
}

struct Completer(&'static Registry);

impl rustyline::completion::Completer for Completer {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(completions(self.0, &line[..at]))
    }
}

impl rustyline::hint::Hinter for Completer {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completer {}
impl rustyline::validate::Validator for Completer {}
impl rustyline::Helper for Completer {}
