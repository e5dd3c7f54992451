//! The board as one group sees it, if its tiles all looked alike.
//!
//! Other tiles move for free, so it does not matter where exactly the blank is, only which of the
//! group's tiles it can get at. A *zone* is a set of cells that the group fills, together with one
//! connected stretch of the other cells: the one that holds the blank.

use super::orders::place;
use super::{Cells, MAX_CELLS, each_cell};
use crate::grid::Grid;

/// A move of one of the group's tiles.
#[derive(Clone, Copy)]
pub struct Exit {
    /// The zone that it leads to.
    pub zone: u16,
    /// The tile's place in the group's order, before the move.
    pub from: u8,
    /// Its place after the move.
    pub to: u8,
}

/// The zones of a board, numbered from 0 for each number of tiles.
pub struct Zones {
    /// By the filled cells and the blank's cell.
    numbers: Vec<u16>,
    /// By the number of tiles and the zone.
    exits: Vec<Vec<Vec<Exit>>>,
}

impl Zones {
    /// All zones that `groups` can be in, on a board of `cells` cells.
    pub fn new(grid: &Grid, cells: usize, groups: &[Cells]) -> Zones {
        let mut zones = Zones {
            numbers: vec![0; MAX_CELLS << cells],
            exits: vec![Vec::new(); cells],
        };
        let board = Cells::MAX >> (MAX_CELLS - cells);
        let around: Vec<Cells> = (0..cells)
            .map(|cell| grid.neighbours(cell).map(|next| 1 << next).sum())
            .collect();
        for tiles in groups.iter().map(|group| group.count_ones()) {
            if zones.exits[tiles as usize].is_empty() {
                let sets = (0..=board).filter(|filled| filled.count_ones() == tiles);
                let list: Vec<(Cells, Cells)> = sets
                    .flat_map(|filled| {
                        stretches(board & !filled, &around).map(move |open| (filled, open))
                    })
                    .collect();
                for (number, &(filled, open)) in (0..).zip(&list) {
                    for blank in each_cell(open) {
                        zones.numbers[usize::from(filled) * MAX_CELLS + blank] = number;
                    }
                }
                let exits = |&(filled, open)| zones.find_exits(filled, open, &around);
                zones.exits[tiles as usize] = list.iter().map(exits).collect();
            }
        }
        zones
    }

    /// The zone of a group that fills the cells `filled`, with the blank at `blank`.
    pub fn number(&self, filled: Cells, blank: usize) -> usize {
        self.numbers[usize::from(filled) * MAX_CELLS + blank].into()
    }

    /// For each zone of a group as large as `group`, the moves out of it.
    pub fn exits(&self, group: Cells) -> &[Vec<Exit>] {
        &self.exits[group.count_ones() as usize]
    }

    fn find_exits(&self, filled: Cells, open: Cells, around: &[Cells]) -> Vec<Exit> {
        let mut exits = Vec::new();
        for from in each_cell(filled) {
            for to in each_cell(around[from] & open) {
                let after = filled ^ (1 << from) ^ (1 << to);
                exits.push(Exit {
                    zone: self.number(after, from) as u16,
                    from: place(filled, from) as u8,
                    to: place(after, to) as u8,
                });
            }
        }
        exits
    }
}

/// The connected stretches of `open`. `around` has the neighbours of each cell.
fn stretches(mut open: Cells, around: &[Cells]) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let mut edge: Cells = 1 << each_cell(open).next()?;
        let before = open;
        while edge != 0 {
            open &= !edge;
            edge = each_cell(edge).fold(0, |next, cell| next | around[cell]) & open;
        }
        Some(before ^ open)
    })
}
