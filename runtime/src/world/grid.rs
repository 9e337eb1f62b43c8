//! One value for each block of a section.

use std::sync::Arc;

use glam::IVec3;

/// The 16 × 16 values at one height of a section, indexed by `z * 16 + x`.
pub type Layer<T> = [T; 256];

/// One value for each of the 16³ blocks of a section.
///
/// Equal layers are stored once, so flat ground and open sky take little memory. Clones share their
/// storage until one is changed. Positions are taken modulo 16, so world coordinates may be used.
#[derive(Debug, Clone)]
pub struct SectionGrid<T>(Arc<Layers<T>>);

#[derive(Debug, Clone)]
pub(super) struct Layers<T> {
    index_at_height: [u8; 16],
    distinct: Vec<Layer<T>>,
}

impl<T: Copy> Layers<T> {
    #[inline]
    pub(super) fn get(&self, pos: IVec3) -> T {
        self.layer(pos.y)[cell(pos)]
    }

    #[inline]
    fn layer(&self, y: i32) -> &Layer<T> {
        &self.distinct[usize::from(self.index_at_height[(y & 15) as usize])]
    }
}

/// The index of a position within its layer.
#[inline]
pub(super) fn cell(pos: IVec3) -> usize {
    ((pos.z & 15) << 4 | (pos.x & 15)) as usize
}

/// Equality without an early exit, which compiles to vector instructions.
fn same<T: PartialEq>(a: &Layer<T>, b: &Layer<T>) -> bool {
    a.iter().zip(b).fold(true, |so_far, (a, b)| so_far & (a == b))
}

impl<T: Copy + PartialEq> SectionGrid<T> {
    /// A grid that holds `value` everywhere.
    pub fn uniform(value: T) -> Self {
        Self(Arc::new(Layers { index_at_height: [0; 16], distinct: vec![[value; 256]] }))
    }

    /// A grid made of the layers for heights 0 to 15.
    pub fn from_layers(mut layer_at: impl FnMut(i32) -> Layer<T>) -> Self {
        let mut distinct: Vec<Layer<T>> = Vec::new();
        let index_at_height = std::array::from_fn(|y| {
            let layer = layer_at(y as i32);
            distinct.iter().rposition(|known| same(known, &layer)).unwrap_or_else(|| {
                distinct.push(layer);
                distinct.len() - 1
            }) as u8
        });
        distinct.shrink_to_fit();
        Self(Arc::new(Layers { index_at_height, distinct }))
    }

    /// A grid of the values for the positions from 0 to 15 on each axis.
    pub fn from_fn(mut value_at: impl FnMut(IVec3) -> T) -> Self {
        Self::from_layers(|y| {
            std::array::from_fn(|cell| value_at(IVec3::new(cell as i32 & 15, y, cell as i32 >> 4)))
        })
    }

    /// The value at `pos`.
    #[inline]
    pub fn get(&self, pos: IVec3) -> T {
        self.0.get(pos)
    }

    /// The values at height `y`.
    #[inline]
    pub fn layer(&self, y: i32) -> &Layer<T> {
        self.0.layer(y)
    }

    /// Changes the value at `pos`.
    pub fn set(&mut self, pos: IVec3, value: T) {
        if self.get(pos) == value {
            return;
        }
        let Layers { index_at_height, distinct } = Arc::make_mut(&mut self.0);
        let y = (pos.y & 15) as usize;
        let index = index_at_height[y];
        if index_at_height.iter().filter(|&&other| other == index).count() > 1 {
            index_at_height[y] = distinct.len() as u8;
            distinct.reserve_exact(1);
            distinct.push(distinct[usize::from(index)]);
        }
        distinct[usize::from(index_at_height[y])][cell(pos)] = value;
    }

    /// Whether any value passes `test`.
    pub fn any(&self, mut test: impl FnMut(T) -> bool) -> bool {
        self.0.distinct.iter().any(|layer| match same(layer, &[layer[0]; 256]) {
            true => test(layer[0]),
            false => layer.chunk_by(T::eq).any(|run| test(run[0])),
        })
    }

    /// Whether every value at height `y` is `value`.
    pub fn is_layer_of(&self, y: i32, value: T) -> bool {
        same(self.layer(y), &[value; 256])
    }

    /// Whether the two grids share their storage, which makes them equal.
    pub(crate) fn shares_storage_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    #[inline]
    pub(super) fn layers(&self) -> &Layers<T> {
        &self.0
    }

    /// The address and size of the storage, so that shared storage is counted once.
    pub(super) fn storage(&self) -> (usize, usize) {
        (
            Arc::as_ptr(&self.0).addr(),
            size_of::<Layers<T>>() + self.0.distinct.capacity() * size_of::<Layer<T>>(),
        )
    }
}

impl<T: Copy + PartialEq> PartialEq for SectionGrid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.shares_storage_with(other) || (0..16).all(|y| same(self.layer(y), other.layer(y)))
    }
}
