//! Unpacks archives into memory. Nothing is ever written to disk.

use std::fs;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::PathBuf;

use zip::ZipArchive;

use super::content::{Content, Failure, read_at_most, unreadable};
use super::folder::{Folder, is_brarchive, is_clutter, is_source, is_wanted, too_many_entries};
use super::limits::{MAX_ENTRIES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES};
use crate::Code;

/// A brarchive is a header, a descriptor for each entry that ends in its size, and the contents.
const BRARCHIVE_HEADER_BYTES: usize = 16;
const BRARCHIVE_DESCRIPTOR_BYTES: usize = 256;

/// What an entry costs besides its content, so that empty ones are not free.
const ENTRY_OVERHEAD_BYTES: u64 = 256;

type Files = Vec<(String, Content)>;

/// Unpacks archives until they add up to [`MAX_UNPACKED_BYTES`].
#[derive(Default)]
pub(super) struct Unpacker {
    spent_bytes: u64,
}

impl Unpacker {
    /// The content of the archive at `path`.
    pub fn unpack(&mut self, path: PathBuf, content: Content) -> Result<Folder, Failure> {
        let files = match content {
            _ if is_brarchive(&path.to_string_lossy()) => {
                self.brarchive(&content.into_bytes(MAX_UNPACKED_BYTES)?)
            }
            Content::Disk(file) => {
                self.zip(BufReader::new(fs::File::open(file).map_err(unreadable)?))
            }
            _ => self.zip(Cursor::new(content.into_bytes(MAX_UNPACKED_BYTES)?)),
        };
        Ok(Folder { path, files: files? })
    }

    fn spend(&mut self, bytes: u64) -> Result<(), Failure> {
        self.spent_bytes = self.spent_bytes.saturating_add(bytes + ENTRY_OVERHEAD_BYTES);
        if self.spent_bytes > MAX_UNPACKED_BYTES {
            let why = format!("this unpacks to more than {} MB", MAX_UNPACKED_BYTES >> 20);
            return Err((Code::Limit, why));
        }
        Ok(())
    }

    fn zip(&mut self, reader: impl Read + Seek) -> Result<Files, Failure> {
        let mut archive = ZipArchive::new(reader).map_err(unreadable)?;
        if archive.len() > MAX_ENTRIES {
            return Err(too_many_entries());
        }
        // All sizes are added up first, so that a bomb is refused before any of it is unpacked.
        let mut wanted = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(unreadable)?;
            let name = entry.name().map_err(unreadable)?;
            let Some(path) = inner_path(&name)?.filter(|_| !entry.is_symlink()) else { continue };
            let limit = if is_source(&path) { MAX_FILE_BYTES } else { MAX_UNPACKED_BYTES };
            self.spend(path.len() as u64 + if entry.size() > limit { 0 } else { entry.size() })?;
            wanted.push((index, path, entry.size(), limit));
        }
        let read = |(index, path, size, limit)| {
            let entry = archive.by_index(index).map_err(unreadable);
            let bytes = entry.and_then(|entry| read_at_most(entry, size, limit));
            (path, bytes.map_or_else(Content::Refused, Content::Unpacked))
        };
        Ok(wanted.into_iter().map(read).collect())
    }

    fn brarchive(&mut self, bytes: &[u8]) -> Result<Files, Failure> {
        // The library allocates whatever the counts and sizes ask for, so they are checked here.
        let cut_short = || unreadable("it is not a whole brarchive");
        let (header, rest) =
            bytes.split_at_checked(BRARCHIVE_HEADER_BYTES).ok_or_else(cut_short)?;
        let count = u32::from_le_bytes(header.as_chunks().0[2]) as usize;
        let descriptors = rest.as_chunks::<BRARCHIVE_DESCRIPTOR_BYTES>().0;
        for descriptor in descriptors.get(..count).ok_or_else(cut_short)? {
            self.spend(descriptor.last_chunk().map_or(0, |size| u32::from_le_bytes(*size)).into())?;
        }
        let mut files = Vec::new();
        for (name, bytes) in brarchive::deserialize::<Vec<_>>(bytes).map_err(unreadable)? {
            // An empty entry only lists a file that lies loose in the pack.
            let path = inner_path(&name)?.filter(|_| !bytes.is_empty());
            files.extend(path.map(|path| (path, Content::Unpacked(bytes))));
        }
        Ok(files)
    }
}

/// An entry's path with forward slashes, if the compiler has a use for it.
fn inner_path(name: &str) -> Result<Option<String>, Failure> {
    let steps: Vec<_> = name.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")).collect();
    if steps.contains(&"..") {
        return Err((Code::Unreadable, format!("the entry `{name}` points outside its archive")));
    }
    let is_used = is_wanted(name) && !steps.iter().any(|step| is_clutter(step));
    Ok(is_used.then(|| steps.join("/")))
}
