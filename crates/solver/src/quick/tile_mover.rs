//! A board on which single tiles can be sent somewhere, while locked cells stay as they are.

use std::collections::{HashSet, VecDeque};

use huarong_board::{Direction, Size};
use step04_find_blank::position_of;

use crate::grid::Neighbours;

/// A board and the moves made on it. Each tile is named by its home cell; the blank's is the last.
pub struct TileMover {
    neighbours: Neighbours,
    width: usize,
    tile_at: Vec<usize>,
    cell_of: Vec<usize>,
    locked: Vec<bool>,
    moves: Vec<Direction>,
    /// For the blank's current trip: the cell from which each was reached. Kept between trips,
    /// since most trips visit a dozen cells of thousands.
    came_from: Vec<Option<usize>>,
}

impl TileMover {
    pub fn new(size: Size, tile_at: Vec<usize>) -> TileMover {
        let mut cell_of = vec![0; size.cells()];
        for (cell, &tile) in tile_at.iter().enumerate() {
            cell_of[tile] = cell;
        }
        TileMover {
            neighbours: Neighbours::new(size),
            width: size.width(),
            tile_at,
            cell_of,
            locked: vec![false; size.cells()],
            moves: Vec::new(),
            came_from: vec![None; size.cells()],
        }
    }

    pub fn into_moves(self) -> Vec<Direction> {
        self.moves
    }

    pub fn is_home(&self, tile: usize) -> bool {
        self.cell_of[tile] == tile
    }

    pub fn lock(&mut self, cell: usize) {
        self.locked[cell] = true;
    }

    /// Moves `tile` until it is in one of the cells of `area`.
    pub fn bring(&mut self, tile: usize, area: &[usize]) {
        let width = self.width;
        let distance = |cell| {
            let from = position_of(cell, width);
            let steps = area.iter().map(|&target| {
                let to = position_of(target, width);
                from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
            });
            steps.min()
        };
        while !area.contains(&self.cell_of[tile]) {
            let cell = self.cell_of[tile];
            let mut nearer = self
                .neighbours
                .neighbours(cell)
                .filter(|&next| distance(next) < distance(cell));
            // One row nearer or one column nearer, whichever the blank gets to first.
            let nearer = [nearer.next(), nearer.last()];
            self.bring_blank(tile, |next| nearer.contains(&Some(next)));
            self.slide_from(cell);
        }
    }

    /// Takes the blank to the nearest cell that is `wanted`, without moving the tile `spared`.
    pub fn bring_blank(&mut self, spared: usize, wanted: impl Fn(usize) -> bool) {
        let start = self.blank();
        let mut reached = vec![start];
        let mut done = 0;
        let mut cell = start;
        while !wanted(cell) {
            for next in self.neighbours.neighbours(cell) {
                let is_new = next != start && self.came_from[next].is_none();
                if is_new && !self.locked[next] && self.tile_at[next] != spared {
                    self.came_from[next] = Some(cell);
                    reached.push(next);
                }
            }
            done += 1;
            cell = *reached
                .get(done)
                .expect("the unlocked cells leave a way round one tile");
        }
        let trip: Vec<usize> =
            std::iter::successors(Some(cell), |&cell| self.came_from[cell]).collect();
        for &cell in trip.iter().rev().skip(1) {
            self.slide_from(cell);
        }
        for cell in reached {
            self.came_from[cell] = None;
        }
    }

    /// Brings `tiles` home in the fewest moves that stay inside `block`, locked or not.
    ///
    /// They and the blank must be in the block. The search is breadth-first, so keep it small.
    pub fn arrange(&mut self, tiles: &[usize], block: &[usize]) {
        let cells: Vec<usize> = tiles.iter().map(|&tile| self.cell_of[tile]).collect();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(self.blank(), cells, Vec::new())]);
        let trip = loop {
            let (blank, cells, trip) = queue.pop_front().expect("the board is winnable");
            if cells == tiles {
                break trip;
            }
            for next in self
                .neighbours
                .neighbours(blank)
                .filter(|next| block.contains(next))
            {
                let moved = |&cell| if cell == next { blank } else { cell };
                let cells: Vec<usize> = cells.iter().map(moved).collect();
                if seen.insert((next, cells.clone())) {
                    queue.push_back((next, cells, [&trip[..], &[next]].concat()));
                }
            }
        };
        for cell in trip {
            self.slide_from(cell);
        }
    }

    fn blank(&self) -> usize {
        self.cell_of[self.cell_of.len() - 1]
    }

    /// Slides the tile at `cell` into the blank.
    fn slide_from(&mut self, cell: usize) {
        let blank = self.blank();
        let found = self
            .neighbours
            .moves(blank)
            .iter()
            .find(|&&(_, from)| from == cell);
        self.moves
            .push(found.expect("the cell is beside the blank").0);
        self.cell_of.swap(self.tile_at[cell], self.tile_at[blank]);
        self.tile_at.swap(cell, blank);
    }
}
