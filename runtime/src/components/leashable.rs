use crate::prelude::*;

/// Lets players put the entity on a lead.
#[derive(Debug, Json)]
#[json(component = "minecraft:leashable")]
pub struct Leashable {
    /// How the lead behaves; the first whose filter passes is used.
    pub presets: &'static [LeashPreset],
    /// Fired when a lead goes on.
    pub on_leash: Trigger,
    /// Fired when it comes off.
    pub on_unleash: Trigger,
    /// Only when a player takes it off by hand.
    pub on_unleash_interact_only: bool,
    /// Shears cut the lead.
    #[json(default = true)]
    pub can_be_cut: bool,
    /// A player may take over a lead that another holds.
    #[json(default = true)]
    pub can_be_stolen: bool,
    /// Losing this component drops the lead.
    #[json(default = true)]
    pub unleash_on_removal: bool,
}

/// How a lead behaves. Distances are in blocks.
#[derive(Debug, Json)]
pub struct LeashPreset {
    /// When this applies; `other` is the holder.
    pub filter: Filter,
    /// Beyond this, the mob walks after the holder.
    #[json(default = 4.0)]
    pub soft_distance: f32,
    /// Beyond this, it is dragged.
    #[json(default = 7.0)]
    pub hard_distance: f32,
    /// Beyond this, the lead snaps.
    #[json(default = 12.0)]
    pub max_distance: f32,
    /// How the dragging feels.
    pub spring_type: LeashSpring,
    /// Degrees between the pull and where it turns to face, if it cannot walk.
    pub rotation_adjustment: f32,
}

/// How a taut lead pulls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum LeashSpring {
    /// One line that settles.
    Dampened,
    /// One line that keeps springing.
    Bouncy,
    /// Four lines, one to each corner, that settle.
    QuadDampened,
}

/// How a lead behaves when no preset applies.
static USUAL: LeashPreset = LeashPreset {
    filter: Filter::ALWAYS,
    soft_distance: 4.0,
    hard_distance: 7.0,
    max_distance: 12.0,
    spring_type: LeashSpring::Dampened,
    rotation_adjustment: 0.0,
};
/// The pull of a taut lead per block that it is stretched, in blocks per tick squared.
const STIFFNESS: f32 = 0.11;
/// The share of its speed along the lead that a dampened spring takes from the entity each tick.
const DAMPING: f32 = 0.3;
/// How often a mob on a slack lead looks where its holder has got to.
const FOLLOW_TICKS: u32 = 10;

impl Component for Leashable {
    const INTERACTION_RANK: u8 = 10;

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        if self.unleash_on_removal {
            live.unleash(me, None);
        }
    }

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let holder = live[me].extra.leash_holder;
        if live.cut_leads(player, &[me]) {
            return true;
        }
        if holder == Some(player) {
            return live.unleash(me, Some(player));
        }
        if !live[player].held().is(ItemId::LEAD) || holder.is_some() && !self.can_be_stolen {
            return false;
        }
        live.unleash(me, Some(player));
        let is_leashed = live.leash(me, player);
        if is_leashed {
            live.use_held_item(player, ItemStack::EMPTY);
        }
        is_leashed
    }
}

impl Ticking for Leashable {
    type State = ();
    const NEEDS: Status = Status::LEASHED;

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let me = cx.me;
        let Some(holder) = me.extra.leash_holder.and_then(|holder| cx.entity(holder)) else {
            cx.later(|live, me| live.unleash(me, None));
            return cx.next_tick();
        };
        let preset =
            self.presets.iter().find(|it| cx.passes_for(it.filter, holder)).unwrap_or(&USUAL);
        let (direction, distance) =
            (holder.position() - me.position()).as_vec3().normalize_and_length();
        if distance > preset.max_distance {
            cx.later(|live, me| live.unleash(me, None));
        } else if distance > preset.hard_distance && me.is(Status::RIDING) {
            cx.later(|live, me| live.dismount(me));
        } else if distance > preset.hard_distance {
            let damping = if preset.spring_type == LeashSpring::Bouncy { 0.0 } else { DAMPING };
            let pull = (distance - preset.hard_distance) * STIFFNESS
                - me.body.velocity.dot(direction) * damping;
            cx.nav.impulse(direction * pull.max(0.0));
            if me.loadout.motion.abilities.is_none() {
                let facing = direction_of(yaw_of(direction) + preset.rotation_adjustment);
                cx.face_along(facing);
            }
        }
        if distance > preset.soft_distance
            && !me.is(Status::SITTING)
            && cx.until_my_turn(FOLLOW_TICKS) == 1
        {
            cx.nav.go_to(holder.position(), 1.0, preset.soft_distance * 0.5);
        }
        cx.next_tick()
    }
}
