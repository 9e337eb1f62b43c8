//! The types that mobkiln's generated code fills in, and the mob simulation.

pub mod item;
