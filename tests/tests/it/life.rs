//! Damage arithmetic, blasts, drops and despawning, on dummies with 100 health.

use mobkiln::scenario::Session;
use mobkiln_runtime::Blast;
use mobkiln_runtime::prelude::*;
use mobkiln_tests::life::REGISTRY;

use crate::sessions::{self, run};

const HERE: DVec3 = DVec3::new(0.5, 64.0, 0.5);
const DUMMY: &str = "summon test:dummy 0.5 64 0.5";
const IN_DIAMOND: &str = "replaceitem entity @e slot.armor.head 0 diamond_helmet
    replaceitem entity @e slot.armor.chest 0 diamond_chestplate
    replaceitem entity @e slot.armor.legs 0 diamond_leggings
    replaceitem entity @e slot.armor.feet 0 diamond_boots";

#[track_caller]
fn after(lines: &str) -> Session {
    sessions::after(&REGISTRY, lines)
}

fn ids(session: &Session) -> Vec<EntityId> {
    let mut ids: Vec<_> = session.sim.entities.iter().map(|it| it.id).collect();
    ids.sort();
    ids
}

fn total(session: &Session, item: ItemId) -> u32 {
    let stacks = session.sim.entities.iter().flat_map(|it| it.places().map(|place| it.item(place)));
    stacks.filter(|stack| stack.is(item)).map(|stack| u32::from(stack.count)).sum()
}

fn enchanted(item: ItemId, enchantment: Enchantment, level: u8) -> ItemStack {
    let mut stack = ItemStack::new(item, 1);
    stack.enchant(enchantment, level);
    stack
}

#[track_caller]
fn assert_lost(session: &Session, id: EntityId, expected: f32) {
    let entity = session.sim.entities.get(id).unwrap();
    let lost = entity.max_health - entity.health;
    assert!((lost - expected).abs() < 1e-3, "lost {lost}, not {expected}");
}

#[test]
fn armor_gives_way_to_heavy_hits_and_ignores_falls() {
    // 20 armor and 8 toughness block max(4, 20 - d/4) twenty-fifths.
    for (hit, lost) in [
        ("4 entity_attack", 0.96),
        ("40 entity_attack", 24.0),
        ("80 projectile", 67.2),
        ("10 fall", 10.0),
    ] {
        let session = after(&format!("{DUMMY}\n{IN_DIAMOND}\ndamage @e {hit}"));
        assert_lost(&session, ids(&session)[0], lost);
    }
}

#[test]
fn protection_takes_four_percent_a_point_up_to_twenty() {
    for (enchantment, level, cause, lost) in [
        (Enchantment::Protection, 4, DamageCause::Fall, 8.4),
        (Enchantment::FeatherFalling, 4, DamageCause::Fall, 5.2),
        (Enchantment::FeatherFalling, 10, DamageCause::Fall, 2.0),
        (Enchantment::FeatherFalling, 4, DamageCause::Magic, 10.0),
        (Enchantment::FireProtection, 4, DamageCause::FireTick, 6.8),
    ] {
        let mut session = after(DUMMY);
        let id = ids(&session)[0];
        session.live().replace_item(
            id,
            Slot::Feet.into(),
            enchanted(ItemId::IRON_BOOTS, enchantment, level),
        );
        session.live().hurt(id, Damage::new(10.0, cause));
        assert_lost(&session, id, lost);
    }
}

#[test]
fn effects_and_invulnerability_lessen_hits() {
    for (lines, lost) in [
        ("effect @e resistance 9 1\ndamage @e 10", 6.0),
        ("effect @e absorption 9 0\ndamage @e 10", 6.0),
        ("damage @e 4\ntick 9\ndamage @e 7", 7.0),
        ("damage @e 4\ntick 10\ndamage @e 7", 11.0),
        ("effect @e instant_damage 1 1", 12.0),
        ("effect @e poison 10\ntick 300", 8.0),
        ("effect @e wither 10 1\ntick 300", 10.0),
        ("damage @e 50\neffect @e regeneration 10\ntick 300", 46.0),
    ] {
        let session = after(&format!("{DUMMY}\n{lines}"));
        assert_lost(&session, ids(&session)[0], lost);
    }
}

#[test]
fn difficulty_scales_a_mobs_blow_on_a_player() {
    for (difficulty, lost) in [("peaceful", 0.0), ("easy", 5.0), ("normal", 8.0), ("hard", 12.0)] {
        let mut session = after(&format!("{DUMMY}\nplayer Alex 1 64 0\ndifficulty {difficulty}"));
        let [dummy, alex] = ids(&session)[..] else { panic!() };
        session.live().attack(dummy, alex);
        assert_lost(&session, alex, lost);
    }
}

