//! The commands of the `mobkiln` binary, as a library over any baked registry.

#![warn(unreachable_pub)]

pub mod cli;
pub mod scenario;
mod soak;
mod view;

pub use mobkiln_sandbox as sandbox;
