// The tests of step 11. Each is named for the rule that it checks.

use huarong_board::Direction::{self, Down, Left, Right, Up};
use huarong_board::{Board, Dice};
use huarong_testkit::{Case, board, check, given, on, ordered, program, winning_keys};
use step05_move::slide;
use step06_win_check::fair_deal;
use step11_solver::{breadth_first, depth_first, ida_star, manhattan};

/// A function like `breadth_first` or `ida_star`, and its name.
type Search = (
    fn(&Board, &Board, &mut u64) -> Option<Vec<Direction>>,
    &'static str,
);

const BREADTH_FIRST: Search = (breadth_first, "breadth_first");
const IDA_STAR: Search = (ida_star, "ida_star");

/// Runs a search. Gives the case, what the search returned, and how many boards it looked at.
fn solve(search: Search, start: &Board, goal: &Board) -> (Case, Option<Vec<Direction>>, u64) {
    let (function, name) = search;
    let case = given("start", start)
        .and("goal", goal)
        .when(format!("{name}(&start, &goal, &mut looked_at)"));
    let mut looked_at = 0;
    let moves = function(start, goal, &mut looked_at);
    (case, moves, looked_at)
}

/// Plays `moves` from `start`. None may be blocked, and they must end on the goal.
fn expect_a_win(case: &Case, start: &Board, goal: &Board, moves: &[Direction]) {
    let mut board = start.clone();
    for (index, &direction) in moves.iter().enumerate() {
        if !slide(&mut board, direction) {
            let yours = format!("move {}, {direction:?}, is blocked", index + 1);
            case.clone()
                .note("Is a move that led nowhere, or that was blocked, still in your list?")
                .reject("moves that can all be made", &yours);
        }
    }
    case.about("the board after your moves")
        .expect(goal, &board);
}

/// Any solution of `fewest` moves passes.
fn expect_shortest(search: Search, start: &Board, goal: &Board, fewest: usize) {
    let (case, moves, looked_at) = solve(search, start, goal);
    let Some(moves) = moves else {
        case.reject(&format!("Some, with {fewest} moves"), "None");
    };
    expect_a_win(&case, start, goal, &moves);
    case.about("the number of moves")
        .expect(fewest, moves.len());
    case.about("looked_at")
        .note("The boards on the way to the goal were all looked at, so they must be in the count.")
        .expect_that(
            looked_at >= fewest as u64,
            &format!("at least {fewest}"),
            looked_at,
        );
}

/// Starts, their goals, and the fewest moves between the two.
const PUZZLES: [(&str, &str, usize); 7] = [
    ("1 2/3 0", "1 2/3 0", 0),
    ("1 2/0 3", "1 2/3 0", 1),
    ("0 1/3 2", "1 2/3 0", 2),
    ("0 3/2 1", "1 2/3 0", 6),
    ("2 1 3/0 5 4", "1 2 3/4 5 0", 14),
    ("4 3/0 1/2 5", "0 1/2 3/4 5", 15),
    ("1 6 2/8 3 4/7 5 0", "1 2 3/8 0 4/7 6 5", 8),
];

#[test]
fn task1_a_board_is_looked_at_only_once() {
    check(|| {
        let (start, goal) = (board("0 3/2 1"), ordered(2, 2));
        let (case, _, looked_at) = solve(BREADTH_FIRST, &start, &goal);
        case.about("looked_at")
            .note("The goal is 6 moves away, and only 12 boards can be reached at all.")
            .expect_that((7..=12).contains(&looked_at), "from 7 to 12", looked_at);
    });
}

#[test]
fn task1_an_unwinnable_board_runs_the_queue_empty() {
    check(|| {
        for (start, goal, reachable) in [
            ("2 1/3 0", "1 2/3 0", 12),
            ("1 2 3/4 5 0", "2 1 3/4 5 0", 360),
        ] {
            let (case, moves, looked_at) = solve(BREADTH_FIRST, &board(start), &board(goal));
            case.expect(None, moves);
            case.about("looked_at")
                .note("Each board that moves can reach is looked at once, the start too.")
                .expect(reachable, looked_at);
        }
    });
}

