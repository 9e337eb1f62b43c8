//! What makes each filter test pass.

use mobkiln_runtime::baked::filters::{
    Ability, Climate, ColorName, GameRule, ItemComponent, Location, Operator, Test, WeatherKind,
};
use mobkiln_runtime::prelude::*;
use mobkiln_runtime::world::BiomeType;
use mobkiln_runtime::{Dimension, Environment, GameRules};
use mobkiln_tests::filter_rules::{REGISTRY, biome_tag, event, family, property};

use crate::event_rules::Stage;
use crate::filter_rules::probe;
use Test::*;

const BOW: ItemMatch = ItemMatch { ids: &[ItemId::BOW], data: None };
const FEET: IVec3 = IVec3::new(0, 64, 0);

/// Checks that each test fails for a new probe, and passes after `change`, which also gets a second
/// probe, the `other`.
#[track_caller]
fn turns_on(subject: Subject, tests: &[Test], change: impl FnOnce(&mut Stage, EntityId, EntityId)) {
    let mut stage = probe();
    let (me, other) = (stage.me, stage.spawn_twin());
    let occasion = Occasion { block: Some(FEET), ..Occasion::with(other) };
    let those_that_give = |stage: &mut Stage, wanted: bool| {
        let live = stage.live();
        let gives = |test: &&Test| {
            test.passes(&live.view(me, &occasion), subject, Operator::Equal) == wanted
        };
        format!("{:?}", Vec::from_iter(tests.iter().filter(gives)))
    };
    assert_eq!(those_that_give(&mut stage, true), "[]", "passed before the change");
    change(&mut stage, me, other);
    assert_eq!(those_that_give(&mut stage, false), "[]", "failed after the change");
}

#[track_caller]
fn own_state(tests: &[Test], change: impl FnOnce(&mut Entity, EntityId)) {
    turns_on(Subject::This, tests, |stage, me, other| change(&mut stage.live()[me], other));
}

#[track_caller]
fn environment(tests: &[Test], change: impl FnOnce(&mut Environment)) {
    turns_on(Subject::This, tests, |stage, _, _| change(stage.sim.env_mut()));
}

#[track_caller]
fn block(tests: &[Test], at: IVec3, name: &str) {
    let state = REGISTRY.blocks.all().find(|block| block.name == name).unwrap().id.run().0;
    turns_on(Subject::This, tests, |stage, me, _| {
        stage.live().set_block(at, BlockState(state));
        stage.run(&[]).live()[me].status |= Status::ON_GROUND;
    });
}

#[test]
fn flags() {
    for (flag, tests) in [
        (Status::RAIDER, &[IsRaider(true)][..]),
        (Status::HAS_OFFERS, &[HasTradeSupply(true)]),
        (Status::IN_VILLAGE, &[IsInVillage(true)]),
        (Status::ON_GROUND, &[OnGround(true)]),
        (Status::IN_WATER, &[InWater(true), InWaterOrRain(true), InContactWithWater(true)]),
        (Status::IN_LAVA, &[InLava(true)]),
        (Status::EYES_IN_WATER, &[IsUnderwater(true)]),
        (Status::ON_LADDER, &[OnLadder(true)]),
        (Status::CLIMBING, &[IsClimbing(true)]),
        (Status::SITTING, &[IsSitting(true)]),
        (Status::SLEEPING, &[IsSleeping(true)]),
        (Status::INVISIBLE, &[IsVisible(false)]),
        (Status::BURNING, &[OnFire(true)]),
        (Status::LEASHED, &[IsLeashed(true)]),
        (Status::RIDING, &[IsRiding(true)]),
        (Status::SNEAKING, &[IsSneaking(true), IsSneakHeld(true)]),
        (Status::SPRINTING, &[IsSprinting(true)]),
        (Status::CONTAINER_OPEN, &[HasContainerOpen(true)]),
        (Status::CREATIVE, &[HasAbility(Ability::Instabuild), HasAbility(Ability::Mayfly)]),
        (Status::PLAYER, &[IsImmobile(false)]),
    ] {
        turns_on(Subject::This, tests, |stage, me, _| stage.live()[me].status |= flag);
    }
    own_state(&[SurfaceMob(false)], |me, _| me.status -= Status::SURFACE_MOB);
    own_state(&[IsPersistent(false)], |me, _| me.status -= Status::PERSISTENT);
    let doing = [IsNavigating(true), IsPanicking(true), IsAvoidingMobs(true), InCaravan(true)];
    own_state(&doing, |me, _| me.activity = Activity::all());
}

