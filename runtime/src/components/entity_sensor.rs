use crate::prelude::*;

/// A count that has turned down this many checks whether the fault lies with the mob itself.
const DOUBT_REFUSALS: u32 = 3;

/// Fires events by how many entities are near.
#[derive(Debug, Json)]
#[json(component = "minecraft:entity_sensor")]
pub struct EntitySensor {
    /// Each counts on its own.
    pub subsensors: &'static [Subsensor],
    /// Ranges start at the edge of the collision box.
    #[json(default = true)]
    pub relative_range: bool,
    /// Only players are counted.
    pub find_players_only: bool,
}

/// One count of nearby entities.
#[derive(Debug, Json)]
pub struct Subsensor {
    /// Fired while the count is within bounds.
    pub event: Option<EventId>,
    /// Who is counted.
    pub event_filters: Filter,
    /// Horizontal and vertical reach, in blocks.
    #[json(default = [10, 10])]
    pub range: Vec2,
    /// Raises the centre of the search, in blocks.
    pub y_offset: f32,
    /// The lowest count.
    #[json(default = 1)]
    pub minimum_count: i32,
    /// The highest count; -1 is no limit.
    #[json(default = -1)]
    pub maximum_count: i32,
    /// Everyone in reach must pass the filters.
    pub require_all: bool,
    /// Seconds between counts; negative is every tick.
    #[json(default = -1.0)]
    pub cooldown: f32,
}

impl EntitySensor {
    /// Counts, and says whether the count is within bounds.
    pub(crate) fn sense(&self, subsensor: &Subsensor, cx: &mut MobCx<'_>) -> bool {
        let center = cx.me.position() + DVec3::Y * f64::from(subsensor.y_offset);
        let range =
            subsensor.range + if self.relative_range { cx.me.body.size / 2.0 } else { Vec2::ZERO };
        let (mut count, mut first, mut refusals, mut is_ruled_out) = (0, None, 0, false);
        cx.scene.survey_crowd(center, range.x, self.mask(subsensor), |other| {
            let offset = (other.position() - center).as_vec3();
            if other.id == cx.me.id
                || offset.y.abs() > range.y
                || offset.with_y(0.0).length_squared() > range.x * range.x
            {
                return Verdict::Missed;
            }
            let passes = cx.passes_for(subsensor.event_filters, other);
            if passes {
                (count, first) = (count + 1, first.or(Some(other.id)));
            } else {
                refusals += 1;
                let filters = subsensor.event_filters.outline();
                if refusals == DOUBT_REFUSALS && filters.fails_for_anyone(&cx.view(None)) {
                    return Verdict::Enough;
                }
            }
            is_ruled_out =
                subsensor.require_all && !passes || (0..count).contains(&subsensor.maximum_count);
            let is_open_ended = subsensor.maximum_count < 0 && !subsensor.require_all;
            match is_ruled_out || is_open_ended && count >= subsensor.minimum_count {
                true => Verdict::Enough,
                false => Verdict::taken_if(passes),
            }
        });
        let fires = !is_ruled_out && count >= subsensor.minimum_count;
        if !fires {
            cx.because(|| match is_ruled_out {
                true if subsensor.require_all => "not all in range pass its filters".into(),
                true => format!("it counts more than {}", subsensor.maximum_count),
                false => format!(
                    "it counts {count} within {:.1} blocks, and needs {}",
                    range.x, subsensor.minimum_count
                ),
            });
        } else if let Some(event) = subsensor.event {
            cx.later(move |live, me| {
                live.fire_on(me, event, Subject::This, &Occasion::with(first))
            });
        }
        fires
    }

    fn mask(&self, subsensor: &Subsensor) -> u64 {
        match subsensor.require_all {
            _ if self.find_players_only => Class::PLAYER,
            true => Class::ANY,
            false => subsensor.event_filters.others(),
        }
    }
}

impl Ticking for EntitySensor {
    /// When each subsensor next counts.
    type State = Box<[Tick]>;

    fn start(&'static self, live: &mut Live<'_>, _: EntityId) -> Box<[Tick]> {
        vec![live.now(); self.subsensors.len()].into()
    }

    fn tick(&'static self, dues: &mut Box<[Tick]>, cx: &mut MobCx<'_>) -> Tick {
        for (subsensor, due) in self.subsensors.iter().zip(dues.iter_mut()) {
            if *due <= cx.now {
                *due = cx.next_tick().after_seconds(subsensor.cooldown);
                if subsensor.event.is_some() {
                    self.sense(subsensor, cx);
                }
            }
        }
        dues.iter().copied().min().unwrap_or(Tick::NEVER)
    }
}
