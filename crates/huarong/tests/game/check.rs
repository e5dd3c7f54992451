//! `huarong check`, and the ways to hand any command a board.

use std::fs;

use huarong_testkit::generated;

use crate::program::{run, run_in};

#[test]
fn the_first_line_and_the_exit_code_give_the_verdict() {
    for (board, goal, verdict, code) in [
        (
            "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12",
            "rows",
            "solvable",
            0,
        ),
        ("1 2/3 4/0 5", "rows", "solvable", 0),
        ("0 1/3 2", "rows", "solvable", 0),
        ("0 1/3 2", "0 1/2 3", "unsolvable", 1),
        ("0 1/3 2", "blank-first", "unsolvable", 1),
        ("8 1 2/0 4 3/7 6 5", "rows", "unsolvable", 1),
        ("8 1 2/0 4 3/7 6 5", "Spiral", "solvable", 0),
    ] {
        let run = run(&["check", board, "--goal", goal], "");
        assert_eq!((run.out.lines().next(), run.code), (Some(verdict), code));
    }
}

#[test]
fn a_pasted_board_is_read_and_its_size_is_named() {
    let wrapped = "[1, 2, 3, 4, 5, 6, 7, 8,\n 9, 10, 11, 0, 13, 14, 15, 12]";
    for (board, size) in [
        ("2 3 4 1 5 x 7 6 8", "3x3"),
        ("grid = Grid([[1, 2], [0, 3]])", "2x2"),
        (wrapped, "4x4"),
        ("123/450", "3x2"),
    ] {
        let run = run(&["check", board], "");
        assert!(run.out.contains(&format!("read as {size}")), "{run:?}");
        assert_eq!(run.code, 0);
    }
    assert_eq!(run(&["solve", wrapped], "").out, "U\n");
}

#[test]
fn a_board_comes_from_a_file_or_from_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let text = "\u{feff}我的棋盘\r\n2,1\r\n3,\r\n".encode_utf16();
    let bytes: Vec<u8> = text.flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("my board.csv"), &bytes).unwrap();
    let typed = run(&["check", "2 1/3 0"], "").out;
    assert_eq!(
        run_in(folder.path(), &["check", "my board.csv"], "").out,
        typed
    );
    assert_eq!(run(&["check", "-"], bytes).out, typed);
}

#[test]
fn what_cannot_be_read_is_refused_with_the_cause() {
    run(&["check", "1 1/2 0"], "").is_refused("1 appears twice and 3 is missing");
    run(&["check", "board.txt"], "").is_refused("there is no file \"board.txt\"");
    run(&["check", "."], "").is_refused("is a folder");
    run(&["check", "-"], vec![b' '; 2 << 20]).is_refused("over the limit of 1 MB");
    run(&["check", "-", "--goal", "-"], "1 2/3 0").is_refused("only one");
    run(&["check", "1 2/3 0", "--goal", "spirl"], "").is_refused("rows, columns, snake, spiral");
    run(&["check", "1 2/3 0", "--goal", "1 2 3/4 5 0"], "").is_refused("the goal is 3x2");
}

#[test]
fn a_size_may_be_typed_full_width() {
    let deal = |size| run(&["deal", "--seed", "1", "--size", size], "").out;
    for size in ["４　３", "４，３", "4×3", "4, 3", "４ｘ３"] {
        assert_eq!(deal(size), deal("4x3"));
    }
    assert_eq!(deal("4x3").split(['/', ' ']).count(), 12);
}

/// `huarong check` on each of `boards`, as a terminal would show it.
fn transcript(boards: &[&str]) -> String {
    let entry = |board: &&str| {
        let run = run(&["check", board], "");
        format!("$ huarong check \"{board}\"\n{}{}", run.out, run.err)
    };
    boards.iter().map(entry).collect()
}

#[test]
fn the_book_shows_the_real_working_and_the_real_refusals() {
    let fourteen_fifteen = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
    generated::is_current("game/check.txt", &transcript(&[fourteen_fifteen]));
    let faulty = [
        "1 1/2 0",
        "1 2 3/4 0/6 7 8",
        "1 x/3 0",
        "1 2 3 4 5 0",
        "bord.txt",
    ];
    generated::is_current("game/refusals.txt", &transcript(&faulty));
}

#[test]
fn the_book_shows_the_real_goals() {
    let goal = |name| {
        let no_moves = [
            "deal", "--size", "3", "--method", "walk", "--moves", "0", "--goal", name,
        ];
        format!("{name:13}{}", run(&no_moves, "").out)
    };
    let goals = ["rows", "columns", "snake", "spiral", "blank-first"].map(goal);
    generated::is_current("game/goals.txt", &goals.concat());
}