#[test]
fn identity_and_body() {
    own_state(&[IsVariant(1), IsMarkVariant(2), IsSkinId(3), IsColor(ColorName::Red)], |me, _| {
        (me.variant, me.mark_variant, me.skin_id, me.color) = (1, 2, 3, 14);
    });
    own_state(&[HasNametag(true)], |me, _| me.name = Some("Rex".into()));
    turns_on(Subject::This, &[HasTag("kept")], |stage, me, _| _ = stage.live().add_tag(me, "kept"));
    own_state(&[IntProperty(property::TEST_LEVEL, 2)], |me, _| {
        me.properties[0].1 = PropertyValue::Int(2)
    });
    own_state(&[FloatProperty(PropertyId(99), 0.5), HasProperty(PropertyId(99))], |me, _| {
        me.properties[0] = (PropertyId(99), PropertyValue::Float(0.5));
    });
    own_state(&[YRotation(-90.0)], |me, _| me.body.yaw = 270.0);
    own_state(&[IsMoving(true)], |me, _| me.body.velocity.x = 0.1);
    own_state(&[IsAltitude(193), InClouds(true)], |me, _| me.body.position.y = 193.5);
    let pet = [IsBaby(true), IsTamed(true), HasComponent(KindId::find("is_baby").unwrap())];
    turns_on(Subject::This, &pet, |stage, _, _| _ = stage.run(&[event::PET]));
    turns_on(Subject::This, &[InactivityTimer(1)], |stage, _, _| {
        (0..20).for_each(|_| _ = stage.run(&[]))
    });
}

#[test]
fn harm() {
    let burnt = [
        ActorHealth(18),
        IsMissingHealth(true),
        HasDamage(DamageCause::Fire),
        TakingFireDamage(true),
    ];
    turns_on(Subject::This, &burnt, |stage, me, _| {
        _ = stage.live().hurt(me, Damage::new(2.5, DamageCause::Fire))
    });
    turns_on(Subject::Other, &[WasLastHurtBy(true)], |stage, me, other| {
        stage.live().hurt(me, Damage::new(1.0, DamageCause::EntityAttack).by(other));
    });
    turns_on(Subject::This, &[HasMobEffect(Effect::Speed)], |stage, me, _| {
        stage.live().add_effect(me, Effect::Speed, 0, 100);
    });
    let mut stage = probe();
    let (me, live) = (stage.me, stage.live());
    let is_fatal = |amount| {
        let occasion = Occasion::of_damage(Damage::new(amount, DamageCause::Fall));
        HasDamage(DamageCause::Fatal).passes(
            &live.view(me, &occasion),
            Subject::This,
            Operator::Equal,
        )
    };
    assert_eq!([19.0, 20.0].map(is_fatal), [false, true]);
}

#[test]
fn relations() {
    own_state(&[HasTarget(true), TargetDistance(5.0)], |me, other| me.target = Some(other));
    own_state(&[OwnerDistance(5.0)], |me, other| me.extra.owner = Some(other));
    own_state(&[HomeDistance(3.0)], |me, _| me.extra.home = Some(FEET + IVec3::Z * 3));
    own_state(&[IsVehicleFamily(family::PROBE)], |me, other| me.extra.vehicle = Some(other));
    own_state(
        &[RiderCount(1), HasRider(true), IsControllingPassengerFamily(family::PROBE)],
        |me, other| me.extra.riders.push(other),
    );
    turns_on(Subject::Other, &[IsTarget(true), IsOwner(true), Trusts(true)], |stage, me, other| {
        let me = &mut stage.live()[me];
        (me.target, me.extra.owner, me.extra.trusted) = (Some(other), Some(other), vec![other]);
    });
    turns_on(
        Subject::Other,
        &[IsLeashedTo(true), IsRidingSelf(true), IsInSameVehicle(true)],
        |stage, me, other| {
            let mut live = stage.live();
            (live[other].extra.leash_holder, live[other].extra.vehicle, live[me].extra.vehicle) =
                (Some(me), Some(me), Some(me));
        },
    );
    turns_on(Subject::This, &[DistanceToNearestPlayer(900.0)], |stage, _, _| {
        for (key, blocks) in [(1, 1000.0), (2, 900.0)] {
            stage.live().add_player(key, "Alex", Stage::SPOT + DVec3::X * blocks).unwrap();
        }
    });
    turns_on(Subject::This, &[IsBoundToCreakingHeart(true)], |stage, me, _| {
        stage.live()[me].extra.home = Some(FEET);
        stage.live().set_block(FEET, BlockState::CREAKING_HEART);
    });
}

