use crate::prelude::*;

/// The share of its height that lies under the surface when `base_buoyancy` is 1.
const DRAFT: f32 = 0.6;
/// The fastest that it rises or settles, in blocks per tick.
const TOP_SPEED: f32 = 0.15;
/// The upward speed with which it heaves itself ashore.
const SHORE_STEP: f32 = 0.45;
const WAVE_TICKS: u32 = 60;
const WAVE_HEIGHT: f32 = 0.03;

/// Makes the entity float on liquids, like a boat.
#[derive(Debug, Json)]
#[json(component = "minecraft:buoyant")]
pub struct Buoyant {
    /// The liquids.
    pub liquid_blocks: &'static [BlockMatch],
    /// How high it rides: 0 sinks.
    #[json(default = 1.0)]
    pub base_buoyancy: f32,
    /// This component also makes it fall.
    #[json(default = true)]
    pub apply_gravity: bool,
    /// How it moves on the surface.
    pub movement_type: SurfaceMotion,
    /// Odds of a large wave, from 0 to 1.
    #[json(default = 0.03)]
    pub big_wave_probability: f32,
    /// How much faster such a wave is.
    #[json(default = 10.0)]
    pub big_wave_speed: f32,
    /// It can step up onto the shore.
    pub can_auto_step_from_liquid: bool,
    /// The downward tug when it loses this component.
    pub drag_down_on_buoyancy_removed: f32,
}

/// How a floating entity moves up and down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum SurfaceMotion {
    /// With the waves.
    #[json(boolean = true)]
    Waves,
    /// In a steady bob.
    Bobbing,
    /// Not at all.
    #[json(boolean = false)]
    None,
}

impl Ticking for Buoyant {
    type State = ();
    const NEEDS: Status = Status::IN_WATER.union(Status::IN_LAVA);

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let Some(surface) = self.surface(cx).filter(|_| self.base_buoyancy > 0.0) else {
            return cx.next_tick();
        };
        let body = &cx.me.body;
        let depth = (surface - body.position.y) as f32 + self.swell(cx);
        let rise = if self.can_auto_step_from_liquid && body.is_blocked() && depth < body.size.y {
            SHORE_STEP
        } else {
            ((depth - body.size.y * DRAFT / self.base_buoyancy) * 0.3).clamp(-TOP_SPEED, TOP_SPEED)
        };
        // The liquid slows a fall, and does not stop it dead.
        cx.nav
            .impulse(Vec3::Y * (rise - body.velocity.y) * if rise > TOP_SPEED { 1.0 } else { 0.7 });
        cx.next_tick()
    }
}

impl Component for Buoyant {
    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        if live[me].is(Status::IN_WATER | Status::IN_LAVA) && !me.is_player() {
            live.push(me, Vec3::NEG_Y * self.drag_down_on_buoyancy_removed);
        }
    }
}

impl Buoyant {
    /// The height of the liquid that it floats in, or a height over its top if that is deeper.
    fn surface(&self, cx: &MobCx<'_>) -> Option<f64> {
        let feet = cx.me.block_position();
        let mut cursor = cx.scene.terrain.cursor(feet);
        let column = (0..=cx.me.body.size.y as i32 + 1).map(|up| feet + IVec3::Y * up);
        let is_liquid = |at: &IVec3| {
            let block = cx.scene.terrain.block(*at);
            BlockMatch::any(
                self.liquid_blocks,
                if block.is(BlockId::BUBBLE_COLUMN) { BlockId::WATER.state() } else { block },
            )
        };
        let top = column.take_while(is_liquid).last()?;
        Some(f64::from(top.y) + cursor.fluid_height(top))
    }

    /// How far a wave lifts it now, in blocks.
    fn swell(&self, cx: &MobCx<'_>) -> f32 {
        let age = cx.now.since(cx.me.created);
        let is_big = || {
            Rng::new(cx.me.id.0.get() ^ u64::from(age / WAVE_TICKS) << 32)
                .chance(self.big_wave_probability)
        };
        let pace = match self.movement_type {
            SurfaceMotion::None => return 0.0,
            SurfaceMotion::Waves if is_big() => self.big_wave_speed.clamp(0.0, 20.0),
            SurfaceMotion::Waves | SurfaceMotion::Bobbing => 1.0,
        };
        WAVE_HEIGHT
            * libm::sinf(
                std::f32::consts::TAU * pace * (age % WAVE_TICKS) as f32 / WAVE_TICKS as f32,
            )
    }
}
