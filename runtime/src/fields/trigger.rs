use crate::prelude::*;

/// An event to send, if a filter passes.
#[derive(Debug, Json)]
#[json(shorthand = "event")]
pub struct Trigger {
    /// The event.
    pub event: Option<EventId>,
    /// Who receives it.
    pub target: Subject,
    /// Must pass for the event to be sent.
    pub filters: Filter,
}