#[test]
fn equipment() {
    let holding_a_bow = [
        HasEquipment(Location::Hand, BOW),
        HasEquipmentTag(Location::MainHand, BOW),
        HasDamagedEquipment(Location::Any, BOW),
        ActorHasItemWithEnchantmentInSlot(Location::Hand, Enchantment::SilkTouch),
        HasSilkTouch(true),
        HasRangedWeapon(true),
        HasItemWithComponent(ItemComponent::Durability),
    ];
    let hold = |stack| {
        move |stage: &mut Stage, me, _| {
            _ = stage.live().replace_item(me, Slot::MainHand.into(), stack)
        }
    };
    let mut bow = ItemStack::new(ItemId::BOW, 1);
    bow.enchant(Enchantment::SilkTouch, 1);
    bow.edit(|extra| extra.damage = 1);
    turns_on(Subject::This, &holding_a_bow, hold(bow.clone()));
    turns_on(Subject::Other, &[HasSameEquipmentInSlotAs(Location::MainHand, false)], hold(bow));
    turns_on(
        Subject::This,
        &[HasEquipmentBlockTag(Location::Hand, "log")],
        hold(ItemStack::new(ItemId::OAK_LOG, 1)),
    );

    let mut stage = probe();
    let me = stage.me;
    hold(ItemStack::new(ItemId::BOW, 1))(&mut stage, me, me);
    let live = stage.live();
    let tests = [
        AllSlotsEmpty(Location::Hand),
        AllSlotsEmpty(Location::Armor),
        AnySlotEmpty(Location::Hand),
        AnySlotEmpty(Location::MainHand),
    ];
    let passes =
        |test: Test| test.passes(&live.view(me, &Occasion::ALONE), Subject::This, Operator::Equal);
    assert_eq!(tests.map(passes), [false, true, true, false]);
}

#[test]
fn world() {
    let midnight = [IsDaytime(false), ClockTime(0.5), HourlyClockTime(18_000), LightLevel(4)];
    environment(&midnight, |env| env.time = 18_000);
    environment(&[MoonPhase(2), MoonIntensity(0.5)], |env| env.time += 48_000);
    environment(&[InNether(true), InOverworld(false)], |env| env.dimension = Dimension::Nether);
    environment(&[IsGameRule(GameRule::TntExplodes, false)], |env| {
        env.rules -= GameRules::TNT_EXPLODES
    });
    let storm = [
        Test::Weather(WeatherKind::Precipitation),
        IsWeather(WeatherKind::Rain),
        WeatherAtPosition(WeatherKind::Thunderstorm),
        InWaterOrRain(true),
    ];
    environment(&storm, |env| env.weather = mobkiln_runtime::Weather::Thunder);
}

#[test]
fn surroundings() {
    const WATER: BlockMatch = BlockMatch { runs: &[BlockId::WATER.run()] };
    block(&[InBlock(WATER), IsBlock(WATER), IsWaterlogged(true)], FEET, "minecraft:water");
    block(&[IsUnderground(true), LightLevel(14)], FEET + IVec3::Y * 3, "minecraft:stone");
    block(&[OnHotBlock(true)], FEET - IVec3::Y, "minecraft:magma");
    block(&[RedstoneStrengthAtPosition(15)], FEET - IVec3::Y, "minecraft:redstone_block");
    environment(&[IsBrightness(4.0 / 15.0 / (4.0 - 3.0 * (4.0 / 15.0)))], |env| env.time = 18_000);
    let fen = [
        HasBiomeTag(biome_tag::SWAMP),
        IsBiome(BiomeType::Swamp),
        IsHumid(true),
        IsSnowCovered(true),
        IsTemperatureValue(0.0),
        IsTemperatureType(Climate::Cold),
    ];
    turns_on(Subject::This, &fen, |stage, _, _| {
        stage.world.set_biome(REGISTRY.biomes.find("test:fen").unwrap(), &mut stage.sim);
        stage.run(&[]);
    });
}
