//! The quick route wins on every shape, for every goal.

use huarong_board::{Board, Dice};
use huarong_solver::{Solver, solve_quickly, write_moves};
use proptest::prelude::*;
use step05_move::opposite;
use step06_win_check::fair_deal;
use step08_scramble_replay::random_walk;

use crate::support::{any_goal, assert_wins, board, by_distance, goals_by_blank, ordered, seeded};

#[track_caller]
fn check(start: &Board, goal: &Board) {
    let solution = solve_quickly(start, goal).unwrap();
    assert_wins(start, goal, &solution.moves);
    assert_eq!(solution.is_shortest, start == goal);
    let undone = solution
        .moves
        .windows(2)
        .position(|two| two[1] == opposite(two[0]));
    assert_eq!(undone, None, "a move is taken back, from {start} to {goal}");
}

fn check_a_deal(width: usize, height: usize, seed: u64) {
    let mut dice = Dice::seeded(seed);
    let goal = any_goal(width, height, &mut dice);
    check(&fair_deal(&goal, &mut dice), &goal);
}

/// Square-ish, wide and thin, or tall and thin.
fn sides() -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![6 => (2..8_usize, 2..8_usize), 1 => (8..=50_usize, 2..4_usize), 1 => (2..4_usize, 8..=50_usize)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_deal_is_won((width, height) in sides(), seed: u64) {
        check_a_deal(width, height, seed);
    }

    #[test]
    fn a_board_near_its_goal_is_won((width, height) in sides(), moves in 0..30_usize, seed: u64) {
        let mut dice = Dice::seeded(seed);
        let goal = any_goal(width, height, &mut dice);
        let mut start = goal.clone();
        random_walk(&mut start, moves, &mut dice);
        check(&start, &goal);
    }
}

#[test]
fn every_board_of_up_to_six_cells_is_won() {
    for (width, height) in [(2, 2), (3, 2), (2, 3)] {
        for goal in goals_by_blank(width, height).step_by(3) {
            by_distance(&goal).for_each(|(start, _)| check(&start, &goal));
        }
    }
}

#[test]
fn a_large_board_takes_the_quick_route_by_itself() {
    let goal = ordered(5, 4);
    let start = fair_deal(&goal, &mut Dice::seeded(1));
    assert_eq!(
        Solver::new().solve(&start, &goal),
        solve_quickly(&start, &goal)
    );
}

#[test]
fn tiles_that_are_home_are_left_alone() {
    let start = board("1 2 3 4 5/6 7 8 9 10/11 12 13 14 15/16 17 18 19 20/21 22 0 23 24");
    let solution = solve_quickly(&start, &ordered(5, 5)).unwrap();
    assert_eq!(write_moves(&solution.moves), "LL");
}

#[test]
#[ignore = "takes every board of 8 and 9 cells; run by .ci/run"]
fn every_board_of_up_to_nine_cells_is_won() {
    for goal in [ordered(4, 2), ordered(2, 4), ordered(3, 3)] {
        by_distance(&goal).for_each(|(start, _)| check(&start, &goal));
    }
}

#[test]
#[ignore = "step 5 looks for the blank among 2500 cells on each move; run by .ci/run"]
fn the_largest_board_is_won() {
    check_a_deal(50, 50, 1);
}
