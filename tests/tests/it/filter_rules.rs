//! The grammar of filters. Each filter of the fixture stands at the top of an event that names it.

use mobkiln_runtime::prelude::*;
use mobkiln_tests::filter_rules::{REGISTRY, entities, event};

use crate::event_rules::Stage;

pub fn probe() -> Stage {
    Stage::new(&REGISTRY, Spawn::new(entities::TEST_PROBE, Stage::SPOT), 0)
}

fn filter(name: &str) -> Filter {
    let def = REGISTRY.entity(entities::TEST_PROBE);
    def.event(REGISTRY.find_event(def, name).unwrap()).unwrap().root.filter
}

/// Those of the space-separated `names` whose filters pass.
fn passing(stage: &mut Stage, occasion: Occasion, names: &str) -> String {
    let me = stage.me;
    let passing = names.split(' ').filter(|name| stage.live().passes(me, filter(name), &occasion));
    passing.collect::<Vec<_>>().join(" ")
}

#[test]
fn every_spelling_of_an_operator_compares() {
    let all = "equal_sign equal_signs equals equal_code bang diamond not not_code less at_most more at_least";
    for (variant, expected) in [
        (2, "bang diamond not not_code less at_most"),
        (3, "equal_sign equal_signs equals equal_code at_most at_least"),
        (4, "bang diamond not not_code more at_least"),
    ] {
        let mut stage = probe();
        let me = stage.me;
        stage.live()[me].variant = variant;
        assert_eq!(passing(&mut stage, Occasion::ALONE, all), expected);
    }
}

#[test]
fn every_spelling_of_a_combinator_combines() {
    let all = "omitted_value bare_list all AND any OR NOT none_of both_keys";
    let mut stage = probe();
    assert_eq!(passing(&mut stage, Occasion::ALONE, all), "any OR none_of");
    stage.run(&[event::PET]);
    assert_eq!(
        passing(&mut stage, Occasion::ALONE, all),
        "omitted_value bare_list all AND any OR both_keys"
    );
}

#[test]
fn an_empty_filter_passes() {
    assert!(filter("empty").is_always() && filter("empty_any").is_always());
}

#[test]
fn a_test_on_an_absent_subject_fails_under_any_operator() {
    let (mut stage, all) = (probe(), "other_is other_is_not none_other");
    assert_eq!(passing(&mut stage, Occasion::ALONE, all), "none_other");
    let other = stage.spawn_twin();
    assert_eq!(passing(&mut stage, Occasion::with(other), all), "other_is other_is_not");
}

#[test]
fn subjects_go_by_number() {
    let mut stage = probe();
    let (me, player) = (stage.me, stage.live().add_player(1, "Alex", Stage::SPOT).unwrap());
    let all = (0..10).map(|code| format!("subject_{code}")).collect::<Vec<_>>().join(" ");
    let blow = Damage::new(1.0, DamageCause::EntityAttack).by(player);
    for (occasion, expected) in [
        (Occasion::with(player), "subject_1 subject_2"),
        (Occasion { parent: Some(player), ..Occasion::ALONE }, "subject_4"),
        (Occasion { baby: Some(player), ..Occasion::ALONE }, "subject_5"),
        (Occasion::of_damage(blow), "subject_1 subject_2 subject_7"),
    ] {
        assert_eq!(passing(&mut stage, occasion, &all), expected);
    }
    stage.live().set_target(me, Some(player));
    assert_eq!(passing(&mut stage, Occasion::ALONE, &all), "subject_3");
}

#[test]
fn a_legacy_family_list_needs_any_of_its_families() {
    let mut stage = probe();
    let (twin, player) =
        (stage.spawn_twin(), stage.live().add_player(1, "Alex", Stage::SPOT).unwrap());
    assert_eq!(passing(&mut stage, Occasion::with(player), "legacy"), "legacy");
    assert_eq!(passing(&mut stage, Occasion::with(twin), "legacy"), "");
}

#[test]
fn only_a_needed_family_narrows_the_search_for_others() {
    assert_eq!(filter("legacy").others(), FamilyId::PLAYER.mask() | FamilyId::MONSTER.mask());
    assert_eq!([filter("other_is_not").others(), filter("none_other").others()], [u64::MAX; 2]);
}

#[test]
fn an_omitted_domain_is_anywhere_and_7_is_the_feet() {
    for (slot, expected) in [(Slot::Head, "anywhere"), (Slot::Feet, "anywhere boots")] {
        let mut stage = probe();
        let me = stage.me;
        assert_eq!(passing(&mut stage, Occasion::ALONE, "anywhere boots"), "");
        stage.live().replace_item(me, slot.into(), ItemStack::new(ItemId::STICK, 1));
        assert_eq!(passing(&mut stage, Occasion::ALONE, "anywhere boots"), expected);
    }
}

#[test]
fn difficulties_go_by_number_and_have_an_order() {
    use Difficulty::{Easy, Hard, Normal};
    for (difficulty, expected) in
        [(Easy, ""), (Normal, "above_easy"), (Hard, "hard_code above_easy")]
    {
        let mut stage = probe();
        stage.sim.env_mut().difficulty = difficulty;
        assert_eq!(passing(&mut stage, Occasion::ALONE, "hard_code above_easy"), expected);
    }
}

#[test]
fn random_chance_passes_one_time_in_its_value() {
    let mut stage = probe();
    let passed = (0..4000)
        .filter(|_| !passing(&mut stage, Occasion::ALONE, "one_in_four").is_empty())
        .count();
    assert!((900..1100).contains(&passed), "{passed}");
}

#[test]
fn nothing_has_an_unknown_name_and_an_unknown_test_never_passes() {
    assert_eq!(
        passing(&mut probe(), Occasion::ALONE, "lacks_unknown unknown_test"),
        "lacks_unknown"
    );
}

#[test]
fn an_outline_names_the_failing_test_and_its_line() {
    let (stage, filter) = (probe(), filter("bare_list"));
    assert_eq!(filter.to_string(), "is_family == probe and is_baby == true");
    let cx = FilterCx::on(&stage.sim, stage.entity(), stage.sim.rng(stage.me), &Occasion::ALONE);
    assert_eq!(filter.outline().failing_part(&cx).unwrap().to_string(), "is_baby == true");
    let text = include_str!("../../packs/filter_rules/entities/probe.json");
    let line = text.lines().position(|line| line.contains("bare_list")).unwrap() as u32 + 1;
    let (source, used) = REGISTRY.filter_uses().find(|(_, used)| used.filter == filter).unwrap();
    assert_eq!(
        (source.file, used.line, used.test_lines),
        ("entities/probe.json", line, &[line, line][..])
    );
}
