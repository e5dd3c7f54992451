// The tests of step 10. Each is named for the rule that it checks.

use huarong_board::Size;
use huarong_testkit::{board, check, framed, given, on, program};
use step10_picture::{Picture, cut, draw_picture, pieces_by_tile, read_picture};

/// The picture whose rows stand between slashes, as in `ab/cd`.
fn picture(rows: &str) -> Picture {
    rows.split('/').map(|row| row.chars().collect()).collect()
}

/// A picture as lines of text, to be shown.
fn text(picture: &Picture) -> String {
    picture
        .iter()
        .map(|row| String::from_iter(row) + "\n")
        .collect()
}

const LETTERS: &str = "abcdef/ghijkl/mnopqr/stuvwx";

fn reads_as(source: &str, expected: &Picture) {
    given("text", source)
        .when("read_picture(text)")
        .note("The brackets only mark where each row starts and ends.")
        .expect(text(expected), text(&read_picture(source)));
}

#[test]
fn task1_each_line_is_a_row() {
    check(|| {
        reads_as("ab\ncd\n", &picture("ab/cd"));
        reads_as(" a\r\nb ", &picture(" a/b "));
        reads_as("", &Picture::new());
    });
}

#[test]
fn task1_short_rows_are_padded_to_the_longest() {
    check(|| reads_as("a\n\nabc\nab\n", &picture("a  /   /abc/ab ")));
}

#[test]
fn task1_width_counts_characters_and_not_bytes() {
    check(|| reads_as("█░\nabc\n", &picture("█░ /abc")));
}

fn piece_is(rows: &str, (width, height): (usize, usize), home: usize, expected: &str) {
    let (whole, size) = (picture(rows), Size::new(width, height).unwrap());
    given("picture", text(&whole))
        .and("size", size)
        .when(format!("cut(&picture, size, {home})"))
        .expect(text(&picture(expected)), text(&cut(&whole, size, home)));
}

#[test]
fn task2_a_piece_is_what_lies_over_its_cell() {
    check(|| {
        for (home, piece) in ["abc/ghi", "def/jkl", "mno/stu", "pqr/vwx"]
            .iter()
            .enumerate()
        {
            piece_is(LETTERS, (2, 2), home, piece);
        }
    });
}

#[test]
fn task2_boards_may_be_wide_or_tall() {
    check(|| {
        piece_is(LETTERS, (3, 2), 2, "ef/kl");
        piece_is(LETTERS, (3, 2), 4, "op/uv");
        piece_is(LETTERS, (2, 4), 5, "pqr");
    });
}

#[test]
fn task2_what_is_left_over_is_in_no_piece() {
    check(|| {
        piece_is("abcde/fghij/klmno", (2, 2), 3, "hi");
        piece_is(LETTERS, (4, 3), 11, "p");
    });
}

fn pieces_are(goal: &str, tiles: std::ops::Range<usize>, expected: [&str; 4]) {
    let (whole, goal) = (picture(LETTERS), board(goal));
    let case = given("picture", text(&whole))
        .and("goal", &goal)
        .when("pieces_by_tile(&picture, &goal)");
    let pieces = pieces_by_tile(&whole, &goal);
    case.about("the number of pieces").expect(4, pieces.len());
    for tile in tiles {
        case.about(&format!("pieces[{tile}]"))
            .expect(text(&picture(expected[tile])), text(&pieces[tile]));
    }
}

#[test]
fn task3_a_tile_carries_the_piece_of_its_cell_in_the_goal() {
    check(|| {
        pieces_are("1 2/3 0", 1..4, ["", "abc/ghi", "def/jkl", "mno/stu"]);
        pieces_are("3 0/1 2", 1..4, ["", "mno/stu", "pqr/vwx", "abc/ghi"]);
    });
}

#[test]
fn task3_the_blank_has_a_piece_of_spaces() {
    check(|| {
        pieces_are("1 2/3 0", 0..1, ["   /   ", "", "", ""]);
        pieces_are("3 0/1 2", 0..1, ["   /   ", "", "", ""]);
    });
}

#[test]
fn task4_a_line_of_text_runs_through_every_piece_in_the_row() {
    check(|| {
        let pieces = ["   /   ", "111/one", "222/two", "333/tri"].map(picture);
        let board = board("1 2/3 0");
        on(&board)
            .when("draw_picture(&board, &pieces), with pieces of two lines")
            .snapshot("two_by_two", &framed(&draw_picture(&board, &pieces)));
    });
}

#[test]
fn task4_pieces_go_wherever_their_tiles_are() {
    check(|| {
        let pieces = ["  ", "1a", "2b", "3c", "4d", "5e"].map(picture);
        for (tiles, expected) in [
            ("5 0 1/2 4 3", "5e  1a\n2b4d3c\n"),
            ("0 3/5 1/4 2", "  3c\n5e1a\n4d2b\n"),
        ] {
            let board = board(tiles);
            on(&board)
                .when("draw_picture(&board, &pieces), with pieces of one line")
                .expect(expected, &draw_picture(&board, &pieces));
        }
    });
}

#[test]
fn the_program_draws_the_picture_whole_and_then_shuffled() {
    check(|| {
        let run = program(&["--seed", "7"], &[]);
        run.case
            .expect_on_screen(1, "The deal of --seed 7", &run.screen);
        run.case
            .snapshot("goal", run.screen.split("The deal").next().unwrap_or(""));
    });
}
