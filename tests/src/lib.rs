//! Tests that run on baked fixture packs.
