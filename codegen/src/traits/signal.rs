//! Conditions, and the numbers that scale with them.

use proc_macro2::TokenStream;
use quote::quote;

use super::reader::{Reader, color};
use super::selector::related;
use super::sources::{Source, of};
use crate::Code;
use crate::emit::{float, int, option};
use crate::json::{Json, Node, Object, Value};
use crate::names::{ident, namespaced};

/// How far a trait looks for blocks at most.
pub(super) const MAX_BLOCK_RADIUS: i32 = 8;

const EASINGS: &[(&str, &str)] = &[
    ("linear", "Linear"),
    ("ease_in", "EaseIn"),
    ("ease_out", "EaseOut"),
    ("ease_in_out", "EaseInOut"),
    ("smoothstep", "EaseInOut"),
    ("step", "Step"),
];
const OPERATORS: &[(&str, &str)] = &[
    ("<", "<"),
    ("lt", "<"),
    ("<=", "<="),
    ("lte", "<="),
    (">", ">"),
    ("gt", ">"),
    (">=", ">="),
    ("gte", ">="),
    ("==", "="),
    ("=", "="),
    ("eq", "="),
    ("!=", "<>"),
    ("ne", "<>"),
];
/// The keys that say what an object measures; its other keys then say how.
const SUBJECTS: &[&str] = &["flag", "source", "pool", "state", "selector"];