#[test]
fn weapons_and_effects_change_a_blow() {
    let sword = |enchantment| enchanted(ItemId::IRON_SWORD, enchantment, 2);
    for (weapon, effect, victim, lost) in [
        (ItemStack::EMPTY, None, "dummy", 4.0),
        (ItemStack::EMPTY, Some(Effect::Strength), "dummy", 6.2),
        (ItemStack::EMPTY, Some(Effect::Weakness), "dummy", 2.7),
        (sword(Enchantment::Sharpness), None, "dummy", 12.0),
        (sword(Enchantment::Smite), None, "dummy", 10.0),
        (sword(Enchantment::Smite), None, "ghoul", 15.0),
    ] {
        let mut session = after(&format!("summon test:ghoul 0 64 0\nsummon test:{victim} 1 64 0"));
        let [ghoul, victim] = ids(&session)[..] else { panic!() };
        session.live().replace_item(ghoul, Slot::MainHand.into(), weapon);
        if let Some(effect) = effect {
            session.live().add_effect(ghoul, effect, 0, 100);
        }
        session.live().attack(ghoul, victim);
        assert_lost(&session, victim, lost);
    }
}

#[test]
fn burning_costs_a_point_a_second() {
    let mut session = after(DUMMY);
    let id = ids(&session)[0];
    session.live().ignite(id, 160);
    run(&mut session, "tick 160\nexpect @e[burning=true] 0 for 40");
    assert_lost(&session, id, 8.0);
}

#[test]
fn blast_damage_follows_the_formula() {
    let mut session = after("summon test:dummy 0.5 80 0.5");
    session.live().explode(&Blast::new(DVec3::new(4.5, 80.0, 0.5), 4.0));
    assert_lost(&session, ids(&session)[0], (7.0 * 4.0 * (0.25 + 0.5) + 1.0) * 0.64);
}

