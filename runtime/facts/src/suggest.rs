//! "Did you mean" for mistyped names.

/// Longer input is not a typo, and comparing it would take quadratic time.
const MAX_NAME_BYTES: usize = 256;

/// The candidate that `wrong` most likely meant, if any is close. Case and namespaces are ignored.
pub fn closest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if wrong.len() > MAX_NAME_BYTES {
        return None;
    }
    fn bare(name: &str) -> &str {
        name.split_once(':').map_or(name, |(_, bare)| bare)
    }
    let wrong = bare(wrong).to_lowercase();
    let tolerance = (wrong.chars().count() / 3).clamp(1, 4);
    candidates
        .into_iter()
        .filter(|candidate| bare(candidate).len().abs_diff(wrong.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&wrong, &bare(candidate).to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn suggests_only_near_misses() {
        let names = ["minecraft:zombie", "minecraft:cow"];
        assert_eq!(closest("Zombei", names), Some("minecraft:zombie"));
        assert_eq!(closest("skeleton", names), None);
    }
}
