use super::*;

const BLOCKS: Blocks = Blocks::VANILLA;

fn traits(text: &str) -> &'static BlockTraits {
    BLOCKS.traits(BLOCKS.parse(text).unwrap().state)
}

#[test]
fn every_state_survives_its_description() {
    for state in BLOCKS.all().flat_map(|def| def.id.states()) {
        assert_eq!(BLOCKS.parse(&BLOCKS.describe(state)).unwrap().state, state);
    }
}

#[test]
fn shapes_follow_states() {
    assert_eq!(traits("oak_slab").top_sixteenths, 8);
    assert!(!traits("oak_slab").is(BlockFlags::SPAWN_FLOOR));
    assert!(traits(r#"oak_slab["minecraft:vertical_half"="top"]"#).is(BlockFlags::SPAWN_FLOOR));
    assert_eq!(traits("oak_fence").top_sixteenths, 24);
    assert!(traits("fence_gate").collides());
    assert!(!traits(r#"fence_gate["open_bit"=true]"#).collides());
    assert_ne!(traits("wooden_door").shape, traits(r#"wooden_door["open_bit"=1]"#).shape);
    assert!(
        traits("glass").is(BlockFlags::FULL)
            && !traits("glass").is(BlockFlags::OPAQUE | BlockFlags::SPAWN_FLOOR)
    );
}

#[test]
fn light_and_fluids_follow_states() {
    assert_eq!(traits("campfire").light, 15);
    assert_eq!(traits(r#"campfire["extinguished"=true]"#).light, 0);
    assert_eq!(traits(r#"candle["candles"=2,"lit"=true]"#).light, 9);
    assert_eq!(traits("water").fluid_ninths, 8);
    assert_eq!(traits(r#"water["liquid_depth"=7]"#).fluid_ninths, 1);
}

#[test]
fn old_names_cover_their_successors() {
    let wool = BLOCKS.parse("wool").unwrap();
    assert_eq!(wool.state, BlockState::WHITE_WOOL);
    assert!(wool.matches(BlockState::RED_WOOL));
    assert_eq!(
        BLOCKS.parse(r#"wool["color"="silver"]"#).unwrap().state,
        BlockState::LIGHT_GRAY_WOOL
    );
    assert_eq!(BLOCKS.resolve_data("wool", 14).unwrap().state, BlockState::RED_WOOL);
    assert!(!BLOCKS.parse("stone").unwrap().matches(BlockState::GRANITE));
}

#[test]
fn mistakes_say_what_would_work() {
    let message = |text| BLOCKS.parse(text).unwrap_err().to_string();
    assert_eq!(message("obsidain"), "unknown block `obsidain`; did you mean `minecraft:obsidian`?");
    assert_eq!(
        message("wheat[grwth=1]"),
        "`minecraft:wheat` has no state `grwth`; did you mean `growth`?"
    );
    assert_eq!(
        message("wheat[growth=8]"),
        "the state `growth` cannot be 8; it takes 0, 1, 2, 3, 4, 5, 6, 7"
    );
}

#[test]
fn numbers_of_no_block_are_the_unknown_block() {
    assert_eq!(BLOCKS.name(BlockState(u16::MAX)), "minecraft:unknown");
    assert!(BLOCKS.traits(BlockState(u16::MAX)).collides());
}
