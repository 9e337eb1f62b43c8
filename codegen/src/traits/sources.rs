//! The condition sources that have a name.

use proc_macro2::TokenStream;
use quote::quote;

use super::amounts::fixed;
use super::cue::change;
use super::reader::Reader;
use super::rules::Rule;
use super::selector::related;
use super::signal::{constant, not};
use crate::Code;
use crate::json::{Json, Node};
use crate::names::ident;
use crate::schema::{Record, runtime_path};

/// The standing still that counts as 1.
const LONG_STILL_TICKS: f32 = 200.0;

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    /// A filter test without a value.
    Test(&'static str),
    /// A filter test and its value.
    TestFor(&'static str, &'static str),
    Status(&'static str),
    /// A `Signal` without fields, and its greatest usual value.
    Scalar(&'static str, f32),
    Sex(&'static str),
    Not(&'static str),
    /// Another source, asked of a relation.
    Of(&'static str, &'static str),
    /// How long it has stood still.
    Stillness,
    Always,
}
use Meaning::*;

/// Each also answers to its name with `is_` before it.
pub(super) const SOURCES: &[(&str, Meaning)] = &[
    ("adult", Not("baby")),
    ("always", Always),
    ("baby", Test("is_baby")),
    ("biome", Scalar("Biome", 1.0)),
    ("carried_items", Scalar("Carried", 64.0)),
    ("day", Test("is_daytime")),
    ("daylight", Scalar("Daylight", 1.0)),
    ("dimension", Scalar("Dimension", 2.0)),
    ("flying", Status("FLYING")),
    ("glowing", Scalar("Glowing", 1.0)),
    ("has_rider", Status("HAS_RIDER")),
    ("has_target", Status("HAS_TARGET")),
    ("health", Scalar("Health", 20.0)),
    ("health_fraction", Scalar("HealthShare", 1.0)),
    ("in_lava", Status("IN_LAVA")),
    ("in_spawn_chunks", Scalar("InSpawnChunks", 1.0)),
    ("in_water", Status("IN_WATER")),
    ("invisible", Status("INVISIBLE")),
    ("leashed", Status("LEASHED")),
    ("light_level", Scalar("Light", 15.0)),
    ("moon_phase", Scalar("MoonPhase", 7.0)),
    ("moving", Test("is_moving")),
    ("night", Not("day")),
    ("on_fire", Status("BURNING")),
    ("on_ground", Status("ON_GROUND")),
    ("owner_online", Of("Owner", "always")),
    ("owner_sleeping", Of("Owner", "sleeping")),
    ("player", Status("PLAYER")),
    ("raining", TestFor("weather", "precipitation")),
    ("rider_flying", Of("Rider", "flying")),
    ("rider_present", Status("HAS_RIDER")),
    ("rider_sneaking", Of("Rider", "sneaking")),
    ("rider_sprinting", Of("Rider", "sprinting")),
    ("sex_female", Sex("Female")),
    ("sex_male", Sex("Male")),
    ("sky_access", Not("underground")),
    ("sky_visible", Not("underground")),
    ("sleeping", Status("SLEEPING")),
    ("sneaking", Status("SNEAKING")),
    ("sprinting", Status("SPRINTING")),
    ("standing_still", Not("moving")),
    ("standing_still_duration", Stillness),
    ("submerged", Status("EYES_IN_WATER")),
    ("tamed", Test("is_tamed")),
    ("thundering", TestFor("weather", "thunderstorm")),
    ("time_of_day", Scalar("TimeOfDay", 24_000.0)),
    ("underground", Test("is_underground")),
    ("untamed", Not("tamed")),
    ("velocity", Scalar("Speed", 0.25)),
    ("weather", Scalar("Weather", 2.0)),
];

/// A signal, and the range that stands for 0 to 1 where it is a condition or a scale.
pub(super) type Source = (TokenStream, (f32, f32));

impl Reader<'_, '_> {
    /// The source or pool called `name`. A missing one is blamed on `at`, and disables the trait.
    pub(super) fn source(&mut self, name: &str, at: Node<'_>) -> Source {
        if let Some(pool) = self.names.pools.get(name) {
            let path = &pool.path;
            return (quote!(rt::traits::Signal::Pool(&#path)), (pool.min, pool.max));
        }
        let schema = self.cx.schema;
        let is_source = |kind: &Record| kind.traits.iter().any(|it| it == "ConditionSource");
        let handles = || schema.handles().filter(|it| !it.2 && is_source(it.1));
        if let Some((_, kind, _)) = handles().find(|it| it.0 == name) {
            let path = runtime_path(&kind.path);
            return (
                quote!(rt::traits::Signal::Handle(rt::traits::Signal::ask::<#path>)),
                (0.0, 1.0),
            );
        }
        let Some(&(_, meaning)) =
            SOURCES.iter().find(|it| it.0 == name.strip_prefix("is_").unwrap_or(name))
        else {
            let known =
                SOURCES.iter().map(|it| it.0).chain(self.names.pools.keys().map(String::as_str));
            let known = known.chain(handles().map(|it| it.0));
            let message = format!(
                "unknown condition source `{name}`, so this trait is disabled{}",
                at.hint(name, known)
            );
            if !at.is_lost(Code::UnknownCondition, name) {
                at.warn(Code::UnknownCondition, message);
            }
            self.is_disabled = true;
            return (constant(0.0), (0.0, 1.0));
        };
        let signal = match meaning {
            Test(test) => self.test(test, None, at),
            TestFor(test, value) => self.test(test, Some(Json::text(value, at.span())), at),
            Status(flag) => status(flag),
            Scalar(variant, max) => {
                let variant = ident(variant);
                return (quote!(rt::traits::Signal::#variant), (0.0, max));
            }
            Sex(sex) => {
                let sex = ident(sex);
                quote!(rt::traits::Signal::Sex(rt::traits::Sex::#sex))
            }
            Not(other) => not(&self.source(other, at).0),
            Of(who, other) => of(&related(who), &self.source(other, at).0),
            Stillness => {
                let (key, moving) = (format!("{}#still", self.id), self.source("moving", at).0);
                let stop = Rule::on(change(&moving, "Falling"));
                self.imply(
                    name,
                    Rule { place: Some(key.clone()), cooldown: Some(fixed(1.0)), ..stop },
                );
                return (quote!(rt::traits::Signal::StillTicks(#key)), (0.0, LONG_STILL_TICKS));
            }
            Always => constant(1.0),
        };
        (signal, (0.0, 1.0))
    }

    /// One filter test as a signal.
    pub(super) fn test(&mut self, test: &str, value: Option<Json>, at: Node<'_>) -> TokenStream {
        let members = std::iter::once(("test", Json::text(test, at.span())))
            .chain(value.map(|it| ("value", it)));
        self.filter(at.with(&Json::object(members, at.span())))
    }

    pub(super) fn filter(&mut self, node: Node<'_>) -> TokenStream {
        let filter = crate::filters::lower(self.cx, node);
        quote!(rt::traits::Signal::Filter(#filter))
    }
}

pub(super) fn status(flag: &str) -> TokenStream {
    let flag = ident(flag);
    quote!(rt::traits::Signal::Status(Status::#flag))
}

/// `signal`, asked of `targets`.
pub(super) fn of(targets: &TokenStream, signal: &TokenStream) -> TokenStream {
    quote!(rt::traits::Signal::Of(&#targets, &#signal))
}
