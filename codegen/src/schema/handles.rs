//! A host's own components and goals.

use std::path::Path;

use super::{Record, Schema, SchemaError, Type};

/// How the paths of a host's declarations begin.
pub(super) const HOST_CRATE: &str = "crate::";

/// What a host can declare.
const ROLES: [&str; 2] = ["component", "goal"];

impl Record {
    /// Whether a host declared it, and not the runtime.
    pub(crate) fn is_hosts(&self) -> bool {
        self.path.starts_with(HOST_CRATE)
    }
}

impl Schema {
    /// Adds the components and goals declared at `source`, a Rust file or a folder of them, which
    /// the host's crate knows as `module`, such as `crate::kinds`.
    pub fn with_handles(self, source: &Path, module: &str) -> Result<Self, SchemaError> {
        let prefix = format!("{module}::");
        let refuse =
            |problem: String| Err(SchemaError(vec![format!("{}: {problem}", source.display())]));
        if !prefix.starts_with(HOST_CRATE) || syn::parse_str::<syn::Path>(module).is_err() {
            return refuse(format!("`{module}` is not a module's path that starts with `crate`"));
        }
        let known = self.handles().count();
        let schema = self.extend(source, &prefix)?;
        if let Some(function) =
            schema.functions.values().flatten().find(|it| it.path.starts_with(HOST_CRATE))
        {
            return refuse(format!(
                "`{}`: a host declares only components and goals",
                function.name
            ));
        }
        for role in schema.kinds.keys() {
            for (name, kind) in schema.kinds(role).filter(|(_, kind)| kind.is_hosts()) {
                if !ROLES.contains(&role.as_str()) {
                    return refuse(format!(
                        "`{}`: a host declares only components and goals",
                        kind.path
                    ));
                }
                if !has_own_namespace(name) {
                    return refuse(format!(
                        "`{name}` needs a namespace of your own and no spaces, like `farm:graze`"
                    ));
                }
                if schema.handles().filter(|other| other.0 == name).count() > 1 {
                    return refuse(format!("`{name}` is both a component and a goal"));
                }
            }
        }
        if schema.handles().count() == known {
            return refuse(
                "found no struct with `#[json(component = …)]` or `#[json(goal = …)]`".into(),
            );
        }
        Ok(schema)
    }

    /// The host's kinds in the order of their ids: each one's name, record, and whether it is a goal.
    pub(crate) fn handles(&self) -> impl Iterator<Item = (&str, &Record, bool)> {
        let kinds = ROLES.into_iter().flat_map(|role| {
            self.kinds(role).map(move |(name, kind)| (name, kind, role == "goal"))
        });
        kinds.filter(|(_, kind, _)| kind.is_hosts())
    }

    /// The record or enum of this name that the runtime's prelude offers to every kind.
    pub(super) fn shared_field_type(&self, name: &str) -> Option<Type> {
        let path = format!("fields::{name}");
        if self.records.contains_key(&path) {
            return Some(Type::Record(path));
        }
        self.enums.contains_key(&path).then_some(Type::Enum(path))
    }
}

fn has_own_namespace(name: &str) -> bool {
    let is_own = |(namespace, rest): (&str, &str)| {
        !["", "minecraft"].contains(&namespace) && !rest.is_empty()
    };
    name.split_once(':').is_some_and(is_own) && !name.contains(char::is_whitespace)
}
