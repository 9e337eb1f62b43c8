//! From the names and states that packs, commands and saves write to state numbers, and back.

use std::fmt::Write;

use super::{BlockDef, BlockId, BlockState, Blocks, StateValue, vanilla};
use crate::closest;

/// A name that the game has dropped or narrowed, and the blocks that took its place.
pub(super) struct LegacyName {
    pub name: &'static str,
    /// The state that chose among the blocks, and its value for each.
    pub property: &'static str,
    pub values: &'static [StateValue<'static>],
    pub blocks: &'static [BlockId],
}

/// Why a name and states describe no block.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BlockError {
    /// No block has the name.
    #[error("unknown block `{name}`{}", hint(*suggestion))]
    Unknown {
        /// The name as written.
        name: String,
        /// A block with a similar name.
        suggestion: Option<&'static str>,
    },
    /// The block has no such state.
    #[error("`{block}` has no state `{name}`{}", hint(*suggestion))]
    UnknownState {
        /// The block.
        block: &'static str,
        /// The state as written.
        name: String,
        /// One of its states with a similar name.
        suggestion: Option<&'static str>,
    },
    /// The state has no such value.
    #[error("the state `{name}` cannot be {value}; it takes {allowed}")]
    BadValue {
        /// The state.
        name: &'static str,
        /// The value as written.
        value: String,
        /// The values that it takes.
        allowed: String,
    },
    /// The text is not of the form `name["state"=value,…]`.
    #[error("`{0}` is not of the form name[\"state\"=value,…]")]
    Malformed(String),
}

