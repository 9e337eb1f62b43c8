//! What one place in the world is to one mob.
//!
//! A cell is a square of blocks as wide as the mob, named by its lowest corner, with the mob's feet
//! somewhere in that layer.

use super::abilities::{Abilities, MAX_DROP, STRAIGHT};
use crate::prelude::*;
use crate::world::{BlockTraits, Cursor, Relief, ReliefCursor};

const WADING_COST: u16 = STRAIGHT as u16;
const SHUNNED_COST: u16 = 8 * STRAIGHT as u16;
const HARM_COST: u16 = 16 * STRAIGHT as u16;
const DOOR_COST: u16 = 2 * STRAIGHT as u16;
/// The sky counts as sunny while it is dimmed by less than this.
const DUSK_DIMMING: u8 = 4;

const HARMFUL: BlockFlags = BlockFlags::HAZARD.difference(BlockFlags::LAVA);
const NOTABLE: BlockFlags =
    BlockFlags::HAZARD.union(BlockFlags::FLUID).union(BlockFlags::DOOR).union(BlockFlags::PORTAL);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Footing {
    /// The mob does not fit, or will not go there.
    Barred,
    /// It would fall.
    Open,
    Floor,
    Doorway,
    /// It swims or flies there.
    Afloat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(4))]
pub(super) struct Cell {
    pub footing: Footing,
    /// The height of its feet above the cell's bottom, in sixteenths of a block.
    pub floor: u8,
    /// What entering it costs beyond the distance.
    pub cost: u16,
}

impl Cell {
    pub(super) const BARRED: Self = Self { footing: Footing::Barred, floor: 0, cost: 0 };
    /// Barred because it hurts.
    const HARMFUL: Self = Self { cost: HARM_COST, ..Self::BARRED };

    /// `==`, in one comparison.
    #[inline(always)]
    pub(super) fn is(self, other: Self) -> bool {
        let bits =
            |it: Self| it.footing as u32 | u32::from(it.floor) << 8 | u32::from(it.cost) << 16;
        bits(self) == bits(other)
    }

    /// Whether a route may stop in it.
    #[inline]
    pub(super) fn holds(self) -> bool {
        !matches!(self.footing, Footing::Barred | Footing::Open)
    }
}

/// The world as one mob can move through it now. Get it from [`Scene::ways`].
#[derive(Clone, Debug)]
pub struct Ways<'a> {
    pub(super) abilities: &'a Abilities,
    relief: ReliefCursor<'a>,
    /// For the blocks at the mob's feet and above, and for those below, which are often in another section.
    above: Cursor<'a>,
    below: Cursor<'a>,
    /// What the mob is in already, and so must cross to get out.
    pub(super) endured: BlockFlags,
    shuns_sun: bool,
    /// More than the flags of its blocks decides what a cell is.
    is_choosy: bool,
    /// It walks, and only the shape of open ground matters to it.
    is_simple: bool,
    /// The last floor whose cost was looked up, and that cost.
    last_floor: Option<(BlockState, u16)>,
}

impl Scene {
    /// The world as a mob can move through it; none if it has no navigation.
    #[inline]
    #[doc(hidden)]
    pub fn ways<'a>(&'a self, mob: &'a Entity) -> Option<Ways<'a>> {
        let abilities = mob.loadout.motion.abilities.as_ref()?;
        let (rules, feet) = (abilities.rules, block_of(mob.position()));
        let mut endured = BlockFlags::empty();
        endured.set(BlockFlags::WATER, mob.is(Status::IN_WATER));
        endured.set(BlockFlags::LAVA, mob.is(Status::IN_LAVA));
        endured.set(HARMFUL, mob.is(Status::ON_HAZARD));
        let shuns_sun = (rules.avoid_sun || mob.activity.contains(Activity::SHUNNING_SUN))
            && self.env.dimension == Dimension::Overworld
            && self.env.sky_dimming() < DUSK_DIMMING
            && !self.terrain.sees_sky(feet);
        let is_choosy =
            shuns_sun || !rules.blocks_to_avoid.is_empty() || abilities.prefers_floors();
        Some(Ways {
            abilities,
            relief: self.terrain.relief(feet),
            above: self.terrain.idle_cursor(),
            below: self.terrain.idle_cursor(),
            endured,
            shuns_sun,
            is_choosy,
            is_simple: abilities.walks && !abilities.flies && !is_choosy,
            last_floor: None,
        })
    }
}

