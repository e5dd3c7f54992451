//! What the tests share: boards, seeded property tests, and the two judges of a solution.

use std::collections::{HashSet, VecDeque};

use huarong_board::{Board, Dice, Direction, Size};
use proptest::test_runner::{Config, RngSeed};
use step01_grid::ordered_board;
use step02_shuffle::fisher_yates;
use step05_move::slide;

/// One of the few 4x4 boards that need 80 moves, the most there is.
pub const HARDEST: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn ordered(width: usize, height: usize) -> Board {
    ordered_board(Size::new(width, height).unwrap())
}

/// A goal with its tiles, and its blank, anywhere.
pub fn any_goal(width: usize, height: usize, dice: &mut Dice) -> Board {
    let mut goal = ordered(width, height);
    fisher_yates(goal.tiles_mut(), dice);
    goal
}

/// A goal for each cell that the blank can be in.
pub fn goals_by_blank(width: usize, height: usize) -> impl Iterator<Item = Board> {
    (0..width * height).map(move |turns| {
        let mut goal = ordered(width, height);
        goal.tiles_mut().rotate_left(turns);
        goal
    })
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Plays `moves` with step 5's function. None may be blocked, and the last must reach the goal.
#[track_caller]
pub fn assert_wins(start: &Board, goal: &Board, moves: &[Direction]) {
    let mut board = start.clone();
    for (number, &direction) in moves.iter().enumerate() {
        assert!(
            slide(&mut board, direction),
            "from {start} to {goal}, move {number} is blocked"
        );
    }
    assert_eq!(&board, goal, "from {start}");
}

/// Every board that can reach `goal`, nearest first, with its distance by breadth-first search.
pub fn by_distance(goal: &Board) -> impl Iterator<Item = (Board, usize)> {
    let mut seen = HashSet::from([goal.clone()]);
    let mut queue = VecDeque::from([(goal.clone(), 0)]);
    std::iter::from_fn(move || {
        let (board, distance) = queue.pop_front()?;
        for direction in Direction::ALL {
            let mut next = board.clone();
            if slide(&mut next, direction) && seen.insert(next.clone()) {
                queue.push_back((next, distance + 1));
            }
        }
        Some((board, distance))
    })
}
