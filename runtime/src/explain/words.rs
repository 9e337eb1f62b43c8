//! Flags as parts of a sentence.

use crate::prelude::*;

/// The forms of "have" and "be" that a sentence needs, and what joins its parts.
pub(crate) struct Verbs {
    have: &'static str,
    be: &'static str,
    joint: &'static str,
}

impl Verbs {
    /// Completes "it waits for the mob to".
    pub(crate) const WANTED: Self = Self { have: "have", be: "be", joint: " or " };
    /// Completes "it", about flags that it has.
    pub(crate) const STATED: Self = Self { have: "has", be: "is", joint: " and " };
    /// Completes "it", about flags that it lacks.
    pub(crate) const DENIED: Self = Self { have: "does not have", be: "is not", joint: " and " };

    #[cold]
    pub(crate) fn say(self, flags: Status) -> String {
        let Self { have, be, joint } = self;
        let parts = flags.iter_names().map(|(name, flag)| match flag {
            Status::DWELLING => format!("{be} a member of a village"),
            Status::IN_VILLAGE => format!("{be} in a village"),
            Status::ON_GROUND => format!("{be} on the ground"),
            Status::HAS_TARGET => format!("{have} a target"),
            Status::HAS_OWNER => format!("{have} an owner"),
            Status::HAS_RIDER => format!("{have} a rider"),
            Status::HAS_OFFERS => format!("{have} offers"),
            _ => format!("{be} {}", name.to_lowercase().replace('_', " ")),
        });
        Vec::from_iter(parts).join(joint)
    }
}
