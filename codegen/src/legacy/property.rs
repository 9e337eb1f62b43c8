//! Properties from before they had a `type`, when `values` said it all.

use super::edit::{fill, member, renamed, take};
use crate::json::{Json, Node, Value};

/// An untyped property in today's form. Its first value is its default.
pub(crate) fn typed_property(property: Node<'_>) -> Option<Json> {
    let values = property.peek("values").filter(|_| property.peek("type").is_none())?;
    let first = values.peek("min").or(values.children().next())?;
    let (mut fields, span) = (property.json.children().to_vec(), values.span());
    let kind = match first.value() {
        Value::String(_) => "enum",
        Value::Bool(_) => "bool",
        _ => {
            let numbers = || values.children().filter_map(Node::as_f64);
            let ends = [numbers().reduce(f64::min)?, numbers().reduce(f64::max)?];
            let ends = ends.map(|end| Json::new(Value::Number(end), span));
            fill(&mut fields, member("range", Value::List(ends.into()), span));
            if numbers().all(|number| number.fract() == 0.0) { "int" } else { "float" }
        }
    };
    if kind != "enum" {
        take(&mut fields, &["values"]);
    }
    fill(&mut fields, renamed(first.json.clone(), "default"));
    fields.push(member("type", Value::String(kind.into()), span));
    Some(Json::new(Value::Object(fields), property.span()))
}
