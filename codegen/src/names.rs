//! Names from packs: their normal forms, and the Rust names made from them.

use heck::{ToShoutySnakeCase, ToSnakeCase};
use proc_macro2::{Ident, Span};
use rustc_hash::FxHashMap;

/// Module names become file names, which every system limits.
const MAX_IDENT_BYTES: usize = 64;

/// An identifier in lower case, in the `minecraft` namespace if it has none.
pub(crate) fn namespaced(name: &str) -> String {
    let name = name.trim().to_lowercase();
    if name.contains(':') { name } else { format!("minecraft:{name}") }
}

/// The namespace of `name`, which is `minecraft` unless it says otherwise.
pub(crate) fn namespace(name: &str) -> &str {
    name.split_once(':').map_or("minecraft", |(namespace, _)| namespace)
}

/// A name from our own source, which is known to be an identifier.
pub(crate) fn ident(name: &str) -> Ident {
    match name.strip_prefix("r#") {
        Some(keyword) => Ident::new_raw(keyword, Span::call_site()),
        None => Ident::new(name, Span::call_site()),
    }
}

/// Hands out valid, distinct Rust names for any text.
#[derive(Default)]
pub(crate) struct Namer {
    /// Each name taken, and the last number that was appended to it.
    taken: FxHashMap<String, u32>,
}

impl Namer {
    /// A name for a static or a constant.
    pub fn upper(&mut self, text: &str) -> Ident {
        self.distinct(ascii_words(text).to_shouty_snake_case(), "N")
    }

    /// A name for a function or a module.
    pub fn lower(&mut self, text: &str) -> Ident {
        let name = ascii_words(text).to_snake_case();
        // No keyword has an underscore.
        let is_keyword =
            !name.contains('_') && (name == "gen" || syn::parse_str::<Ident>(&name).is_err());
        self.distinct(if is_keyword { format!("n_{name}") } else { name }, "n")
    }

    fn distinct(&mut self, mut base: String, prefix: &str) -> Ident {
        base.truncate(MAX_IDENT_BYTES);
        base.truncate(base.trim_end_matches('_').len());
        if !base.starts_with(|c: char| c.is_ascii_alphabetic()) {
            base.insert_str(0, prefix);
        }
        let mut name = base.clone();
        while self.taken.contains_key(&name) {
            let number = self.taken.entry(base.clone()).or_default();
            *number += 1;
            name = format!("{base}_{number}");
        }
        let ident = ident(&name);
        self.taken.insert(name, 1);
        ident
    }
}

fn ascii_words(text: &str) -> String {
    let text = text.strip_prefix("minecraft:").unwrap_or(text);
    text.replace(|c: char| !c.is_ascii_alphanumeric(), " ")
}
