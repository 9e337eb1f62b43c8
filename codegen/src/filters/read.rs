//! Reads a filter's JSON.

use super::argument;
use super::signature::{Lookup, Signature};
use super::tree::{Operator, Subject, Test, Tree};
use crate::Code;
use crate::context::Cx;
use crate::fields;
use crate::json::{Json, Node, Object, Value};

/// Keys from before `is_family`, each with the subject that must be in one of its families.
const FAMILY_KEYS: [(&str, Subject<'_>); 3] = [
    ("with_families", "This"),
    ("other_with_families", "Other"),
    ("target_with_families", "Target"),
];

/// Reads filters, and remembers whether any part had to be given up on.
pub(super) struct Reader<'r, 'a> {
    pub cx: &'r mut Cx<'a>,
    pub has_mistake: bool,
}

impl<'a> Reader<'_, 'a> {
    /// A list, and an object with several keys, pass when all their parts do.
    pub fn filter(&mut self, node: Node<'_>) -> Tree<'a> {
        let mut parts = self.parts(node);
        if parts.len() == 1 { parts.remove(0) } else { Tree::All(parts) }
    }

    fn parts(&mut self, node: Node<'_>) -> Vec<Tree<'a>> {
        if node.is_list() || node.is_null() {
            return node.list().map(|item| self.filter(item)).collect();
        }
        if !node.is_object() {
            node.expected::<()>("a filter");
            return Vec::new();
        }
        let mut object = Object::new(node);
        let mut parts = Vec::new();
        let is_test = node.peek("value").is_some() || node.peek("subject").is_some();
        if let Some(name) = object.get("test") {
            parts.push(self.test(name, &mut object).unwrap_or_else(|| self.give_up()));
        }
        let mut groups = |keys: &[&'static str], combine: fn(Vec<Tree<'a>>) -> Tree<'a>| {
            for group in keys.iter().filter_map(|key| object.get(key)) {
                let children = self.parts(group);
                parts.push(if children.is_empty() { Tree::ALWAYS } else { combine(children) });
            }
        };
        groups(&["all_of", "all", "AND"], Tree::All);
        groups(&["any_of", "any", "OR"], Tree::Any);
        groups(&["none_of", "NOT"], Tree::NoneOf);
        for (key, subject) in FAMILY_KEYS {
            parts.extend(object.get(key).map(|families| self.any_family(families, subject)));
        }
        if parts.is_empty() && is_test {
            node.warn_key(Code::MissingField, "missing field `test`");
            object.ignore(&["subject", "operator", "domain", "value"]);
            parts.push(self.give_up());
        }
        object.finish();
        parts
    }

    fn give_up(&mut self) -> Tree<'a> {
        self.has_mistake = true;
        Tree::NEVER
    }

    fn any_family(&mut self, families: Node<'_>, subject: Subject<'a>) -> Tree<'a> {
        let Some(signature) = self.signature("is_family") else { return self.give_up() };
        let tests: Vec<_> = families
            .list()
            .filter_map(|name| {
                let value = argument::read(self.cx, signature.value, name)?;
                let text = self.text(signature, subject, Operator::Equal, None, Some(name));
                let (operator, line) = (Operator::Equal, self.cx.line(name));
                let test = Test { signature, subject, operator, domain: None, value, text, line };
                Some(Tree::Test(Box::new(test)))
            })
            .collect();
        if tests.is_empty() { Tree::ALWAYS } else { Tree::Any(tests) }
    }

    fn signature(&self, name: &str) -> Option<Signature<'a>> {
        let tests = self.cx.schema.functions("filter");
        let at = tests.binary_search_by(|test| test.name.as_str().cmp(name)).ok()?;
        Some(Signature::of(&tests[at]))
    }

    fn test(&mut self, name: Node<'_>, object: &mut Object<'_>) -> Option<Tree<'a>> {
        let [subject, operator_node, domain_node, value_node] =
            ["subject", "operator", "domain", "value"].map(|key| object.get(key));
        let subject = subject.map_or(Some("This"), |node| read_subject(self.cx, node));
        let operator = operator_node.map_or(Some(Operator::Equal), read_operator);
        let effect = value_node.and_then(|value| effect_component(name, value));
        let value_node = effect.as_ref().map(|json| name.with(json)).or(value_node);
        let written = if effect.is_some() { "has_mob_effect" } else { name.str()? };
        let Some(signature) = self.signature(&written.trim().to_ascii_lowercase()) else {
            let known = self.cx.schema.functions("filter").iter().map(|test| test.name.as_str());
            name.unknown(Code::UnknownTest, "filter test", written, known);
            return None;
        };
        if let Some(documented) = signature.function.attributes.str("instead") {
            let message = format!("the game documents no test `{written}`; use `{documented}`");
            name.warn(Code::UnknownTest, message);
        }
        let (subject, operator) = (subject?, operator?);
        let is_ordering = !matches!(operator, Operator::Equal | Operator::NotEqual);
        if is_ordering && (signature.takes_value || signature.value == "EnumValueId") {
            let message = format!("`{written}` can only be compared with `==` or `!=`");
            operator_node?.warn(Code::UnknownValue, message);
            return None;
        }

        let mut read = |key, ty, node: Option<Node<'_>>| match node {
            Some(node) => argument::read(self.cx, ty, node),
            None => argument::omitted(self.cx, ty).or_else(|| {
                name.warn(Code::MissingField, format!("`{written}` needs a `{key}`"));
                None
            }),
        };
        let domain = signature.domain.map(|ty| read("domain", ty, domain_node));
        let value = read("value", signature.value, value_node);
        let domain = domain.map_or(Some(None), |domain| domain.map(Some))?;
        let Some(value) = value else {
            let is_unknown_name = signature.takes_value && value_node?.as_str().is_some();
            return (is_unknown_name && operator == Operator::NotEqual).then_some(match signature
                .lookup
            {
                Some(Lookup::Entity) => Tree::Present(subject),
                _ => Tree::ALWAYS,
            });
        };
        if subject == "This" && signature.domain == Some("PropertyId") {
            argument::check_own_property(self.cx, signature.value, domain_node?, value_node);
        }
        let domain_node = domain_node.filter(|_| domain.is_some());
        let text = self.text(signature, subject, operator, domain_node, value_node);
        let line = self.cx.line(name);
        Some(Tree::Test(Box::new(Test { signature, subject, operator, domain, value, text, line })))
    }

    /// Such as `other.has_equipment(hand) == shears`.
    fn text(
        &self,
        signature: Signature<'_>,
        subject: Subject<'_>,
        operator: Operator,
        domain: Option<Node<'_>>,
        value: Option<Node<'_>>,
    ) -> String {
        if !self.cx.is_emitting() {
            return String::new();
        }
        let mut text = match subject {
            "This" => signature.function.name.clone(),
            _ => format!("{}.{}", subject.to_lowercase(), signature.function.name),
        };
        let words = |ty, node| argument::text(self.cx, ty, node);
        text.extend(signature.domain.zip(domain).map(|(ty, it)| format!("({})", words(ty, it))));
        let omitted = if signature.value == "bool" { "true" } else { "any" };
        let value = value.map_or(omitted.to_owned(), |value| words(signature.value, value));
        format!("{text} {} {value}", operator.symbol())
    }
}

