//! The table at the end of step 11's page: how many boards each search looks at, on 4x4.

use huarong_board::{BLANK, Board, Dice, Direction, Size};
use huarong_solver::{Monitor, Solver};
use huarong_testkit::generated;
use step01_grid::ordered_board;
use step04_find_blank::find_blank;
use step05_move::sliding_cell;
use step06_win_check::fair_deal;
use step08_scramble_replay::random_walk;
use step11_solver::{breadth_first, ida_star, manhattan};

/// The longest solution for which breadth-first search is run. It keeps every board that it sees.
const BREADTH_FIRST_MOVES: usize = 15;

/// The longest solution for which step 11's own IDA* is run, to check [`Twin`] against it.
const STEP_MOVES: usize = 40;

#[test]
#[ignore = "looks at hundreds of millions of boards; run by .ci/run"]
fn the_book_shows_real_node_counts() {
    let (solver, goal) = (Solver::new(), ordered_board(Size::DEFAULT));
    let deals = [1, 2, 3].map(|seed| fair_deal(&goal, &mut Dice::seeded(seed)));
    // This board builds the large tables, so that every row is counted with the same ones.
    let hard = "14 15 8 12/10 11 9 13/2 6 5 1/3 7 4 0".parse().unwrap();
    let fewest = |board: &Board| solver.solve(board, &goal).unwrap().moves.len();
    fewest(&hard);

    let mut rows = Vec::new();
    let (mut walked, mut dice) = (goal.clone(), Dice::seeded(1));
    for moves in [10, 15, 30, 40] {
        while fewest(&walked) < moves {
            random_walk(&mut walked, 1, &mut dice);
        }
        rows.push(row(&walked, &goal, &solver));
    }
    rows.extend(deals.iter().map(|deal| row(deal, &goal, &solver)));
    rows.sort();

    let mut table =
        String::from("| Moves | Breadth-first | IDA\\* | Patterns |\n|--:|--:|--:|--:|\n");
    table.extend(rows.into_iter().map(|(_, row)| row));
    generated::is_current("step11_solver/node_counts.md", &table);
}

/// The length of the board's shortest solution, and its line of the table.
fn row(board: &Board, goal: &Board, solver: &Solver) -> (usize, String) {
    let monitor = Monitor::new();
    let moves = solver
        .solve_with(board, goal, &monitor)
        .unwrap()
        .moves
        .len();
    let (length, by_manhattan) = Twin::solve(board, goal);
    assert_eq!(length, moves, "{board}");
    let count = |search: fn(&Board, &Board, &mut u64) -> Option<Vec<Direction>>| {
        let mut looked_at = 0;
        assert_eq!(search(board, goal, &mut looked_at).unwrap().len(), moves);
        looked_at
    };
    if moves <= STEP_MOVES {
        assert_eq!(count(ida_star), by_manhattan, "{board}");
    }
    let by_breadth = match moves <= BREADTH_FIRST_MOVES {
        true => grouped(count(breadth_first)),
        false => "–".to_string(),
    };
    let [by_manhattan, by_tables] = [by_manhattan, monitor.progress().nodes].map(grouped);
    (
        moves,
        format!("| {moves} | {by_breadth} | {by_manhattan} | {by_tables} |\n"),
    )
}

/// `1234567` as `1,234,567`.
fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Looks at the very boards that step 11's IDA* does, for the default goal, but fast enough for a
/// fair deal: it copies no board, and updates the distance instead of adding it up again.
struct Twin {
    tiles: Vec<usize>,
    /// For each cell of the blank, the cells that a tile can slide from.
    sources: Vec<Vec<usize>>,
    looked_at: u64,
}

impl Twin {
    /// The fewest moves, and the boards looked at.
    fn solve(board: &Board, goal: &Board) -> (usize, u64) {
        let sources = |cell| {
            let mut board = goal.clone();
            board.tiles_mut().swap(cell, 15);
            Direction::ALL
                .iter()
                .filter_map(|&way| sliding_cell(&board, way))
                .collect()
        };
        let mut twin = Twin {
            tiles: board.tiles().to_vec(),
            sources: (0..16).map(sources).collect(),
            looked_at: 0,
        };
        let (blank, distance) = (find_blank(board.tiles()).unwrap(), manhattan(board, goal));
        let mut limits = (distance..).step_by(2);
        let moves = limits.find(|&limit| twin.descend(blank, blank, distance, limit));
        (moves.unwrap(), twin.looked_at)
    }

    fn descend(&mut self, blank: usize, previous: usize, distance: usize, limit: usize) -> bool {
        self.looked_at += 1;
        if distance == 0 || distance > limit {
            return distance == 0;
        }
        for index in 0..self.sources[blank].len() {
            let from = self.sources[blank][index];
            if from != previous {
                let tile = self.tiles[from];
                let away = |cell: usize| {
                    (cell / 4).abs_diff((tile - 1) / 4) + (cell % 4).abs_diff((tile - 1) % 4)
                };
                (self.tiles[blank], self.tiles[from]) = (tile, BLANK);
                if self.descend(from, blank, distance + away(blank) - away(from), limit - 1) {
                    return true;
                }
                (self.tiles[blank], self.tiles[from]) = (BLANK, tile);
            }
        }
        false
    }
}
