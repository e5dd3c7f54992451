//! A board as one set of tables sees it, kept up to date move by move.
//!
//! A board and its mirror image, with rows and columns exchanged, need the same number of moves.
//! But in the mirror other tiles share a group, so a second view gives a second estimate.

use huarong_board::Board;
use step04_find_blank::position_of;

use super::cache::Tables;
use super::groups::MAX_GROUPS;
use super::mirror::{mirrored, mirrored_cell};
use super::orders::{self, Order, REORDERINGS, Reorderings, place};
use super::{Cells, MAX_CELLS, each_cell};
use crate::grid::{blank_cell, homes};

/// Where the tiles of one group are, and how many moves they need from there.
#[derive(Clone, Copy, Default)]
pub struct GroupState {
    filled: Cells,
    order: Order,
    pub distance: u8,
}

pub struct View<'a> {
    tables: &'a Tables,
    reorderings: &'a Reorderings,
    /// For each cell of the real board, that cell in this view.
    cells: [u8; MAX_CELLS],
    /// For each tile, its group.
    groups: [u8; MAX_CELLS],
    states: [GroupState; MAX_GROUPS],
}

impl<'a> View<'a> {
    /// The board as it is.
    pub fn straight(board: &Board, goal: &Board, tables: &'a Tables) -> View<'a> {
        let mut view = View {
            tables,
            reorderings: &REORDERINGS,
            cells: std::array::from_fn(|cell| cell as u8),
            groups: [0; MAX_CELLS],
            states: Default::default(),
        };
        let homes = homes(board, goal);
        for (group, table) in tables.groups.iter().enumerate() {
            let is_member = |&cell: &usize| table.homes >> homes[cell] & 1 == 1;
            let filled = (0..homes.len())
                .filter(is_member)
                .map(|cell| 1 << cell)
                .sum();
            let members: Vec<usize> = each_cell(filled).map(|cell| homes[cell]).collect();
            let order = orders::number(&members);
            let zone = tables.zones.number(filled, blank_cell(board));
            // Each move takes a tile to the other colour of a chessboard.
            let colours = each_cell(filled).chain(each_cell(table.homes)).map(|cell| {
                let position = position_of(cell, board.width());
                position.row + position.column
            });
            let is_odd = colours.sum::<usize>() % 2 == 1;
            let distance = table.distance(&tables.zones, zone, order, is_odd);
            view.states[group] = GroupState {
                filled,
                order,
                distance,
            };
            for home in members {
                view.groups[goal.tiles()[home]] = group as u8;
            }
        }
        view
    }

    /// The board's mirror image. `tables` are those for the goal's mirror image.
    pub fn mirror(board: &Board, goal: &Board, tables: &'a Tables) -> View<'a> {
        let mut view = View::straight(&mirrored(board), &mirrored(goal), tables);
        for cell in 0..board.size().cells() {
            view.cells[cell] = mirrored_cell(cell, board.size()) as u8;
        }
        view
    }

    /// The fewest moves that the board could need.
    pub fn estimate(&self) -> u8 {
        self.states.iter().map(|state| state.distance).sum()
    }

    /// The state of the group of `tile`, to read or to replace.
    pub fn state(&mut self, tile: u8) -> &mut GroupState {
        &mut self.states[self.group(tile)]
    }

    /// What that state would be after `tile` slid between two cells of the real board, and what
    /// would become of the `estimate`.
    #[inline(always)]
    pub fn after(&self, tile: u8, from: usize, to: usize, estimate: u8) -> (GroupState, u8) {
        let group = self.group(tile);
        let before = self.states[group];
        let [from, to] = [from, to].map(|cell| usize::from(self.cells[cell % MAX_CELLS]));
        let filled = before.filled ^ (1 << from) ^ (1 << to);
        let reordering = self
            .reorderings
            .get(place(before.filled, from), place(filled, to));
        let order = reordering[usize::from(before.order)];
        let zone = self.tables.zones.number(filled, from);
        let is_further = self.tables.groups[group].is_further(zone, order, before.distance);
        let changed = |moves: u8| moves + 2 * u8::from(is_further) - 1;
        let distance = changed(before.distance);
        (
            GroupState {
                filled,
                order,
                distance,
            },
            changed(estimate),
        )
    }

    /// The remainders change nothing, but let the compiler drop its checks of the indexes.
    fn group(&self, tile: u8) -> usize {
        usize::from(self.groups[usize::from(tile) % MAX_CELLS]) % MAX_GROUPS
    }
}
