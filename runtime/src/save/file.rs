//! The container: a header, and then NBT documents that each follow their length.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use xxhash_rust::xxh3::xxh3_64;

use super::nbt;
use crate::prelude::*;
use crate::state::{Loading, Mismatch, Tag};

/// The version of the format that this build writes. It opens this and all earlier ones.
pub const FORMAT_VERSION: u32 = 1;

const MAGIC: &[u8; 8] = b"MOBKILN\0";
/// The magic, the version, the length of the rest, and its checksum.
const HEADER_BYTES: usize = 28;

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
    /// One NBT document for each entity.
    pub(super) records: Vec<&'a [u8]>,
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
        let head = next_document(&mut bytes).and_then(nbt::read).ok_or(SaveError::Corrupted)?;
        let mut records = Vec::new();
        while !bytes.is_empty() {
            records.push(next_document(&mut bytes).ok_or(SaveError::Corrupted)?);
        }
        Ok(Self { head, records })
    }

    /// What the host passed to [`Simulation::save`].
    pub fn host_data<T: State>(&self, registry: &'static Registry) -> Result<T, SaveError> {
        Ok(self.head.field("Host", &mut Loading::new(registry))?)
    }

    /// Each entity as a little-endian NBT document.
    pub fn entities(&self) -> &[&'a [u8]] {
        &self.records
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], SaveError> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(SaveError::Truncated)?;
    *bytes = rest;
    Ok(*taken)
}

fn next_document<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(take(bytes).ok()?);
    bytes.split_off(..length as usize)
}

pub(super) fn append_document(compound: &Tag, out: &mut Vec<u8>) {
    let start = out.len() + 4;
    out.resize(start, 0);
    nbt::write(compound, out);
    let length = (out.len() - start) as u32;
    out[start - 4..start].copy_from_slice(&length.to_le_bytes());
}

/// Joins runs of documents into a save.
pub(super) fn seal(head: &Tag, runs: Vec<Vec<u8>>) -> Vec<u8> {
    let mut out = vec![0; HEADER_BYTES];
    append_document(head, &mut out);
    out.reserve_exact(runs.iter().map(Vec::len).sum());
    runs.into_iter().for_each(|run| out.extend(run));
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
