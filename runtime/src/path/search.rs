//! A*, over a window of the world that needs no hashing and reads each cell once.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cells::{Cell, Ways};
use super::moves::{Explorer, explore};
use super::pocket::is_cut_off;
use super::route::{Route, Waypoint};
use crate::prelude::*;

/// A search ends on reaching a cell this far from its start; the mob plans again from there.
const REACH: IVec3 = IVec3::new(46, 20, 46);
/// Goals farther than this along an axis count as this far, which keeps costs small.
const MAX_GOAL_OFFSET: i32 = 256;
/// 128 × 64 × 128 cells hold [`REACH`] and the deepest drop beyond it.
const WINDOW_CELLS: usize = 1 << 20;
/// Node numbers have 16 bits, and one step of the search adds fewer than 100.
const MAX_NODES: usize = 65_000;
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
    /// Of the best way to it so far.
    cost: u32,
}

/// One thread's memory for searches, which is empty between them.
struct Memory {
    /// For each cell, its place in `nodes`; 0 if it has not been read.
    numbers: Box<[u16; WINDOW_CELLS]>,
    nodes: Vec<Node>,
    /// Each packs a node's estimated total, then its estimated remainder, then its number.
    open: BinaryHeap<Reverse<u64>>,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::new(Memory {
        numbers: vec![0; WINDOW_CELLS].try_into().expect("the length is that of the array"),
        nodes: Vec::with_capacity(4096),
        open: BinaryHeap::with_capacity(4096),
    });
}

#[inline]
fn window_index(offset: IVec3) -> usize {
    (((offset.x + 64) & 127) | ((offset.z + 64) & 127) << 7 | (offset.y & 63) << 14) as usize
}

impl Node {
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
    memory: &'a mut Memory,
    start: IVec3,
    goal: IVec3,
    current: u16,
    current_cost: u32,
    /// The best of the newest entries. It is often taken next, and then never enters the heap.
    held: u64,
}

impl Explorer for Search<'_, '_> {
    type Handle = u16;

    #[inline(always)]
    fn look(&mut self, at: IVec3) -> (Cell, u16) {
        match self.memory.numbers[window_index(at)] {
            0 => self.read(at),
            number => (self.memory.nodes[usize::from(number)].cell, number),
        }
    }

    #[inline(always)]
    fn reach(&mut self, at: IVec3, number: u16, cost: u32) {
        let (node, cost) = (&mut self.memory.nodes[usize::from(number)], self.current_cost + cost);
        if cost < node.cost {
            (node.cost, node.parent) = (cost, self.current);
            self.enqueue(at, number, cost);
        }
    }

    fn charge(&mut self, cost: u32) {
        self.current_cost += cost;
    }
}

impl Search<'_, '_> {
    fn read(&mut self, at: IVec3) -> (Cell, u16) {
        let (cell, number) = (self.ways.cell(self.start + at), self.memory.nodes.len() as u16);
        self.memory.nodes.push(Node {
            offset: at.to_array().map(|it| it as i8),
            cell,
            parent: 0,
            cost: u32::MAX,
        });
        self.memory.numbers[window_index(at)] = number;
        (cell, number)
    }

    #[inline]
    fn enqueue(&mut self, at: IVec3, number: u16, cost: u32) {
        let remainder = self.ways.estimate(at, self.goal);
        let entry =
            u64::from(cost + remainder) << 36 | u64::from(remainder) << 16 | u64::from(number);
        let worse = entry.max(self.held);
        self.held = entry.min(self.held);
        if worse != u64::MAX {
            self.memory.open.push(Reverse(worse));
        }
    }

    /// The open node with the least estimated total.
    #[inline]
    fn take_best(&mut self) -> Option<(u16, Node)> {
        loop {
            let mut entry = std::mem::replace(&mut self.held, u64::MAX);
            if entry == u64::MAX {
                entry = self.memory.open.pop()?.0;
            } else if let Some(mut top) = self.memory.open.peek_mut().filter(|top| top.0 < entry) {
                std::mem::swap(&mut top.0, &mut entry);
            }
            let node = self.memory.nodes[usize::from(entry as u16)];
            // Otherwise a cheaper way to the node has been found since.
            if (entry >> 36) - (entry >> 16 & 0xf_ffff) == u64::from(node.cost) {
                return Some((entry as u16, node));
            }
        }
    }

    #[cold]
    fn is_hopeless(&mut self, point: Vec3, radius: f32) -> bool {
        is_cut_off(self.ways.abilities, self.goal, point, radius, |at| {
            let (cell, number) = at.abs().cmplt(REACH).all().then(|| self.look(at))?;
            Some((cell, self.memory.nodes[usize::from(number)].cost != u32::MAX))
        })
    }

    fn run(&mut self, first: Cell, target: Target, max_steps: u32) -> Found {
        // Node 0 stands for "not read".
        self.memory.nodes.extend([Node { offset: [0; 3], cell: first, parent: 0, cost: 0 }; 2]);
        self.memory.numbers[window_index(IVec3::ZERO)] = 1;
        self.enqueue(IVec3::ZERO, 1, 0);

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
                && self.memory.nodes.len() < MAX_NODES
                && (steps != DOUBT_STEPS || is_complete || !self.is_hopeless(point, target.radius));
            if is_complete || !is_exhaustive {
                break;
            }
            (self.current, self.current_cost, steps) = (number, node.cost, steps + 1);
            explore(abilities, at, node.cell, self);
        }

        let nodes = &self.memory.nodes;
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
        MEMORY.with_borrow_mut(|memory| {
            let mut search = Search {
                ways: self,
                memory,
                start,
                goal,
                current: 0,
                current_cost: 0,
                held: u64::MAX,
            };
            let found = search.run(first, target, max_steps);
            memory.nodes.drain(..).for_each(|node| memory.numbers[window_index(node.offset())] = 0);
            memory.open.clear();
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
        let cell = self.cell_near(point).map_or(crate::motion::block_at(point), |(cell, _)| cell);
        let mut found = self.search(start, first, Target { cell, point, radius }, max_steps);
        // The ground far below a point is as near as a walker gets, but it is not there.
        found.route.is_partial |= point.y - f64::from(cell.y) > f64::from(radius).max(2.5);
        found
    }
}
