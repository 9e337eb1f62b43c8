//! A*, over a window of the world that needs no hashing and reads each cell once.

use std::cell::RefCell;

use super::cells::{Cell, Ways};
use super::frontier::Frontier;
use super::moves::{Explorer, Guess, explore};
use super::pocket::{Marks, Survey, is_cut_off};
use super::route::{Route, Waypoint};
use crate::prelude::*;

/// A search ends on reaching a cell this far from its start; the mob plans again from there.
const REACH: IVec3 = IVec3::new(46, 20, 46);
/// Goals farther than this along an axis count as this far, which keeps costs small.
const MAX_GOAL_OFFSET: i32 = 256;
/// 128 × 64 × 128 cells hold [`REACH`] and the deepest drop beyond it.
const WINDOW_CELLS: usize = 1 << 20;
/// Node numbers have 16 bits, and one step of the search adds fewer than 100.
const MAX_NODES: u16 = 65_000;
/// A search that takes this many steps checks whether its goal can be reached at all.
const DOUBT_STEPS: u32 = 40;
/// A route that falls short is continued from its end only if that is this many blocks nearer.
const WORTHWHILE_GAIN: f32 = 4.0;

#[derive(Clone, Copy)]
struct Node {
    /// From the start.
    offset: [i8; 3],
    cell: Cell,
    parent: u16,
    marks: Marks,
    /// Of the best way to it so far.
    cost: u32,
}

/// One thread's memory for searches.
struct Memory {
    /// For each cell, its place in `nodes`; 0 if it has not been read, as all are between searches.
    numbers: Box<[u16; WINDOW_CELLS]>,
    nodes: Box<[Node; 1 << 16]>,
    open: Frontier,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::new(Memory {
        numbers: filled(0),
        nodes: filled(Node::new([0; 3], Cell::BARRED, 0)),
        open: Frontier::new(),
    });
}

/// An array that is too large to build on the stack.
pub(super) fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().ok().expect("the length is that of the array")
}

/// A cell's place in the window, before wrapping round. That of a sum is the sum of the places.
#[inline(always)]
fn place(offset: IVec3) -> usize {
    (offset.x + (offset.z << 7) + (offset.y << 14)) as usize
}

impl Node {
    #[inline]
    fn new(offset: [i8; 3], cell: Cell, cost: u32) -> Self {
        Self { offset, cell, parent: 0, marks: Marks::default(), cost }
    }

    #[inline]
    fn offset(&self) -> IVec3 {
        IVec3::from_array(self.offset.map(i32::from))
    }
}

/// Where a search is to lead.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub cell: IVec3,
    /// Any cell that has the mob within `radius` of `point` does as well.
    pub point: DVec3,
    pub radius: f32,
}

/// What a search found.
pub(super) struct Found {
    pub route: Route,
    cost: u32,
    /// How many cells it went on from.
    pub steps: u32,
}

/// A search under way. Its cells are relative to `start`.
struct Search<'a, 'b> {
    ways: &'a mut Ways<'b>,
    numbers: &'a mut [u16; WINDOW_CELLS],
    nodes: &'a mut [Node; 1 << 16],
    /// The number of the last node that was added.
    newest: u16,
    open: &'a mut Frontier,
    guess: Guess,
    start: IVec3,
    goal: IVec3,
    current: Current,
}

/// The node that a search is going on from.
#[derive(Default)]
struct Current {
    number: u16,
    at: IVec3,
    place: usize,
    cost: u32,
}

impl Explorer for Search<'_, '_> {
    type Handle = u16;

    #[inline(always)]
    fn look(&mut self, step: IVec3) -> (Cell, u16) {
        let place = self.current.place.wrapping_add(place(step)) % WINDOW_CELLS;
        let number = match self.numbers[place] {
            0 => self.read(step.x, step.y, step.z, place),
            number => number,
        };
        (self.nodes[usize::from(number)].cell, number)
    }

    #[inline(always)]
    fn reach(&mut self, step: IVec3, number: u16, cost: u32) {
        let (node, cost) = (&mut self.nodes[usize::from(number)], self.current.cost + cost);
        if cost < node.cost {
            (node.cost, node.parent) = (cost, self.current.number);
            let remainder = self.guess.cost_of(self.goal - self.current.at - step);
            self.open.push(number, cost, cost + remainder);
        }
    }

    fn charge(&mut self, cost: u32) {
        self.current.cost += cost;
    }
}

impl Survey for Search<'_, '_> {
    #[inline]
    fn node_at(&mut self, at: IVec3) -> Option<(Cell, &mut Marks)> {
        let (cell, number) =
            at.abs().cmplt(REACH).all().then(|| self.look(at - self.current.at))?;
        let node = &mut self.nodes[usize::from(number)];
        node.marks.is_reached = node.cost != u32::MAX;
        Some((cell, &mut node.marks))
    }
}

