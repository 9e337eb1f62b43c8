//! Every integration test, in one binary to keep link time low.

mod compiler;
mod world;
mod goals;