#[test]
fn a_gust_opens_a_gate_and_throws_without_harm() {
    after(
        "setblock 2 64 0 fence_gate
        summon test:dummy 0.5 64.5 0.5 0 0 heavy Thrown
        summon test:dummy 0.5 64 0.5 0 0 gust
        expect @e[name=Thrown,x=0,y=72,z=0,dx=0,dy=50,dz=0] 1 within 20
        expect @e[health=100] 1 for 100
        testforblock 2 64 0 fence_gate [\"open_bit\"=true]
        testforblock 0 63 0 grass_block",
    );
}

#[test]
fn a_blast_starts_fires_only_while_mobs_may_grief() {
    for griefing in [true, false] {
        let session =
            after(&format!("gamerule mobgriefing {griefing}\n{DUMMY} 0 0 fire_bomb\ntick 1"));
        let mut ground =
            BlockRegion::between(IVec3::new(-4, 64, -4), IVec3::new(4, 64, 4)).positions();
        assert_eq!(ground.any(|at| session.sim.terrain.traits(at).is(BlockFlags::FIRE)), griefing);
    }
}

#[test]
fn an_enormous_blast_ends_and_spares_bedrock() {
    after(&format!(
        "setblock 1 64 0 bedrock
        {DUMMY} 0 0 huge_bomb
        expect @e[type=test:dummy] 0 within 1
        testforblock 0 63 0 air
        testforblock 1 64 0 bedrock"
    ));
}

#[test]
fn hundreds_of_blasts_are_spread_over_a_few_ticks() {
    let bombs: Vec<_> = (0..256)
        .map(|n| format!("summon test:dummy {} 200 {} 0 0 bomb", n % 16 * 9, n / 16 * 9))
        .collect();
    run(&mut after(&bombs.join("\n")), "expect @e 1..255 for 1\nexpect @e 0 within 20");
}

#[test]
fn a_heap_of_drops_merges_and_loses_nothing() {
    let kinds = [ItemId::STICK, ItemId::EGG, ItemId::WHEAT];
    let mut session = after("fill -1 63 -1 1 67 1 stone hollow");
    for &item in kinds.iter().cycle().take(3 * 640) {
        session.live().drop_item(HERE, ItemStack::new(item, 1));
    }
    run(&mut session, "tick 60\nexpect @e[item=stick] 10\nexpect @e[item=egg] 40");
    assert_eq!(kinds.map(|item| total(&session, item)), [640; 3]);
}

#[test]
fn two_players_cannot_collect_the_same_items() {
    let mut session = after("player Alex 0 64 0\nplayer Sam 0 64 0\ngive Alex stick 2300");
    let alex = session.sim.entities.players().find(|it| !it.held().is_empty()).unwrap().id;
    let sam = session.sim.entities.players().find(|it| it.id != alex).unwrap().id;
    let item = session.live().drop_item(HERE, ItemStack::new(ItemId::STICK, 10)).unwrap();
    assert_eq!(session.live().collect(sam, item), 0);
    run(&mut session, "tick 10");
    assert_eq!(
        [alex, alex, sam, sam].map(|player| session.live().collect(player, item)),
        [4, 0, 6, 0]
    );
    assert_eq!(total(&session, ItemId::STICK), 2310);
}

#[test]
fn orbs_merge_and_are_reported_once() {
    let mut session = after("fill -1 63 -1 1 67 1 stone hollow");
    session.live().drop_experience(HERE, 100);
    run(&mut session, "expect @e 2..\nexpect @e 1 within 60\nplayer Alex 0 64 0\ntick 10");
    let alex = session.sim.entities.players().next().unwrap().id;
    session.live().collect_touching(alex);
    session.live().collect_touching(alex);
    let earned = session.sim.outputs().filter(|it| matches!(it, Output::PlayerExperience { .. }));
    assert_eq!(Vec::from_iter(earned), [Output::PlayerExperience { player: alex, points: 100 }]);
}

#[test]
fn rolled_gear_finds_its_slots_and_drops_one_time_in_four() {
    let mut session = after(&format!("player Alex 9 64 0\nrepeat 400 {DUMMY} 0 0 armed"));
    run(
        &mut session,
        "expect @e[hasitem={item=iron_sword,location=slot.weapon.mainhand}] 400
        expect @e[hasitem={item=iron_helmet,location=slot.armor.head}] 400
        expect @e[hasitem={item=stick,location=slot.weapon.offhand}] 400
        damage @e[type=test:dummy] 500 entity_attack entity Alex
        expect @e[item=iron_sword] 70..130",
    );
}

#[test]
fn an_inventory_drops_unless_it_is_private() {
    for (group, dropped) in [("laden", 5), ("secretive", 0)] {
        let mut session = after(&format!("{DUMMY} 0 0 {group}"));
        let id = ids(&session)[0];
        assert!(session.live().stow(id, ItemStack::new(ItemId::STICK, 5)).is_empty());
        run(&mut session, "kill @e");
        assert_eq!(total(&session, ItemId::STICK), dropped);
    }
}

#[test]
fn only_mobs_that_nothing_keeps_despawn_by_distance() {
    let mut session = after("");
    let ghoul = REGISTRY.find_entity("test:ghoul").unwrap();
    let kept = REGISTRY.find_event(ghoul, "kept").ok();
    for (x, event) in [(20.0, None), (60.0, None), (200.0, None), (200.0, kept)] {
        let spawn =
            Spawn { cause: SpawnCause::Natural, event, ..Spawn::new(ghoul.id, HERE.with_x(x)) };
        session.live().spawn(spawn).unwrap();
    }
    run(
        &mut session,
        "summon test:ghoul 200 64 0
        expect @e 5 for 40
        player Alex 0 64 0
        expect @e[type=test:ghoul] 4 within 20
        expect @e[type=test:ghoul] 4 for 500
        expect @e[type=test:ghoul] 3 within 10000
        expect @e[type=test:ghoul,r=30] 1",
    );
}

#[test]
fn triggers_can_set_off_a_blast() {
    for (group, harmless, trigger) in [
        ("vengeful", "damage @e[type=test:dummy] 1", "kill @e[type=test:dummy]"),
        ("flammable", "damage @e[type=test:dummy] 1", "setblock 0 64 0 fire"),
        (
            "touchy",
            "damage @e[type=test:dummy] 1",
            "damage @e[type=test:dummy] 1 entity_attack entity Alex",
        ),
    ] {
        after(&format!(
            "player Alex 20 64 0\n{DUMMY} 0 0 {group}\nevent entity @e[type=test:dummy] heavy
            {harmless}\ntick 20\ntestforblock 0 63 0 grass_block
            {trigger}\ntick 5\ntestforblock 0 63 0 air"
        ));
    }
}

#[test]
fn an_entity_leaves_its_produce_before_it_despawns() {
    let session = after(&format!(
        "{DUMMY} 0 0 fleeting\ntick 1\nexpect @e[type=test:dummy] 0\nexpect @e[type=item] 2"
    ));
    assert_eq!(total(&session, ItemId::STICK), 70);
}

#[test]
fn a_death_can_spawn_others() {
    after(&format!("{DUMMY} 0 0 fertile\nkill @e\nexpect @e[type=test:ghoul] 3"));
}

#[test]
fn only_the_exempt_strike_what_cannot_be_attacked() {
    let mut session = after(&format!("{DUMMY} 0 0 shy\n{DUMMY}\n{DUMMY} 0 0 bold"));
    let [shy, plain, bold] = ids(&session)[..] else { panic!() };
    assert_eq!([plain, bold].map(|attacker| session.live().attack(attacker, shy)), [false, true]);
}
