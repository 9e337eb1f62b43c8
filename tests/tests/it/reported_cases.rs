//! Inputs that other tools got wrong. Those about Molang are in `fail/molang`, those about
//! enchantments in `loot/stacks.rs`, the trade's in `loot/trades.rs`, and the rest of the mistakes
//! in `fail/versions`.

use mobkiln::scenario::Session;
use mobkiln_codegen::Compiler;
use mobkiln_runtime::Config;
use mobkiln_tests::reported::REGISTRY;

#[test]
fn one_trigger_with_an_empty_filter_cancels_all_damage() {
    let mut session = Session::new(&REGISTRY, Config::default());
    for line in ["summon lab:statue", "repeat 30 damage @e 5", "expect @e[health=10]"] {
        session.execute(line).unwrap();
    }
}

#[test]
fn a_comment_mark_in_a_command_is_kept() {
    let generated = Compiler::new().pack("packs/reported").compile().generated.unwrap();
    assert!(generated.files().any(|(_, text)| text.contains("a // b")));
}
