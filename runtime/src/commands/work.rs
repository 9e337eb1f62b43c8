//! Bounds on what commands may do.

use super::functions::Call;
use super::{CommandError, Line, Outcome};
use crate::prelude::*;

/// How many commands one call runs, with those of the functions that it calls: the game's limit.
pub const MAX_COMMANDS_PER_CALL: u32 = 10_000;
/// How many steps the commands of one tick may take. A step is a command, a clause of `execute`,
/// an entity that a selector considers, or a block.
pub const MAX_STEPS_PER_TICK: u32 = 1 << 22;
/// How many calls may be waiting in the schedule.
pub const MAX_SCHEDULED_CALLS: usize = 16_384;

/// A bound on commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CommandLimit {
    /// [`MAX_COMMANDS_PER_CALL`]. The rest of the call is skipped.
    #[error("one call runs at most {MAX_COMMANDS_PER_CALL} commands")]
    CommandsPerCall,
    /// [`MAX_STEPS_PER_TICK`]. The tick's other commands are skipped.
    #[error("the commands of one tick take at most {MAX_STEPS_PER_TICK} steps")]
    StepsPerTick,
    /// [`MAX_SCHEDULED_CALLS`]. The call is not scheduled.
    #[error("at most {MAX_SCHEDULED_CALLS} calls can be scheduled")]
    ScheduledCalls,
}

/// What commands have done since the tick, or the host's command, began.
#[derive(Debug, Default)]
pub(crate) struct CommandWork {
    steps: u32,
    /// One bit for each [`CommandLimit`] that has been reported.
    reported: u8,
    /// The pack's command that is running.
    pub(super) running: Option<&'static Line>,
    /// The functions that have been called and have not ended; the last runs first.
    pub(super) calls: Vec<Call>,
}

impl CommandWork {
    pub(crate) fn renew(&mut self) {
        (self.steps, self.reported) = (0, 0);
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    fn is_spent(&self) -> bool {
        self.steps > MAX_STEPS_PER_TICK
    }
}

impl Live<'_> {
    /// Counts steps, and fails once there have been too many.
    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Outcome<()> {
        let work = &mut self.scratch.commands;
        work.steps = work.steps.saturating_add(steps.try_into().unwrap_or(u32::MAX));
        if work.is_spent() { Err(self.reached(CommandLimit::StepsPerTick)) } else { Ok(()) }
    }

    /// Tells the host of a limit, once a tick.
    #[cold]
    pub(super) fn reached(&mut self, limit: CommandLimit) -> CommandError {
        let (work, bit) = (&mut self.scratch.commands, 1 << limit as u8);
        if work.reported & bit == 0 {
            work.reported |= bit;
            let command = work.running.map_or("", |line| line.source);
            self.output(Output::CommandLimit { limit, command });
        }
        CommandError::Limit(limit)
    }
}
