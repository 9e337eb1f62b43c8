//! "Did you mean" for mistyped names.

use rapidfuzz::distance::osa;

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
    fn letters(name: &str) -> impl DoubleEndedIterator<Item = char> + Clone {
        name.chars().map(|letter| letter.to_ascii_lowercase())
    }
    let wrong = bare(wrong);
    let tolerance = (wrong.chars().count() / 3).clamp(1, 4);
    let from_wrong = osa::BatchComparator::new(letters(wrong));
    let distance = |name: &str| {
        let is_near = name.len().abs_diff(wrong.len()) <= tolerance;
        is_near.then(|| from_wrong.distance(letters(name))).filter(|&it| it <= tolerance)
    };
    candidates
        .into_iter()
        .filter_map(|candidate| Some((distance(bare(candidate))?, candidate)))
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
