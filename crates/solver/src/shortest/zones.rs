//! The board as one group sees it, if its tiles all looked alike.
//!
//! Other tiles move for free, so it does not matter where exactly the blank is, only which of the
//! group's tiles it can get at. A *zone* is a set of cells that the group fills, together with one
//! connected stretch of the other cells: the one that holds the blank.

use super::orders::place;
use super::{Cells, MAX_CELLS, each_cell};
use crate::grid::Neighbours;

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
    /// For each set of filled cells, its row in `numbers`. Packing the rows that are in use makes a
    /// search faster, in spite of this extra step, since it waits less for memory.
    rows: Vec<u16>,
    /// By that row and the blank's cell.
    numbers: Vec<[u16; MAX_CELLS]>,
    /// By the number of tiles and the zone.
    exits: Vec<Vec<Vec<Exit>>>,
}

impl Zones {
    /// All zones that `groups` can be in, on a board of `cells` cells.
    pub fn new(neighbours: &Neighbours, cells: usize, groups: &[Cells]) -> Zones {
        let mut zones = Zones {
            rows: vec![0; 1 << cells],
            numbers: Vec::new(),
            exits: vec![Vec::new(); cells],
        };
        let around: Vec<Cells> = (0..cells)
            .map(|cell| neighbours.neighbours(cell).map(|next| 1 << next).sum())
            .collect();
        for tiles in groups.iter().map(|group| group.count_ones()) {
            if zones.exits[tiles as usize].is_empty() {
                zones.add(tiles, &around);
            }
        }
        zones
    }

    /// Adds the zones of a group of `tiles` tiles. `around` has the neighbours of each cell.
    fn add(&mut self, tiles: u32, around: &[Cells]) {
        let board = Cells::MAX >> (MAX_CELLS - around.len());
        let mut zones = Vec::new();
        for filled in (0..=board).filter(|filled| filled.count_ones() == tiles) {
            let mut row = [0; MAX_CELLS];
            for open in stretches(board & !filled, around) {
                each_cell(open).for_each(|blank| row[blank] = zones.len() as u16);
                zones.push((filled, open));
            }
            self.rows[usize::from(filled)] = self.numbers.len() as u16;
            self.numbers.push(row);
        }
        let exits = |&(filled, open)| self.find_exits(filled, open, around);
        self.exits[tiles as usize] = zones.iter().map(exits).collect();
    }

    /// The zone of a group that fills the cells `filled`, with the blank at `blank`.
    pub fn number(&self, filled: Cells, blank: usize) -> usize {
        let row = self.rows[usize::from(filled)];
        self.numbers[usize::from(row)][blank].into()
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

/// The connected stretches of `open`.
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
