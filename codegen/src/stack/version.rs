//! Versions of the game and of its formats.

use std::fmt;

use crate::json::Node;

/// A game or format version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(pub [u32; 3]);

impl Version {
    /// The format that is written `"beta"`.
    pub const BETA: Self = Self([u32::MAX; 3]);

    /// Reads `"1.21.0"` or `[1, 21, 0]`.
    pub fn read(node: Node<'_>) -> Option<Self> {
        let number = |part: Node<'_>| {
            part.as_f64().map(|it| it as u32).or_else(|| part.as_str()?.parse().ok())
        };
        let version = match node.as_str() {
            Some(text) => Self::parse(text),
            None => Self::of(node.children().map(number)).filter(|_| node.is_list()),
        };
        version.or_else(|| node.expected("a version such as \"1.21.0\""))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let release = text.split_once('-').map_or(text, |(release, _)| release);
        let parts = release.split('.').map(|part| part.trim().parse().ok());
        if text == "beta" { Some(Self::BETA) } else { Self::of(parts) }
    }

    fn of(parts: impl Iterator<Item = Option<u32>>) -> Option<Self> {
        let parts: Vec<_> = parts.collect::<Option<_>>()?;
        Some(Self(std::array::from_fn(|index| parts.get(index).copied().unwrap_or_default())))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(f, "{major}.{minor}.{patch}")
    }
}
