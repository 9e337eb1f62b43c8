//! The game's own namespace, which names may leave out.

use std::borrow::Cow;

/// A name without `minecraft:`. Any other namespace stays.
#[inline]
pub fn short_name(name: &str) -> &str {
    name.strip_prefix("minecraft:").unwrap_or(name)
}

/// A name with its namespace, which is `minecraft:` if it has none.
pub fn full_name(name: &str) -> Cow<'_, str> {
    if name.contains(':') { name.into() } else { format!("minecraft:{name}").into() }
}

/// Whether `name` is `identifier`, whole or without `minecraft:`.
#[inline]
pub fn goes_by(identifier: &str, name: &str) -> bool {
    identifier == name || short_name(identifier) == name
}
