//! Numbers the names that become ids at run time.

use indexmap::IndexMap;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote};
use rustc_hash::FxBuildHasher;

use crate::names::{Namer, ident};

/// An interned name. It prints as a constant, such as `event::ENTITY_BORN`, so that generated
/// modules stay readable, and unchanged when ids shift.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Interned {
    pub id: u32,
    module: &'static str,
    constant: Ident,
}

impl ToTokens for Interned {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (module, constant) = (ident(self.module), &self.constant);
        tokens.extend(quote!(#module::#constant));
    }
}

/// Numbers one sort of name in order of first use.
pub(crate) struct Interner {
    /// The generated module of constants.
    pub module: &'static str,
    /// The runtime's tuple struct around an id.
    id_type: &'static str,
    constants: IndexMap<String, Ident, FxBuildHasher>,
    namer: Namer,
}

impl Interner {
    /// An interner whose first ids go to `fixed`, the names that the engine itself uses.
    pub fn new(module: &'static str, id_type: &'static str, fixed: &[&str]) -> Self {
        let mut interner =
            Self { module, id_type, constants: IndexMap::default(), namer: Namer::default() };
        for name in fixed {
            interner.intern(name);
        }
        interner
    }

    pub fn intern(&mut self, name: &str) -> Interned {
        let index = self.constants.get_index_of(name).unwrap_or_else(|| {
            self.constants.insert_full(name.to_owned(), self.namer.upper(name)).0
        });
        self.at(index)
    }

    pub fn get(&self, name: &str) -> Option<Interned> {
        self.constants.get_index_of(name).map(|index| self.at(index))
    }

    /// The name whose id is `index`.
    pub fn at(&self, index: usize) -> Interned {
        Interned { id: index as u32, module: self.module, constant: self.constants[index].clone() }
    }

    /// The names, in order of id.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.constants.keys().map(String::as_str)
    }

    /// The items of the module of constants.
    pub fn constants(&self) -> TokenStream {
        let id_type = ident(self.id_type);
        let items = self.constants.iter().enumerate().map(|(id, (name, constant))| {
            let (id, doc) = (Literal::usize_unsuffixed(id), crate::emit::doc(name));
            quote!(#doc pub const #constant: #id_type = #id_type(#id);)
        });
        quote!(#(#items)*)
    }
}
