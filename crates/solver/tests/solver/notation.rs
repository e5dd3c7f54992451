//! Writing and reading `U L D R`.

use huarong_board::Direction::{self, Down, Left, Right, Up};
use huarong_solver::{MAX_MOVES, NotationError, read_moves, write_moves};
use proptest::prelude::*;

use crate::support::seeded;

fn direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

#[test]
fn moves_are_written_a_letter_each() {
    assert_eq!(write_moves(&[Right, Right, Up, Left, Down]), "RRULD");
    assert_eq!(write_moves(&[]), "");
}

#[test]
fn counts_and_white_space_are_read() {
    for text in ["RRU", "R2U", "R2 U1", " R\r\nR\tU\n"] {
        assert_eq!(read_moves(text), Ok(vec![Right, Right, Up]), "{text:?}");
    }
    assert_eq!(read_moves(""), Ok(vec![]));
}

#[test]
fn an_error_names_the_character_and_its_place() {
    for (text, message) in [
        (
            "UUd",
            "character 3 is 'd', but a move is a capital U, L, D or R",
        ),
        (
            "U上",
            "character 2 is '上', but a move is a capital U, L, D or R",
        ),
        (
            "U-1",
            "character 2 is '-', but a move is a capital U, L, D or R",
        ),
        (
            "2R",
            "character 1 is '2', but a count goes right after its letter, as in R2",
        ),
        (
            "R 2",
            "character 3 is '2', but a count goes right after its letter, as in R2",
        ),
        (
            "UR0",
            "the move at character 2 has the count 0, but the least is 1",
        ),
        (
            "U99999999999999999999999",
            "there are more than 10000000 moves",
        ),
    ] {
        assert_eq!(read_moves(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn the_limit_is_on_all_moves_together() {
    let most = format!("U{}D", MAX_MOVES - 1);
    assert_eq!(read_moves(&most).map(|moves| moves.len()), Ok(MAX_MOVES));
    assert_eq!(read_moves(&(most + "L")), Err(NotationError::TooMany));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_is_written_reads_back(moves in prop::collection::vec(direction(), 0..60)) {
        prop_assert_eq!(read_moves(&write_moves(&moves)), Ok(moves));
    }

    #[test]
    fn a_count_repeats_its_letter(runs in prop::collection::vec((direction(), 1..120_usize), 0..8)) {
        let text: String = runs.iter().map(|(way, count)| format!("{}{count}", way.letter())).collect();
        let moves: Vec<_> = runs.iter().flat_map(|&(way, count)| vec![way; count]).collect();
        prop_assert_eq!(read_moves(&text), Ok(moves));
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_true_place(text in "[ULDRud0-9 é-]{0,7}") {
        let character = |place: usize| text.chars().nth(place - 1);
        match read_moves(&text) {
            Ok(moves) => prop_assert!(moves.len() >= text.matches(char::is_alphabetic).count()),
            Err(NotationError::NotAMove { found, place }) => prop_assert_eq!(character(place), Some(found)),
            Err(NotationError::ZeroCount { place }) => prop_assert_eq!(character(place + 1), Some('0')),
            Err(error) => prop_assert!(false, "{error}"),
        }
    }
}
