//! How much the compiler reads before it refuses. `docs/packs.md` lists these.

/// The largest real files are under 400 KB.
pub(super) const MAX_FILE_BYTES: u64 = 16 << 20;

/// Files and folders under one path, or in one archive. The largest real pack has 3,225 files.
pub(super) const MAX_ENTRIES: usize = 500_000;

/// All that is unpacked for one path, nested archives included. Textures, sounds and other files
/// that the compiler does not read stay packed, and do not count.
pub(super) const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// A `.mcpack` in a `.mcaddon` in a `.zip` is three.
pub(super) const MAX_ARCHIVE_DEPTH: usize = 4;

/// How many folders and archives deep a pack may lie in a project.
pub(super) const MAX_PACK_DEPTH: usize = 12;

/// Packs under one path. A dedicated server has about a hundred.
pub(super) const MAX_PACKS: usize = 1000;

/// The text and parsed values of a whole stack. Vanilla takes under 20 MB.
pub(super) const MAX_STACK_BYTES: usize = 512 << 20;

/// Past this, a file's warnings are only counted.
pub(super) const MAX_WARNINGS_PER_FILE: usize = 1000;

/// The same warning is shown this often for a file, and then only counted.
pub(super) const MAX_REPEATS: usize = 3;

/// Past this many mistakes, no time is spent on guessing what was meant.
pub(super) const MAX_HINTED_REPORTS: usize = 5000;

/// Nor once unknown names have been held against this many known ones in all.
pub(super) const MAX_HINT_CANDIDATES: usize = 4_000_000;

/// Past this many mistakes, warnings are no longer recorded.
pub(super) const MAX_REPORTS: usize = 200_000;
