//! Reads one file's bytes, within a limit.

use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;

use super::limits::MAX_FILE_BYTES;
use crate::Code;

/// Why something could not be read.
pub(super) type Failure = (Code, String);

/// Where a file's bytes are.
pub(super) enum Content {
    Disk(PathBuf),
    Unpacked(Vec<u8>),
    /// Something that may have been a folder, and could not be entered.
    Unlisted(String),
    Refused(Failure),
}

impl Content {
    /// The bytes, unless there are more than `limit`.
    pub fn into_bytes(self, limit: u64) -> Result<Vec<u8>, Failure> {
        match self {
            Self::Disk(path) => {
                let file = fs::File::open(path).map_err(unreadable)?;
                let size = file.metadata().map_err(unreadable)?.len();
                // Asking for no more than there is saves a call to the system.
                read_at_most(file.take(size), size, limit)
            }
            Self::Unpacked(bytes) if bytes.len() as u64 > limit => Err(too_large(limit)),
            Self::Unpacked(bytes) => Ok(bytes),
            Self::Unlisted(why) => Err((Code::Unreadable, why)),
            Self::Refused(failure) => Err(failure),
        }
    }

    /// The text. The game reads bytes, so a stray Latin-1 letter in a name does not stop it.
    pub fn into_text(self) -> Result<String, Failure> {
        let bytes = self.into_bytes(MAX_FILE_BYTES)?;
        match bytes.as_slice() {
            [0x7f, b'M', b'C', b'B', ..] => {
                let why = "this file is in the game's compiled MCB form, which is undocumented; \
                           use its JSON source, which for vanilla is in Mojang's bedrock-samples";
                return Err((Code::Compiled, why.to_owned()));
            }
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                let why = "this file is UTF-16, which the game cannot read; save it as UTF-8";
                return Err((Code::Unreadable, why.to_owned()));
            }
            _ => {}
        }
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
    }
}

/// Reads a file that claims to have `size` bytes, and never more than that.
pub(super) fn read_at_most(file: impl Read, size: u64, limit: u64) -> Result<Vec<u8>, Failure> {
    if size > limit {
        return Err(too_large(limit));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(size + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > size {
        return Err(unreadable(io::Error::other("it is longer than its stated size")));
    }
    Ok(bytes)
}

pub(super) fn unreadable(error: impl std::fmt::Display) -> Failure {
    (Code::Unreadable, format!("cannot read this: {error}"))
}

fn too_large(limit: u64) -> Failure {
    (Code::Limit, format!("this file is over {} MB", limit >> 20))
}