impl Reader<'_, '_> {
    /// Takes an object's `when`, and a gene's `minDose`.
    pub(super) fn gate(&mut self, object: &mut Object<'_>) -> TokenStream {
        let mut parts =
            Vec::from_iter(object.any(&["when", "condition"]).map(|it| self.condition(it)));
        if let (Some(2), Some(gene)) =
            (object.get("min_dose").and_then(|it| it.i32_within(1, 2)), self.gene)
        {
            parts.push(quote!(rt::traits::Signal::Homozygous(#gene)));
        }
        all(parts)
    }

    /// Reads a condition, whose value is from 0 to 1.
    pub(super) fn condition(&mut self, node: Node<'_>) -> TokenStream {
        let (signal, range) = self.reading(node);
        curve(signal, range, "Linear")
    }

    /// As [`Reader::condition`], leaving a bare source in its own unit.
    pub(super) fn reading(&mut self, node: Node<'_>) -> Source {
        let has = |keys: &[&str]| keys.iter().any(|key| node.peek(key).is_some());
        let signal = match node.value() {
            Value::String(name) => return self.source(name, node),
            Value::Bool(flag) => constant((*flag).into()),
            Value::Number(_) | Value::Null => constant(node.f32().unwrap_or(0.0)),
            Value::List(_) => all(node.children().map(|it| self.condition(it)).collect()),
            _ if has(&["test", "all_of", "any_of", "none_of"]) => self.filter(node),
            _ if has(SUBJECTS) => self.measure(node).unwrap_or_else(|| self.disable(node)),
            _ => all(node
                .entries()
                .map(|it| self.clause(it).unwrap_or_else(|| self.disable(it)))
                .collect()),
        };
        (signal, (0.0, 1.0))
    }

    fn disable(&mut self, at: Node<'_>) -> TokenStream {
        at.warn_key(
            Code::UnknownCondition,
            "this condition cannot be read, so this trait is disabled",
        );
        self.is_disabled = true;
        constant(0.0)
    }

    /// An object that names a source and may compare it, bound it, ease it or negate it.
    fn measure(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let mut object = node.object()?;
        let subject = object.any(SUBJECTS)?;
        let (signal, range) = match subject.key() {
            "state" => (field(subject.str()?), (0.0, 1.0)),
            "selector" => {
                let targets = self.selector(subject, object.get("radius"), None)?;
                (quote!(rt::traits::Signal::Count(&#targets)), (0.0, 1.0))
            }
            _ => self.reading(subject),
        };
        let is_negated = object.get("negate").and_then(Node::bool) == Some(true);
        let signal = self.judge((signal, range), &mut object);
        object.finish();
        signal.map(|it| if is_negated { not(&it) } else { it })
    }

    fn judge(&mut self, (signal, range): Source, object: &mut Object<'_>) -> Option<TokenStream> {
        let [min, max] = ["min", "max"].map(|key| object.get(key).and_then(Node::f32));
        if let Some(easing) = object.any(&["curve", "curve_id"]) {
            return Some(curve(
                signal,
                (min.unwrap_or(range.0), max.unwrap_or(range.1)),
                easing.choice("curve", EASINGS)?,
            ));
        }
        let way = object
            .any(&["op", "operator"])
            .map_or(Some(">="), |it| it.choice("operator", OPERATORS))?;
        let bounds =
            [(way, object.any(&["value", "n"]).and_then(Node::f32)), (">=", min), ("<=", max)];
        let tests = Vec::from_iter(
            bounds.into_iter().filter_map(|(way, bound)| Some(compare(&signal, way, bound?))),
        );
        Some(if tests.is_empty() { curve(signal, range, "Linear") } else { all(tests) })
    }

    /// One key of a condition.
    fn clause(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let value = || Some(node.json.clone());
        Some(match node.key() {
            "all" => all(node.list().map(|it| self.condition(it)).collect()),
            "any" => any(node.list().map(|it| self.condition(it)).collect()),
            "not" => not(&self.condition(node)),
            "threshold" | "curve" | "count" => self.measure(node)?,
            "near_entities" => {
                all(node.list().map(|it| self.measure(it)).collect::<Option<_>>()?)
            }
            "near_blocks" => {
                all(node.list().map(|it| self.near_block(it)).collect::<Option<_>>()?)
            }
            "filter" | "filters" => self.filter(node),
            "molang" => {
                let expression = self.leaf("Molang", node)?;
                quote!(rt::traits::Signal::Molang(#expression))
            }
            "entity_state" => {
                let mut object = node.object()?;
                let (selector, predicate) =
                    (object.require("selector"), object.require("predicate"));
                object.finish();
                let targets = self.selector(selector?, None, None)?;
                of(&targets, &self.per_neighbour(true, |it| Some(it.condition(predicate?)))?)
            }
            "has_trait" => {
                let id = self
                    .names
                    .traits
                    .get(&namespaced(node.str()?))
                    .map_or(node.str()?, String::as_str);
                quote!(rt::traits::Signal::Trait(#id))
            }
            "has_active_ability" | "cooling_down" => cooling(node.str()?),
            "has_effect" => self.test(
                "has_mob_effect",
                Some(Json::text(node.str()?.trim_start_matches("minecraft:"), node.span())),
                node,
            ),
            "has_tag" => self.test("has_tag", value(), node),
            "family" => self.test("is_family", value(), node),
            "damage" | "cause" => any(node
                .list()
                .map(|it| self.test("has_damage", Some(it.json.clone()), it))
                .collect()),
            "weather" => self.test("weather", value(), node),
            "holding" => self.test("has_equipment", value(), node),
            "rider_holding" => of(&related("Rider"), &self.test("has_equipment", value(), node)),
            "owner_within" => of(&super::selector::within("Owner", node.f32()?), &constant(1.0)),
            "health_below" => {
                let share = node.f32()?;
                compare(
                    &quote!(rt::traits::Signal::HealthShare),
                    "<",
                    if share > 1.0 { share / 100.0 } else { share },
                )
            }
            "biome" | "biomes" => {
                any(node.list().map(|it| self.biome(it)).collect::<Option<_>>()?)
            }
            "dimension" => {
                let name = Json::text(node.str()?.trim_start_matches("minecraft:"), node.span());
                let order =
                    [("overworld", 0.0), ("nether", 1.0), ("the_nether", 1.0), ("the_end", 2.0)];
                compare(
                    &quote!(rt::traits::Signal::Dimension),
                    "=",
                    node.with(&name).choice("dimension", &order)?,
                )
            }
            "block_underfoot" | "fluid_underfoot" => {
                let blocks = self.blocks(node);
                quote!(rt::traits::Signal::OnBlock(#blocks))
            }
            name => {
                let source = self.source(name, node.with(&node.key_json()));
                match node.value() {
                    Value::Bool(true) => curve(source.0, source.1, "Linear"),
                    Value::Bool(false) => not(&curve(source.0, source.1, "Linear")),
                    Value::Number(_) => compare(&source.0, "=", node.f32()?),
                    _ if self.is_disabled => source.0,
                    _ => {
                        let mut object = node.object()?;
                        let signal = self.judge(source, &mut object);
                        object.finish();
                        signal?
                    }
                }
            }
        })
    }

    /// Biomes go by their tags; `#minecraft:is_nether` is the tag `nether`.
    fn biome(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let tag = node
            .str()?
            .trim_start_matches('#')
            .trim_start_matches("minecraft:")
            .trim_start_matches("is_");
        Some(self.test("has_biome_tag", Some(Json::text(tag, node.span())), node))
    }

    fn near_block(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let (blocks, radius) = self.block_search(node.object()?)?;
        Some(quote!(rt::traits::Signal::NearBlock(#blocks, #radius)))
    }

    /// Reads `{block, radius}`.
    pub(super) fn block_search(
        &mut self,
        mut object: Object<'_>,
    ) -> Option<(TokenStream, proc_macro2::Literal)> {
        let blocks = object.get("blocks").or_else(|| object.require("block"));
        let radius =
            object.get("radius").and_then(|it| it.i32_within(0, MAX_BLOCK_RADIUS)).unwrap_or(4);
        object.finish();
        Some((self.blocks(blocks?), int(radius)))
    }

    /// Reads a number, a colour or a scaling block as an `Amount`.
    pub(super) fn amount(&mut self, node: Option<Node<'_>>, default: f32) -> TokenStream {
        self.signed_amount(node, default, 1.0)
    }

    pub(super) fn signed_amount(
        &mut self,
        node: Option<Node<'_>>,
        default: f32,
        sign: f32,
    ) -> TokenStream {
        let Some(node) = node.filter(|it| it.is_object()) else {
            let plain = |it: Node<'_>| match (it.as_bool(), it.as_str().and_then(color)) {
                (Some(flag), _) => Some(flag.into()),
                (_, Some(rgb)) => Some(rgb as f32),
                _ => it.f32(),
            };
            return fixed(node.and_then(plain).unwrap_or(default) * sign);
        };
        if let (Some(inner), 1) = (node.peek("value"), node.children().len()) {
            return self.signed_amount(Some(inner), default, sign);
        }
        let mut object = Object::new(node);
        let base = float(object.require("base").and_then(Node::f32).unwrap_or(default) * sign);
        let max = object.require("max").and_then(Node::f32);
        let easing =
            object.get("curve").and_then(|it| it.choice("curve", EASINGS)).unwrap_or("Linear");
        let scaling = object.require("scale_by").map(|it| self.reading(it)).zip(max).map(
            |((signal, range), max)| {
                let (signal, max) = (curve(signal, range, easing), float(max * sign));
                quote!((&#signal, #max))
            },
        );
        object.finish();
        let scaling = option(scaling);
        quote!(rt::traits::Amount { base: #base, scaling: #scaling })
    }
}

/// An `Amount` that does not scale.
pub(super) fn fixed(value: f32) -> TokenStream {
    let value = float(value);
    quote!(rt::traits::Amount { base: #value, scaling: None })
}

pub(super) fn constant(value: f32) -> TokenStream {
    let value = float(value);
    quote!(rt::traits::Signal::Constant(#value))
}

pub(super) fn field(name: &str) -> TokenStream {
    quote!(rt::traits::Signal::Field(#name))
}

pub(super) fn cooling(key: &str) -> TokenStream {
    quote!(rt::traits::Signal::Cooling(#key))
}

pub(super) fn not(signal: &TokenStream) -> TokenStream {
    quote!(rt::traits::Signal::Not(&#signal))
}

pub(super) fn all(parts: Vec<TokenStream>) -> TokenStream {
    match &parts[..] {
        [] => constant(1.0),
        [only] => only.clone(),
        _ => quote!(rt::traits::Signal::All(&[#(#parts),*])),
    }
}

pub(super) fn any(parts: Vec<TokenStream>) -> TokenStream {
    if let [only] = &parts[..] {
        only.clone()
    } else {
        quote!(rt::traits::Signal::Any(&[#(#parts),*]))
    }
}

/// `way` has a character for each outcome that passes: `<`, `=` or `>`.
pub(super) fn compare(signal: &TokenStream, way: &str, bound: f32) -> TokenStream {
    let outcomes = [('<', "Less"), ('=', "Equal"), ('>', "Greater")].into_iter();
    let (ways, bound) =
        (outcomes.filter(|it| way.contains(it.0)).map(|it| ident(it.1)), float(bound));
    quote!(rt::traits::Signal::Compare(&#signal, &[#(::std::cmp::Ordering::#ways),*], #bound))
}

fn curve(signal: TokenStream, range: (f32, f32), easing: &str) -> TokenStream {
    if range == (0.0, 1.0) && easing == "Linear" {
        return signal;
    }
    let (min, max, easing) = (float(range.0), float(range.1), ident(easing));
    quote!(rt::traits::Signal::Curve(&#signal, Range { min: #min, max: #max }, rt::traits::Easing::#easing))
}
