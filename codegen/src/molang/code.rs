//! A piece of generated Rust that knows how tightly it binds.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::types::Type;

/// Rust's precedence levels, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    /// `if`, `match` or a block.
    Braces,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Prefix,
    Atom,
}

/// A Rust expression, or statements.
pub(super) struct Rust {
    pub tokens: TokenStream,
    pub binding: Binding,
}

impl Rust {
    pub fn new(binding: Binding, tokens: TokenStream) -> Self {
        Self { tokens, binding }
    }

    pub fn atom(tokens: TokenStream) -> Self {
        Self::new(Binding::Atom, tokens)
    }

    pub fn braces(tokens: TokenStream) -> Self {
        Self::new(Binding::Braces, tokens)
    }

    /// With a suffix, or rustc would compare two bare literals as `f64`.
    pub fn number(value: f32) -> Self {
        let magnitude = Literal::f32_suffixed(value.abs());
        match value.is_sign_negative() {
            true => Self::new(Binding::Prefix, quote!(-#magnitude)),
            false => Self::atom(quote!(#magnitude)),
        }
    }

    /// What an error gives.
    pub fn zero(ty: Type) -> Self {
        match ty {
            Type::Bool => Self::atom(quote!(false)),
            Type::Number => Self::number(0.0),
            Type::Choice => Self::number(-1.0),
            Type::Text => Self::text(""),
            Type::Value => Self::atom(quote!(molang::Value::Missing)),
            Type::Nothing => Self::braces(TokenStream::new()),
        }
    }

    pub fn text(text: &str) -> Self {
        Self::braces(quote!(const { molang::Text::of(#text) }))
    }

    /// As an operand of something that binds as tightly as `outer`.
    pub fn within(self, outer: Binding) -> TokenStream {
        let tokens = self.tokens;
        if self.binding >= outer { tokens } else { quote!((#tokens)) }
    }

    /// As the right operand of an operator at this level, which groups to the left.
    pub fn right_of(self, outer: Binding) -> TokenStream {
        let tokens = self.tokens;
        if self.binding > outer { tokens } else { quote!((#tokens)) }
    }
}

impl ToTokens for Rust {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tokens.to_tokens(tokens);
    }
}

/// A `&[molang::Text]` that is hashed at build time.
pub(super) fn texts<T: AsRef<str>>(texts: &[T]) -> TokenStream {
    let texts = texts.iter().map(T::as_ref);
    quote!(const { &[#(molang::Text::of(#texts)),*] })
}
