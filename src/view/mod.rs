//! The viewer: a page on loopback that draws a running [`Session`]. See `docs/debugging.md`.
//!
//! | Module | Job |
//! |---|---|
//! | `http` | Serves the page, and turns other origins away. |
//! | `api` | The calls that the page makes. |
//! | `stage` | Ticks the session on one thread, and runs the calls between ticks. |
//! | `frame`, `terrain`, `mob` | What the page draws of the running world. |
//! | `catalog` | What it draws of the packs. |
//! | `meadow` | The world when there is no scenario. |
//! | `handover` | Passes the world to a newly built program. |

mod api;
mod catalog;
mod frame;
mod handover;
mod http;
mod meadow;
mod mob;
mod stage;
mod terrain;

use std::io;
use std::net::SocketAddr;

pub(crate) use meadow::plant_meadow;
pub(crate) use stage::Pace;
use stage::{Remote, Stage};

use crate::scenario::Session;

/// A session, and the means to show it.
pub(crate) struct Viewer {
    stage: Stage,
    remote: Remote,
}

impl Viewer {
    /// A viewer that neither ticks nor listens yet. It shows a mob's recent events only if the
    /// session has a [`Session::journal`].
    pub(crate) fn new(session: Session, pace: Pace) -> Self {
        let (stage, remote) = Stage::new(session, pace);
        Self { stage, remote }
    }

    /// Serves the page on this port of 127.0.0.1, or for 0 on a free one, until the process ends.
    pub(crate) fn listen(&self, port: u16) -> io::Result<SocketAddr> {
        http::listen(port, self.remote.clone())
    }

    /// Ticks the session and answers the page, on this thread.
    pub(crate) fn run(self) {
        drop(self.remote);
        self.stage.run();
    }
}
