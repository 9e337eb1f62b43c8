//! The types that mobkiln's generated code fills in, and the mob simulation.

mod include;
pub mod item;
pub mod world;
