//! IDA*: depth-first searches with a rising bound, which turn back when the estimate exceeds it.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use huarong_board::{Board, Direction};

use super::MAX_CELLS;
use super::shelf::Tables;
use super::view::{Standing, View};
use crate::Monitor;
use crate::grid::{Grid, blank_cell};

/// How many boards the search looks at between two glances at its monitor and its budget.
const GLANCE_EVERY: u64 = 1 << 16;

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

pub struct Search<'a> {
    grid: Grid,
    tiles: [u8; MAX_CELLS],
    start: usize,
    views: [View<'a>; 2],
    bound: u8,
    /// The solution from its last move to its first, collected on the way back from the goal.
    moves: Vec<Direction>,
    monitor: &'a Monitor,
    /// Boards looked at since the last glance.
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
        Search {
            grid: Grid::new(board.size()),
            tiles: std::array::from_fn(|cell| {
                board.tiles().get(cell).map_or(0, |&tile| tile as u8)
            }),
            start: blank_cell(board),
            views: [
                View::straight(board, goal, &tables[0]),
                View::mirror(board, goal, &tables[1]),
            ],
            bound: 0,
            moves: Vec::new(),
            monitor,
            nodes: 0,
            budget,
        }
    }

    /// Searches, given that no solution is shorter than `at_least`.
    pub fn run(mut self, at_least: u8) -> Outcome {
        let estimates = self.views.each_ref().map(View::estimate);
        self.bound = at_least.max(estimates[0]).max(estimates[1]);
        let end = loop {
            if let Break(end) = self.descend(self.start, self.start, self.bound, estimates) {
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

    /// Tries every way on from here in `left` moves. The blank has just come from `previous`.
    fn descend(
        &mut self,
        blank: usize,
        previous: usize,
        left: u8,
        estimates: [u8; 2],
    ) -> ControlFlow<End> {
        if left == 0 {
            // The estimates are never above `left`, and only the goal has the estimate 0.
            return Break(End::Found);
        }
        if self.nodes >= GLANCE_EVERY {
            self.glance()?;
        }
        for index in 0..self.grid.moves(blank).len() {
            let (direction, from) = self.grid.moves(blank)[index];
            if from == previous {
                continue;
            }
            self.nodes += 1;
            let tile = self.tiles[from];
            let (straight, first) = self.views[0].after(tile, from, blank, estimates[0]);
            let (mirror, second) = self.views[1].after(tile, from, blank, estimates[1]);
            if first.max(second) >= left {
                continue;
            }
            let before = self.place(tile, blank, [straight, mirror]);
            if let Break(end) = self.descend(from, blank, left - 1, [first, second]) {
                self.moves.push(direction);
                return Break(end);
            }
            self.place(tile, from, before);
        }
        Continue(())
    }

    /// Puts `tile` in `cell`, gives its groups these `standings`, and returns those that they had.
    fn place(&mut self, tile: u8, cell: usize, standings: [Standing; 2]) -> [Standing; 2] {
        self.tiles[cell] = tile;
        [0, 1].map(|view| std::mem::replace(self.views[view].standing(tile), standings[view]))
    }

    #[cold]
    fn glance(&mut self) -> ControlFlow<End> {
        let nodes = std::mem::take(&mut self.nodes);
        self.monitor.report(nodes, self.bound.into());
        self.budget = self.budget.saturating_sub(nodes);
        if self.budget == 0 || self.monitor.is_cancelled() {
            return Break(End::Stopped);
        }
        Continue(())
    }
}
