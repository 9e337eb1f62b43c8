//! Every integration test, in one binary to keep link time low.

mod compiler;
mod molang;
mod scenarios;
mod world;
mod goals;
