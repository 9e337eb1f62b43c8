use crate::prelude::*;

/// Reacts to blocks being broken nearby.
#[derive(Debug, Json)]
#[json(component = "minecraft:block_sensor")]
pub struct BlockSensor {
    /// How far away, in blocks.
    #[json(default = 16.0, max = 32.0)]
    pub sensor_radius: f32,
    /// The blocks and their events.
    pub on_break: &'static [BrokenBlock],
    /// Which breakers count.
    pub sources: Filter,
}

/// An event for some blocks being broken.
#[derive(Debug, Json)]
pub struct BrokenBlock {
    /// The blocks.
    pub block_list: &'static [BlockMatch],
    /// The event.
    pub on_block_broken: Option<EventId>,
}

/// The largest `sensor_radius`.
const MAX_RADIUS: f32 = 32.0;

impl Live<'_> {
    /// Tells the mobs nearby that an entity, usually one of the host's players, has broken a block.
    /// `state` is what the block was. The block itself is left alone; bees and silverfish come
    /// out of it.
    pub fn report_broken_block(&mut self, breaker: EntityId, position: IVec3, state: BlockState) {
        self.rouse_tenants(position, state, Some(breaker));
        self.cue_block(breaker, crate::traits::BlockWork::Break, position, state);
        let center = center_of(position);
        let occasion = Occasion { block: Some(position), ..Occasion::with(breaker) };
        for id in
            self.entities.ids_within(center, MAX_RADIUS, Class::ANY, Entity::has::<BlockSensor>)
        {
            let sensor = self[id].get::<BlockSensor>().filter(|sensor| {
                self[id].is_within(sensor.sensor_radius, center)
                    && self.passes(id, sensor.sources, &occasion)
            });
            let rules = sensor.into_iter().flat_map(|sensor| sensor.on_break);
            for event in rules
                .filter(|it| BlockMatch::any(it.block_list, state))
                .filter_map(|it| it.on_block_broken)
            {
                self.fire_on(id, event, Subject::This, &occasion);
            }
        }
    }
}
