//! Translates between a host's own numbers for blocks and items, and the registry's.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{BlockError, BlockState};
use crate::{ItemRef, Registry, UnknownName};

/// A two-way table between a host's ids and [`BlockState`]s or [`ItemRef`]s, built once from names.
#[derive(Clone, Debug)]
pub struct Palette<T> {
    from_host: FxHashMap<u32, T>,
    to_host: FxHashMap<T, u32>,
}

impl<T: Copy + Eq + Hash> Palette<T> {
    /// Of several ids for one value, the first is given back.
    fn exact(pairs: impl IntoIterator<Item = (u32, T)>) -> Self {
        let mut palette = Self { from_host: FxHashMap::default(), to_host: FxHashMap::default() };
        for (host_id, value) in pairs {
            palette.from_host.insert(host_id, value);
            palette.to_host.entry(value).or_insert(host_id);
        }
        palette
    }

    /// What the host's id stands for.
    #[inline]
    pub fn get(&self, host_id: u32) -> Option<T> {
        self.from_host.get(&host_id).copied()
    }

    /// The host's id for a value; none if the host has no such block or item.
    #[inline]
    pub fn host_id(&self, value: T) -> Option<u32> {
        self.to_host.get(&value).copied()
    }
}

impl Palette<BlockState> {
    /// From ids with names such as `stone` or `wheat["growth"=7]`. A state that is not listed itself
    /// goes to the first name that covers it, so a plain `wheat` stands for every stage.
    pub fn blocks<'a>(
        registry: &Registry,
        names: impl IntoIterator<Item = (u32, &'a str)>,
    ) -> Result<Self, BlockError> {
        let named =
            names.into_iter().map(|(host_id, name)| Ok((host_id, registry.blocks.parse(name)?)));
        let named: Vec<_> = named.collect::<Result<_, BlockError>>()?;
        let mut palette = Self::exact(named.iter().map(|(host_id, block)| (*host_id, block.state)));
        for (host_id, block) in &named {
            for state in block.states() {
                palette.to_host.entry(state).or_insert(*host_id);
            }
        }
        Ok(palette)
    }
}

impl Palette<ItemRef> {
    /// From ids with names such as `bread` or `potion:5`.
    pub fn items<'a>(
        registry: &Registry,
        names: impl IntoIterator<Item = (u32, &'a str)>,
    ) -> Result<Self, UnknownName> {
        let find = |(host_id, name)| Ok((host_id, registry.find_item(name)?));
        Ok(Self::exact(names.into_iter().map(find).collect::<Result<Vec<_>, UnknownName>>()?))
    }
}
