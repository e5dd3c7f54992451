//! Every board of a small size, numbered, with the moves between them.

use huarong_board::{Board, Direction};
use step05_move::slide;
use step06_win_check::is_winnable;

use super::MOST_EXACT_CELLS;

/// A board's tiles, padded to a fixed length so that hundreds of thousands are cheap to keep.
pub type Tiles = [u8; MOST_EXACT_CELLS];

/// All boards of the goal's size. A board's number is its place in dictionary order.
pub struct Space {
    pub goal: Board,
    pub goal_number: usize,
    pub cells: usize,
    pub boards: Vec<Tiles>,
    pub winnable: Vec<bool>,
    /// The boards that moves can reach, nearest first. The goal is the first.
    pub reachable: Vec<Reachable>,
}

/// A board that moves can reach.
pub struct Reachable {
    pub number: usize,
    /// The length of its shortest solution.
    pub distance: u32,
    /// The boards that are one move away, as places in [`Space::reachable`].
    pub neighbours: Vec<u32>,
}

impl Space {
    pub fn new(goal: &Board) -> Space {
        let cells = goal.tiles().len();
        let mut boards = Vec::new();
        list_orders(
            packed(&(0..cells).collect::<Vec<_>>()),
            0,
            cells,
            &mut boards,
        );
        let mut board = goal.clone();
        let winnable = |tiles: &Tiles| is_winnable(unpack(tiles, &mut board), goal);
        let mut space = Space {
            goal: goal.clone(),
            goal_number: 0,
            cells,
            winnable: boards.iter().map(winnable).collect(),
            boards,
            reachable: Vec::new(),
        };
        space.goal_number = space.number(&packed(goal.tiles()));
        space.reachable = space.search_from_goal();
        space
    }

    /// The number of the board that holds `tiles`.
    pub fn number(&self, tiles: &Tiles) -> usize {
        let mut unused = (1u16 << self.cells) - 1;
        let mut number = 0;
        for (cell, &tile) in tiles[..self.cells].iter().enumerate() {
            let smaller_unused = (unused & ((1 << tile) - 1)).count_ones() as usize;
            number = number * (self.cells - cell) + smaller_unused;
            unused &= !(1 << tile);
        }
        number
    }

    /// Breadth-first search: the list of boards found is its own queue.
    fn search_from_goal(&self) -> Vec<Reachable> {
        let start = |number, distance| Reachable {
            number,
            distance,
            neighbours: Vec::new(),
        };
        let mut found = vec![start(self.goal_number, 0)];
        let mut places = vec![None; self.boards.len()];
        places[self.goal_number] = Some(0);
        let mut board = self.goal.clone();
        let mut next = 0;
        while let Some(&Reachable {
            number, distance, ..
        }) = found.get(next)
        {
            for direction in Direction::ALL {
                if slide(unpack(&self.boards[number], &mut board), direction) {
                    let neighbour = self.number(&packed(board.tiles()));
                    let place = *places[neighbour].get_or_insert_with(|| {
                        found.push(start(neighbour, distance + 1));
                        found.len() as u32 - 1
                    });
                    found[next].neighbours.push(place);
                }
            }
            next += 1;
        }
        found
    }
}

pub fn packed(tiles: &[usize]) -> Tiles {
    std::array::from_fn(|cell| tiles.get(cell).map_or(0, |&tile| tile as u8))
}

fn unpack<'a>(tiles: &Tiles, board: &'a mut Board) -> &'a mut Board {
    for (cell, &tile) in board.tiles_mut().iter_mut().zip(tiles) {
        *cell = tile.into();
    }
    board
}

/// Lists, in dictionary order, every way to order the tiles from `cell` on. They start out sorted.
fn list_orders(mut tiles: Tiles, cell: usize, cells: usize, boards: &mut Vec<Tiles>) {
    if cell == cells {
        boards.push(tiles);
    }
    for other in cell..cells {
        // Each swap brings the next larger tile to the front, and leaves the rest sorted.
        tiles.swap(cell, other);
        list_orders(tiles, cell + 1, cells, boards);
    }
}