#[test]
fn task1_the_solution_is_a_shortest_one() {
    check(|| {
        for (start, goal, fewest) in PUZZLES {
            expect_shortest(BREADTH_FIRST, &board(start), &board(goal), fewest);
        }
    });
}

fn distance(board: &Board, goal: &Board) -> (Case, usize) {
    let case = on(board).and("goal", goal).when("manhattan(&board, &goal)");
    (case, manhattan(board, goal))
}

#[test]
fn task2_each_tile_adds_its_rows_and_its_columns() {
    check(|| {
        for (text, expected) in [
            ("1 2/3 0", 0),
            ("3 1/2 0", 4),
            ("1 2 4/3 5 0", 6),
            ("5 2/3 4/1 0", 4),
            ("8 7 6/5 4 3/2 1 0", 16),
        ] {
            let board = board(text);
            let (case, yours) = distance(&board, &ordered(board.width(), board.height()));
            case.expect(expected, yours);
        }
    });
}

#[test]
fn task2_the_blank_is_left_out() {
    check(|| {
        let (case, yours) = distance(&board("1 2/0 3"), &ordered(2, 2));
        case.note("One move wins, so the distance cannot be more than 1.")
            .expect(1, yours);
    });
}

#[test]
fn task2_the_goal_may_be_any_board() {
    check(|| {
        for (text, goal, expected) in [
            ("3 0/2 1", "3 0/2 1", 0),
            ("1 2 3/4 5 0", "0 1 2/3 4 5", 7),
            ("1 2 3/4 5 6/7 8 0", "1 2 3/8 0 4/7 6 5", 8),
        ] {
            let (case, yours) = distance(&board(text), &board(goal));
            case.expect(expected, yours);
        }
    });
}

#[test]
fn task2_the_next_board_is_always_one_nearer_or_one_further() {
    check(|| {
        let (mut board, goal) = (ordered(3, 2), ordered(3, 2));
        let mut table = String::new();
        for direction in [
            Down, Right, Right, Up, Left, Down, Left, Up, Right, Down, Right, Up,
        ] {
            slide(&mut board, direction);
            table += &format!("{board} is {} away\n", distance(&board, &goal).1);
        }
        given("goal", &goal)
            .when("manhattan(&board, &goal), after each move of a walk")
            .snapshot("walk", &table);
    });
}

/// What came of one call of `depth_first`.
struct Dive {
    case: Case,
    found: bool,
    moves: Vec<Direction>,
    looked_at: u64,
}

fn dive(board: &Board, limit: usize, moves: &[Direction]) -> Dive {
    let goal = ordered(board.width(), board.height());
    let case = on(board)
        .and("goal", &goal)
        .and("moves", moves)
        .when(format!(
            "depth_first(&board, &goal, {limit}, &mut moves, &mut looked_at)"
        ));
    let (mut moves, mut looked_at) = (moves.to_vec(), 0);
    let found = depth_first(board, &goal, limit, &mut moves, &mut looked_at);
    Dive {
        case,
        found,
        moves,
        looked_at,
    }
}

/// Its Manhattan distance is 4, but it needs 8 moves.
const DETOUR: &str = "5 2 3/1 4 0";

#[test]
fn task3_a_board_that_is_too_far_away_is_given_up_at_once() {
    check(|| {
        let dive = dive(&board("0 3/2 1"), 5, &[]);
        dive.case.expect(false, dive.found);
        dive.case
            .about("looked_at")
            .note("The Manhattan distance is 6, so no move is worth trying.")
            .expect(1, dive.looked_at);
    });
}

