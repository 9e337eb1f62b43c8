//! The components of a custom block that matter to mobs. The others are for clients and scripts.

use mobkiln_facts::{BlockBox, BlockFlags, BlockTraits};

use crate::json::Node;

/// The game allows this many boxes in one `collision_box`.
const MAX_BOXES: usize = 16;

/// What one `components` object sets.
#[derive(Clone, Default)]
pub(super) struct Components<'a> {
    boxes: Option<Vec<BlockBox>>,
    /// Quarter turns about x, y and z.
    turns: Option<[u8; 3]>,
    light: Option<u8>,
    opacity: Option<u8>,
    friction: Option<f32>,
    is_flammable: Option<bool>,
    is_replaceable: Option<bool>,
    pub resistance: Option<f32>,
    pub has_loot: bool,
    pub tags: Vec<&'a str>,
}

impl<'a> Components<'a> {
    pub fn read(node: Option<Node<'a>>) -> Self {
        let mut set = Self::default();
        for component in node.into_iter().flat_map(Node::entries) {
            let inner = |key| component.peek(key).unwrap_or(component);
            let level = |key| inner(key).i32_within(0, 15).map(|level| level as u8);
            let name = component.key();
            match name.strip_prefix("minecraft:").unwrap_or(name) {
                "collision_box" | "entity_collision" => {
                    set.boxes = Some(collision_boxes(component))
                }
                "transformation" => set.turns = component.peek("rotation").and_then(quarter_turns),
                "rotation" => set.turns = quarter_turns(component),
                "light_emission" => set.light = level("emission"),
                "block_light_emission" => {
                    set.light = inner("emission")
                        .f32()
                        .map(|share| (share.clamp(0.0, 1.0) * 15.0).round() as u8);
                }
                "light_dampening" | "block_light_filter" | "block_light_absorption" => {
                    set.opacity = level("value")
                }
                // Packs give how much a block grips; the engine works with how much it slides.
                "friction" => {
                    set.friction =
                        inner("value").f64_within(0.0, 0.9).map(|grip| (1.0 - grip) as f32)
                }
                "flammable" => set.is_flammable = Some(component.as_bool() != Some(false)),
                "replaceable" => set.is_replaceable = Some(true),
                "destructible_by_explosion" => {
                    let given = component.peek("explosion_resistance").and_then(Node::f32);
                    set.resistance =
                        given.or((component.as_bool() == Some(false)).then_some(3_600_000.0));
                }
                "explosion_resistance" => set.resistance = inner("value").f32(),
                "loot" => set.has_loot = true,
                "tags" => set.tags.extend(inner("tags").list().filter_map(Node::str)),
                _ => set.tags.extend(name.strip_prefix("tag:")),
            }
        }
        set
    }

    /// Lets a permutation's components replace these.
    pub fn overlay(&mut self, upper: &Self) {
        self.boxes = upper.boxes.clone().or(self.boxes.take());
        self.turns = upper.turns.or(self.turns);
        self.light = upper.light.or(self.light);
        self.opacity = upper.opacity.or(self.opacity);
        self.friction = upper.friction.or(self.friction);
        self.is_flammable = upper.is_flammable.or(self.is_flammable);
        self.is_replaceable = upper.is_replaceable.or(self.is_replaceable);
    }

    /// The traits of a state with these components. `index_of` numbers a shape.
    pub fn traits(&self, index_of: impl FnOnce(&[BlockBox]) -> u16) -> BlockTraits {
        let boxes = self.boxes.as_deref().unwrap_or(&[BlockBox::CUBE]);
        let boxes: Vec<_> =
            boxes.iter().map(|&part| turned(part, self.turns.unwrap_or_default())).collect();
        let mut traits = BlockTraits::shaped(index_of(&boxes), &boxes, self.opacity.unwrap_or(15));
        traits.light = self.light.unwrap_or(0);
        traits.friction = self.friction.unwrap_or(traits.friction);
        traits.flags.set(BlockFlags::FLAMMABLE, self.is_flammable == Some(true));
        traits.flags.set(BlockFlags::REPLACEABLE, self.is_replaceable == Some(true));
        traits
    }
}

fn collision_boxes(node: Node<'_>) -> Vec<BlockBox> {
    if let Some(is_solid) = node.as_bool() {
        return Vec::from_iter(is_solid.then_some(BlockBox::CUBE));
    }
    if node.list().len() > MAX_BOXES {
        node.warn(crate::Code::Limit, format!("only the first {MAX_BOXES} boxes are used"));
    }
    node.list().take(MAX_BOXES).filter_map(collision_box).collect()
}

/// Packs measure in sixteenths from the middle of the block's floor, with x mirrored.
fn collision_box(node: Node<'_>) -> Option<BlockBox> {
    let mut object = node.object()?;
    let origin = object.get("origin").and_then(Node::vector).unwrap_or([-8.0, 0.0, -8.0]);
    let size = object.get("size").and_then(Node::vector).unwrap_or([16.0; 3]);
    object.finish();
    let corner = |x: f32, y: f32, z: f32| {
        [(8.0 - x, 16.0), (y, 24.0), (8.0 + z, 16.0)]
            .map(|(edge, most)| f64::from(edge.clamp(0.0, most)) / 16.0)
    };
    let min = corner(origin[0] + size[0], origin[1], origin[2]);
    let max = corner(origin[0], origin[1] + size[1], origin[2] + size[2]);
    (0..3).all(|axis| min[axis] < max[axis]).then_some(BlockBox { min, max })
}

fn quarter_turns(node: Node<'_>) -> Option<[u8; 3]> {
    Some(node.vector()?.map(|degrees| (degrees / 90.0).round().rem_euclid(4.0) as u8))
}

/// Turns a box anticlockwise about each axis through the middle of the block.
fn turned(mut part: BlockBox, turns: [u8; 3]) -> BlockBox {
    for (axis, count) in turns.into_iter().enumerate() {
        let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
        for _ in 0..count {
            let BlockBox { min, max } = part;
            (part.min[a], part.max[a]) = ((1.0 - max[b]).max(0.0), (1.0 - min[b]).max(0.0));
            (part.min[b], part.max[b]) = (min[a].min(1.0), max[a].min(1.0));
        }
    }
    part
}
