//! The runtime's declarations as data: all that the compiler knows about kinds.

mod attributes;
mod handles;
mod read;
mod types;

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;
use serde::{Deserialize, Serialize};

pub use read::SchemaError;

use crate::names::ident;

/// The keys of a `#[json(…)]`, `#[filter(…)]` or `#[query(…)]` attribute. Each has the values it
/// was given: none for a flag, several if it repeats.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attributes(pub BTreeMap<String, Vec<serde_json::Value>>);

impl Attributes {
    /// Whether `key` is present.
    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// The first value of `key`.
    pub fn get(&self, key: &str) -> Option<&serde_json::Value> {
        self.0.get(key)?.first()
    }

    /// The first value of `key`, if it is a string.
    pub fn str(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// Every string given for `key`.
    pub fn strings(&self, key: &str) -> impl Iterator<Item = &str> {
        self.0.get(key).into_iter().flatten().filter_map(serde_json::Value::as_str)
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Everything that the runtime declares.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Schema {
    /// By role (`component`, `goal`, `loot_function`…) and the pack's name, the path of a record.
    pub kinds: BTreeMap<String, BTreeMap<String, String>>,
    /// Structs that derive `Json`, by path.
    pub records: BTreeMap<String, Record>,
    /// Enums that derive `Json`, by path.
    pub enums: BTreeMap<String, Enum>,
    /// By attribute (`filter`, `query`), the functions that carry it, sorted by name.
    pub functions: BTreeMap<String, Vec<Function>>,
}

/// A struct that derives `Json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Its public path in the runtime, such as `goals::Tempt`.
    pub path: String,
    /// Its `#[json(…)]` keys.
    #[serde(default, skip_serializing_if = "Attributes::is_empty")]
    pub json: Attributes,
    /// Its fields, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<Field>,
    /// Its doc comment. Only a schema read from source has it.
    #[serde(skip)]
    pub docs: String,
    /// The module that declares it, such as `goals::tempt`. Only a schema read from source has it.
    #[serde(skip)]
    pub module: String,
    /// The traits that it implements in its file. Only a schema read from source has them.
    #[serde(skip)]
    pub traits: Vec<String>,
}

impl Record {
    /// The field with this name, in Rust or in packs.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name || field.key() == name)
    }
}

/// A field of a [`Record`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// Its name in Rust.
    pub name: String,
    /// Its type.
    #[serde(rename = "type")]
    pub ty: Type,
    /// Its `#[json(…)]` keys.
    #[serde(default, skip_serializing_if = "Attributes::is_empty")]
    pub json: Attributes,
    /// Its doc comment. Only a schema read from source has it.
    #[serde(skip)]
    pub docs: String,
}

impl Field {
    /// The pack's spelling.
    pub fn key(&self) -> &str {
        self.json.str("name").unwrap_or_else(|| self.name.strip_prefix("r#").unwrap_or(&self.name))
    }
}

/// The closed set of field types.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Type {
    /// `Option<T>`.
    Option(Box<Type>),
    /// `&'static [T]`.
    List(Box<Type>),
    /// `&'static [(K, V)]`.
    Map(Box<Type>, Box<Type>),
    /// A [`Record`], by path.
    Record(String),
    /// An [`Enum`], by path.
    Enum(String),
    /// A type with its own reader, such as `f32`, `str` or `Filter`.
    #[serde(untagged)]
    Leaf(String),
}

/// An enum of unit variants that derives `Json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Enum {
    /// Its public path in the runtime.
    pub path: String,
    /// Its variants, in order.
    pub variants: Vec<Variant>,
    /// The module that declares it. Only a schema read from source has it.
    #[serde(skip)]
    pub module: String,
    /// Its doc comment. Only a schema read from source has it.
    #[serde(skip)]
    pub docs: String,
}

/// A variant of an [`Enum`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    /// Its name in Rust.
    pub name: String,
    /// The pack's spelling.
    pub key: String,
    /// Its `#[json(…)]` keys.
    #[serde(default, skip_serializing_if = "Attributes::is_empty")]
    pub json: Attributes,
    /// Its doc comment. Only a schema read from source has it.
    #[serde(skip)]
    pub docs: String,
}

/// A function marked `#[filter]` or `#[query]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// Its name in Rust.
    pub name: String,
    /// Its public path in the runtime.
    pub path: String,
    /// The keys of the marking attribute.
    #[serde(default, skip_serializing_if = "Attributes::is_empty")]
    pub attributes: Attributes,
    /// Each parameter's name and type. Types have no spaces or lifetimes: `&FilterCx`, `Option<f32>`.
    pub parameters: Vec<(String, String)>,
    /// The return type, written in the same way.
    pub returns: String,
    /// Its doc comment. Only a schema read from source has it.
    #[serde(skip)]
    pub docs: String,
}

impl Schema {
    /// The schema of the runtime that this compiler was released with.
    pub fn builtin() -> Self {
        serde_json::from_str(include_str!("../../schema.json"))
            .expect("codegen/schema.json is damaged; run `cargo xtask regen`")
    }

    /// The kind with this role that packs call `name`.
    pub fn kind(&self, role: &str, name: &str) -> Option<&Record> {
        let by_alias = || {
            self.kinds(role)
                .map(|(_, kind)| kind)
                .find(|kind| kind.json.strings("alias").any(|it| it == name))
        };
        self.kinds.get(role)?.get(name).map_or_else(by_alias, |path| self.records.get(path))
    }

    /// The kinds with this role, sorted by the pack's name.
    pub fn kinds(&self, role: &str) -> impl Iterator<Item = (&str, &Record)> {
        let kinds = self.kinds.get(role).into_iter().flatten();
        kinds.filter_map(|(name, path)| Some((name.as_str(), self.records.get(path)?)))
    }

    /// The record whose Rust name is `name`, for names that are unique.
    pub(crate) fn record_named(&self, name: &str) -> Option<&Record> {
        self.records.values().find(|it| is_named(&it.path, name) && !it.is_hosts())
    }

    /// The enum whose Rust name is `name`, for names that are unique.
    pub(crate) fn enum_named(&self, name: &str) -> Option<&Enum> {
        self.enums
            .values()
            .find(|it| is_named(&it.path, name) && !it.path.starts_with(handles::HOST_CRATE))
    }

    /// The functions marked with `attribute`.
    pub fn functions(&self, attribute: &str) -> &[Function] {
        self.functions.get(attribute).map_or(&[], Vec::as_slice)
    }
}

/// Whether `name` is the [`last_segment`] of `path`.
fn is_named(path: &str, name: &str) -> bool {
    path.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with(':'))
}

/// The name at the end of a Rust path.
pub fn last_segment(path: &str) -> &str {
    path.rsplit_once(':').map_or(path, |(_, name)| name)
}

/// A schema path as generated code names it: `rt::goals::Tempt`.
pub(crate) fn runtime_path(path: &str) -> TokenStream {
    if let Some(path) = path.strip_prefix(handles::HOST_CRATE) {
        let segments = path.split("::").map(ident);
        return quote!(crate #(::#segments)*);
    }
    let segments = path.split("::").map(ident);
    quote!(rt #(::#segments)*)
}
