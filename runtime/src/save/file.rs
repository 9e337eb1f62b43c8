//! The container: a header, one NBT document, and then herds of them. Each follows its length.

use std::borrow::Borrow;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use xxhash_rust::xxh3::xxh3_64;

use super::nbt;
use crate::prelude::*;
use crate::state::{Compound, Loading, Mismatch, Tag};

/// The version of the format that this build writes. It opens this and all earlier ones.
pub const FORMAT_VERSION: u32 = 1;

const MAGIC: &[u8; 8] = b"MOBKILN\0";
/// The magic, the version, the length of the rest, and its checksum.
const HEADER_BYTES: usize = 28;
/// Each member gets a copy of what its herd shares, so this bounds how much a file can inflate.
pub(super) const MAX_HERD_MEMBERS: usize = 256;

/// Why a save is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It does not begin as a save does.
    #[error("it is not a mobkiln save")]
    NotASave,
    /// A later version of mobkiln wrote it.
    #[error(
        "it has format version {0}, and this mobkiln reads up to {FORMAT_VERSION}; use a newer mobkiln"
    )]
    Newer(u32),
    /// Its end is missing.
    #[error("it is truncated")]
    Truncated,
    /// Its bytes are not those that were written.
    #[error("it is corrupted")]
    Corrupted,
    /// Something that belongs to the whole simulation or to the host cannot be read.
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] Mismatch),
    /// A whole simulation was given where entities were wanted, or the other way round.
    #[error("it does not hold {0}")]
    OtherContents(&'static str),
    /// Its entities would exceed [`Config::max_entities`].
    #[error("it holds more entities than the simulation has room for")]
    TooManyEntities,
}

/// A save whose version and checksum have been checked.
#[derive(Debug)]
pub struct Save<'a> {
    /// What belongs to no entity.
    pub(super) head: Tag,
    pub(super) herds: Vec<Documents<'a>>,
}

/// The NBT documents of a herd.
#[derive(Debug)]
pub(super) struct Documents<'a> {
    pub shared: &'a [u8],
    pub members: Vec<&'a [u8]>,
}

impl<'a> Save<'a> {
    /// Checks the bytes that [`Simulation::save`] or [`Live::take_out`] gave.
    pub fn open(mut bytes: &'a [u8]) -> Result<Self, SaveError> {
        if !bytes.starts_with(&MAGIC[..MAGIC.len().min(bytes.len())]) {
            return Err(SaveError::NotASave);
        }
        take::<8>(&mut bytes)?;
        match u32::from_le_bytes(take(&mut bytes)?) {
            0 => return Err(SaveError::Corrupted),
            1..=FORMAT_VERSION => {}
            version => return Err(SaveError::Newer(version)),
        }
        let (length, checksum) =
            (u64::from_le_bytes(take(&mut bytes)?), u64::from_le_bytes(take(&mut bytes)?));
        if (bytes.len() as u64) < length {
            return Err(SaveError::Truncated);
        }
        if bytes.len() as u64 > length || xxh3_64(bytes) != checksum {
            return Err(SaveError::Corrupted);
        }
        let head = next_part(&mut bytes).and_then(nbt::read).ok_or(SaveError::Corrupted)?;
        let mut herds = Vec::new();
        while !bytes.is_empty() {
            herds.push(next_part(&mut bytes).and_then(split_herd).ok_or(SaveError::Corrupted)?);
        }
        Ok(Self { head, herds })
    }

    /// What the host passed to [`Simulation::save`].
    pub fn host_data<T: State>(&self, registry: &'static Registry) -> Result<T, SaveError> {
        Ok(self.head.field("Host", &mut Loading::new(registry))?)
    }

    /// Each entity as two little-endian NBT documents: what it shares with others, such as its
    /// `identifier`, and what is its own, such as its `Pos`.
    pub fn entities(&self) -> impl Iterator<Item = [&'a [u8]; 2]> {
        self.herds.iter().flat_map(|herd| herd.members.iter().map(|&own| [herd.shared, own]))
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], SaveError> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(SaveError::Truncated)?;
    *bytes = rest;
    Ok(*taken)
}

fn next_part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(take(bytes).ok()?);
    bytes.split_off(..length as usize)
}

fn split_herd(mut bytes: &[u8]) -> Option<Documents<'_>> {
    let shared = next_part(&mut bytes)?;
    let mut members = Vec::new();
    while !bytes.is_empty() && members.len() < MAX_HERD_MEMBERS {
        members.push(next_part(&mut bytes)?);
    }
    bytes.is_empty().then_some(Documents { shared, members })
}

/// Appends what `write` does, after its length.
fn append_part(out: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len() + 4;
    out.resize(start, 0);
    write(out);
    let length = (out.len() - start) as u32;
    out[start - 4..start].copy_from_slice(&length.to_le_bytes());
}

fn append_document(compound: &Tag, out: &mut Vec<u8>) {
    append_part(out, |out| nbt::write(compound, out));
}

pub(super) fn encode_herd(shared: &Tag, members: impl IntoIterator<Item: Borrow<Tag>>) -> Vec<u8> {
    let mut out = Vec::new();
    append_part(&mut out, |out| {
        append_document(shared, out);
        members.into_iter().for_each(|member| append_document(member.borrow(), out));
    });
    out
}

/// Joins what [`encode_herd`] gave into a save.
pub(super) fn seal(head: Compound, herds: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let mut out = vec![0; HEADER_BYTES];
    append_document(&Tag::Compound(head), &mut out);
    herds.into_iter().for_each(|herd| out.extend(herd));
    out.shrink_to_fit();
    let (header, body) = out.split_at_mut(HEADER_BYTES);
    let (length, checksum) = ((body.len() as u64).to_le_bytes(), xxh3_64(body).to_le_bytes());
    header
        .copy_from_slice(&[&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &length, &checksum].concat());
    out
}

/// Replaces a file in one step: whenever the process dies, it holds all of the old bytes or all of
/// the new. A link is followed, and an existing file keeps its permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    let folder = path.parent().filter(|_| old.as_ref().is_none_or(fs::Metadata::is_file));
    let folder = folder.ok_or_else(|| io::Error::other("it is not a regular file"))?;
    let mut draft = tempfile::Builder::new()
        .prefix(".mobkiln-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
