//! What a host sends to its players' clients: snapshots, and only what changed since. Numbers are
//! those of Bedrock's protocol. See `docs/embedding.md`.

mod actor;
mod catalog;
mod change;
mod data;
mod flags;
mod hints;
mod tracker;

pub use actor::{Actor, ActorAttribute, Details, Link, LinkKind, Pose, PropertyNumber};
pub use catalog::ActorType;
pub use change::{Change, Update};
pub use data::{ActorData, DataKey, DataValue};
pub use flags::ActorFlags;
pub use hints::Hints;
pub use tracker::ClientSync;
