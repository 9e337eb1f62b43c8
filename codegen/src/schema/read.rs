//! Reads the schema from the runtime's source.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

use heck::ToSnakeCase;
use quote::ToTokens;
use syn::Item;
use walkdir::WalkDir;

use super::attributes::{derives_json, docs, is_named, keys};
use super::types::{field_type, plain};
use super::{Enum, Field, Function, Record, Schema, Type, Variant, last_segment};

/// The attributes that mark a function.
const FUNCTION_MARKS: &[&str] = &["filter", "query"];

/// Keys of a struct's attribute that hold a string. Any other key that does is a role.
const NOT_ROLES: &[&str] = &["shorthand", "alias", "since", "until", "needs"];

/// Declarations that break the rules of `docs/kinds.md`, one to a line.
#[derive(Debug)]
pub struct SchemaError(pub(super) Vec<String>);

impl fmt::Display for SchemaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}

impl std::error::Error for SchemaError {}

/// One source file.
struct Module {
    file: String,
    /// Such as `["goals", "tempt"]`.
    path: Vec<String>,
    items: Vec<Item>,
}

/// A `Json` struct or enum, as a field's type.
struct Declared<'a> {
    name: String,
    module: &'a Module,
    ty: Type,
}

struct Reader<'a> {
    /// For each declared module's path, whether it is `pub`.
    is_public: BTreeMap<Vec<String>, bool>,
    declared: Vec<Declared<'a>>,
    /// What comes before every path: nothing in the runtime, a module's path in a host.
    prefix: &'a str,
    modules: &'a [Module],
    schema: Schema,
}

impl Schema {
    /// Reads every declaration in the source files under `folder`, a crate's `src`.
    ///
    /// An item in a private module must be re-exported by the nearest public or top one above it.
    pub fn read(folder: &Path) -> Result<Self, SchemaError> {
        Self::default().extend(folder, "")
    }

    /// Adds the declarations at `source`, a file or a folder, with `prefix` before their paths.
    pub(super) fn extend(self, source: &Path, prefix: &str) -> Result<Self, SchemaError> {
        let mut problems = Vec::new();
        let modules = read_modules(source, &mut problems);
        let mut reader = Reader::new(&modules, prefix, self);
        for module in &modules {
            let failures = module.items.iter().filter_map(|item| reader.add(module, item).err());
            problems.extend(failures.map(|problem| format!("{}: {problem}", module.file)));
        }
        let mut schema = reader.schema;
        schema.functions.values_mut().for_each(|list| list.sort_by(|a, b| a.name.cmp(&b.name)));
        if problems.is_empty() {
            problems.extend(schema.records.values().flat_map(|record| schema.check(record)));
        }
        if problems.is_empty() { Ok(schema) } else { Err(SchemaError(problems)) }
    }

    fn check(&self, record: &Record) -> Vec<String> {
        let lacks_value = |field: &&Field| {
            !["default", "required", "flatten"].iter().any(|key| field.json.has(key))
                && !self.can_be_absent(&field.ty)
        };
        let mut problems: Vec<_> = (record.fields.iter().filter(lacks_value))
            .map(|field| {
                format!(
                    "`{}.{}` must be `Option`, `required` or have a `default`",
                    record.path, field.name
                )
            })
            .collect();
        if let Some(name) = record.json.str("shorthand").filter(|name| record.field(name).is_none())
        {
            problems.push(format!("`{}` has no field `{name}` for its shorthand", record.path));
        }
        problems
    }
}