fn hint(suggestion: Option<&str>) -> String {
    suggestion.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

fn bad_value(name: &'static str, value: StateValue<'_>, allowed: &[StateValue<'_>]) -> BlockError {
    let allowed: Vec<String> = allowed.iter().map(ToString::to_string).collect();
    BlockError::BadValue { name, value: value.to_string(), allowed: allowed.join(", ") }
}

/// What a name and some states stand for: one state when placed, and possibly many as a test.
#[derive(Debug, Clone, PartialEq)]
pub struct NamedBlock {
    /// The state to place. Properties that were not given have their defaults.
    pub state: BlockState,
    /// The blocks that the name covers; an old name such as `wool` covers several.
    blocks: Vec<&'static BlockDef>,
    given: Vec<(&'static str, StateValue<'static>)>,
}

impl NamedBlock {
    /// Whether `state` has this name and the values that were given.
    pub fn matches(&self, state: BlockState) -> bool {
        let has_values = |def: &BlockDef| {
            self.given.iter().all(|&(name, value)| def.value(state, name) == Some(value))
        };
        self.blocks.iter().any(|def| state.is(def.id) && has_values(def))
    }

    /// Every state that matches.
    pub fn states(&self) -> impl Iterator<Item = BlockState> {
        self.blocks.iter().flat_map(|def| def.id.states()).filter(|&state| self.matches(state))
    }
}

impl Blocks {
    /// The block with this name, in any letter case. An old name gives the first block that it covered.
    pub fn find(&self, name: &str) -> Option<&'static BlockDef> {
        let name = block_name(name);
        self.current(&name).or_else(|| Some(self.def(legacy(&name)?.blocks[0].state())))
    }

    /// Resolves a current or old name, with some of its states.
    pub fn resolve<'a>(
        &self,
        name: &str,
        states: impl IntoIterator<Item = (&'a str, StateValue<'a>)>,
    ) -> Result<NamedBlock, BlockError> {
        let full = block_name(name);
        let mut states: Vec<_> = states.into_iter().collect();
        let old = legacy(&full);
        let choice = old.and_then(|old| {
            Some((old, states.iter().position(|&(name, _)| name == old.property)?))
        });
        let blocks = match (choice, self.current(&full), old) {
            (Some((old, index)), ..) => {
                let (_, value) = states.remove(index);
                let chosen = old.values.iter().position(|known| known.means(value));
                let chosen = chosen.ok_or_else(|| bad_value(old.property, value, old.values))?;
                vec![self.def(old.blocks[chosen].state())]
            }
            (None, Some(def), _) => vec![def],
            (None, None, Some(old)) => old.blocks.iter().map(|id| self.def(id.state())).collect(),
            (None, None, None) => return Err(self.unknown(name)),
        };
        let def = blocks[0];
        let mut named = NamedBlock { state: def.id.state(), blocks, given: Vec::new() };
        for (name, value) in states {
            let names = || def.properties.iter().map(|property| property.name);
            let property =
                def.properties.iter().find(|property| property.name == name).ok_or_else(|| {
                    BlockError::UnknownState {
                        block: def.name,
                        name: name.into(),
                        suggestion: closest(name, names()),
                    }
                })?;
            let changed = def.with(named.state, name, value);
            named.state =
                changed.ok_or_else(|| bad_value(property.name, value, property.values))?;
            named.given.extend(def.values(named.state).find(|&(found, _)| found == name));
        }
        Ok(named)
    }

    /// Resolves a name with an old data value: a colour or a wood, or else the first numeric state.
    pub fn resolve_data(&self, name: &str, data: i32) -> Result<NamedBlock, BlockError> {
        let index = usize::try_from(data).unwrap_or(usize::MAX);
        if let Some(old) = legacy(&block_name(name)).filter(|old| old.blocks.len() > 1 && data >= 0)
        {
            return self.resolve(self.name(old.blocks[index % old.blocks.len()].state()), []);
        }
        let def = self.find(name).ok_or_else(|| self.unknown(name))?;
        let numeric =
            def.properties.iter().find(|property| matches!(property.values[0], StateValue::Int(_)));
        let numeric = numeric.filter(|property| property.values.contains(&StateValue::Int(data)));
        self.resolve(def.name, numeric.map(|property| (property.name, StateValue::Int(data))))
    }

    /// Resolves `name` or `name["state"=value,…]`, as [`Self::describe`] writes it.
    pub fn parse(&self, text: &str) -> Result<NamedBlock, BlockError> {
        let Some((name, list)) = text.split_once('[') else { return self.resolve(text.trim(), []) };
        let malformed = || BlockError::Malformed(text.into());
        let list = list.trim_end().strip_suffix(']').ok_or_else(malformed)?;
        let states = list.split(',').filter(|pair| !pair.trim().is_empty()).map(|pair| {
            let (name, value) = pair.split_once('=')?;
            Some((name.trim().trim_matches('"'), StateValue::parse(value.trim())))
        });
        self.resolve(name.trim(), states.collect::<Option<Vec<_>>>().ok_or_else(malformed)?)
    }

    /// The name of `state` with all its values, as in `minecraft:wheat["growth"=7]`.
    pub fn describe(&self, state: BlockState) -> String {
        let def = self.def(state);
        let mut text = def.name.to_owned();
        for (index, (name, value)) in def.values(state).enumerate() {
            let _ = write!(text, "{}\"{name}\"={value}", if index == 0 { '[' } else { ',' });
        }
        if !def.properties.is_empty() {
            text.push(']');
        }
        text
    }

    fn current(&self, name: &str) -> Option<&'static BlockDef> {
        let def = |index: u16| &vanilla::BLOCKS[usize::from(index)];
        match vanilla::BY_NAME.binary_search_by_key(&name, |&index| def(index).name) {
            Ok(found) => Some(def(vanilla::BY_NAME[found])),
            Err(_) => self.custom.iter().find(|def| def.name == name),
        }
    }

    fn unknown(&self, name: &str) -> BlockError {
        BlockError::Unknown {
            name: name.into(),
            suggestion: closest(name, self.all().map(|def| def.name)),
        }
    }
}

fn block_name(name: &str) -> String {
    // A block that shares its name with an item was once told apart by this prefix.
    crate::full_name(&name.to_ascii_lowercase()).replacen("minecraft:item.", "minecraft:", 1)
}

fn legacy(name: &str) -> Option<&'static LegacyName> {
    let bare = name.strip_prefix("minecraft:")?;
    vanilla::LEGACY_NAMES.iter().find(|old| old.name == bare)
}
