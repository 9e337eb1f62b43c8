//! Compiles calls of the runtime's `#[query]` functions, whose signatures say how.

use mobkiln_command::{Keyword, SlotKind};
use mobkiln_facts::closest;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::Mistake;
use super::ast::{Expr, ExprKind};
use super::code::Rust;
use super::function::Function;
use super::types::Type;
use crate::Code;
use crate::context::PropertyType;
use crate::names::ident;
use crate::schema::{self, Schema, runtime_path};

/// The name of every query that the game has, to tell a typo from one that is not simulated.
const GAME_QUERIES: &str = include_str!("game_queries.txt");

pub(super) fn declared<'s>(schema: &'s Schema, name: &str) -> Option<&'s schema::Function> {
    let is_named = |it: &&schema::Function| {
        it.name == name || it.attributes.strings("alias").any(|it| it == name)
    };
    schema.functions("query").iter().find(is_named)
}

pub(super) fn returns(query: &schema::Function) -> Type {
    match query.returns.as_str() {
        "bool" => Type::Bool,
        "f32" => Type::Number,
        "Text" => Type::Text,
        _ => Type::Value,
    }
}

impl Function<'_, '_> {
    /// Calls a query about `other`, an `Option<&Entity>`, or else about the expression's own entity.
    pub(super) fn query(
        &mut self,
        name: &str,
        arguments: &[Expr],
        at: usize,
        other: Option<TokenStream>,
        want: Type,
    ) -> (Rust, Type) {
        let Some(query) = declared(self.cx.schema, name) else {
            self.report_undeclared(name, at);
            return (Rust::zero(Type::Value), Type::Value);
        };
        if name == "property" && other.is_none() {
            arguments.first().and_then(|name| self.own_property(name));
        }
        let (path, ty) = (runtime_path(&query.path), returns(query));
        let Some(passed) = self.arguments(query, arguments, at) else {
            return (Rust::zero(ty), ty);
        };
        let call = Rust::atom(quote!(#path(#(#passed),*)));
        let takes_entity = query.parameters.iter().any(|(name, _)| name == "this");
        if other.is_none() && !takes_entity {
            return (call, ty);
        }
        // Only as a `Value` can "no such entity" be told from 0.
        let result = if other.is_some() && want == Type::Value { Type::Value } else { ty };
        let (entity, zero) = (other.unwrap_or_else(|| quote!(cx.this)), Rust::zero(result));
        if takes_entity && passed.len() == 1 && result == ty {
            return (Rust::atom(quote!(#entity.map_or(#zero, #path))), ty);
        }
        let call = self.convert(call, ty, result, at);
        (Rust::braces(quote!(if let Some(this) = #entity { #call } else { #zero })), result)
    }

    fn report_undeclared(&self, name: &str, at: usize) {
        let ours = self.cx.schema.functions("query").iter().map(|query| query.name.as_str());
        let written = format!("query.{name}");
        if GAME_QUERIES.split_whitespace().any(|known| known == name) {
            let message = format!("`{written}` is not simulated, and gives 0");
            return self.warn(Code::UnsimulatedQuery, Mistake::new(at, message));
        }
        let meant = closest(name, ours.chain(GAME_QUERIES.split_whitespace()))
            .map(|it| format!("query.{it}"));
        self.warn(Code::UnknownQuery, Mistake::unknown(at, "query", &written, meant.as_deref()));
    }

    /// The type of the property that `name` names, in an entity's own file. A missing one is reported.
    fn own_property(&self, name: &Expr) -> Option<&PropertyType<'_>> {
        let (text, properties) = (name.text()?, &self.cx.entity.properties);
        let found = properties.get(text);
        let is_faulty = self.cx.entity.faulty_properties.contains(&text);
        if found.is_none() && !is_faulty && !self.cx.entity.id.is_empty() {
            let meant = closest(text, properties.keys().copied());
            self.warn(Code::UnknownProperty, Mistake::unknown(name.at, "property", text, meant));
        }
        found
    }

    /// `query.property('name') == 'value'` as a comparison of ids, if that is what the operands are.
    pub(super) fn enum_test(&mut self, query: &Expr, value: &Expr) -> Option<TokenStream> {
        let ExprKind::Query(name, arguments) = &query.kind else { return None };
        let ("property", [property]) = (name.as_str(), &arguments[..]) else { return None };
        let (property_name, value_name) = (property.text()?, value.text()?);
        if let Some(PropertyType::Enum(choices)) = self.own_property(property) {
            self.check_choice(value_name, choices, value.at);
        }
        let (property, value) =
            (self.cx.properties.intern(property_name), self.cx.enum_values.intern(value_name));
        Some(
            quote!(cx.this.is_some_and(|this| this.property(#property) == Some(PropertyValue::Enum(#value)))),
        )
    }

    /// One Rust argument for each of the function's parameters.
    fn arguments(
        &mut self,
        query: &schema::Function,
        given: &[Expr],
        at: usize,
    ) -> Option<Vec<TokenStream>> {
        let (mut rest, mut passed, mut least, mut most) = (given, Vec::new(), 0, 0usize);
        let mut is_short = false;
        for (name, ty) in &query.parameters {
            if matches!(name.as_str(), "cx" | "this") {
                let name = ident(name);
                passed.push(quote!(#name));
            } else if let Some(element) = ty.strip_prefix("&[").and_then(|it| it.strip_suffix(']'))
            {
                let all: Vec<_> = rest.iter().filter_map(|it| self.argument(element, it)).collect();
                passed.push(quote!(&[#(#all),*]));
                (rest, most) = (&[], usize::MAX);
            } else if let Some(inner) =
                ty.strip_prefix("Option<").and_then(|it| it.strip_suffix('>'))
            {
                // An optional number may be left out before strings.
                let fits = rest.first().is_some_and(|next| inner != "f32" || next.text().is_none());
                let value =
                    if fits { Some(self.argument(inner, rest.split_off_first()?)?) } else { None };
                passed.push(crate::emit::option(value));
                most += 1;
            } else {
                match rest.split_off_first() {
                    Some(next) => passed.push(self.argument(ty, next)?),
                    None => is_short = true,
                }
                (least, most) = (least + 1, most + 1);
            }
        }
        if is_short || !rest.is_empty() {
            let name = format!("query.{}", query.name);
            self.warn(Code::MolangType, Mistake::arity(at, &name, least..=most, given.len()));
        }
        (!is_short).then_some(passed)
    }

    fn argument(&mut self, ty: &str, given: &Expr) -> Option<TokenStream> {
        let computed = [("f32", Type::Number), ("Text", Type::Text), ("Value", Type::Value)];
        if let Some(&(_, want)) = computed.iter().find(|it| it.0 == ty) {
            return Some(self.lower(given, want).tokens);
        }
        let hand = given.number().filter(|_| ty == "SlotKind");
        let hand = hand.map(|number| if number == 0.0 { "main_hand" } else { "off_hand" });
        let Some(name) = given.text().or(hand) else {
            self.warn(
                Code::MolangType,
                Mistake::new(given.at, "this must be a name in single quotes"),
            );
            return None;
        };
        Some(match ty {
            "&str" => quote!(#name),
            "PropertyId" => self.cx.properties.intern(name).into_token_stream(),
            "FamilyId" => self.cx.families.intern(&name.to_lowercase()).into_token_stream(),
            "EntityTypeId" => self.cx.entity_named(name, self.node)?.into_token_stream(),
            "ItemMatch" => {
                let item = self.cx.item_named(name, self.node)?;
                self.cx
                    .item_match(&crate::items::Accepted { ids: item.accepted(), data: item.data })
            }
            "SlotKind" => self.slot(name, given.at)?,
            _ => {
                unreachable!("a query cannot take a `{ty}`; see `mobkiln_runtime::molang::queries`")
            }
        })
    }

    fn slot(&self, name: &str, at: usize) -> Option<TokenStream> {
        let hands = [("main_hand", SlotKind::MainHand), ("off_hand", SlotKind::OffHand)];
        let all = || SlotKind::WORDS.iter().chain(&hands);
        let Some((_, slot)) = all().find(|(word, _)| word.eq_ignore_ascii_case(name)) else {
            let meant = closest(name, all().map(|it| it.0));
            self.warn(Code::UnknownValue, Mistake::unknown(at, "slot", name, meant));
            return None;
        };
        let slot = ident(&format!("{slot:?}"));
        Some(quote!(rt::commands::syntax::SlotKind::#slot))
    }
}