fn read_modules(folder: &Path, problems: &mut Vec<String>) -> Vec<Module> {
    let read = |entry: Result<walkdir::DirEntry, walkdir::Error>| {
        let file = entry.map_err(|error| error.to_string())?.into_path();
        if file.extension().is_none_or(|extension| extension != "rs") {
            return Ok(None);
        }
        let failed = |error: &dyn fmt::Display| format!("{}: {error}", file.display());
        let text = fs::read_to_string(&file).map_err(|error| failed(&error))?;
        let items = syn::parse_file(&text).map_err(|error| failed(&error))?.items;
        let relative = file.strip_prefix(folder).unwrap_or(&file).with_extension("");
        let steps = relative.iter().map(|step| step.to_string_lossy().into_owned());
        let path = steps.filter(|step| step != "mod" && step != "lib").collect();
        Ok(Some(Module { file: file.display().to_string(), path, items }))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    entries
        .filter_map(|entry| read(entry).map_err(|problem| problems.push(problem)).ok()?)
        .collect()
}

impl<'a> Reader<'a> {
    fn new(modules: &'a [Module], prefix: &'a str, schema: Schema) -> Self {
        let items = || {
            modules.iter().flat_map(|module| module.items.iter().map(move |item| (module, item)))
        };
        let is_public = items().filter_map(|(module, item)| {
            let Item::Mod(child) = item else { return None };
            let path = [module.path.clone(), vec![child.ident.to_string()]].concat();
            Some((path, matches!(child.vis, syn::Visibility::Public(_))))
        });
        let mut reader =
            Self { is_public: is_public.collect(), declared: Vec::new(), prefix, modules, schema };
        for (module, item) in items() {
            let (name, ty): (_, fn(String) -> Type) = match item {
                Item::Struct(item) if derives_json(&item.attrs) => (&item.ident, Type::Record),
                Item::Enum(item) if derives_json(&item.attrs) => (&item.ident, Type::Enum),
                _ => continue,
            };
            let ty = ty(reader.public_path(module, name));
            reader.declared.push(Declared { name: name.to_string(), module, ty });
        }
        reader
    }

    fn public_path(&self, module: &Module, name: &syn::Ident) -> String {
        let is_public = |depth: &usize| match self.is_public.get(&module.path[..*depth]) {
            // The runtime shows generated code each of its top modules, in `baked`.
            Some(is_public) => *is_public || *depth == 1 && self.prefix.is_empty(),
            None => *depth == 1,
        };
        let depth = (1..=module.path.len()).take_while(is_public).count();
        self.prefix.to_owned() + &[&module.path[..depth], &[name.to_string()]].concat().join("::")
    }

    /// The type that `name` means in `module`: one declared there, else the nearest that is no kind.
    fn resolve(&self, module: &Module, name: &str) -> Option<Type> {
        let closeness = |it: &&Declared<'_>| {
            let shared =
                it.module.path.iter().zip(&module.path).take_while(|(a, b)| a == b).count();
            (
                it.module.path == module.path,
                it.module.path.first().is_some_and(|top| top == "fields"),
                shared,
            )
        };
        self.declared
            .iter()
            .filter(|it| it.name == name)
            .max_by_key(closeness)
            .map(|it| it.ty.clone())
            .or_else(|| self.schema.shared_field_type(name))
    }

    fn add(&mut self, module: &Module, item: &Item) -> Result<(), String> {
        match item {
            Item::Struct(item) if derives_json(&item.attrs) => self.add_record(module, item),
            Item::Enum(item) if derives_json(&item.attrs) => self.add_enum(module, item),
            Item::Fn(item) => self.add_function(module, item),
            _ => Ok(()),
        }
    }

    fn add_record(&mut self, module: &Module, item: &syn::ItemStruct) -> Result<(), String> {
        let field = |field: &syn::Field| {
            let name =
                field.ident.as_ref().ok_or(format!("`{}` needs named fields", item.ident))?;
            let blame = |problem| format!("`{}.{name}`: {problem}", item.ident);
            let ty = field_type(&field.ty, &|name| self.resolve(module, name))
                .ok_or_else(|| blame(format!("`{}` is not a field type", plain(&field.ty))))?;
            let json = keys(&field.attrs, "json").map_err(blame)?;
            Ok(Field { name: name.to_string(), ty, json, docs: docs(&field.attrs) })
        };
        let record = Record {
            path: self.public_path(module, &item.ident),
            json: keys(&item.attrs, "json")?,
            fields: item.fields.iter().map(field).collect::<Result<_, String>>()?,
            docs: docs(&item.attrs),
            module: module.path.join("::"),
            // The runtime has types of the same name in different files; a host's are read as one.
            traits: (self.modules.iter())
                .filter(|it| !self.prefix.is_empty() || it.file == module.file)
                .flat_map(|it| &it.items)
                .filter_map(|it| implemented_trait(it, &item.ident))
                .collect(),
        };
        for role in record.json.0.keys().filter(|key| !NOT_ROLES.contains(&key.as_str())) {
            let Some(name) = record.json.str(role) else { continue };
            let kinds = self.schema.kinds.entry(role.clone()).or_default();
            if let Some(other) = kinds.insert(name.to_owned(), record.path.clone()) {
                return Err(format!("`{other}` already declares `{name}`"));
            }
        }
        let replaced = self.schema.records.insert(record.path.clone(), record);
        replaced
            .map_or(Ok(()), |it| Err(format!("`{}` is also declared in {}", it.path, it.module)))
    }

    fn add_enum(&mut self, module: &Module, item: &syn::ItemEnum) -> Result<(), String> {
        let variant = |variant: &syn::Variant| {
            let (name, mut json) = (variant.ident.to_string(), keys(&variant.attrs, "json")?);
            if !variant.fields.is_empty() {
                return Err(format!("`{}::{name}` must be a unit variant", item.ident));
            }
            let key = json.str("name").map_or_else(|| name.to_snake_case(), str::to_owned);
            json.0.remove("name");
            Ok(Variant { name, key, json, docs: docs(&variant.attrs) })
        };
        let path = self.public_path(module, &item.ident);
        let variants = item.variants.iter().map(variant).collect::<Result<_, _>>()?;
        let replaced = self.schema.enums.insert(
            path.clone(),
            Enum { path, variants, module: module.path.join("::"), docs: docs(&item.attrs) },
        );
        replaced.map_or(Ok(()), |it| Err(format!("`{}` is declared twice", it.path)))
    }

    fn add_function(&mut self, module: &Module, item: &syn::ItemFn) -> Result<(), String> {
        let is_present =
            |mark: &&&str| item.attrs.iter().any(|attribute| is_named(attribute, mark));
        for mark in FUNCTION_MARKS.iter().filter(is_present) {
            let parameters = item.sig.inputs.iter().filter_map(|input| match input {
                syn::FnArg::Typed(it) => {
                    Some((it.pat.to_token_stream().to_string(), plain(&it.ty)))
                }
                syn::FnArg::Receiver(_) => None,
            });
            let function = Function {
                name: item.sig.ident.to_string(),
                path: self.public_path(module, &item.sig.ident),
                attributes: keys(&item.attrs, mark)
                    .map_err(|it| format!("`{}`: {it}", item.sig.ident))?,
                parameters: parameters.collect(),
                returns: match &item.sig.output {
                    syn::ReturnType::Type(_, ty) => plain(ty),
                    syn::ReturnType::Default => "()".to_owned(),
                },
                docs: docs(&item.attrs),
            };
            self.schema.functions.entry((*mark).to_owned()).or_default().push(function);
        }
        Ok(())
    }
}

/// The trait's name, if `item` implements one for the type called `name`.
fn implemented_trait(item: &Item, name: &syn::Ident) -> Option<String> {
    let Item::Impl(item) = item else { return None };
    let implemented = item.trait_.as_ref()?.0.segments.last()?;
    (*name == last_segment(&plain(&item.self_ty))).then(|| implemented.ident.to_string())
}
