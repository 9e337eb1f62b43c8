//! How the compiler takes a host's kinds. `examples/handle` runs some.

use std::fs;

use mobkiln_codegen::{Code, Compiler};

const THIRST: &str = r#"
    #[derive(Json)]
    #[json(component = "farm:thirst")]
    pub struct Thirst { #[json(max = 9)] pub litres: i32, pub on_dry: Trigger }"#;

/// The codes that a pack with this component gets, or why the source is refused.
fn check(source: &str, module: &str, component: &str) -> Result<Vec<Code>, String> {
    let folder = tempfile::tempdir().unwrap();
    let (kinds, pack) = (folder.path().join("kinds.rs"), folder.path().join("pack"));
    let entity = format!(
        r#"{{ "format_version": "1.26.30", "minecraft:entity": {{
            "description": {{ "identifier": "farm:ox" }}, "components": {{ {component} }} }} }}"#
    );
    fs::create_dir_all(pack.join("entities")).unwrap();
    fs::write(pack.join("entities/ox.json"), entity).unwrap();
    fs::write(&kinds, source).unwrap();
    let compiler =
        Compiler::new().pack(pack).handles(&kinds, module).map_err(|error| error.to_string())?;
    Ok(compiler.check().diagnostics.iter().map(|it| it.code).collect())
}

#[test]
fn a_handle_s_fields_are_checked() {
    let codes = |component| check(THIRST, "crate::kinds", component).unwrap();
    let usual = codes("").len();
    assert_eq!(codes(r#""farm:thirst": { "litres": 3 }"#).len(), usual);
    assert!(codes(r#""farm:thirst": { "litres": [] }"#).contains(&Code::WrongType));
    assert!(codes(r#""farm:thirsty": {}"#).contains(&Code::UnknownComponent));
    assert_eq!(codes(r#""farm:thirst": { "litres": 30, "on_wet": {} }"#).len(), usual + 2);
}

#[test]
fn a_bad_declaration_is_refused_with_its_reason() {
    for (source, module, reason) in [
        (THIRST.replace("farm:", "minecraft:"), "crate::kinds", "a namespace of your own"),
        (THIRST.replace("farm:thirst", "minecraft:health"), "crate::kinds", "already declares"),
        (
            THIRST.replace("i32", "u128"),
            "crate::kinds",
            "`Thirst.litres`: `u128` is not a field type",
        ),
        (THIRST.replace("component", "loot_function"), "crate::kinds", "only components and goals"),
        (THIRST.to_owned(), "kinds", "starts with `crate`"),
        (String::new(), "crate", "found no struct"),
    ] {
        let error = check(&source, module, "").unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}
