//! Looking names up, and saying so when one means nothing.

/// A table of interned names.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    /// The names, by id.
    pub by_id: &'static [&'static str],
    /// The ids, in the order of their names.
    pub sorted: &'static [u32],
}

impl Names {
    /// The name that has this id.
    pub fn name(&self, id: u32) -> &'static str {
        self.by_id[id as usize]
    }

    /// The id of exactly this name.
    pub fn find(&self, name: &str) -> Option<u32> {
        let position = self.sorted.binary_search_by(|&id| self.name(id).cmp(name)).ok()?;
        Some(self.sorted[position])
    }

    /// As [`Names::find`], but a name without a namespace means `minecraft:`.
    pub(crate) fn find_namespaced(&self, name: &str) -> Option<u32> {
        self.find(&mobkiln_facts::full_name(name)).or_else(|| self.find(name))
    }

    /// The names, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = &'static str> + use<> {
        let names = *self;
        names.sorted.iter().map(move |&id| names.name(id))
    }
}

/// A name that means nothing in these packs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} `{}`{}", name.escape_debug(), suggestion.as_ref().map_or(String::new(), |meant| format!("; did you mean `{}`?", meant.escape_debug())))]
pub struct UnknownName {
    /// What it should have named, such as "entity".
    pub what: &'static str,
    /// The name as given.
    pub name: String,
    /// The closest name that exists, if any is close.
    pub suggestion: Option<String>,
}

impl UnknownName {
    /// Reports `name`, suggesting the closest of those that are `known`.
    pub fn new<'a>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let suggestion = mobkiln_facts::closest(name, known).map(str::to_owned);
        Self { what, name: name.to_owned(), suggestion }
    }
}

/// The place among `paths` of the loot or trade table at `path`, which may leave out `folder`.
pub(crate) fn find_table<'a>(
    what: &'static str,
    path: &str,
    folder: &str,
    paths: impl Iterator<Item = &'a str>,
) -> Result<usize, UnknownName> {
    mobkiln_facts::find_table(path, folder, paths).map_err(|meant| UnknownName {
        what,
        name: path.to_owned(),
        suggestion: meant.map(str::to_owned),
    })
}
