use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value as Model;

use super::{Json, Span, Value, parse};
use crate::Code;

fn seeded() -> Config {
    Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn models() -> impl Strategy<Value = Model> {
    let text = || "[a-c/*\"'\\\\{},: é§]{0,6}";
    let scalar = prop_oneof![
        Just(Model::Null),
        any::<bool>().prop_map(Model::from),
        (-4000..4000).prop_map(|number| Model::from(f64::from(number) / 8.0)),
        text().prop_map(Model::from),
    ];
    scalar.prop_recursive(4, 40, 5, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Model::from),
            prop::collection::btree_map(text(), inner, 0..5).prop_map(Model::from_iter),
        ]
    })
}

/// Writes `model` with `gap` between all tokens and with trailing commas, noting where values start.
fn write(model: &Model, gap: &str, text: &mut String, starts: &mut Vec<u32>) {
    text.push_str(gap);
    starts.push(text.len() as u32);
    let (open, children, close): (_, Vec<_>, _) = match model {
        Model::Array(items) => ("[", items.iter().map(|item| (None, item)).collect(), "]"),
        Model::Object(members) => {
            ("{", members.iter().map(|(key, it)| (Some(key), it)).collect(), "}")
        }
        scalar => return text.push_str(&scalar.to_string()),
    };
    text.push_str(open);
    for (key, child) in children {
        text.extend(key.map(|key| format!("{gap}{}{gap}:", Model::from(key.as_str()))));
        write(child, gap, text, starts);
        text.extend([gap, ","]);
    }
    text.extend([gap, close]);
}

fn read_back(json: &Json, starts: &mut Vec<u32>) -> Model {
    starts.push(json.span.offset);
    match &json.value {
        Value::Null => Model::Null,
        Value::Bool(flag) => Model::from(*flag),
        Value::Number(number) => Model::from(*number),
        Value::String(text) => Model::from(&**text),
        Value::List(items) => items.iter().map(|item| read_back(item, starts)).collect(),
        Value::Object(members) => {
            members.iter().map(|it| (&*it.key, read_back(it, starts))).collect()
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn values_and_places_survive_any_layout(
        model in models(),
        gap in prop::sample::select(vec!["", " ", "\r\n\t", "/* \"[é */", "// '{\n", "/*/*/", "\u{a0}"]),
    ) {
        let (mut text, mut written, mut found) = (String::new(), Vec::new(), Vec::new());
        write(&model, gap, &mut text, &mut written);
        text.push_str(gap);
        prop_assert_eq!(read_back(&parse(&text, 0).unwrap().root, &mut found), model);
        prop_assert_eq!(found, written);
    }

    #[test]
    fn accepts_exactly_what_json5_does(text in r#"[\[\]{}"':,/*\\ \n\r1a.é-]{0,12}|\{\}[\]},:/* t]{0,4}"#) {
        let outcome = parse(&text, 0);
        prop_assert_eq!(outcome.is_ok(), json5::from_str::<Model>(&text).is_ok());
        if let Err(error) = outcome {
            prop_assert!(text.is_char_boundary(error.offset as usize));
        }
    }
}

#[test]
fn the_later_of_two_equal_keys_wins() {
    let parsed = parse(r#"{"a": 1, "b": 2, "a": 3}"#, 0).unwrap();
    assert_eq!(parsed.duplicates, [("a".into(), 17)]);
    assert_eq!(read_back(&parsed.root, &mut Vec::new()), serde_json::json!({"a": 3.0, "b": 2.0}));
}

#[test]
fn deep_nesting_is_refused() {
    assert_eq!(parse(&"[".repeat(100_000), 0).err().unwrap().code, Code::Limit);
    assert_eq!(parse(&format!("1 {}", "[".repeat(100_000)), 0).err().unwrap().code, Code::Syntax);
}

#[test]
fn paths_lead_to_values() {
    let text = r#"{"a": [0, {"b": true}], "c": 1}"#;
    let root = parse(text, 0).unwrap().root;
    assert_eq!(root.path_to(text.find("true").unwrap() as u32), "a/1/b");
    assert_eq!(Json::literal("[1]", Span::default()).unwrap().path_to(0), "");
}
