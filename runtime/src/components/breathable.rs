use crate::prelude::*;

/// Where the entity can breathe, and how long it lasts elsewhere.
#[derive(Debug, Json)]
#[json(component = "minecraft:breathable")]
pub struct Breathable {
    /// Seconds of air in full lungs.
    #[json(default = 15)]
    pub total_supply: i32,
    /// Seconds between hits once air has run out; less than 1 counts as 1.
    #[json(default = -20)]
    pub suffocate_time: i32,
    /// Seconds to refill empty lungs; 0 is at once.
    pub inhale_time: f32,
    /// Can breathe in the open.
    #[json(default = true)]
    pub breathes_air: bool,
    /// Can breathe under water.
    pub breathes_water: bool,
    /// Can breathe under lava.
    #[json(default = true)]
    pub breathes_lava: bool,
    /// Can breathe inside solid blocks.
    pub breathes_solids: bool,
    /// Further blocks that it can breathe in.
    pub breathe_blocks: &'static [BlockMatch],
    /// Blocks that it never can.
    pub non_breathe_blocks: &'static [BlockMatch],
    /// It gives off bubbles as it drowns.
    #[json(default = true)]
    pub generates_bubbles: bool,
}

/// A mob goes for air when it has this much left, or half of its supply if that is less.
const RESERVE_TICKS: u32 = 400;

/// How much breath an entity has used.
#[derive(Debug, Default, State)]
pub struct Breath {
    spent_ticks: u32,
}

/// What an entity has its head in.
#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Air,
    Water,
    Lava,
    Solid,
}

impl Breathable {
    fn medium(&self, cx: &MobCx<'_>) -> Medium {
        let me = cx.me;
        let at_eyes = || cx.scene.terrain.traits(block_of(me.eyes()));
        match me.status {
            _ if me.is(Status::IN_WALL) => Medium::Solid,
            _ if me.is(Status::EYES_IN_WATER) || !self.breathes_air && me.is(Status::IN_WATER) => {
                Medium::Water
            }
            _ if me.is(Status::IN_LAVA) && at_eyes().is(BlockFlags::LAVA) => Medium::Lava,
            _ => Medium::Air,
        }
    }

    fn can_breathe(&self, medium: Medium, cx: &MobCx<'_>) -> bool {
        const GILLS: [Effect; 2] = [Effect::WaterBreathing, Effect::ConduitPower];
        let block = || cx.scene.terrain.block(block_of(cx.me.eyes()));
        let is_in = |blocks: &[BlockMatch]| !blocks.is_empty() && BlockMatch::any(blocks, block());
        let by_nature = match medium {
            Medium::Air => self.breathes_air,
            Medium::Water => {
                self.breathes_water
                    || cx
                        .me
                        .loadout
                        .traversal
                        .contains(crate::traits::Traversal::UNDERWATER_BREATHING)
                    || GILLS.iter().any(|&effect| cx.me.effects.has(effect))
                    || cx
                        .scene
                        .vehicle_of(cx.me)
                        .is_some_and(Entity::has::<super::UnderwaterMountBreathing>)
                    || block().is(BlockId::BUBBLE_COLUMN)
            }
            Medium::Lava => self.breathes_lava,
            Medium::Solid => self.breathes_solids,
        };
        (by_nature || is_in(self.breathe_blocks)) && !is_in(self.non_breathe_blocks)
    }

    fn hold(&self, breath: &mut Breath, medium: Medium, cx: &mut MobCx<'_>) {
        let respiration = cx.me.worn(Slot::Head).level(Enchantment::Respiration);
        if respiration > 0 && cx.rng.below(u32::from(respiration) + 1) > 0 {
            return;
        }
        breath.spent_ticks = breath.spent_ticks.saturating_add(1);
        let supply = ticks(self.total_supply as f32);
        if breath.spent_ticks >= supply.saturating_add(ticks(self.suffocate_time.max(1) as f32)) {
            breath.spent_ticks = supply;
            let cause = if medium == Medium::Air {
                DamageCause::Suffocation
            } else {
                DamageCause::Drowning
            };
            if self.generates_bubbles && medium == Medium::Water {
                cx.later(|live, me| live.emit_particle(me, "bubble"));
            }
            cx.later(move |live, me| live.hurt(me, Damage::new(2.0, cause)));
        }
    }
}

impl Ticking for Breathable {
    type State = Breath;
    const NEEDS: Status = Status::EYES_IN_WATER
        .union(Status::IN_LAVA)
        .union(Status::IN_WALL)
        .union(Status::SHORT_OF_AIR)
        .union(Status::CHOKES_IN_THE_OPEN);

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Breath {
        let is_choosy = !self.breathes_air || !self.non_breathe_blocks.is_empty();
        live[me].status.set(Status::CHOKES_IN_THE_OPEN, is_choosy);
        Breath::default()
    }

    fn tick(&'static self, breath: &mut Breath, cx: &mut MobCx<'_>) -> Tick {
        let medium = self.medium(cx);
        if self.can_breathe(medium, cx) {
            if breath.spent_ticks > 0 {
                let gulp = (self.total_supply as f32 / self.inhale_time.max(0.0)).ceil().max(1.0);
                breath.spent_ticks = breath.spent_ticks.saturating_sub(gulp as u32);
            }
        } else if medium != Medium::Solid {
            self.hold(breath, medium, cx);
        } else if cx.me.combat.guarded_until <= cx.now {
            cx.later(|live, me| live.hurt(me, Damage::new(1.0, DamageCause::Suffocation)));
        }
        if cx.me.has::<crate::goals::SwimUpForBreath>() {
            let supply = ticks(self.total_supply as f32);
            let is_gasping = breath.spent_ticks > supply - (supply / 2).min(RESERVE_TICKS);
            if is_gasping != cx.me.extra.is_gasping {
                cx.later(move |live, me| live[me].extra.is_gasping = is_gasping);
            }
        }
        let is_short = breath.spent_ticks > 0;
        if is_short != cx.me.is(Status::SHORT_OF_AIR) {
            cx.set_status(Status::SHORT_OF_AIR, is_short);
        }
        cx.next_tick()
    }
}

impl Component for Breathable {
    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        if !live[me].has::<Self>() {
            live[me].status.remove(Status::SHORT_OF_AIR | Status::CHOKES_IN_THE_OPEN);
        }
    }
}
