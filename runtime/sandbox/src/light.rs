//! Sky and block light, worked out for a column when it is asked for.

use std::collections::VecDeque;
use std::ops::Range;

use glam::IVec2;
use mobkiln_runtime::world::{Layer, Light, SectionGrid};

use super::{GROUND_Y, HEIGHTS, Sandbox, Stack, flat_light, section_bottom, section_index};

/// Light dies within 15 blocks, so a column's depends only on its eight neighbours.
const SIDE: usize = 3 * 16;
const AREA: usize = SIDE * SIDE;
const BRIGHTEST: u8 = 15;

/// What has changed in and around a column, as far as light goes.
#[derive(Debug, Clone)]
pub(super) struct Disturbance {
    /// Outside these heights, the light is that of flat ground.
    heights: Range<i32>,
    /// Whether a block that gives off light has been placed.
    may_glow: bool,
    light: Option<Box<Stack<Light>>>,
}

impl Disturbance {
    pub(crate) fn forget_light(&mut self) {
        self.light = None;
    }
}

impl Sandbox {
    /// Notes that light behaves differently in a block at height `y`, which now gives off `emitted`.
    pub(super) fn disturb(&mut self, at: IVec2, y: i32, emitted: u8) {
        let top = HEIGHTS.end.min(y.max(GROUND_Y) + 1 + i32::from(emitted));
        if self.last_disturbance.replace((at, y, emitted)) == Some((at, y, emitted)) {
            return;
        }
        for near in neighbourhood(at) {
            let untouched =
                Disturbance { heights: GROUND_Y..GROUND_Y, may_glow: false, light: None };
            let known = self.disturbed.entry(near).or_insert(untouched);
            *known = Disturbance {
                heights: known.heights.start.min(y)..known.heights.end.max(top),
                may_glow: known.may_glow || emitted > 0,
                light: None,
            };
        }
    }

    pub(super) fn light(&mut self, at: IVec2, section: usize) -> SectionGrid<Light> {
        let (heights, may_glow) = match self.disturbed.get(&at).filter(|_| !self.is_evenly_lit) {
            None => return self.flat_light[section].clone(),
            Some(Disturbance { light: Some(light), .. }) => return light[section].clone(),
            Some(Disturbance { heights, may_glow, .. }) => (heights.clone(), *may_glow),
        };
        self.last_disturbance = None;
        let direct = (!may_glow).then(|| self.direct_light(at, &heights)).flatten();
        let light =
            self.stack_light(&heights, &direct.unwrap_or_else(|| self.spread_light(at, &heights)));
        let wanted = light[section].clone();
        self.disturbed.insert(at, Disturbance { heights, may_glow, light: Some(Box::new(light)) });
        wanted
    }

    /// The layers of sky light in a column, unless it has shade that its neighbours could light.
    fn direct_light(&self, at: IVec2, heights: &Range<i32>) -> Option<Vec<Layer<Light>>> {
        let (stack, mut light) = (self.stack(at), [flat_light(GROUND_Y, self.has_sky); 256]);
        let mut layers = Vec::with_capacity(heights.len());
        for y in heights.clone().rev() {
            for (light, &block) in light.iter_mut().zip(stack[section_index(y)].layer(y)) {
                match self.blocks.traits(block).opacity {
                    BRIGHTEST.. => *light = Light::DARK,
                    0 if *light == Light::SKY => {}
                    _ if self.has_sky => return None,
                    _ => {}
                }
            }
            layers.push(light);
        }
        layers.reverse();
        Some(layers)
    }

    /// The layers of light in a column, with what comes in from its neighbours.
    fn spread_light(&self, at: IVec2, heights: &Range<i32>) -> Vec<Layer<Light>> {
        let (window, mut block) = Window::read(self, at, heights);
        window.spread(&mut block);
        let sky = if self.has_sky { window.sky_light() } else { vec![0; block.len()] };
        let layer = |y: i32| {
            let corner = (y - heights.start + 1) as usize * AREA + 16 * SIDE + 16;
            let mut layer = [Light::DARK; 256];
            for (row, start) in
                layer.as_chunks_mut::<16>().0.iter_mut().zip((corner..).step_by(SIDE))
            {
                let (sky, block) = (&sky[start..start + 16], &block[start..start + 16]);
                *row = std::array::from_fn(|x| Light::new(sky[x], block[x]));
            }
            layer
        };
        heights.clone().map(layer).collect()
    }

    /// Flat ground's light, with these layers at these heights.
    fn stack_light(&self, heights: &Range<i32>, layers: &[Layer<Light>]) -> Stack<Light> {
        let layer = |y: i32| match heights.contains(&y) {
            true => layers[(y - heights.start) as usize],
            false => [flat_light(y, self.has_sky); 256],
        };
        let mut light = self.flat_light.clone();
        let (first, last) = (section_index(heights.start), section_index(heights.end - 1));
        for (index, shared) in (first..).zip(&mut light[first..=last]) {
            let grid = SectionGrid::from_layers(|y| layer(section_bottom(index) + y));
            if grid != *shared {
                *shared = grid;
            }
        }
        light
    }
}

