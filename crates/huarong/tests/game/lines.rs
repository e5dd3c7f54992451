//! The line-by-line game.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use huarong_testkit::generated;

use crate::program::{NEAR, run};

#[test]
fn a_game_reads_like_the_tutorials() {
    let run = run(&["--seed", "3"], "y\n4x1\n2\n?\nd\nh\n!\nn\n");
    generated::is_current("game/lines.txt", &run.out);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn chinese_is_spoken_and_full_width_input_understood() {
    let run = run(
        &["--seed", "3", "--lang", "zh"],
        "ｙ\n１\n３，２\nｗＡ？ｈ\n！\nｎ\n",
    );
    generated::is_current("game/lines_zh.txt", &run.out);
}

#[test]
fn only_real_moves_count_and_undo_refunds_them() {
    for (keys, ending) in [
        ("wwaa", "You won in 4 steps!\nNo solution is shorter."),
        (
            "W w\nx\ns d\n\nwaass",
            "You won in 6 steps!\nThe shortest solution has 4 steps; yours has 2 more.",
        ),
        ("aauuuwwuuyyyaa", "You won in 4 steps!"),
        ("aaw\nrestart\nww\nUndo\nredo\naa", "You won in 4 steps!"),
        ("ww\nn\nn\naa", "You won in 4 steps!"),
    ] {
        let out = run(&["--board", NEAR], keys).out;
        assert!(out.contains(ending), "{keys}:\n{out}");
    }
    let inverted = run(&["play", "--board", NEAR, "--invert"], "h\nssdd").out;
    assert!(inverted.contains("slide 1 up (s)") && inverted.contains("You won"));
}

#[test]
fn a_seed_deals_the_same_board_everywhere() {
    for (flags, board) in [
        ("--seed 7 --size 4", "1 4 13 9/0 11 14 10/5 8 6 12/15 7 3 2"),
        ("--seed 7 --size 3", "1 3 8/6 0 7/5 2 4"),
        (
            "--seed 1 --size 3x2 --method walk --goal snake",
            "5 2 3/0 4 1",
        ),
    ] {
        let flags: Vec<&str> = flags.split(' ').collect();
        assert_eq!(run(&[&["deal"], &flags[..]].concat(), "").out.trim(), board);
        let game = run(&flags, "").out;
        let drawn = game
            .split("Steps: 0")
            .nth(1)
            .unwrap()
            .split("Move")
            .next()
            .unwrap();
        assert!(
            run(&["--board", drawn, "--goal", board], "")
                .out
                .contains("You won in 0 steps!")
        );
    }
}

#[test]
fn a_deal_can_be_won_for_every_goal() {
    for goal in [
        "rows",
        "columns",
        "snake",
        "spiral",
        "blank-first",
        "2 1 3/4 0 5",
    ] {
        let out = run(&["--size", "3x2", "--seed", "5", "--goal", goal], "!").out;
        assert!(out.contains("You won"), "{goal}:\n{out}");
    }
}

#[test]
fn a_board_that_cannot_be_won_is_announced_and_one_with_repeats_refused() {
    let given = run(&["--board", "8 1 2/0 4 3/7 6 5"], "h\n!\n").out;
    assert_eq!(given.matches("cannot be won: its parity is 1").count(), 3);
    let deal = |method| run(&["--size", "3", "--seed", "2", "--method", method], "");
    assert!(deal("fisher-yates").out.contains("cannot be won"));
    deal("draw").is_refused("appears twice");
    run(&["--board", "1 1/2 0"], "").is_refused("1 appears twice and 3 is missing");
    run(&["--board", NEAR, "--size", "4"], "").is_refused("the board is 3x3, but --size is 4x4");
}

/// Asks for a hint and follows it, again and again, as a player would.
#[test]
fn hints_lead_to_the_goal_and_never_back() {
    for size in ["3", "5", "2x7"] {
        let flags = ["--size", size, "--seed", "4"];
        let solved = run(&flags, "!").out;
        let keys = solved
            .split("plays: ")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap();
        let input: String = keys.chars().flat_map(|key| ['h', key]).collect();
        let out = run(&flags, input).out;
        let hints: Vec<&str> = out
            .lines()
            .filter(|line| line.starts_with("Hint: "))
            .collect();
        assert_eq!(hints.len(), keys.len());
        for ((hint, key), left) in hints.iter().zip(keys.chars()).zip((1..=keys.len()).rev()) {
            assert!(
                hint.contains(&format!("({key})")) && hint.contains(&format!(" {left} step")),
                "{hint}"
            );
        }
        assert!(out.contains("You won"));
    }
}

#[test]
fn the_solvers_keys_win_the_game_on_one_long_line() {
    let board = run(&["deal", "--size", "17x13", "--seed", "1"], "").out;
    let keys = run(&["solve", &board, "--keys"], "").out;
    let out = run(&["--lines", "--board", &board], &keys).out;
    assert!(out.contains(&format!("You won in {} steps!", keys.trim().len())));
    assert_eq!(out.matches("Steps: ").count(), 2);
}

#[test]
fn leaving_the_route_gets_a_new_one() {
    let out = run(&["--board", NEAR], "h\na\nh\nu\nh").out;
    let hints: Vec<&str> = out
        .lines()
        .filter(|line| line.starts_with("Hint"))
        .collect();
    let first = "Hint: slide 1 up (w). 4 steps to go.";
    assert_eq!(
        hints,
        [first, "Hint: slide 2 right (d). 5 steps to go.", first]
    );
}

#[test]
fn the_game_ends_quietly_when_nobody_reads_it() {
    let mut game = Command::new(env!("CARGO_BIN_EXE_huarong"))
        .args(["--size", "3"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    game.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let mut keyboard = game.stdin.take().unwrap();
    while keyboard.write_all(b"g\n").is_ok() {}
    let ended = game.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn help_version_and_completions_are_there() {
    assert!(run(&["--help"], "").out.contains("Examples:"));
    assert_eq!(
        run(&["--version"], "").out.trim(),
        concat!("huarong ", env!("CARGO_PKG_VERSION"))
    );
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&["completions", shell], "").out;
        assert!(
            script.contains("replay") && script.contains("picture"),
            "{shell}"
        );
    }
}
