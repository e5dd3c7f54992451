//! `huarong deal`.

use huarong_board::Board;
use step06_win_check::is_winnable;

use crate::program::run;

fn deal(arguments: &str) -> String {
    let arguments: Vec<&str> = ["deal"].into_iter().chain(arguments.split('|')).collect();
    let run = run(&arguments, "");
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.out
}

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    assert_eq!(deal("--seed=1"), "13 1 4 2/7 12 0 6/9 10 5 3/8 15 14 11\n");
    for (method, board) in [
        ("draw", "0 1 4/2 5 2"),
        ("redraw", "0 1 4/2 5 3"),
        ("swap-any", "1 2 3/5 0 4"),
        ("fisher-yates", "1 2 5/3 0 4"),
        ("pair-blend", "2 1 0/5 4 3"),
        ("walk", "2 5 1/0 3 4"),
        ("fair", "1 2 5/3 0 4"),
    ] {
        let arguments = format!("--size=3x2|--seed=7|--method={method}");
        assert_eq!(deal(&arguments).trim_end(), board, "{method}");
    }
}

#[test]
fn fair_deals_can_reach_the_goal_and_are_not_it() {
    let goal: Board = "0 1/2 3".parse().unwrap();
    let deals = deal("--goal=0 1/2 3|--count=100");
    assert_eq!(deals.lines().count(), 100);
    for board in deals.lines().map(|line| line.parse().unwrap()) {
        assert!(is_winnable(&board, &goal) && board != goal, "{board}");
    }
}

#[test]
fn a_walk_is_as_long_as_it_is_told() {
    let board = deal("--size=2|--method=walk|--moves=1");
    assert!(
        ["1 0/3 2\n", "1 2/0 3\n"].contains(&board.as_str()),
        "{board}"
    );
}

#[test]
fn a_bad_size_method_or_count_is_refused() {
    for (argument, cause) in [
        ("--size=4x1", "cannot pass each other"),
        ("--method=riffle", "fisher-yates"),
        ("--count=0", "1 or more"),
        ("--count=many", "1 or more"),
        ("--moves=5", "--method walk"),
    ] {
        run(&["deal", argument], "").is_refused(cause);
    }
}
