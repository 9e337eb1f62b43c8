//! Maps Rust types to the closed set of field types.

use quote::ToTokens;
use syn::{GenericArgument, PathArguments};

use super::{Schema, Type};
use crate::fields::leaf;

/// The type of a field, given how to look up a name; none if it is outside the set.
pub(super) fn field_type(ty: &syn::Type, declared: &impl Fn(&str) -> Option<Type>) -> Option<Type> {
    let inner = |ty| field_type(ty, declared).map(Box::new);
    match ty {
        syn::Type::Reference(reference) => match &*reference.elem {
            syn::Type::Slice(slice) => match &*slice.elem {
                syn::Type::Tuple(pair) if pair.elems.len() == 2 => {
                    Some(Type::Map(inner(&pair.elems[0])?, inner(&pair.elems[1])?))
                }
                item => Some(Type::List(inner(item)?)),
            },
            other => (plain(other) == "str").then(|| Type::Leaf("str".into())),
        },
        syn::Type::Path(path) => {
            let last = path.path.segments.last()?;
            let name = last.ident.to_string();
            match &last.arguments {
                PathArguments::None if leaf(&name).is_some() => Some(Type::Leaf(name)),
                PathArguments::None => declared(&name),
                PathArguments::AngleBracketed(list) if name == "Option" => {
                    match list.args.first()? {
                        GenericArgument::Type(ty) => Some(Type::Option(inner(ty)?)),
                        _ => None,
                    }
                }
                _ => None,
            }
        }
        _ => None,
    }
}

/// A type without spaces or lifetimes: `&FilterCx`, `Option<&str>`.
pub(super) fn plain(ty: &syn::Type) -> String {
    let text = ty.to_token_stream().to_string();
    let words = text.split(' ').filter(|word| !word.starts_with('\''));
    words.collect::<String>().replace("<,>", "").replace("<>", "")
}

impl Schema {
    /// Whether a field of this type has a value when the pack gives none.
    pub(super) fn can_be_absent(&self, ty: &Type) -> bool {
        match ty {
            Type::Leaf(name) => leaf(name).is_some_and(|leaf| leaf.absent.is_some()),
            Type::Record(path) => self.records[path].fields.iter().all(|field| {
                field.json.has("default")
                    || (!field.json.has("required") && self.can_be_absent(&field.ty))
            }),
            _ => true,
        }
    }
}
