use crate::prelude::*;

/// The entity is dropped, and not saved, when the host takes out its chunk.
///
/// # Differences from Bedrock
/// A save of the whole simulation keeps it, so that loading one changes nothing.
#[derive(Debug, Json)]
#[json(component = "minecraft:transient")]
pub struct Transient;
