//! `#[derive(Bake)]`, for the types of the command grammar.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Fields, Result};

pub fn derive(input: DeriveInput) -> Result<TokenStream> {
    let name = &input.ident;
    let arms = match &input.data {
        Data::Struct(it) => vec![arm(quote!(Self), name.to_string(), &it.fields)],
        Data::Enum(it) => Vec::from_iter(it.variants.iter().map(|variant| {
            let ident = &variant.ident;
            arm(quote!(Self::#ident), format!("{name}::{ident}"), &variant.fields)
        })),
        Data::Union(_) => return Err(syn::Error::new_spanned(name, "a union cannot be baked")),
    };
    Ok(quote! {
        #[automatically_derived]
        impl crate::Bake for #name {
            fn bake(&self, oven: &mut crate::Oven<'_>) {
                match self { #(#arms,)* }
            }
        }
    })
}

fn arm(path: TokenStream, written: String, fields: &Fields) -> TokenStream {
    let members: Vec<_> = fields.members().collect();
    let bindings: Vec<_> = (0..members.len()).map(|at| format_ident!("field_{at}")).collect();
    let keys = fields.iter().map(|it| it.ident.as_ref().map_or(String::new(), |it| it.to_string()));
    quote!(#path { #(#members: #bindings),* } => oven.record(#written, &[#((#keys, #bindings)),*]))
}
