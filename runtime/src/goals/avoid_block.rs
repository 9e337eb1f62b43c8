use crate::ai::{ARRIVAL_RADIUS, Area, BlockChoice, SCAN_TICKS, choose_block};
use crate::prelude::*;

/// Within this many blocks of what it shuns, a mob sprints.
const SPRINT_DISTANCE: f32 = 4.0;

/// Backs away from certain blocks.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.avoid_block")]
pub struct AvoidBlock {
    /// The blocks it shuns.
    pub target_blocks: &'static [BlockMatch],
    /// Played while it retreats.
    pub avoid_block_sound: Option<&'static str>,
    /// Fired once it is clear.
    pub on_escape: &'static [Trigger],
    /// Scales its speed close to the block.
    #[json(default = 1.0)]
    pub sprint_speed_modifier: f32,
    /// Scales its speed farther off.
    #[json(default = 1.0)]
    pub walk_speed_modifier: f32,
    /// Which block it reacts to.
    pub target_selection_method: BlockChoice,
    /// Ticks between searches; at least 10 pass.
    #[json(default = 1)]
    pub tick_interval: i32,
    /// How far it looks up and down, in blocks.
    pub search_height: i32,
    /// How far it looks sideways, in blocks.
    pub search_range: i32,
    /// Seconds between sounds.
    #[json(default = [3.0, 8.0])]
    pub sound_interval: Range,
}

impl Goal for AvoidBlock {
    type State = Retreat;
    const CONTROLS: Controls = Controls::MOVE;
    const SHOWS: Activity = Activity::AVOIDING_BLOCK;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn((self.tick_interval.max(0) as u32).max(SCAN_TICKS))
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Retreat> {
        let extent = (self.search_range, self.search_height);
        let is_shunned = |block| BlockMatch::any(self.target_blocks, block);
        let block = choose_block(cx, self.target_selection_method, extent, is_shunned, |_| true)?;
        Some(Retreat { block, sound_due: cx.now })
    }

    fn tick(&'static self, retreat: &mut Retreat, cx: &mut MobCx<'_>) -> Step {
        let block = center_of(retreat.block);
        let is_clear =
            (cx.me.block_position() - retreat.block).abs().max_element() > self.search_range;
        if !cx.nav.is_moving() {
            if is_clear
                || !BlockMatch::any(self.target_blocks, cx.scene.terrain.block(retreat.block))
            {
                for trigger in self.on_escape {
                    cx.trigger(trigger, None);
                }
                return Step::Done;
            }
            let area = Area::new(self.search_range.saturating_add(4), self.search_height.max(3));
            let Some(spot) = area.away_from(cx, block).filter(|_| !cx.nav.has_failed()) else {
                return Step::Done;
            };
            cx.nav.go_to(spot, self.walk_speed_modifier, ARRIVAL_RADIUS);
        }
        let is_close = cx.me.is_within(SPRINT_DISTANCE, block);
        cx.nav.set_speed(if is_close {
            self.sprint_speed_modifier
        } else {
            self.walk_speed_modifier
        });
        cx.call_out(self.avoid_block_sound, self.sound_interval, &mut retreat.sound_due);
        cx.check_back()
    }
}

/// What a mob is backing away from.
#[derive(Debug, State)]
pub struct Retreat {
    block: IVec3,
    sound_due: Tick,
}
