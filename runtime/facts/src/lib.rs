//! The game facts that mobkiln's compiler and runtime must agree on.

mod suggest;

pub use suggest::closest;
