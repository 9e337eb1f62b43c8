use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Rules, parse};

fn constant(source: &str) -> Option<f32> {
    parse(source, Rules::default()).unwrap().number()
}

#[test]
fn folds_what_is_known() {
    for (source, value) in [
        ("", 0.0),
        (" 1.5f + .5 + 1e1 ", 12.0),
        ("math.lerp(0, 10, math.cos(60))", 5.0),
        ("'a' == 'a' && 'a' != 'A'", 1.0),
        ("false && q.health", 0.0),
        ("1; return 2; v.a = 3;", 2.0),
        ("7;", 0.0),
        ("3 ?? v.a", 3.0),
    ] {
        assert_eq!(constant(source), Some(value), "{source}");
    }
    assert_eq!(constant("math.random(1, 1)"), None);
    assert_eq!(constant("(v.a = 1) && false"), None);
}

#[test]
fn has_every_math_function() {
    assert_eq!(super::MathFunction::names().count(), 61);
}

#[test]
fn depth_is_bounded_in_every_direction() {
    for piece in
        ["(", "!", "-", "{", "1 + ", "1 ? ", "1 ? 1 : ", "v.a = ", "v.a->", "math.abs(", "return "]
    {
        let mistake = parse(&format!("{}v.a", piece.repeat(50_000)), Rules::default()).unwrap_err();
        assert!(mistake.message.contains("more than"), "{piece}: {mistake}");
    }
    assert!(parse(&format!("{}0", "q.variant == 1 ? 2 : ".repeat(250)), Rules::default()).is_ok());
}

/// Source with only the brackets that it needs, its value, and how tightly it binds.
fn arithmetic() -> impl Strategy<Value = (String, f32, u8)> {
    type Apply = fn(f32, f32) -> f32;
    const OPERATORS: &[(&str, u8, Apply)] = &[
        ("||", 1, |a, b| f32::from(a != 0.0 || b != 0.0)),
        ("&&", 2, |a, b| f32::from(a != 0.0 && b != 0.0)),
        ("!=", 3, |a, b| f32::from(a != b)),
        ("<", 4, |a, b| f32::from(a < b)),
        ("+", 5, |a, b| a + b),
        ("-", 5, |a, b| a - b),
        ("*", 6, |a, b| a * b),
    ];
    (-3..4i8).prop_map(|number| (number.to_string(), number.into(), 9)).prop_recursive(
        5,
        24,
        2,
        |inner| {
            (inner.clone(), proptest::sample::select(OPERATORS), inner, " ?").prop_map(
                |(left, (symbol, strength, apply), right, gap)| {
                    let wrap = |text, is_needed| if is_needed { format!("({text})") } else { text };
                    let (a, b) =
                        (wrap(left.0, left.2 < strength), wrap(right.0, right.2 <= strength));
                    (format!("{a}{gap}{symbol}{gap}{b}"), apply(left.1, right.1), strength)
                },
            )
        },
    )
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "1", "0", "'é'", "'", "v.a", "t.b.c", "q.x", "math.abs", "loop", "for_each", "break", "return", "(", ")",
    "{", "}", "[", "]", ",", ";", "?", ":", "??", "->", "=", "==", "-", "/", "!", "&&", ".", "§", " ",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn operators_bind_as_documented((source, value, _) in arithmetic()) {
        prop_assert_eq!(constant(&source), Some(value));
    }

    #[test]
    fn any_text_parses_or_is_located(
        pieces in proptest::collection::vec(proptest::sample::select(PIECES), 0..10),
        minor in 16..22u32,
    ) {
        let source = pieces.concat();
        if let Err(mistake) = parse(&source, Rules::for_engine([1, minor, 0])) {
            prop_assert!(source.is_char_boundary(mistake.at));
        }
    }
}
