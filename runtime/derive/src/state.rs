//! `#[derive(State)]`. Each field becomes one call, so that hundreds of states compile quickly.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::ext::IdentExt;
use syn::{Attribute, Data, DeriveInput, Fields, LitStr, Member, Result, Variant};

/// Most fields of a larger struct are blank, so no room is made for them.
const MAX_ROOM_FIELDS: usize = 16;

/// The bodies of the trait's three methods.
struct Methods {
    to_tag: TokenStream,
    from_tag: TokenStream,
    is_blank: TokenStream,
}

pub fn derive(mut input: DeriveInput) -> Result<TokenStream> {
    let Methods { to_tag, from_tag, is_blank } = match &input.data {
        Data::Struct(it) if is_bitflags(&it.fields) => Methods {
            to_tag: quote!(state::flags_to_tag(self)),
            from_tag: quote!(state::flags_from_tag(tag)),
            is_blank: quote!(self.is_empty()),
        },
        Data::Struct(it) => {
            let (pattern, Methods { to_tag, from_tag, is_blank }) =
                fields(quote!(Self), &it.fields, false)?;
            Methods {
                to_tag: quote!(let #pattern = self; #to_tag),
                from_tag,
                is_blank: quote!(let #pattern = self; #is_blank),
            }
        }
        Data::Enum(it) => variants(it.variants.iter())?,
        Data::Union(_) => {
            return Err(syn::Error::new_spanned(input.ident, "a union cannot be saved"));
        }
    };
    for parameter in input.generics.type_params_mut() {
        parameter.bounds.push(syn::parse_quote!(state::State));
    }
    let (name, (parameters, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    Ok(quote! {
        const _: () = {
            use ::mobkiln_runtime::state;
            #[automatically_derived]
            #[allow(unused_variables, unused_mut)]
            impl #parameters state::State for #name #arguments #bounds {
                fn to_tag(&self, cx: &state::Saving) -> state::Tag { #to_tag }
                fn from_tag(tag: &state::Tag, cx: &mut state::Loading<'_>) -> state::Loaded<Self> { #from_tag }
                fn is_blank(&self) -> bool { #is_blank }
            }
        };
    })
}

/// `bitflags!` declares a newtype around `<Self as PublicFlags>::Internal`.
fn is_bitflags(fields: &Fields) -> bool {
    fields.iter().any(|field| field.ty.to_token_stream().to_string().contains("PublicFlags"))
}

fn variants<'a>(variants: impl Iterator<Item = &'a Variant>) -> Result<Methods> {
    let (mut saves, mut loads, mut is_blank) = (Vec::new(), Vec::new(), quote!(false));
    for variant in variants {
        let ident = &variant.ident;
        let name = Options::read(&variant.attrs)?.name.unwrap_or_else(|| ident.unraw().to_string());
        if variant.fields.is_empty() {
            saves.push(quote!(Self::#ident {} => state::Tag::name(#name)));
            loads.push(quote!(#name => Ok(Self::#ident {})));
        } else {
            let (pattern, Methods { to_tag, from_tag, .. }) =
                fields(quote!(Self::#ident), &variant.fields, true)?;
            saves.push(quote!(#pattern => state::Tag::variant(#name, #to_tag)));
            loads.push(quote!(#name => #from_tag));
        }
        if variant.attrs.iter().any(|attribute| attribute.path().is_ident("default")) {
            loads.push(quote!("" => Ok(Self::#ident {})));
            is_blank = quote!(matches!(self, Self::#ident {}));
        }
    }
    let from_tag = quote! {
        let (name, tag) = tag.as_variant()?;
        match name { #(#loads,)* _ => Err(state::Mismatch::unknown("value", name)) }
    };
    Ok(Methods { to_tag: quote!(match self { #(#saves,)* }), from_tag, is_blank })
}

/// A pattern that binds the fields, and methods in terms of those bindings. A lone unnamed field
/// stands for the whole, unless `is_variant`: a variant's content must be a tag even when blank.
fn fields(path: TokenStream, fields: &Fields, is_variant: bool) -> Result<(TokenStream, Methods)> {
    if matches!(fields, Fields::Unnamed(_)) && fields.len() == 1 && !is_variant {
        let methods = Methods {
            to_tag: quote!(state::State::to_tag(inner, cx)),
            from_tag: quote!(state::State::from_tag(tag, cx).map(#path)),
            is_blank: quote!(state::State::is_blank(inner)),
        };
        return Ok((quote!(#path(inner)), methods));
    }
    let (mut members, mut bindings, mut saves, mut loads) = (vec![], vec![], vec![], vec![]);
    for (position, (field, member)) in fields.iter().zip(fields.members()).enumerate() {
        let options = Options::read(&field.attrs)?;
        if options.skip {
            loads.push(quote!(#member: Default::default()));
            continue;
        }
        let binding = format_ident!("field_{position}");
        let key = options.name.unwrap_or_else(|| match &member {
            Member::Named(ident) => ident.unraw().to_string(),
            Member::Unnamed(_) => position.to_string(),
        });
        if options.flatten {
            saves.push(quote!(out.put_flat(#binding, cx);));
            loads.push(quote!(#member: state::State::from_tag(tag, cx)?));
        } else {
            saves.push(quote!(out.put(#key, #binding, cx);));
            loads.push(quote!(#member: tag.field(#key, cx)?));
        }
        members.push(member);
        bindings.push(binding);
    }
    let room = saves.len().min(MAX_ROOM_FIELDS);
    let methods = Methods {
        to_tag: quote!({ let mut out = state::Compound::with_capacity(#room); #(#saves)* state::Tag::Compound(out) }),
        from_tag: quote!(Ok(#path { #(#loads,)* })),
        is_blank: quote!(true #(&& state::State::is_blank(#bindings))*),
    };
    Ok((quote!(#path { #(#members: #bindings,)* .. }), methods))
}

#[derive(Default)]
struct Options {
    name: Option<String>,
    skip: bool,
    flatten: bool,
}

impl Options {
    fn read(attributes: &[Attribute]) -> Result<Self> {
        let mut options = Self::default();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("state")) {
            attribute.parse_nested_meta(|meta| {
                match meta.path.require_ident()?.to_string().as_str() {
                    "name" => options.name = Some(meta.value()?.parse::<LitStr>()?.value()),
                    "skip" => options.skip = true,
                    "flatten" => options.flatten = true,
                    _ => return Err(meta.error("expected `name`, `skip` or `flatten`")),
                }
                Ok(())
            })?;
        }
        Ok(options)
    }
}