impl Ways<'_> {
    #[inline(always)]
    pub(super) fn cell(&mut self, at: IVec3) -> Cell {
        match self.abilities.width {
            1 => self.column(at),
            width => self.square(at, width),
        }
    }

    /// A cell as if the mob were one block wide.
    #[inline(always)]
    pub(super) fn column(&mut self, at: IVec3) -> Cell {
        let relief = self.relief.at(at);
        self.on_relief(at, std::iter::once(relief)).unwrap_or_else(|| self.among_blocks(at, 1))
    }

    #[inline(never)]
    fn square(&mut self, at: IVec3, width: i32) -> Cell {
        // Two is by far the most common width.
        let cell = match self.relief.square_at(at).filter(|_| width == 2) {
            Some(square) if square == [square[0]; 4] => {
                self.on_relief(at, square[..1].iter().copied())
            }
            Some(square) => self.on_relief(at, square.into_iter()),
            None => {
                let (mut relief, far) = (self.relief, at + IVec3::new(width - 1, 0, width - 1));
                let square = BlockRegion { min: at, max: far }.positions();
                self.on_relief(at, square.map(|at| relief.at(at)))
            }
        };
        cell.unwrap_or_else(|| self.among_blocks(at, width))
    }

    /// What [`Ways::classify`] would give, if the relief alone tells.
    #[inline(always)]
    fn on_relief(&mut self, at: IVec3, under: impl Iterator<Item = Relief>) -> Option<Cell> {
        let mut footing = Footing::Open;
        for relief in under {
            if relief.is_floor_at(at.y) {
                footing = Footing::Floor;
            } else if at.y <= relief.top() {
                return relief.is_solid_at(at.y).then_some(Cell::BARRED);
            }
        }
        let cell = Cell { footing, floor: 0, cost: 0 };
        Some(if self.is_simple { cell } else { self.weigh(at, cell, BlockFlags::empty(), false) })
    }

    #[inline(never)]
    fn among_blocks(&mut self, at: IVec3, width: i32) -> Cell {
        if width == 1 { self.classify(at, 1) } else { self.classify(at, width) }
    }

    #[inline(always)]
    fn classify(&mut self, at: IVec3, width: i32) -> Cell {
        let (mut floor, mut inside, mut under) = (-1, BlockFlags::empty(), BlockFlags::empty());
        let column = |index: i32| at + IVec3::new(index % width, 0, index / width);
        for at in (0..width * width).map(column) {
            let feet = self.above.traits(at);
            inside |= feet.flags;
            if self.obstructs(feet) {
                if feet.top_sixteenths >= 16 {
                    return if feet.is(BlockFlags::PRICKLY) { Cell::HARMFUL } else { Cell::BARRED };
                }
                floor = floor.max(feet.top_sixteenths.into());
            } else {
                let below = self.below.traits(at - IVec3::Y);
                under |= below.flags;
                if below.top_sixteenths >= 16
                    && (below.is(BlockFlags::FULL)
                        || !below.is(BlockFlags::DOOR | BlockFlags::OPEN | BlockFlags::CLIMBABLE))
                {
                    floor = floor.max(i32::from(below.top_sixteenths) - 16);
                } else if below.is(self.abilities.treads) && !feet.is(BlockFlags::FLUID) {
                    floor = floor.max(0);
                }
            }
        }
        let is_wet = inside.contains(BlockFlags::WATER);
        for layer in 1..(floor.max(0) + self.abilities.height_sixteenths + 15) >> 4 {
            for at in (0..width * width).map(column) {
                let traits = self.above.traits(at + IVec3::Y * layer);
                if self.obstructs(traits) {
                    return Cell::BARRED;
                }
                inside |= traits.flags;
            }
        }
        let footing = if floor < 0 { Footing::Open } else { Footing::Floor };
        inside |= under & (BlockFlags::HOT | BlockFlags::PRICKLY);
        self.weigh(at, Cell { footing, floor: floor.max(0) as u8, cost: 0 }, inside, is_wet)
    }

    /// What a cell that the mob fits in is to it, given the flags of the blocks that it would touch.
    #[inline]
    fn weigh(&mut self, at: IVec3, mut cell: Cell, inside: BlockFlags, is_wet: bool) -> Cell {
        let Abilities { flies, swims, walks, .. } = *self.abilities;
        if flies || swims && is_wet {
            // It keeps to the middle of the layers that it takes up.
            let slack = (-self.abilities.height_sixteenths & 15) / 2;
            (cell.footing, cell.floor) =
                (Footing::Afloat, if cell.floor > 0 { cell.floor } else { slack as u8 });
        } else if !walks {
            return Cell::BARRED;
        }
        if inside.intersects(NOTABLE) {
            cell = self.weigh_contents(at, cell, inside);
        }
        if self.is_choosy && cell.footing != Footing::Barred {
            cell = self.weigh_tastes(at, cell);
        }
        cell
    }

    #[inline]
    fn obstructs(&self, block: &BlockTraits) -> bool {
        if !block.collides() || !block.is(BlockFlags::DOOR | BlockFlags::CLIMBABLE) {
            return block.collides();
        }
        let rules = self.abilities.rules;
        match block.flags {
            flags if flags.contains(BlockFlags::CLIMBABLE) => false,
            flags if flags.contains(BlockFlags::OPEN) => !rules.can_pass_doors,
            flags if flags.contains(BlockFlags::IRON) => {
                !(rules.can_pass_doors && rules.can_open_iron_doors)
            }
            _ => !self.abilities.passes_closed_doors,
        }
    }

    /// Takes fluids, hazards and doors into account.
    fn weigh_contents(&mut self, at: IVec3, mut cell: Cell, inside: BlockFlags) -> Cell {
        let Abilities { rules, swims, flies, .. } = *self.abilities;
        let shunned = inside - self.endured;
        if rules.avoid_portals && inside.contains(BlockFlags::PORTAL) {
            return Cell::BARRED;
        }
        if rules.avoid_damage_blocks && shunned.intersects(HARMFUL) {
            return Cell::HARMFUL;
        }
        if inside.intersects(if rules.avoid_damage_blocks { HARMFUL } else { BlockFlags::FIRE }) {
            cell.cost += HARM_COST;
        }
        if inside.contains(BlockFlags::DOOR) && cell.footing == Footing::Floor {
            (cell.footing, cell.cost) = (Footing::Doorway, cell.cost + DOOR_COST);
        }
        let (fluid, floats, wades, cost) = if inside.contains(BlockFlags::LAVA) {
            let is_at_ease = rules.can_path_over_lava || rules.can_walk_in_lava;
            (
                BlockFlags::LAVA,
                rules.can_path_over_lava,
                rules.can_walk_in_lava,
                if is_at_ease { WADING_COST } else { HARM_COST },
            )
        } else if inside.contains(BlockFlags::WATER) && !swims {
            let is_shallow = cell.holds()
                && !self.abilities.avoids_water
                && !self.above.traits(at + IVec3::Y).is(BlockFlags::WATER);
            let cost = if self.abilities.avoids_water { SHUNNED_COST } else { WADING_COST };
            (
                BlockFlags::WATER,
                !flies && (rules.can_path_over_water || rules.can_float),
                rules.is_amphibious || is_shallow,
                cost,
            )
        } else {
            return cell;
        };
        cell.cost += cost;
        if floats && !self.above.traits(at + IVec3::Y).is(fluid) {
            Cell { footing: if cell.holds() { cell.footing } else { Footing::Floor }, ..cell }
        } else if wades || self.endured.contains(fluid) {
            cell
        } else if fluid == BlockFlags::LAVA {
            Cell::HARMFUL
        } else {
            Cell::BARRED
        }
    }

    /// Takes sunlight and particular blocks into account.
    #[inline(always)]
    fn weigh_tastes(&mut self, at: IVec3, mut cell: Cell) -> Cell {
        let avoided = self.abilities.rules.blocks_to_avoid;
        if !avoided.is_empty()
            && (BlockMatch::any(avoided, self.above.block(at))
                || BlockMatch::any(avoided, self.below.block(at - IVec3::Y)))
            || self.shuns_sun && self.above.terrain().sees_sky(at)
        {
            return Cell::BARRED;
        }
        if self.abilities.prefers_floors() && cell.holds() {
            let floor = self.below.block(if cell.floor > 8 { at } else { at - IVec3::Y });
            let cost = match self.last_floor {
                Some((known, cost)) if known == floor => cost,
                _ => self.learn_floor(floor),
            };
            cell.cost += cost;
        }
        cell
    }

    #[cold]
    fn learn_floor(&mut self, floor: BlockState) -> u16 {
        self.last_floor.insert((floor, self.abilities.floor_cost(floor))).1
    }

    /// The cell that a body at this point would start a route from, and that cell's floor.
    pub(super) fn cell_near(&mut self, point: DVec3) -> Option<(IVec3, Cell)> {
        const ASIDE: f64 = 0.49;
        let inset = f64::from(self.abilities.width - 1) * 0.5;
        let corner = point + DVec3::new(-inset, 0.01, -inset);
        let own = block_of(corner);
        let surface = surface_over(self.abilities, self.above.terrain(), own);
        let mut holding = |at: IVec3| Some((at, self.cell(at))).filter(|(_, cell)| cell.holds());
        // Beside a fence or on a ledge, its middle is over a block that it could not stand in.
        let offsets = [
            (0.0, 0.0),
            (ASIDE, 0.0),
            (-ASIDE, 0.0),
            (0.0, ASIDE),
            (0.0, -ASIDE),
            (ASIDE, ASIDE),
            (-ASIDE, ASIDE),
            (ASIDE, -ASIDE),
            (-ASIDE, -ASIDE),
        ];
        let mut beside = offsets.into_iter().map(|(x, z)| block_of(corner + DVec3::new(x, 0.0, z)));
        if let Some(found) =
            surface.and_then(&mut holding).or_else(|| beside.find_map(&mut holding))
        {
            return Some(found);
        }
        let mut at = own;
        for _ in 0..MAX_DROP {
            match self.cell(at) {
                cell if cell.holds() => return Some((at, cell)),
                cell if cell.footing == Footing::Barred && at == own => break,
                cell if cell.footing == Footing::Barred => return None,
                _ => at.y -= 1,
            }
        }
        [own + IVec3::Y, own - IVec3::Y]
            .into_iter()
            .map(|at| (at, self.cell(at)))
            .find(|(_, cell)| cell.holds())
    }
}

/// The top block of the water over a mob that is under it but crosses water at the surface.
fn surface_over(abilities: &Abilities, terrain: &Terrain, feet: IVec3) -> Option<IVec3> {
    let floats =
        (abilities.rules.can_path_over_water || abilities.rules.can_float) && !abilities.swims;
    let above = (1..=MAX_DROP).map(|rise| feet + IVec3::Y * rise);
    above.take_while(|&at| floats && terrain.traits(at).is(BlockFlags::WATER)).last()
}