/// The effect that `has_component` asks for with `minecraft:effect.NAME`, as the game allows.
fn effect_component(test: Node<'_>, value: Node<'_>) -> Option<Json> {
    let effect = value.as_str()?.strip_prefix("minecraft:effect.")?;
    (test.as_str()? == "has_component")
        .then(|| Json::new(Value::String(effect.into()), value.span()))
}

/// Reads a subject's name or number.
pub(crate) fn read_subject<'a>(cx: &Cx<'a>, node: Node<'_>) -> Option<Subject<'a>> {
    Some(&fields::variant(cx.schema.enum_named("Subject")?, node)?.name)
}

fn read_operator(node: Node<'_>) -> Option<Operator> {
    let text = match node.as_f64() {
        Some(0.0) => Some("=="),
        Some(1.0) => Some("!="),
        _ => node.as_str().map(str::trim),
    };
    let is_written = |spelling: &str| text.is_some_and(|text| text.eq_ignore_ascii_case(spelling));
    let found = Operator::SPELLINGS.iter().find(|it| is_written(it.0)).map(|it| it.1);
    found.or_else(|| {
        let spellings = Operator::SPELLINGS.iter().map(|it| it.0);
        match text.map(|text| (text, node.hint(text, spellings))) {
            Some((text, hint)) if text.len() > 2 && !hint.is_empty() => {
                node.warn(Code::UnknownValue, format!("unknown operator `{text}`{hint}"));
                None
            }
            _ => node.expected("one of `==`, `!=`, `<`, `<=`, `>`, `>=`"),
        }
    })
}
