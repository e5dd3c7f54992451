//! `huarong solve`.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use huarong_board::Board;
use huarong_solver::read_moves;
use huarong_testkit::generated;
use step01_grid::ordered_board;
use step05_move::slide;

use crate::program::{run, run_in};

/// It needs 80 moves, and its search takes far longer than any test here waits.
const HARDEST: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

#[track_caller]
fn assert_wins(board: &str, line: &str) {
    let mut board: Board = board.parse().unwrap();
    for direction in read_moves(line).unwrap() {
        assert!(slide(&mut board, direction), "a move of {line} is blocked");
    }
    assert_eq!(board, ordered_board(board.size()));
}

#[test]
fn the_answer_is_one_line_and_nothing_else() {
    for (arguments, line) in [
        (&["1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"][..], "U\n"),
        (&["1 2/3 4/0 5"], "L\n"),
        (&["[[_, 1], [3, 2]]"], "LU\n"),
        (&["1 2/3 0"], "\n"),
        (&["1 2 3/8 4 0/7 6 5", "--goal", "spiral"], "R\n"),
        (&["1 2/3 0", "--goal", "1 0/3 2"], "D\n"),
        (&["0 1/3 2", "--keys"], "aw\n"),
        (&["1 2/3 0", "--goal", "0 1/3 2", "--keys"], "sd\n"),
        (&["-"], "LU\n"),
    ] {
        let run = run(&[&["solve"], arguments].concat(), "0 1\r\n3 2\r\n");
        assert_eq!(
            (run.out.as_str(), run.err.as_str(), run.code),
            (line, "", 0)
        );
    }
}

#[test]
fn an_unwinnable_board_prints_no_moves_and_exits_with_1() {
    let swapped = HARDEST.replace("6 1", "1 6");
    for arguments in [
        &["8 1 2/0 4 3/7 6 5"][..],
        &["0 1/3 2", "--goal", "0 1/2 3", "--fast"],
        &[&swapped, "--keys"],
    ] {
        let run = run(&[&["solve"], arguments].concat(), "");
        assert_eq!((run.out.as_str(), run.code), ("", 1));
        assert!(run.err.starts_with("unsolvable: "), "{run:?}");
    }
}

#[test]
fn the_quick_route_says_that_it_may_not_be_the_shortest() {
    let large = run(&["deal", "--size", "7x5", "--seed", "1"], "").out;
    for (arguments, reason) in [
        (&[large.trim()][..], "15 cells"),
        (&[HARDEST, "--fast"], "--fast"),
    ] {
        let run = run(&[&["solve"], arguments].concat(), "");
        assert_wins(arguments[0], &run.out);
        assert_eq!((run.code, run.err.lines().count()), (0, 1));
        assert!(
            run.err.contains("may not be the shortest") && run.err.contains(reason),
            "{run:?}"
        );
    }
}

#[test]
fn each_answers_boards_of_any_size_in_their_order() {
    let deal = |size| {
        run(
            &["deal", "--size", size, "--seed", "3", "--count", "20"],
            "",
        )
        .out
    };
    let boards = ["4x3", "2", "6", "3"].map(deal).concat();
    let run = run(&["solve", "--each"], &boards);
    assert_eq!((run.code, run.out.lines().count()), (0, 80));
    for (board, line) in boards.lines().zip(run.out.lines()) {
        assert_wins(board, line);
    }
    assert!(
        run.err
            .contains("for 20 of 80 boards may not be the shortest"),
        "{run:?}"
    );
}

#[test]
fn each_keeps_a_line_for_a_board_that_is_won_or_unwinnable() {
    let folder = tempfile::tempdir().unwrap();
    let list = "\u{feff}# Four boards\r\n0 1/3 2\r\n\r\n2 1/3 0\r\n1 2/3 0\r\n2x3:1,2,3,4,0,5";
    fs::write(folder.path().join("my boards.txt"), list).unwrap();
    for source in ["my boards.txt", "-"] {
        let run = run_in(folder.path(), &["solve", "--each", source], list);
        assert_eq!((run.out.as_str(), run.code), ("LU\nunsolvable\n\nL\n", 1));
        assert!(
            run.err.starts_with("unsolvable for 1 of 4 boards: "),
            "{run:?}"
        );
    }
    assert_eq!(
        run(&["solve", "--each", "--keys", "0 1/3 2\n1 0/3 2"], "").out,
        "aw\nw\n"
    );
    let empty = run(&["solve", "--each"], "");
    assert_eq!((empty.out.as_str(), empty.code), ("", 0));
}

#[test]
fn bad_input_is_refused_before_anything_is_solved() {
    let list = format!("{HARDEST}\n\n1 1/2 0\n");
    for (arguments, cause) in [
        (&[][..], "<BOARD>"),
        (&["1 1/2 0"], "1 appears twice and 3 is missing"),
        (
            &["1 2/3 0", "--goal", "1 2 3/4 5 0"],
            "the goal is 3x2, but the board is 2x2",
        ),
        (&["--each"], "line 3: 1 appears twice"),
        (&["--each", "boards.txt"], "there is no file \"boards.txt\""),
        (&["--each", "--goal", "-"], "only one of"),
        (
            &["--each", "1 2/3 0\n1 2 3/4 5 0", "--goal", "1 2/3 0"],
            "the board is 3x2",
        ),
    ] {
        run(&[&["solve"], arguments].concat(), &list).is_refused(cause);
    }
    run(&["solve", "--each"], vec![b'\n'; (16 << 20) + 1]).is_refused("limit of 16 MB");
}

#[test]
fn a_closed_pipe_ends_the_searches_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_huarong"))
        .args(["solve", "--each"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let list = format!("0 1/3 2\n{}", format!("{HARDEST}\n").repeat(20));
    child
        .stdin
        .take()
        .unwrap()
        .write_all(list.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn the_keys_win_the_game_when_piped_in() {
    for (size, goal) in [("3", "rows"), ("4x3", "spiral"), ("6x5", "blank-first")] {
        let deal = run(&["deal", "--size", size, "--goal", goal, "--seed", "5"], "").out;
        let keys = run(&["solve", &deal, "--goal", goal, "--keys"], "").out;
        let game = run(&["--lines", "--board", &deal, "--goal", goal], &keys);
        let win = format!("You won in {} steps", keys.trim().len());
        assert!(game.out.contains(&win), "no {win:?} in {game:?}");
    }
}

#[test]
fn the_book_shows_real_answers() {
    let mut session = String::new();
    for (board, options) in [
        ("0 1/3 2", ""),
        ("0 1/3 2", " --keys"),
        ("1 2 3/8 4 0/7 6 5", " --goal spiral"),
    ] {
        let arguments: Vec<&str> = ["solve", board]
            .into_iter()
            .chain(options.split_whitespace())
            .collect();
        session += &format!(
            "$ huarong solve \"{board}\"{options}\n{}",
            run(&arguments, "").out
        );
    }
    generated::is_current("solve.txt", &session);
}
