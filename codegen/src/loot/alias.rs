//! Builds alias tables, by Vose's method.

/// For each index: the share of its column, in 2^64ths, that picks it, and the index that the rest
/// picks. The weights must be positive.
pub(super) fn columns(weights: &[f64]) -> Vec<(u64, usize)> {
    let scale = weights.len() as f64 / weights.iter().sum::<f64>();
    let mut heights: Vec<_> = weights.iter().map(|weight| weight * scale).collect();
    let (mut short, mut tall): (Vec<_>, Vec<_>) =
        (0..weights.len()).partition(|&at| heights[at] < 1.0);
    let mut columns: Vec<_> = (0..weights.len()).map(|at| (0, at)).collect();
    while let (Some(filled), Some(&donor)) = (short.pop(), tall.last()) {
        columns[filled] = ((heights[filled] * u64::MAX as f64) as u64, donor);
        heights[donor] -= 1.0 - heights[filled];
        if heights[donor] < 1.0 {
            short.extend(tall.pop());
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn columns_give_each_index_its_share(weights in prop::collection::vec(prop_oneof![1..10u32, 1..1u32 << 31], 1..60)) {
            let weights: Vec<_> = weights.into_iter().map(f64::from).collect();
            let mut shares = vec![0.0; weights.len()];
            for (at, (own, alias)) in super::columns(&weights).into_iter().enumerate() {
                let own = own as f64 / u64::MAX as f64;
                shares[at] += own / weights.len() as f64;
                shares[alias] += (1.0 - own) / weights.len() as f64;
            }
            let total: f64 = weights.iter().sum();
            for (share, weight) in shares.iter().zip(&weights) {
                prop_assert!((share - weight / total).abs() < 1e-14, "{share} for {weight} of {total}");
            }
        }
    }
}
