//! The protocol's actor flags.
//!
//! A new `Status` or `Activity` flag is synced by giving it the name that it has in `ActorFlags`.

use std::sync::LazyLock;

use crate::components::{self, Nameable, Physics};
use crate::entity::bits;
use crate::prelude::*;

bitflags::bitflags! {
    /// Yes-or-no facts that clients animate, each at its bit in the protocol. A [`Status`] or
    /// [`Activity`] flag sets the flag of the same name.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ActorFlags: u128 {
        /// Is on fire.
        const BURNING = 1 << 0;
        /// Sneaks.
        const SNEAKING = 1 << 1;
        /// Rides something.
        const RIDING = 1 << 2;
        /// Sprints.
        const SPRINTING = 1 << 3;
        /// Uses its item.
        const USING_ITEM = 1 << 4;
        /// Cannot be seen.
        const INVISIBLE = 1 << 5;
        /// Follows food.
        const TEMPTED = 1 << 6;
        /// Is ready to breed.
        const IN_LOVE = 1 << 7;
        /// Wears a saddle.
        const SADDLED = 1 << 8;
        /// Was charged by lightning.
        const POWERED = 1 << 9;
        /// Is lit.
        const IGNITED = 1 << 10;
        /// Is young.
        const BABY = 1 << 11;
        /// Is turning into something else.
        const CONVERTING = 1 << 12;
        /// Shows its name when aimed at.
        const SHOW_NAME = 1 << 14;
        /// Always shows its name.
        const ALWAYS_SHOW_NAME = 1 << 15;
        /// Is climbing.
        const CLIMBING = 1 << 18;
        /// Can use ladders.
        const CAN_CLIMB = 1 << 19;
        /// Can fly.
        const CAN_FLY = 1 << 21;
        /// Hangs or rests.
        const RESTING = 1 << 23;
        /// Sits.
        const SITTING = 1 << 24;
        /// Is angry.
        const ANGRY = 1 << 25;
        /// Begs.
        const INTERESTED = 1 << 26;
        /// Has a loaded weapon.
        const CHARGED = 1 << 27;
        /// Is tame.
        const TAMED = 1 << 28;
        /// Is on a lead.
        const LEASHED = 1 << 30;
        /// Has been shorn.
        const SHEARED = 1 << 31;
        /// Glides on elytra.
        const GLIDING = 1 << 32;
        /// Is moving.
        const MOVING = 1 << 34;
        /// Has all the air that it can hold.
        const BREATHING = 1 << 35;
        /// Carries a chest.
        const CHESTED = 1 << 36;
        /// Can be stood on by its kind.
        const STACKABLE = 1 << 37;
        /// Rears up.
        const STANDING = 1 << 39;
        /// Trembles.
        const SHAKING = 1 << 40;
        /// Casts a spell.
        const CASTING = 1 << 42;
        /// Rushes at its target.
        const CHARGING = 1 << 43;
        /// Is steered by its rider's keys.
        const KEYBOARD_CONTROLLED = 1 << 44;
        /// Has a jump that its rider charges.
        const POWER_JUMP = 1 << 45;
        /// Has a dash that its rider charges.
        const CAN_DASH = 1 << 46;
        /// Is stopped by blocks.
        const HAS_COLLISION = 1 << 48;
        /// Falls.
        const HAS_GRAVITY = 1 << 49;
        /// Does not burn.
        const FIRE_IMMUNE = 1 << 50;
        /// Dances.
        const DANCING = 1 << 51;
        /// Has taken a bribe.
        const BRIBED = 1 << 58;
        /// Is pregnant.
        const PREGNANT = 1 << 59;
        /// Lays an egg.
        const LAYING_EGG = 1 << 60;
        /// Eats.
        const EATING = 1 << 63;
        /// Lies down.
        const LAYING_DOWN = 1 << 64;
        /// Sneezes.
        const SNEEZING = 1 << 65;
        /// Rolls.
        const ROLLING = 1 << 67;
        /// Cowers.
        const SCARED = 1 << 68;
        /// Sleeps.
        const SLEEPING = 1 << 76;
        /// Shows its wares.
        const TRADE_INTEREST = 1 << 78;
        /// Leads illagers.
        const CAPTAIN = 1 << 82;
        /// Is stunned.
        const STUNNED = 1 << 83;
        /// Roars.
        const ROARING = 1 << 84;
        /// Winds up a blow.
        const DELAYED_ATTACKING = 1 << 85;
        /// Flees another entity.
        const AVOIDING_MOBS = 1 << 86;
        /// Flees a block.
        const AVOIDING_BLOCK = 1 << 87;
        /// Takes aim.
        const FACING_TARGET_TO_RANGE_ATTACK = 1 << 88;
        /// Hides its gear too when invisible.
        const HIDDEN_WHEN_INVISIBLE = 1 << 89;
        /// Stalks its prey.
        const STALKING = 1 << 91;
        /// Plays an emote.
        const EMOTING = 1 << 92;
        /// Celebrates.
        const CELEBRATING = 1 << 93;
        /// Admires an item.
        const ADMIRING = 1 << 94;
        /// Cannot be steered.
        const OUT_OF_CONTROL = 1 << 96;
        /// Rams.
        const RAM_ATTACKING = 1 << 97;
        /// Plays dead.
        const PLAYING_DEAD = 1 << 98;
        /// Croaks.
        const CROAKING = 1 << 101;
        /// Swallows a mob.
        const EATING_MOB = 1 << 102;
        /// Is in a long jump.
        const JUMP_GOAL_JUMPING = 1 << 103;
        /// Comes out of the ground.
        const EMERGING = 1 << 104;
        /// Sniffs.
        const SNIFFING = 1 << 105;
        /// Digs.
        const DIGGING = 1 << 106;
        /// Charges a sonic boom.
        const SONIC_BOOM = 1 << 107;
        /// Slips out of blocks.
        const PUSH_TOWARDS_CLOSEST_SPACE = 1 << 109;
        /// Looks for a place to dig.
        const SEARCHING = 1 << 113;
        /// Crawls.
        const CRAWLING = 1 << 114;
        /// Runs `timer_flag_1`.
        const TIMER_FLAG_1 = 1 << 115;
        /// Runs `timer_flag_2`.
        const TIMER_FLAG_2 = 1 << 116;
        /// Runs `timer_flag_3`.
        const TIMER_FLAG_3 = 1 << 117;
        /// Never turns its body.
        const BODY_ROTATION_BLOCKED = 1 << 118;
        /// Is drawn even when invisible.
        const RENDERS_WHEN_INVISIBLE = 1 << 119;
        /// Faces only along the axes.
        const ROTATION_AXIS_ALIGNED = 1 << 120;
        /// Is solid to others.
        const COLLIDABLE = 1 << 121;
        /// Turns its body with its head.
        const BODY_FOLLOWS_HEAD = 1 << 124;
        /// Can be steered up and down.
        const VERTICAL_MOVEMENT_ACTION = 1 << 125;
        /// Faces as its vehicle does.
        const ROTATION_LOCKED_TO_VEHICLE = 1 << 126;
        /// Slides as in older versions.
        const USES_LEGACY_FRICTION = 1 << 127;
    }
}

