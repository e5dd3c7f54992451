// The tests of step 6. Each is named for the rule that it checks.

use huarong_board::Dice;
use huarong_board::Direction::{self, Down, Left, Right, Up};
use huarong_testkit::{
    Case, Player, arrangements, board, check, distances, every_roll, given, on, ordered, program,
    when, winning_keys,
};
use step06_win_check::{Rules, count_inversions, fair_deal, is_winnable, is_won, parity, play};

fn won_is(text: &str, goal: &str, expected: bool) {
    let (board, goal) = (board(text), board(goal));
    on(&board)
        .and("goal", &goal)
        .when("is_won(&board, &goal)")
        .expect(expected, is_won(&board, &goal));
}

#[test]
fn task1_a_board_is_won_when_every_tile_is_in_place() {
    check(|| {
        won_is("1 2 3/4 5 0", "1 2 3/4 5 0", true);
        for nearly in ["1 2 3/4 0 5", "2 1 3/4 5 0", "1 2 3/5 4 0"] {
            won_is(nearly, "1 2 3/4 5 0", false);
        }
    });
}

#[test]
fn task1_the_goal_may_be_any_board() {
    check(|| {
        won_is("0 3/2 1", "0 3/2 1", true);
        won_is("1 2/3 0", "0 3/2 1", false);
    });
}

fn inversions_are(tiles: &[usize], expected: usize) {
    when(format!("count_inversions(&{tiles:?})")).expect(expected, count_inversions(tiles));
}

#[test]
fn task2_every_pair_out_of_order_counts_however_far_apart() {
    check(|| {
        inversions_are(&[0, 1, 2, 3], 0);
        inversions_are(&[0, 1, 3, 2], 1);
        inversions_are(&[0, 3, 1, 2], 2);
        inversions_are(&[0, 5, 4, 3, 2, 1], 10);
        // Equal numbers, as a naive deal has them, are not out of order.
        inversions_are(&[0, 2, 2, 1], 2);
    });
}

#[test]
fn task2_the_blank_belongs_to_no_pair() {
    check(|| {
        inversions_are(&[1, 2, 3, 0], 0);
        inversions_are(&[3, 1, 0, 2], 2);
    });
}

fn parity_is(text: &str, expected: usize, note: &str) {
    let board = board(text);
    on(&board)
        .when("parity(&board)")
        .note(note)
        .expect(expected, parity(&board));
}

#[test]
fn task3_an_odd_width_takes_its_parity_from_inversions_alone() {
    check(|| {
        parity_is("1 2 3/4 5 6/7 8 0", 0, "0 inversions: even.");
        parity_is("8 1 2/0 4 3/7 6 5", 1, "11 inversions: odd.");
        parity_is(
            "3 1 2/4 5 0",
            0,
            "2 inversions: even. The width is odd, so the row is not added.",
        );
    });
}

#[test]
fn task3_even_widths_add_the_row_of_the_blank() {
    check(|| {
        parity_is("1 2/3 0", 1, "0 inversions, plus row 1: odd.");
        parity_is("1 2/3 0/5 4", 0, "1 inversion, plus row 1: even.");
        parity_is(
            "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12",
            1,
            "3 inversions, plus row 2: odd.",
        );
    });
}

#[test]
fn task3_winnable_means_that_moves_can_reach_the_goal() {
    check(|| {
        for goal in ["1 2/3 0", "0 1/2 3", "1 2 3/4 5 0", "2 1/0 3/4 5"].map(board) {
            let reachable = distances(&goal);
            let boards = arrangements(goal.width(), goal.height());
            for board in boards.iter().step_by(1 + boards.len() / 60) {
                on(board)
                    .and("goal", &goal)
                    .when("is_winnable(&board, &goal)")
                    .note("The goal has a parity too, and it is not always the same one.")
                    .expect(reachable.contains_key(board), is_winnable(board, &goal));
            }
        }
    });
}

#[test]
fn task4_a_deal_can_always_be_won() {
    check(|| {
        let mut dice = Dice::seeded(6);
        for goal in ["1 2 3/4 5 0", "2 1/0 3/4 5"].map(board) {
            let reachable = distances(&goal);
            let case = given("goal", &goal).when("fair_deal(&goal, &mut dice), 100 times");
            for _ in 0..100 {
                let deal = fair_deal(&goal, &mut dice);
                case.expect_that(
                    reachable.contains_key(&deal),
                    "boards that can reach the goal",
                    &deal,
                );
            }
        }
    });
}

