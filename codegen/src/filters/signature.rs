//! What a `#[filter]` function's signature says about its test.

use crate::schema::Function;

/// How a test's subject reaches its function. Each is looked up once per filter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lookup {
    /// `entity: &Entity`
    Entity,
    /// `position: IVec3`, the block that the subject is in.
    Position,
    /// `biome: &BiomeDef`, the biome that the subject is in.
    Biome,
}

impl Lookup {
    const ALL: [Self; 3] = [Self::Entity, Self::Position, Self::Biome];

    /// The parameter that asks for it.
    pub fn parameter(self) -> &'static str {
        match self {
            Self::Entity => "entity",
            Self::Position => "position",
            Self::Biome => "biome",
        }
    }

    /// The method of `FilterCx` that finds it.
    pub fn method(self) -> &'static str {
        match self {
            Self::Entity => "subject",
            Self::Position => "position_of",
            Self::Biome => "biome_of",
        }
    }
}

/// A filter test, as its function declares it.
#[derive(Clone, Copy, Debug)]
pub struct Signature<'a> {
    /// The function.
    pub function: &'a Function,
    /// What it needs of its subject. A test of the whole world needs nothing.
    pub lookup: Option<Lookup>,
    /// The type of the test's `domain`, if it has one.
    pub domain: Option<&'a str>,
    /// The type of the test's `value`.
    pub value: &'a str,
    /// Whether the function takes the value and says if it holds. Otherwise it gives a measure,
    /// which the operator compares with the value.
    pub takes_value: bool,
    /// Whether the function may have no answer, which fails under any operator.
    pub is_optional: bool,
}

impl<'a> Signature<'a> {
    /// Reads the signature of `function`.
    pub fn of(function: &'a Function) -> Self {
        let parameter = |wanted: &str| {
            function.parameters.iter().find(|(name, _)| name == wanted).map(|(_, ty)| ty.as_str())
        };
        let optional = function.returns.strip_prefix("Option<").and_then(|it| it.strip_suffix('>'));
        Self {
            function,
            lookup: Lookup::ALL.into_iter().find(|it| parameter(it.parameter()).is_some()),
            domain: parameter("domain"),
            value: parameter("value").or(optional).unwrap_or(&function.returns),
            takes_value: parameter("value").is_some(),
            is_optional: optional.is_some(),
        }
    }

    /// Whether it draws from the random stream, so that it must be neither moved nor skipped.
    pub(super) fn is_random(self) -> bool {
        self.function.attributes.has("random")
    }

    /// A rough rank of how long the function takes.
    pub(super) fn cost(self) -> u32 {
        let needs_context = self.function.parameters.iter().any(|(name, _)| name == "cx");
        match self.lookup {
            _ if self.function.attributes.has("slow") => 64,
            None => 2,
            Some(Lookup::Entity) if self.domain.is_some() => 6,
            Some(Lookup::Entity) if needs_context => 8,
            Some(Lookup::Entity) => 1 + u32::from(self.takes_value),
            Some(Lookup::Position | Lookup::Biome) => 16,
        }
    }
}