impl Search<'_, '_> {
    /// Adds the node for the cell at this step from the current one. A vector would be passed in memory.
    #[inline(never)]
    fn read(&mut self, x: i32, y: i32, z: i32, place: usize) -> u16 {
        let at = self.current.at + IVec3::new(x, y, z);
        let (offset, cell) =
            ([at.x as i8, at.y as i8, at.z as i8], self.ways.cell(self.start + at));
        self.newest += 1;
        self.nodes[usize::from(self.newest)] = Node::new(offset, cell, u32::MAX);
        self.numbers[place % WINDOW_CELLS] = self.newest;
        self.newest
    }

    /// The open node with the least estimated total.
    #[inline]
    fn take_best(&mut self) -> Option<(u16, Node)> {
        loop {
            let (number, cost) = self.open.pop()?;
            let node = self.nodes[usize::from(number)];
            // Otherwise a cheaper way to the node has been found since.
            if node.cost == cost {
                return Some((number, node));
            }
        }
    }

    #[cold]
    fn is_hopeless(&mut self, point: Vec3, radius: f32) -> bool {
        is_cut_off(self.ways.abilities, self.goal, point, radius, self)
    }

    fn run(&mut self, first: Cell, target: Target, max_steps: u32) -> Found {
        // Node 0 stands for "not read".
        self.nodes[1] = Node::new([0; 3], first, 0);
        self.numbers[place(IVec3::ZERO)] = 1;
        let estimate = self.guess.cost_of(self.goal);
        self.open.restart(estimate);
        self.open.push(1, 0, estimate);

        let abilities = self.ways.abilities;
        let point = (target.point - abilities.feet_in(self.start, 0)).as_vec3();
        let (mut best, mut best_distance, mut steps) = (1, f32::INFINITY, 0);
        let (mut is_complete, mut is_exhaustive) = (false, true);
        while let Some((number, node)) = self.take_best() {
            let at = node.offset();
            let distance = (at.as_vec3() + Vec3::Y * (f32::from(node.cell.floor) / 16.0))
                .distance_squared(point);
            is_complete = at == self.goal || distance <= target.radius * target.radius;
            if is_complete || distance < best_distance {
                (best, best_distance) = (number, distance);
            }
            is_exhaustive = steps < max_steps
                && at.abs().cmplt(REACH).all()
                && self.newest < MAX_NODES
                && (steps != DOUBT_STEPS || is_complete || !self.is_hopeless(point, target.radius));
            if is_complete || !is_exhaustive {
                break;
            }
            self.current = Current { number, at, place: place(at), cost: node.cost };
            steps += 1;
            explore(abilities, node.cell, self);
        }

        let nodes = &*self.nodes;
        let backward = std::iter::successors(Some(&nodes[usize::from(best)]), |node| {
            (node.parent != 0).then(|| &nodes[usize::from(node.parent)])
        });
        let mut route = Route::from_end(
            self.start,
            backward.map(|node| Waypoint { offset: node.offset, floor: node.cell.floor }),
        );
        route.is_partial = !is_complete;
        route.is_cut |= !is_complete
            && !is_exhaustive
            && best_distance.sqrt() + WORTHWHILE_GAIN < point.length();
        Found { route, cost: nodes[usize::from(best)].cost, steps }
    }
}

impl Ways<'_> {
    /// Finds the cheapest way to a target, or else to the nearest cell that it came across.
    pub(super) fn search(
        &mut self,
        start: IVec3,
        first: Cell,
        target: Target,
        max_steps: u32,
    ) -> Found {
        let goal = target
            .cell
            .saturating_sub(start)
            .clamp(IVec3::splat(-MAX_GOAL_OFFSET), IVec3::splat(MAX_GOAL_OFFSET));
        MEMORY.with_borrow_mut(|Memory { numbers, nodes, open }| {
            let (guess, current) = (Guess::new(self.abilities), Current::default());
            let mut search =
                Search { ways: self, numbers, nodes, newest: 1, open, guess, start, goal, current };
            let found = search.run(first, target, max_steps);
            for node in &search.nodes[1..=search.newest.into()] {
                search.numbers[place(node.offset()) % WINDOW_CELLS] = 0;
            }
            found
        })
    }

    /// The cost of the cheapest way between two cells (see [`Ways::moves`]), if there is one that
    /// stays within 45 blocks of `from` and is found in `max_steps` steps.
    pub fn cheapest(&mut self, from: IVec3, to: IVec3, max_steps: u32) -> Option<u32> {
        let (first, target) =
            (self.cell(from), Target { cell: to, point: DVec3::MAX, radius: 0.0 });
        let found = self.search(from, first, target, max_steps);
        (!found.route.is_partial).then_some(found.cost)
    }

    /// Plans a mob's way to within `radius` of a point.
    pub(super) fn route(
        &mut self,
        from: DVec3,
        point: DVec3,
        radius: f32,
        max_steps: u32,
    ) -> Found {
        let Some((start, first)) = self.cell_near(from) else {
            return Found { route: Route::nowhere(), cost: 0, steps: 1 };
        };
        let cell = self.cell_near(point).map_or(block_of(point), |(cell, _)| cell);
        let mut found = self.search(start, first, Target { cell, point, radius }, max_steps);
        // The ground far below a point is as near as a walker gets, but it is not there.
        found.route.is_partial |= point.y - f64::from(cell.y) > f64::from(radius).max(2.5);
        found
    }
}