#[test]
fn task3_a_goal_within_the_limit_is_found() {
    check(|| {
        for (text, limit) in [
            ("1 2/3 0", 0),
            ("1 2/0 3", 1),
            ("1 2/0 3", 4),
            (DETOUR, 8),
            (DETOUR, 11),
        ] {
            let start = board(text);
            let dive = dive(&start, limit, &[]);
            dive.case.expect(true, dive.found);
            expect_a_win(
                &dive.case,
                &start,
                &ordered(start.width(), start.height()),
                &dive.moves,
            );
            let length = dive.moves.len();
            dive.case.about("the number of moves").expect_that(
                length <= limit,
                &format!("at most {limit}"),
                length,
            );
        }
    });
}

#[test]
fn task3_a_move_is_never_undone() {
    check(|| {
        let dive = dive(&board("1 2/0 3"), 1, &[Right]);
        dive.case
            .note("Only Left would win, and that undoes the last move.")
            .expect(false, dive.found);
    });
}

#[test]
fn task3_a_search_that_fails_leaves_the_moves_as_they_were() {
    check(|| {
        for before in [&[][..], &[Down, Left]] {
            let dive = dive(&board(DETOUR), 7, before);
            dive.case.expect(false, dive.found);
            dive.case.about("moves").expect(before, &dive.moves);
        }
    });
}

#[test]
fn task3_new_moves_go_after_those_already_made() {
    check(|| {
        let dive = dive(&board("1 2 3/0 4 5"), 2, &[Right, Up]);
        dive.case.expect(true, dive.found);
        dive.case
            .about("moves")
            .expect(vec![Right, Up, Left, Left], dive.moves);
    });
}

#[test]
fn task4_a_board_too_large_for_breadth_first_search_is_solved() {
    check(|| {
        let start = board("5 1 0 3/2 13 7 6/9 11 8 4/14 10 15 12");
        expect_shortest(IDA_STAR, &start, &ordered(4, 4), 22);
    });
}

#[test]
fn task4_an_unwinnable_board_is_refused_with_no_search() {
    check(|| {
        for (start, goal) in [
            ("8 1 2/0 4 3/7 6 5", "1 2 3/4 5 6/7 8 0"),
            ("0 1/3 2", "0 1/2 3"),
        ] {
            let (case, moves, looked_at) = solve(IDA_STAR, &board(start), &board(goal));
            case.expect(None, moves);
            case.about("looked_at").expect(0, looked_at);
        }
    });
}

#[test]
fn task4_the_solution_is_a_shortest_one() {
    check(|| {
        for (start, goal, fewest) in PUZZLES {
            expect_shortest(IDA_STAR, &board(start), &board(goal), fewest);
        }
        // A limit that rises too fast finds a longer solution to one of these first.
        for (start, fewest) in [("1 2 8/4 6 5/7 0 3", 13), ("1 2 0/8 5 7/4 6 3", 14)] {
            expect_shortest(IDA_STAR, &board(start), &ordered(3, 3), fewest);
        }
    });
}

#[test]
fn task4_the_solution_may_be_very_long() {
    check(|| {
        // The blank goes five times round the rim, and each move takes a tile further from home.
        let (mut start, goal) = (ordered(7, 7), ordered(7, 7));
        for direction in [Down, Right, Up, Left].repeat(5) {
            while slide(&mut start, direction) {}
        }
        expect_shortest(IDA_STAR, &start, &goal, 120);
    });
}

#[test]
fn the_program_solves_a_deal_both_ways() {
    check(|| {
        let goal = ordered(3, 2);
        let deal = fair_deal(&goal, &mut Dice::seeded(7));
        let run = program(&["--seed", "7", "--goal", "1 2 3/4 5 0"], &[]);
        let fewest = winning_keys(&deal, &goal).unwrap_or_default().len();
        let moves = format!("moves: {fewest}\n");
        run.case.expect_on_screen(2, &moves, &run.screen);
    });
}
