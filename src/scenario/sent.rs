//! The `sent` word, which counts what commands and traits have asked of the host.

use std::collections::VecDeque;

use mobkiln_command::commands::Cue;
use mobkiln_command::{Bounds, Command, Cursor, Parse, Parsed, Selector, Text, Wanted};
use mobkiln_runtime::commands::{ClientCommand, CommandLimit};
use mobkiln_runtime::traits::Sign;
use mobkiln_runtime::{EntityId, Output};

use super::log::Log;

/// How many outputs are remembered; older ones are forgotten.
const MAX_REMEMBERED: usize = 16_384;
/// How many of them a failure shows.
const MAX_SHOWN: usize = 8;
/// What `sent` calls the report that a limit on commands was reached.
const LIMIT: &str = "limit";
/// What `sent` calls a sound that an entity makes by itself.
const SOUND: &str = "sound";
/// What it calls the things that traits give the host to show.
const SIGN: &str = "sign";

/// `sent COMMAND [TEXT] [to SELECTOR] [RANGE] [within N]`
#[derive(Debug)]
pub(super) struct Sent {
    command: &'static str,
    text: Text,
    pub to: Option<Selector>,
    pub count: Bounds,
    pub within_ticks: u32,
}

impl Parse for Sent {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let names = Command::names_for_the_host().chain([LIMIT, SOUND, SIGN]);
        let command = names.clone().find(|name| line.eat_word(name));
        let command = command.ok_or_else(|| line.not_among("command for the host", names))?;
        line.want(Wanted::Word("to"));
        let has_text =
            !(line.is_done() || line.sees_number() || matches!(line.peek_word(), "to" | "within"));
        Ok(Self {
            command,
            text: if has_text { line.next()? } else { "".into() },
            to: line.eat_word("to").then(|| line.next()).transpose()?,
            count: if line.sees_number() { line.next()? } else { Bounds::SOME },
            within_ticks: if line.eat_word("within") { super::words::ticks(line)? } else { 0 },
        })
    }
}

/// The latest sounds, and outputs of commands.
#[derive(Debug, Default)]
pub(super) struct Outbox {
    outputs: VecDeque<Output>,
    /// The limits that the log has told of.
    limits: Vec<CommandLimit>,
    /// No line will ask any more, so nothing need be kept.
    pub(super) is_closed: bool,
}

impl Outbox {
    /// Also logs the first time that each limit is reached.
    pub(super) fn remember(&mut self, outputs: impl Iterator<Item = Output>, log: &mut Log) {
        outputs.for_each(|output| {
            if let Output::CommandLimit { limit, command } = &output
                && !self.limits.contains(limit)
            {
                self.limits.push(*limit);
                log.push(format!("a limit was reached at `{command}`: {limit}"));
            }
            if !self.is_closed
                && matches!(
                    output,
                    Output::Command(_)
                        | Output::CommandLimit { .. }
                        | Output::Sound { .. }
                        | Output::Sign { .. }
                )
            {
                self.outputs.push_back(output);
            }
        });
        self.outputs.drain(..self.outputs.len().saturating_sub(MAX_REMEMBERED));
    }

    /// How many outputs match, of those for one of `readers` if that is given.
    pub(super) fn count(&self, sent: &Sent, readers: Option<&[EntityId]>) -> usize {
        let is_for_them = |output: &Output| match (output, readers) {
            (Output::Command(it), Some(readers)) => {
                it.targets.iter().any(|id| readers.contains(id))
            }
            (Output::Sign { sign, .. }, Some(readers)) => matches!(
                sign,
                Sign::Message { to, .. } | Sign::Located { to: Some(to), .. } if readers.contains(to)
            ),
            _ => readers.is_none(),
        };
        let named = self.outputs.iter().filter(|it| name(it) == sent.command && is_for_them(it));
        named.filter(|it| text(it).contains(&*sent.text)).count()
    }

    /// Indented lines about the last few, every one after a line break.
    pub(super) fn latest(&self) -> String {
        let shown = self.outputs.iter().skip(self.outputs.len().saturating_sub(MAX_SHOWN));
        shown.map(|it| format!("\n  sent {} {:?}", name(it), text(it))).collect()
    }
}

fn name(output: &Output) -> &'static str {
    match output {
        Output::Command(command) => command.name,
        Output::Sound { .. } => SOUND,
        Output::Sign { .. } => SIGN,
        _ => LIMIT,
    }
}

/// What an output names or says.
fn text(output: &Output) -> String {
    let ClientCommand { cue, text, .. } = match output {
        Output::Command(command) => &**command,
        Output::CommandLimit { limit, command } => return format!("{limit}: {command}"),
        Output::Sound { sound, .. } => return (*sound).to_owned(),
        Output::Sign { sign, .. } => return sign.to_string(),
        _ => return String::new(),
    };
    let text: String = text.iter().map(ToString::to_string).collect();
    match cue {
        Cue::Sound { sound: name, .. }
        | Cue::StopSound(Some(name))
        | Cue::Particle(name)
        | Cue::Animation { animation: name, .. }
        | Cue::Permission { permission: name, .. }
        | Cue::LoadStructure { structure: name, .. }
        | Cue::Other(name) => name.to_string(),
        Cue::ScriptEvent(id) => format!("{id} {text}"),
        Cue::Shake { .. } => "add".to_owned(),
        Cue::StopShake => "stop".to_owned(),
        _ => text,
    }
}
