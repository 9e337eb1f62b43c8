//! Derive macros for mobkiln's kinds and their state.