/// The flags that an entity has for having a component.
const MARKS: &[(KindId, ActorFlags)] = &[
    (components::Angry::ID, ActorFlags::ANGRY),
    (components::BodyRotationAlwaysFollowsHead::ID, ActorFlags::BODY_FOLLOWS_HEAD),
    (components::BodyRotationBlocked::ID, ActorFlags::BODY_ROTATION_BLOCKED),
    (components::CanClimb::ID, ActorFlags::CAN_CLIMB),
    (components::CanFly::ID, ActorFlags::CAN_FLY),
    (components::CanPowerJump::ID, ActorFlags::POWER_JUMP),
    (components::DashAction::ID, ActorFlags::CAN_DASH),
    (components::FireImmune::ID, ActorFlags::FIRE_IMMUNE),
    (components::InputGroundControlled::ID, ActorFlags::KEYBOARD_CONTROLLED),
    (components::IsBaby::ID, ActorFlags::BABY),
    (components::IsCharged::ID, ActorFlags::POWERED),
    (components::IsChested::ID, ActorFlags::CHESTED),
    (components::IsCollidable::ID, ActorFlags::COLLIDABLE),
    (components::IsHiddenWhenInvisible::ID, ActorFlags::HIDDEN_WHEN_INVISIBLE),
    (components::IsIgnited::ID, ActorFlags::IGNITED),
    (components::IsIllagerCaptain::ID, ActorFlags::CAPTAIN),
    (components::IsPregnant::ID, ActorFlags::PREGNANT),
    (components::IsSaddled::ID, ActorFlags::SADDLED),
    (components::IsShaking::ID, ActorFlags::SHAKING),
    (components::IsSheared::ID, ActorFlags::SHEARED),
    (components::IsStackable::ID, ActorFlags::STACKABLE),
    (components::IsStunned::ID, ActorFlags::STUNNED),
    (components::IsTamed::ID, ActorFlags::TAMED),
    (components::OutOfControl::ID, ActorFlags::OUT_OF_CONTROL),
    (components::RendersWhenInvisible::ID, ActorFlags::RENDERS_WHEN_INVISIBLE),
    (components::RotationAxisAligned::ID, ActorFlags::ROTATION_AXIS_ALIGNED),
    (components::RotationLockedToVehicle::ID, ActorFlags::ROTATION_LOCKED_TO_VEHICLE),
    (components::Transformation::ID, ActorFlags::CONVERTING),
    (components::UsesLegacyFriction::ID, ActorFlags::USES_LEGACY_FRICTION),
    (components::VerticalMovementAction::ID, ActorFlags::VERTICAL_MOVEMENT_ACTION),
];

