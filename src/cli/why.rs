//! `mobkiln why`

use std::path::PathBuf;

use serde_json::json;

use super::setup::{Setup, play};
use super::{Context, Failure};
use crate::scenario::Line;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Whom to explain, such as `@e[type=wolf]`.
    selector: String,
    /// The scenario. If one of its lines fails, the explanation is of that moment.
    scenario: PathBuf,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let question = Line::parse(&format!("why {}", args.selector), cx.registry);
    let question = question.map_err(Failure::Usage)?.expect("the line is not blank");
    let (mut session, _) = Setup::default().open(cx)?;
    let played = play(Some(&args.scenario), &mut session, cx);
    match session.run(&question) {
        Ok(answer) if cx.report.is_json => {
            cx.report.json(&json!({"message": answer.to_string()}))?
        }
        Ok(answer) => cx.report.lines(answer)?,
        Err(cause) => return played.and(Err(Failure::Failed(cause))),
    }
    played
}
