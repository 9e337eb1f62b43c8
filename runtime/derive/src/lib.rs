//! Derive macros for mobkiln's kinds and their state.

use proc_macro::TokenStream;

/// Marks a struct or enum that packs fill in. It only permits `#[json(…)]`, which `cargo xtask regen` reads.
#[proc_macro_derive(Json, attributes(json))]
pub fn json(_item: TokenStream) -> TokenStream {
    TokenStream::new()
}

/// Marks a function as a filter test for `cargo xtask regen`, and leaves it as it is.
#[proc_macro_attribute]
pub fn filter(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    item
}

/// Marks a function as a Molang query for `cargo xtask regen`, and leaves it as it is.
#[proc_macro_attribute]
pub fn query(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    item
}

/// Makes a type part of saves and of the state hash.
#[proc_macro_derive(State, attributes(state))]
pub fn state(_item: TokenStream) -> TokenStream {
    TokenStream::new()
}
