//! What packs define has a typed name:
//!
//! ```
//! use mobkiln_examples::packs::{REGISTRY, entities};
//! assert_eq!(REGISTRY.entity(entities::FARM_GOAT).identifier, "farm:goat");
//! ```
//!
//! So a typo does not compile:
//!
//! ```compile_fail,E0425
//! use mobkiln_examples::packs::{REGISTRY, entities};
//! REGISTRY.entity(entities::FARM_GAOT);
//! ```
//!
//! Nor does a name of another sort:
//!
//! ```compile_fail,E0308
//! use mobkiln_examples::packs::{REGISTRY, family};
//! REGISTRY.entity(family::GOAT);
//! ```

mobkiln_runtime::include_packs!(pub mod packs);
