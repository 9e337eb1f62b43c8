//! Derive macros for mobkiln's kinds and their state.

mod bake;
mod state;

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

/// Makes a struct, an enum or a `bitflags!` type part of saves and of the state hash.
///
/// | Attribute | Meaning |
/// |---|---|
/// | `#[state(name = "Pos")]` | The key of a field or variant, in place of its Rust name. |
/// | `#[state(skip)]` | The field is a cache, and loads as its `Default`. |
/// | `#[state(flatten)]` | The fields of this struct stand directly among its neighbours. |
#[proc_macro_derive(State, attributes(state))]
pub fn state(item: TokenStream) -> TokenStream {
    syn::parse(item).and_then(state::derive).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Lets a type of the command grammar be written as Rust. It is for use inside that crate.
#[proc_macro_derive(Bake)]
pub fn bake(item: TokenStream) -> TokenStream {
    bake::derive(syn::parse_macro_input!(item))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}
