//! Tests that run on baked fixture packs. The pack in `packs/NAME` is `NAME::REGISTRY`.

include!(concat!(env!("OUT_DIR"), "/fixtures.rs"));
