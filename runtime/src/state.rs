//! State that is saved and hashed.

/// Anything that affects results. Derive it.
pub trait State {}

impl<T> State for T {}
