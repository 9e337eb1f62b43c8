//! Reads one entry of `set_property`.

use quote::quote;

use super::step::Assigned;
use crate::context::{Cx, PropertyType};
use crate::emit::{float, int};
use crate::json::{Node, Value};
use crate::{Code, molang};

/// The property's slot and its new value. A literal outside the range is clamped, as in the game.
pub(super) fn read(cx: &mut Cx<'_>, member: Node<'_>) -> Option<(u8, Assigned)> {
    let (slot, values) = cx.own_property(member.key(), member.with(&member.key_json()))?;
    let is_literal_number = member.as_str().is_none_or(|text| text.trim().parse::<f64>().is_ok());
    let value = match (values.clone(), member.value()) {
        (PropertyType::Enum(names), _) => {
            let text = member.str()?;
            let quoted = text.trim().strip_prefix('\'').and_then(|it| it.strip_suffix('\''));
            let name = quoted.filter(|name| !name.contains('\'')).unwrap_or(text);
            if names.contains(&name) {
                let id = cx.enum_values.intern(name);
                quote!(Enum(#id))
            } else if name.contains(['\'', '.', '(']) {
                return Some((slot as u8, Assigned::Molang(molang::choice(cx, member, &names)?)));
            } else {
                member.unknown(Code::UnknownEnumValue, "enum value", name, names.iter().copied());
                return None;
            }
        }
        (_, Value::String(_)) if !is_literal_number => {
            let molang = molang::number(cx, member)?;
            return Some((slot as u8, Assigned::Molang(molang)));
        }
        (PropertyType::Bool, _) => {
            let flag = member.as_bool().or_else(|| Some(member.f64()? != 0.0))?;
            quote!(Bool(#flag))
        }
        (PropertyType::Int { min, max }, _) => {
            let number = int(member.i32_within(min, max)?);
            quote!(Int(#number))
        }
        (PropertyType::Float { min, max }, _) => {
            let number = member.f32()?;
            if !(min..=max).contains(&number) {
                member.f64_within(min.into(), max.into());
            }
            let number = float(number.clamp(min, max));
            quote!(Float(#number))
        }
    };
    Some((slot as u8, Assigned::Value(quote!(PropertyValue::#value))))
}
