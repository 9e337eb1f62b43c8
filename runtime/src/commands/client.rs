//! Commands that become outputs for the host.

use mobkiln_command::Part;
use mobkiln_command::commands::{Client, Cue, Holders, Score};

use super::scoreboard::score_of;
use super::{CommandError, Origin, Outcome, Reply, Run, ScoreHolder};
use crate::prelude::*;

/// The steps that an output counts as, which bounds the memory that a tick's outputs take.
const STEPS_PER_OUTPUT: usize = 8;

/// A command for the host to carry out, or to pass on to clients or scripts.
#[derive(Clone, Debug, PartialEq)]
pub struct ClientCommand {
    /// The word that starts it, such as `playsound`.
    pub name: &'static str,
    /// Who ran it.
    pub sender: Option<EntityId>,
    /// Where it happens.
    pub position: DVec3,
    /// Whom its selector found. Empty for a command without one, such as `say` or `particle`.
    pub targets: Vec<EntityId>,
    /// What it asks for.
    pub cue: Cue,
    /// The text of a chat message, a title or a script event.
    pub text: Vec<Phrase>,
}

/// A piece of a message, with names and scores filled in.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// Shown as it is.
    Text(Text),
    /// A key that clients translate, and its arguments.
    Translate(Text, Vec<Phrase>),
}

/// Shows a translation as its key, with its arguments in brackets.
impl std::fmt::Display for Phrase {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (Self::Text(text) | Self::Translate(text, _)) = self;
        out.write_str(text)?;
        match self {
            Self::Translate(_, arguments) => {
                arguments.iter().try_for_each(|it| write!(out, "[{it}]"))
            }
            Self::Text(_) => Ok(()),
        }
    }
}

impl Run for Client {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let mut targets = Vec::new();
        if let Some(selector) = &self.targets {
            let takes_mobs = matches!(self.cue, Cue::Animation { .. }) || self.name == "dialogue";
            targets.extend(
                live.targets(selector, origin)?
                    .into_iter()
                    .filter(|id| takes_mobs || id.is_player()),
            );
            if targets.is_empty() {
                return Err(CommandError::Refused("no target is a player"));
            }
        }
        targets.iter().for_each(|&id| mirror(&self.cue, &mut live[id]));
        let reply = if targets.is_empty() { Reply::Done } else { Reply::Entities(targets.len()) };
        // A message with the reader's own score differs from one reader to the next.
        if self.text.iter().any(|part| matches!(part, Part::Score(Score(Holders::Tracked, _)))) {
            targets.into_iter().try_for_each(|reader| send(live, self, origin, vec![reader]))?;
        } else {
            send(live, self, origin, targets)?;
        }
        Ok(reply)
    }
}

/// Applies what selectors and queries can see of a change that is the host's to make.
fn mirror(cue: &Cue, player: &mut Entity) {
    match cue {
        Cue::Levels(levels) => {
            player.extra.experience = player.extra.experience.saturating_add_signed(*levels)
        }
        Cue::Permission { permission, is_enabled } => {
            player.extra.disabled_inputs.retain(|it| it != permission);
            player.extra.disabled_inputs.extend((!is_enabled).then(|| permission.clone()));
        }
        _ => {}
    }
}

fn send(
    live: &mut Live<'_>,
    command: &Client,
    origin: &Origin,
    targets: Vec<EntityId>,
) -> Outcome<()> {
    live.spend(STEPS_PER_OUTPUT + command.text.len())?;
    let text = phrases(live, &command.text, origin, targets.first().copied())?;
    let (name, sender, position) = (command.name, origin.entity, origin.point(command.position));
    let cue = command.cue.clone();
    live.output(Output::Command(Box::new(ClientCommand {
        name,
        sender,
        position,
        targets,
        cue,
        text,
    })));
    Ok(())
}

fn phrases(
    live: &mut Live<'_>,
    mut parts: &[Part],
    origin: &Origin,
    reader: Option<EntityId>,
) -> Outcome<Vec<Phrase>> {
    let number = |score: Option<i32>| {
        Phrase::Text(score.map(|it| it.to_string()).unwrap_or_default().into())
    };
    let mut found = Vec::new();
    while let Some(part) = parts.split_off_first() {
        found.push(match part {
            Part::Text(text) => Phrase::Text(text.clone()),
            Part::Names(selector) => {
                let ids = live.find(selector, origin)?;
                let names = ids
                    .iter()
                    .map(|&id| live[id].name.as_deref().unwrap_or(live[id].def().identifier));
                Phrase::Text(Vec::from_iter(names).join(", ").into())
            }
            Part::Score(Score(Holders::Tracked, objective)) => {
                number(reader.and_then(|id| live.scores.get(objective, &ScoreHolder::Entity(id))))
            }
            Part::Score(score) => number(score_of(live, score, origin).unwrap_or_default()),
            Part::Translate(key, count) => {
                let arguments = parts.split_off(..*count as usize).unwrap_or_default();
                Phrase::Translate(key.clone(), phrases(live, arguments, origin, reader)?)
            }
        });
    }
    Ok(found)
}
