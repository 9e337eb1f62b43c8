//! Reading declarations from source.

use std::fs;

use mobkiln_codegen::schema::{Schema, SchemaError, Type};

fn read(source: &str) -> Result<Schema, SchemaError> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lib.rs"), "mod hum; pub use hum::*;").unwrap();
    fs::write(folder.path().join("hum.rs"), source).unwrap();
    Schema::read(folder.path())
}

#[test]
fn reads_kinds_of_any_role() {
    let schema = read(
        r#"
        #[derive(Json)]
        #[json(song = "farm:hum")]
        pub struct Hum {
            #[json(default = [-1, 2], alias = "tones")]
            pub notes: &'static [i32],
        }
        impl Goal for Hum {}
        "#,
    )
    .unwrap();
    let hum = schema.kind("song", "farm:hum").unwrap();
    assert_eq!((hum.path.as_str(), &hum.traits[..]), ("hum::Hum", &["Goal".to_owned()][..]));
    assert_eq!(hum.fields[0].ty, Type::List(Box::new(Type::Leaf("i32".into()))));
    assert_eq!(hum.fields[0].json.get("default"), Some(&serde_json::json!([-1, 2])));
}

#[test]
fn names_the_field_that_breaks_a_rule() {
    let problem =
        |field| read(&format!("#[derive(Json)] struct Hum {{ {field} }}")).unwrap_err().to_string();
    assert!(problem("notes: Vec<u8>").ends_with("`Hum.notes`: `Vec<u8>` is not a field type"));
    assert!(problem("done: EventId").contains("`hum::Hum.done` must be `Option`"));
}
