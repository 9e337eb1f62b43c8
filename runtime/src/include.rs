//! Brings generated code into a host's crate.

/// Declares the module that `mobkiln_codegen::Builder` wrote under this name (`packs` unless it was
/// given another). The module holds `REGISTRY`, and constants such as `entities::ZOMBIE`.
#[macro_export]
macro_rules! include_packs {
    ($visibility:vis mod $name:ident) => {
        /// The compiled packs.
        #[allow(missing_docs, unused, unreachable_pub, clippy::all)]
        $visibility mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), "/mod.rs"));
        }
    };
}
