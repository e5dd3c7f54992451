//! Every way to write a board, and every way to get one wrong.

use huarong_board::Style;
use proptest::prelude::*;
use step07_boxed_ui::drawing_for;

use super::{looks_like_a_file_name, read};
use crate::testing::{any_board, seeded};
use crate::text::decode;

#[track_caller]
fn all_read_as(board: &str, forms: &[&str]) {
    for form in forms {
        let found = read(form).map_or_else(|error| format!("{error:#}"), |b| b.to_string());
        assert_eq!(found, board, "{form:?}");
    }
}

#[test]
fn every_form_of_a_square_board_reads_the_same() {
    all_read_as(
        "1 2 3/4 0 5/7 8 6",
        &[
            "1 2 3 / 4 _ 5 / 7 8 6/",
            "\u{feff}\r\n1 2 3  \r\n\r\n4 . 5\r\n7 8 6\r\n\r\n",
            "1 2 3\r4 9 5\r7 8 6",
            "1\t2\t3\n4\t\t5\n7\t8\t6\t",
            "1,2,3\n4,,5\n7,8,6",
            "1;2;3;\n4;;5;\n7;8;6;\n;;;",
            ",,,\n,1,2,3\n,4,,5\n,7,8,6",
            "a,b,c\n\"1\",\"2\",\"3\"\n\"4\",\"\",\"5\"\n\"7\",\"8\",\"6\"",
            "1.0,2.0,3.0\n4.0,,5.0\n7.0,8.0,6.0",
            "[[1,2,3],[4,0,5],[7,8,6]]",
            "[\n [\n 1,\n 2,\n 3\n ],\n [4, 0, 5,],\n [7, 8, 6],\n]",
            "[[1 2 3]\n [4 0 5]\n [7 8 6]]",
            "((1, 2, 3), (4, 0, 5), (7, 8, 6))",
            "[1 2 3; 4 0 5; 7 8 6]",
            "[1, 2, 3,\n 4, 0, 5,\n 7, 8, 6]",
            "3\n1 2 3\n4 0 5\n7 8 6",
            "3,,\n1,2,3\n4,,5\n7,8,6",
            "3 3\n1 2 3\n4 0 5\n7 8 6",
            "3x3\n1 2 3 4 0 5 7 8 6",
            "3\n1\n2\n3\n4\n0\n5\n7\n8\n6",
            "3\n1 2 3\n4   5\n7 8 6",
            "3×3:1,2,3,4,0,5,7,8,6",
            "Level 2, made on 1 5 2020\n1 2 3\n4 0 5\n7 8 6",
            "1;2;3;4;0;5;7;8;6;",
            "1\n2\n3\n4\n0\n5\n7\n8\n6",
            "Puzzle 12\n=========\n# easy\n1 2 3 # top\n4 0 5\n7 8 6",
            "第1关\n１　２　３\n４，０，５\n７、８、６",
            "| a | b | c |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 |   | 5 |\n| 7 | 8 | 6 |",
        ],
    );
}

#[test]
fn a_first_row_of_two_is_a_size_only_if_it_describes_the_rest() {
    all_read_as("2 3/1 4/5 6/7 0", &["2 3\n1 4\n5 6\n7 0"]);
    all_read_as("1 2/3 4/5 0", &["2 3\n1 2\n3 4\n5 0", "2 3\n1 2 3 4 5 0"]);
    all_read_as("1 2 3/4 5 0", &["2 3\n1 2 3\n4 5 0", "3x2:1,2,3,4,5,"]);
}

#[test]
fn an_empty_cell_at_the_edge_is_the_blank_only_if_one_is_needed() {
    all_read_as("1 2/3 0", &["1,2,3,", "1,2,3,0,", "1,2\n3,", "1,2,\n3,4"]);
    all_read_as("0 1/2 3", &[",1,2,3", ",1\n2,3", "\t1\n2\t3"]);
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, cause) in [
        (
            "1 1/2 0",
            "1 appears twice and 3 is missing (see row 1, column 1 and row 1, column 2)",
        ),
        ("1 0/2 _", "the blank appears twice and 3 is missing"),
        ("1 2/3 3", "3 appears twice and the blank is missing"),
        ("1 2/4 0", "but no 4 (row 2, column 1)"),
        (
            "1 2/4 5 6/7 8 0",
            "row 1 is too short: it has 2 where row 2",
        ),
        ("2 3/4 5 6/7 8 0", "row 1 is too short"),
        ("1 2/3 4 6/5 0", "row 2 is too long"),
        ("1 2 3\n4 5\n6 7 8", "write the blank as 0"),
        (
            "1 x 3\n4 5 6\n7 8 2",
            "\"x\" is not a tile's number (row 1, column 2)",
        ),
        ("1 2/-3 0", "\"-3\" is not a tile's number"),
        ("1 2/3.5 0", "\"3.5\" is not a tile's number"),
        (
            "1 2 three\n4 5 6\n7 8 0",
            "\"three\" is not a tile's number (row 1, column 3)",
        ),
        (
            "#REF!,2,3\n4,5,6\n7,8,0",
            "\"#REF!,2,3\" was taken for a title",
        ),
        ("1 2 3 4 5 0", "a list of 6 makes no square board"),
        ("3x3:1,2,3,0", "a 3x3 board needs 9 numbers, not 4"),
        ("4\n1 2 3\n4 5 0", "given as 4x4, but the rows make 3x2"),
        ("4x1:1,2,3,0", "tiles in one line cannot pass each other"),
        ("[[1,2],[3,0]", "never closed"),
        ("[1,2],[3,0]]", "closes nothing"),
        ("[[1,2],4,[3,0]]", "outside the rows' brackets"),
        ("1 2/3 0\n1 2/0 3", "there are 2 boards"),
        ("# nothing\n", "there are no tiles"),
    ] {
        let message = format!("{:#}", read(text).expect_err(text));
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn a_file_name_is_told_from_a_faulty_board() {
    for name in ["board.txt", "boards/1", "1 2 3.csv", "my board", "棋盘"] {
        assert!(looks_like_a_file_name(name), "{name}");
    }
    for board in ["1 x/2 3", "4x4:1,2", "1 2/3 .", ""] {
        assert!(!looks_like_a_file_name(board), "{board}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_reads_back_from_its_line_and_from_every_drawing(board in any_board(11)) {
        prop_assert_eq!(&read(&board.to_string()).unwrap(), &board);
        for style in [Style::Plain, Style::Ascii, Style::Box] {
            prop_assert_eq!(&read(&drawing_for(style)(&board)).unwrap(), &board);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_input_gives_a_board_or_a_harmless_message(
        bytes in any::<Vec<u8>>(),
        likely in r#"([0-4][ ,/\n]|[ \t\n,;/|_.x:#"\[\]２é\x1b]){0,16}"#,
    ) {
        for text in [decode(&bytes), likely] {
            match read(&text) {
                Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