/// The flags of [`Status`] and [`Activity`] that clients know by another name.
const RENAMED: &[(&str, ActorFlags)] = &[
    ("DRINKING", ActorFlags::USING_ITEM),
    ("LOADING", ActorFlags::USING_ITEM),
    ("LOUNGING", ActorFlags::SITTING),
    ("ROOSTING", ActorFlags::RESTING),
    ("STUCK", ActorFlags::STUNNED),
    ("VAULTING", ActorFlags::JUMP_GOAL_JUMPING),
    ("SWELLING", ActorFlags::IGNITED),
];

/// For each bit of [`Status`] and of [`Activity`], the actor flags that it sets.
static BY_BIT: LazyLock<[[ActorFlags; 64]; 2]> =
    LazyLock::new(|| [by_bit::<Status>(), by_bit::<Activity>()]);

fn by_bit<F: bitflags::Flags<Bits = u64>>() -> [ActorFlags; 64] {
    let mut table = [ActorFlags::empty(); 64];
    for flag in F::FLAGS {
        let renamed =
            RENAMED.iter().find(|(name, _)| *name == flag.name()).map(|(_, flags)| *flags);
        let shown = renamed.or_else(|| ActorFlags::from_name(flag.name()));
        bits(flag.value().bits()).for_each(|bit| table[bit] |= shown.unwrap_or_default());
    }
    table
}

impl ActorFlags {
    /// The two items of actor data that carry them: each one's id, and its 64 bits.
    pub fn data_items(self) -> [(u32, i64); 2] {
        [(0, self.bits() as i64), (92, (self.bits() >> 64) as i64)]
    }

    pub(super) fn of(entity: &Entity) -> Self {
        let mut flags: Self =
            MARKS.iter().filter(|(kind, _)| entity.loadout.has(*kind)).map(|mark| mark.1).collect();
        for (word, table) in [entity.status.bits(), entity.poses().bits()].into_iter().zip(&*BY_BIT)
        {
            flags.extend(bits(word).map(|bit| table[bit]));
        }
        let physics = entity.get::<Physics>();
        flags.set(Self::HAS_COLLISION, physics.is_some_and(|it| it.has_collision));
        flags.set(Self::HAS_GRAVITY, physics.is_some_and(|it| it.has_gravity));
        flags.set(
            Self::PUSH_TOWARDS_CLOSEST_SPACE,
            physics.is_some_and(|it| it.push_towards_closest_space),
        );
        flags.set(Self::SHOW_NAME, entity.name.is_some());
        flags
            .set(Self::ALWAYS_SHOW_NAME, entity.get::<Nameable>().is_some_and(|it| it.always_show));
        flags.set(Self::CELEBRATING, entity.is_celebrating());
        flags.set(Self::BREATHING, !entity.is(Status::SHORT_OF_AIR));
        flags.set(Self::MOVING, entity.body.is_moving());
        flags
    }
}
