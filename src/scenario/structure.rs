//! `structure load`, which places the blocks of a `.mcstructure` file.

use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use mobkiln_runtime::commands::Reply;
use mobkiln_runtime::world::Structure;
use mobkiln_runtime::{IVec3, Live};

/// Places the structure called `name` that lies in `folder`.
pub(super) fn load(
    live: &mut Live<'_>,
    folder: &Path,
    name: &str,
    corner: IVec3,
) -> Result<Reply, String> {
    let path = find(folder, name)?;
    let failed = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let (mut bytes, limit) = (Vec::new(), Structure::MAX_FILE_BYTES as u64 + 1);
    File::open(&path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(|error| failed(&error))?;
    let structure =
        Structure::read(&bytes, &live.registry.blocks).map_err(|error| failed(&error))?;
    let placed =
        Reply::Blocks(live.place_structure(&structure, corner).map_err(|error| failed(&error))?);
    Ok(match structure.left_out() {
        [] => placed,
        parts => Reply::Text(format!("{placed}, without {}", parts.join(", "))),
    })
}

/// `farm:barn` is `farm/barn.mcstructure`, in the folder itself or, as in a pack, under `structures`.
fn find(folder: &Path, name: &str) -> Result<PathBuf, String> {
    let bare = name.trim_start_matches("mystructure:").trim_end_matches(".mcstructure");
    let file = PathBuf::from(format!("{}.mcstructure", bare.replace(':', "/")));
    if !file.components().all(|step| matches!(step, Component::Normal(_))) {
        return Err(format!(
            "the structure `{}` lies outside the scenario's folder",
            name.escape_debug()
        ));
    }
    let places = [folder.join(&file), folder.join("structures").join(&file)];
    let missing =
        || format!("there is neither {} nor {}", places[0].display(), places[1].display());
    places.iter().find(|path| path.is_file()).cloned().ok_or_else(missing)
}
