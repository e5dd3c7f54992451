//! IDA*: depth-first searches with a rising bound, which turn back when the estimate exceeds it.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use huarong_board::{Board, Direction};

use super::cache::Tables;
use super::seen::SeenBoards;
use super::view::{GroupState, View};
use crate::Monitor;
use crate::grid::{Neighbours, blank_cell};

/// How many boards the search looks at between two checks of its monitor and its budget.
const CHECK_EVERY: u64 = 1 << 16;

pub enum Outcome {
    Found(Vec<Direction>),
    /// Cancelled, or out of budget. No solution is shorter than `bound`.
    Stopped {
        bound: u8,
    },
}

/// Why a depth-first search ends before it has tried everything.
enum End {
    Found,
    Stopped,
}

/// A board that the search has come to.
#[derive(Clone, Copy, Default)]
struct Node {
    /// Four bits for each cell.
    tiles: u64,
    blank: u8,
    /// The tile that has just moved, or 0 at the start.
    moved: u8,
    /// In each view, the state of that tile's group.
    states: [GroupState; 2],
    estimates: [u8; 2],
}

pub struct Search<'a> {
    neighbours: &'a Neighbours,
    start: Node,
    views: [View<'a>; 2],
    seen: SeenBoards,
    bound: u8,
    /// The solution from its last move to its first, collected on the way back from the goal.
    moves: Vec<Direction>,
    monitor: &'a Monitor,
    /// Boards looked at since the last check.
    nodes: u64,
    /// Boards that may yet be looked at.
    budget: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        board: &Board,
        goal: &Board,
        tables: &'a [Arc<Tables>; 2],
        monitor: &'a Monitor,
        budget: u64,
    ) -> Search<'a> {
        let views = [
            View::straight(board, goal, &tables[0]),
            View::mirror(board, goal, &tables[1]),
        ];
        let start = Node {
            tiles: board
                .tiles()
                .iter()
                .rfold(0, |tiles, &tile| tiles << 4 | tile as u64),
            blank: blank_cell(board) as u8,
            estimates: views.each_ref().map(View::estimate),
            ..Node::default()
        };
        Search {
            neighbours: &tables[0].neighbours,
            start,
            views,
            seen: SeenBoards::new(board.size()),
            bound: 0,
            moves: Vec::new(),
            monitor,
            nodes: 0,
            budget,
        }
    }

    /// Searches, given that no solution is shorter than `at_least`.
    pub fn run(mut self, at_least: u8) -> Outcome {
        let start = self.start;
        self.bound = at_least.max(start.estimates[0]).max(start.estimates[1]);
        let end = loop {
            if let Break(end) = self.descend(&start, self.bound) {
                break end;
            }
            // A board's estimates and solutions are all even or all odd.
            self.bound += 2;
        };
        self.monitor.report(self.nodes, self.bound.into());
        match end {
            End::Found => Outcome::Found(self.moves.into_iter().rev().collect()),
            End::Stopped => Outcome::Stopped { bound: self.bound },
        }
    }

    /// Tries every way on from `node` in `left` moves.
    fn descend(&mut self, node: &Node, left: u8) -> ControlFlow<End> {
        if left == 0 {
            // The estimates are never above `left`, and only the goal has the estimate 0.
            return Break(End::Found);
        }
        if self.nodes >= CHECK_EVERY {
            self.check_limits()?;
        }
        // Most of the time goes in waiting for the tables. All children are looked up before any
        // is followed, and with no branch on what was found, so that those waits overlap.
        let mut children = [(Direction::Up, Node::default()); 4];
        let mut kept = 0;
        for &(direction, from) in self.neighbours.moves(node.blank.into()) {
            let tile = (node.tiles >> (4 * from)) as u8 & 0xf;
            if tile != node.moved {
                self.nodes += 1;
                let child = self.child(node, tile, from);
                children[kept % 4] = (direction, child);
                let is_hopeful = child.estimates[0].max(child.estimates[1]) < left;
                kept += usize::from(is_hopeful & !self.seen.has(child.tiles, left));
            }
        }
        for (direction, child) in &children[..kept] {
            self.seen.add(child.tiles, left);
            let before = self.replace(child.moved, child.states);
            if let Break(end) = self.descend(child, left - 1) {
                self.moves.push(*direction);
                return Break(end);
            }
            self.replace(child.moved, before);
        }
        Continue(())
    }

    /// The board after `tile` slides from the cell `from` into the blank.
    fn child(&self, node: &Node, tile: u8, from: usize) -> Node {
        let to = usize::from(node.blank);
        let (straight, first) = self.views[0].after(tile, from, to, node.estimates[0]);
        let (mirror, second) = self.views[1].after(tile, from, to, node.estimates[1]);
        Node {
            tiles: node.tiles ^ (u64::from(tile) << (4 * from)) ^ (u64::from(tile) << (4 * to)),
            blank: from as u8,
            moved: tile,
            states: [straight, mirror],
            estimates: [first, second],
        }
    }

    /// Gives the groups of `tile` these `states`, and returns those that they had.
    fn replace(&mut self, tile: u8, states: [GroupState; 2]) -> [GroupState; 2] {
        [0, 1].map(|view| std::mem::replace(self.views[view].state(tile), states[view]))
    }

    #[cold]
    fn check_limits(&mut self) -> ControlFlow<End> {
        let nodes = std::mem::take(&mut self.nodes);
        self.monitor.report(nodes, self.bound.into());
        self.budget = self.budget.saturating_sub(nodes);
        if self.budget == 0 || self.monitor.is_cancelled() {
            return Break(End::Stopped);
        }
        Continue(())
    }
}
