//! The search gives solutions that win, and that are as short as breadth-first search finds.

use huarong_board::{Board, Dice, Size};
use huarong_solver::{Monitor, SolveError, Solver, finds_shortest, solve_quickly, write_moves};
use proptest::prelude::*;
use step06_win_check::fair_deal;

use crate::support::{
    HARDEST, any_goal, assert_wins, board, by_distance, goals_by_blank, ordered, seeded,
};

/// The length of the solution, once it is seen to win.
#[track_caller]
fn length(solver: &Solver, start: &Board, goal: &Board) -> usize {
    let solution = solver.solve(start, goal).unwrap();
    assert_wins(start, goal, &solution.moves);
    assert!(solution.is_shortest);
    solution.moves.len()
}

/// Compares one in `every` of the `nearest` boards to `goal` with breadth-first search.
fn compare(goal: &Board, nearest: usize, every: usize) {
    let solver = Solver::new();
    for (start, distance) in by_distance(goal).take(nearest).step_by(every) {
        assert_eq!(
            length(&solver, &start, goal),
            distance,
            "from {start} to {goal}"
        );
    }
}

#[test]
fn boards_that_other_programs_get_wrong() {
    for (start, goal, moves) in [
        ("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", ordered(4, 4), "U"),
        ("1 2/3 4/0 5", ordered(2, 3), "L"),
        ("0 1/3 2", ordered(2, 2), "LU"),
        ("1 2/3 0", ordered(2, 2), ""),
    ] {
        let solution = Solver::new().solve(&board(start), &goal).unwrap();
        assert_eq!(write_moves(&solution.moves), moves, "from {start}");
    }
}

#[test]
fn a_goal_of_another_size_is_refused() {
    let (start, goal) = (ordered(3, 2), ordered(2, 3));
    let error = Solver::new().solve(&start, &goal).unwrap_err();
    assert_eq!(error.to_string(), "the board is 3x2, but the goal is 2x3");
    assert_eq!(solve_quickly(&start, &goal), Err(error));
    assert!(matches!(error, SolveError::SizesDiffer { .. }));
}

#[test]
fn the_sizes_with_shortest_solutions() {
    let found = |(width, height)| finds_shortest(Size::new(width, height).unwrap());
    assert_eq!(
        [(2, 2), (4, 3), (3, 4), (5, 3), (2, 7), (4, 4)].map(found),
        [true; 6]
    );
    assert_eq!([(8, 2), (2, 8), (5, 4), (50, 50)].map(found), [false; 4]);
}

#[test]
fn every_board_of_up_to_six_cells_for_every_blank() {
    for (width, height) in [(2, 2), (3, 2), (2, 3)] {
        goals_by_blank(width, height).for_each(|goal| compare(&goal, usize::MAX, 1));
    }
}

#[test]
fn a_sample_of_the_boards_of_eight_and_nine_cells() {
    compare(&ordered(4, 2), usize::MAX, 41);
    compare(&board("7 1/0 2/6 3/5 4"), usize::MAX, 41);
    compare(&board("1 2 3/8 0 4/7 6 5"), 50_000, 97);
}

#[test]
fn the_two_hardest_boards_of_nine_cells() {
    for start in ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"] {
        assert_eq!(length(&Solver::new(), &board(start), &ordered(3, 3)), 31);
    }
}

#[test]
fn the_moves_do_not_depend_on_what_was_solved_before() {
    let (used, goal) = (Solver::new(), ordered(4, 4));
    let hard = board("14 15 8 12/10 11 9 13/2 6 5 1/3 7 4 0");
    let monitor = Monitor::new();
    let solution = used.solve_with(&hard, &goal, &monitor).unwrap();
    assert_wins(&hard, &goal, &solution.moves);
    assert!(monitor.progress().nodes > 1 << 20, "too easy a board");
    // That board built the large tables. A new solver does these with the small ones.
    let new = Solver::new();
    for (start, distance) in by_distance(&goal).take(20_000).step_by(101) {
        assert_eq!(length(&used, &start, &goal), distance, "from {start}");
        assert_eq!(used.solve(&start, &goal), new.solve(&start, &goal));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The way back is found with other tables, so an estimate that is too high would show.
    #[test]
    fn the_way_back_is_as_long_as_the_way_there(
        (width, height) in prop::sample::select(&[(3, 3), (5, 2), (2, 5), (6, 2), (2, 6), (4, 3), (3, 4)][..]),
        seed: u64,
    ) {
        let (solver, mut dice) = (Solver::new(), Dice::seeded(seed));
        let goal = any_goal(width, height, &mut dice);
        let start = fair_deal(&goal, &mut dice);
        prop_assert_eq!(length(&solver, &start, &goal), length(&solver, &goal, &start));
    }
}

#[test]
#[ignore = "takes every board of 8 and 9 cells; run by .ci/run"]
fn every_board_of_up_to_nine_cells() {
    for goal in goals_by_blank(4, 2).chain(goals_by_blank(2, 4)) {
        compare(&goal, usize::MAX, 1);
    }
    for goal in [
        "1 2 3/4 5 6/7 8 0",
        "1 2 3/8 0 4/7 6 5",
        "8 0 7/6 5 4/3 2 1",
    ] {
        compare(&board(goal), usize::MAX, 1);
    }
}

#[test]
#[ignore = "builds the large tables for many goals; run by .ci/run"]
fn on_the_largest_sizes_every_goal_is_as_far_as_the_way_back() {
    let (solver, mut dice) = (Solver::new(), Dice::seeded(16));
    let oblong = [(5, 3), (3, 5), (7, 2), (2, 7)].into_iter();
    let oblong = oblong.flat_map(|(width, height)| goals_by_blank(width, height).step_by(7));
    for goal in goals_by_blank(4, 4).chain(oblong) {
        for _ in 0..3 {
            let start = fair_deal(&goal, &mut dice);
            let there = length(&solver, &start, &goal);
            assert_eq!(
                there,
                length(&solver, &goal, &start),
                "from {start} to {goal}"
            );
        }
        for (start, distance) in by_distance(&goal).take(30_000).step_by(31) {
            assert_eq!(
                length(&solver, &start, &goal),
                distance,
                "from {start} to {goal}"
            );
        }
    }
}

#[test]
#[ignore = "searches one of the hardest boards there are; run by .ci/run"]
fn a_hardest_board_of_sixteen_cells_needs_eighty_moves() {
    assert_eq!(length(&Solver::new(), &board(HARDEST), &ordered(4, 4)), 80);
}