#[test]
fn task4_a_deal_is_never_won_already() {
    check(|| {
        let mut dice = Dice::seeded(6);
        for goal in ["1 2/3 0", "0 1/2 3"].map(board) {
            let case = given("goal", &goal).when("fair_deal(&goal, &mut dice), 200 times");
            for _ in 0..200 {
                let deal = fair_deal(&goal, &mut dice);
                case.expect_that(deal != goal, "never the goal itself", &deal);
            }
        }
    });
}

#[test]
fn task4_every_other_winnable_board_is_equally_likely() {
    check(|| {
        let goal = ordered(2, 2);
        given("goal", &goal)
            .when("fair_deal, once for every way that the dice can fall")
            .snapshot(
                "fair_deal",
                &every_roll(|dice| fair_deal(&goal, dice).to_string()).table(),
            );
    });
}

/// Plays from `start`, and checks the moves that come back. Returns the case and the screen.
fn round(
    start: &str,
    goal: &str,
    inverted: bool,
    keys: &[&str],
    moves: &[Direction],
) -> (Case, String) {
    let (mut board, goal, draw) = (board(start), board(goal), step03_print::plain);
    let player = Player::typing(keys);
    let case = on(&board).and("goal", &goal).and("typed", &player);
    let case = case.when(format!("play, with rules.inverted = {inverted}"));
    let mut expected_board = board.clone();
    for &direction in moves {
        step05_move::slide(&mut expected_board, direction);
    }
    let rules = Rules {
        goal,
        inverted,
        draw,
    };
    let (yours, screen) = player.plays(|console| play(&mut board, &rules, console));
    case.about("the moves returned").expect(moves, &yours);
    case.about("the board afterwards")
        .expect(expected_board, board);
    (case, screen)
}

#[test]
fn task5_a_round_ends_as_soon_as_it_is_won() {
    check(|| {
        let (case, screen) = round("0 1/3 2", "1 2/3 0", false, &["a", "w", "s"], &[Left, Up]);
        case.snapshot("round", &screen);
        let (case, screen) = round("1 2/3 0", "1 2/3 0", false, &["s"], &[]);
        case.expect_on_screen(1, "You won in 0 steps!", &screen);
    });
}

#[test]
fn task5_a_key_slides_one_tile_and_no_more() {
    check(|| {
        let (case, screen) = round("1 2 3/0 4 5", "1 2 3/4 5 0", false, &["a"], &[Left]);
        case.expect_on_screen(1, "Steps: 1\n1 2 3\n4   5\n", &screen);
    });
}

#[test]
fn task5_blocked_moves_and_unknown_keys_are_not_steps() {
    check(|| {
        let (case, screen) = round("1 2/0 3", "1 2/3 0", false, &["d", "x", "", "a"], &[Left]);
        case.snapshot("bad_keys", &screen);
    });
}

#[test]
fn task5_quitting_is_not_winning() {
    check(|| {
        for keys in [&["a", "q", "w"][..], &["a", "Q", "w"], &["a"]] {
            let (case, screen) = round("0 1/3 2", "1 2/3 0", false, keys, &[Left]);
            case.expect_on_screen(0, "You won", &screen);
        }
    });
}

#[test]
fn task5_the_rules_set_the_goal_and_the_keys() {
    check(|| {
        let keys = ["s", "d", "w"];
        let (case, screen) = round("1 2/3 0", "0 1/3 2", false, &keys, &[Down, Right]);
        case.expect_on_screen(1, "You won in 2 steps!", &screen);
        let (case, screen) = round("0 1/3 2", "1 2/3 0", true, &["d", "s"], &[Left, Up]);
        case.expect_on_screen(1, "You won in 2 steps!", &screen);
    });
}

#[test]
fn the_program_deals_a_game_that_can_be_won() {
    check(|| {
        let goal = board("0 1 2/3 4 5");
        let deal = fair_deal(&goal, &mut Dice::seeded(7));
        let keys = winning_keys(&deal, &goal).unwrap_or_default();
        let run = program(&["--seed", "7", "--goal", "0 1 2/3 4 5"], &keys);
        run.case
            .expect_on_screen(1, &format!("You won in {} step", keys.len()), &run.screen);
        run.case
            .about("the goal")
            .expect_on_screen(1, "like this:\n  1 2\n3 4 5\n", &run.screen);
    });
}
