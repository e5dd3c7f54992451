// The tests of step 7. Each is named for the rule that it checks.

use huarong_board::{Board, Dice, Options, Size, SizeError};
use huarong_testkit::{
    Case, Player, board, check, framed, given, on, ordered, program, when, winning_keys,
};
use step06_win_check::fair_deal;
use step07_boxed_ui::{ascii_frame, ask_size, box_frame, parse_size, run};

type Frame = fn(&Board) -> String;

fn frame_matches(name: &str, frame: Frame, snapshot: &str, text: &str) {
    let board = board(text);
    on(&board)
        .when(format!("{name}(&board)"))
        .note("The brackets only mark where each line starts and ends.")
        .snapshot(snapshot, &framed(&frame(&board)));
}

fn largest_board_starts(name: &str, frame: Frame, expected: &str) {
    let case = when(format!("{name} of a finished 50x50 board"));
    let text = frame(&ordered(50, 50));
    let first_row = text.lines().nth(1).unwrap_or("");
    let start: String = first_row.chars().take(expected.chars().count()).collect();
    case.about("the start of the first row")
        .expect(expected, &start);
}

#[test]
fn task1_numbers_are_centred_between_bars_and_rules() {
    check(|| {
        frame_matches(
            "ascii_frame",
            ascii_frame,
            "ascii_wide",
            "1 2 3 4/5 0 10 11/9 6 7 8",
        )
    });
}

#[test]
fn task1_the_cells_grow_and_shrink_with_the_tiles() {
    check(|| {
        frame_matches("ascii_frame", ascii_frame, "ascii_tall", "0 1/2 3/4 5");
        largest_board_starts("ascii_frame", ascii_frame, "|  1   |  2   |");
    });
}

#[test]
fn task2_corners_and_crossings_join_up() {
    check(|| {
        frame_matches(
            "box_frame",
            box_frame,
            "box_wide",
            "1 2 3 4/5 0 10 11/9 6 7 8",
        )
    });
}

#[test]
fn task2_the_cells_grow_and_shrink_with_the_tiles() {
    check(|| {
        frame_matches("box_frame", box_frame, "box_tall", "0 1/2 3/4 5/6 7");
        largest_board_starts("box_frame", box_frame, "│    1│    2│");
    });
}

fn size_is(text: &str, expected: Result<Size, SizeError>) {
    when(format!("parse_size({text:?})")).expect(expected, parse_size(text));
}

#[test]
fn task3_a_pair_of_numbers_is_width_then_height() {
    check(|| {
        for text in ["4 3", "4x3", "4X3", " 4   3 ", "4 x 3\r\n"] {
            size_is(text, Size::new(4, 3));
        }
        size_is("2x50", Size::new(2, 50));
    });
}

#[test]
fn task3_one_number_or_none_works_as_in_step_1() {
    check(|| {
        size_is("5", Size::new(5, 5));
        size_is(" ", Ok(Size::DEFAULT));
        size_is("x", Err(SizeError::NotANumber));
        size_is("4x", Err(SizeError::NotANumber));
    });
}

#[test]
fn task3_what_is_no_size_is_refused_with_the_reason() {
    check(|| {
        size_is("4x1", Err(SizeError::TooSmall(1)));
        size_is("51 4", Err(SizeError::TooLarge(51)));
        size_is("-2 4", Err(SizeError::NotANumber));
        size_is("4 three", Err(SizeError::NotANumber));
        size_is("4 3 2", Err(SizeError::WrongCount));
    });
}

#[test]
fn task4_a_size_is_asked_for_until_it_is_good() {
    check(|| {
        let player = Player::typing(&["big", "4x1", "3 2", "5"]);
        let case = given("typed", &player).when("ask_size(&mut console)");
        let (size, screen) = player.plays(ask_size);
        case.expect(Size::new(3, 2).ok(), size);
        case.about("the screen").snapshot("ask_size", &screen);
    });
}

#[test]
fn task4_the_end_of_the_input_ends_the_asking() {
    check(|| {
        let player = Player::typing(&["?"]);
        given("typed", &player)
            .when("ask_size(&mut console)")
            .expect(None, player.plays(ask_size).0);
    });
}

/// Runs the whole game on dice with seed 7. Returns the case and the screen.
fn games(lines: &[&str]) -> (Case, String) {
    let player = Player::typing(lines);
    let case = given("typed", &player).when("run(&options, &mut dice, &mut console)");
    let game = |console: &mut _| run(&Options::default(), &mut Dice::seeded(7), console);
    (case, player.plays(game).1)
}

#[test]
fn task5_a_player_who_says_no_or_leaves_gets_no_game() {
    check(|| {
        for lines in [&["n", "2"][..], &[], &["y"]] {
            let (case, screen) = games(lines);
            case.expect_on_screen(0, "Steps:", &screen);
            case.expect_on_screen(1, "New game?", &screen);
        }
    });
}

#[test]
fn task5_new_game_is_asked_until_the_answer_is_yes_or_no() {
    check(|| {
        let (case, screen) = games(&["k", "Y", "2", "q", "N", "y", "2"]);
        case.expect_on_screen(1, "Please answer y or n.", &screen);
        case.expect_on_screen(1, "Steps: 0", &screen);
    });
}

#[test]
fn task5_each_round_has_its_own_size_and_a_fair_deal() {
    check(|| {
        let mut dice = Dice::seeded(7);
        let deals = [ordered(3, 2), ordered(2, 4)].map(|goal| fair_deal(&goal, &mut dice));
        let (case, screen) = games(&["y", "3x2", "q", "y", "2x4", "q", "n"]);
        for deal in &deals {
            case.expect_on_screen(1, &format!("Steps: 0\n{}", box_frame(deal)), &screen);
        }
    });
}

#[test]
fn task5_winning_or_quitting_leads_back_to_the_question() {
    check(|| {
        let goal = ordered(2, 2);
        let keys = winning_keys(&fair_deal(&goal, &mut Dice::seeded(7)), &goal).unwrap_or_default();
        let (case, screen) = games(&[&["y", "2"], &keys[..], &["y", "2", "q", "n"]].concat());
        case.expect_on_screen(1, "You won", &screen);
        case.expect_on_screen(3, "New game?", &screen);
    });
}

#[test]
fn the_program_takes_its_goal_style_and_keys_from_the_command_line() {
    check(|| {
        let goal = board("0 1/2 3");
        let deal = fair_deal(&goal, &mut Dice::seeded(7));
        let mut lines = vec!["y"];
        for key in winning_keys(&deal, &goal).unwrap_or_default() {
            lines.push(match key {
                "w" => "s",
                "s" => "w",
                "a" => "d",
                _ => "a",
            });
        }
        for (style, bottom_row) in [("plain", "2 3"), ("ascii", "| 2 | 3 |"), ("box", "│ 2│ 3│")]
        {
            let flags = [
                "--seed", "7", "--goal", "0 1/2 3", "--invert", "--style", style,
            ];
            let run = program(&flags, &lines);
            run.case.expect_on_screen(1, "You won", &run.screen);
            let before_the_deal = run.screen.split("Steps: 0").next().unwrap_or("");
            run.case
                .about("the goal")
                .expect_on_screen(1, bottom_row, before_the_deal);
        }
    });
}