fn neighbourhood(at: IVec2) -> impl Iterator<Item = IVec2> {
    (0..9).map(move |index| at + IVec2::new(index % 3 - 1, index / 3 - 1))
}

/// The opacity of 3 × 3 columns over some heights. Its outermost cells are opaque, which keeps
/// every step of a flood inside.
struct Window {
    opacity: Vec<u8>,
}

impl Window {
    /// Also gives the light that each cell emits.
    fn read(sandbox: &Sandbox, center: IVec2, heights: &Range<i32>) -> (Self, Vec<u8>) {
        let mut opacity = vec![BRIGHTEST; (heights.len() + 2) * AREA];
        let mut emitted = vec![0; opacity.len()];
        for (place, at) in neighbourhood(center).enumerate() {
            let stack = sandbox.stack(at);
            for (floor, y) in (1..).zip(heights.clone()) {
                let corner = floor * AREA + place / 3 * 16 * SIDE + place % 3 * 16;
                let rows = stack[section_index(y)].layer(y).as_chunks::<16>().0;
                for (start, row) in (corner..).step_by(SIDE).zip(rows) {
                    let (opacity, emitted) =
                        (&mut opacity[start..start + 16], &mut emitted[start..start + 16]);
                    if row.iter().fold(0, |differing, state| differing | state.0 ^ row[0].0) == 0 {
                        let traits = sandbox.blocks.traits(row[0]);
                        opacity.fill(traits.opacity);
                        emitted.fill(traits.light);
                        continue;
                    }
                    for (x, traits) in
                        row.iter().map(|&state| sandbox.blocks.traits(state)).enumerate()
                    {
                        (opacity[x], emitted[x]) = (traits.opacity, traits.light);
                    }
                }
            }
        }
        for floor in (0..opacity.len()).step_by(AREA) {
            for along in 0..SIDE {
                for rim in [along, AREA - SIDE + along, along * SIDE, along * SIDE + SIDE - 1] {
                    (opacity[floor + rim], emitted[floor + rim]) = (BRIGHTEST, 0);
                }
            }
        }
        (Self { opacity }, emitted)
    }

    /// Full light falls straight down through clear blocks, and spreads from there.
    fn sky_light(&self) -> Vec<u8> {
        let mut levels = vec![0; self.opacity.len()];
        let mut is_open = [true; AREA];
        let mut floors = levels
            .as_chunks_mut::<AREA>()
            .0
            .iter_mut()
            .zip(self.opacity.as_chunks::<AREA>().0)
            .rev();
        floors.by_ref().take(1).for_each(|(sky, _)| sky.fill(BRIGHTEST));
        for (floor, opacity) in floors {
            for cell in 0..AREA {
                is_open[cell] &= opacity[cell] == 0;
                floor[cell] = u8::from(is_open[cell]) * BRIGHTEST;
            }
        }
        self.spread(&mut levels);
        levels
    }

    /// Floods light outward. Entering a cell costs its opacity, and at least one level.
    fn spread(&self, levels: &mut [u8]) {
        if levels.iter().fold(0, |any, level| any | level) == 0 {
            return;
        }
        let neighbours =
            |cell: usize| [cell - 1, cell + 1, cell - SIDE, cell + SIDE, cell - AREA, cell + AREA];
        let mut brightened = VecDeque::new();
        let offer =
            |cell: usize, level: u8, levels: &mut [u8], brightened: &mut VecDeque<usize>| {
                let level = level.saturating_sub(self.opacity[cell].max(1));
                if level > levels[cell] {
                    levels[cell] = level;
                    brightened.push_back(cell);
                }
            };
        // In the open nearly every cell is fully lit or opaque, so start from the few that are neither.
        for (start, opacity) in (0..).step_by(16).zip(self.opacity.as_chunks::<16>().0) {
            let row = &levels[start..start + 16];
            let settled: [u8; 16] = std::array::from_fn(|x| row[x].max(opacity[x]));
            if settled == [BRIGHTEST; 16] {
                continue;
            }
            // A whole row at a time, which compiles to vector instructions.
            let brightest = neighbours(start).into_iter().fold([0; 16], |best: [u8; 16], near| {
                let beside = &levels[near..near + 16];
                std::array::from_fn(|x| best[x].max(beside[x]))
            });
            let gains = |x: usize| brightest[x].saturating_sub(opacity[x].max(1)) > row[x];
            if (0..16).fold(false, |any, x| any | gains(x)) {
                for (cell, level) in (start..).zip(brightest) {
                    offer(cell, level, levels, &mut brightened);
                }
            }
        }
        while let Some(cell) = brightened.pop_front() {
            for near in neighbours(cell) {
                offer(near, levels[cell], levels, &mut brightened);
            }
        }
    }
}
