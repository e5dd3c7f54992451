// The course's tests of step 13. They test your tests: each one plants a
// bug in the given code, and passes if one of your tests then fails.

#[cfg(not(feature = "solution"))]
mod mine;
#[path = "planted/runner.rs"]
mod runner;
#[path = "planted/verdict.rs"]
mod verdict;

use huarong_testkit::check;

use verdict::{Bug, must_be_caught};

#[test]
fn task1_bug_01_in_the_digits_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 1,
            number: 1,
            untested: "Try a time in which a number after a `:` is less than 10.",
            unchecked: "Compare the whole answer with the value that you expect, with `assert_eq!`.",
        });
    });
}

#[test]
fn task1_bug_02_in_long_times_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 1,
            number: 2,
            untested: "Try a long game. The doc comment of `clock` describes two forms.",
            unchecked: "Compare the whole answer with the value that you expect, with `assert_eq!`.",
        });
    });
}

#[test]
fn task2_bug_03_at_the_limit_of_three_stars_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 2,
            number: 3,
            untested: "Try both sides of a limit: the last game that gets three stars, and the first that does not.",
            unchecked: "Compare each answer with the exact value that you expect, with `assert_eq!`.",
        });
    });
}

#[test]
fn task2_bug_04_at_the_limit_of_two_stars_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 2,
            number: 4,
            untested: "Try both sides of a limit: the last game that gets two stars, and the first that does not.",
            unchecked: "Compare each answer with the exact value that you expect, with `assert_eq!`.",
        });
    });
}

#[test]
fn task2_bug_05_in_impossible_games_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 2,
            number: 5,
            untested: "Try a game that cannot happen. When does `stars` give no number?",
            unchecked: "Compare each answer with the exact value that you expect, with `assert_eq!`.",
        });
    });
}

#[test]
fn task3_bug_06_on_large_boards_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 3,
            number: 6,
            untested: "Try larger boards, up to 20x20.",
            unchecked: "Check a rule that looks at every tile. What should four turns give?",
        });
    });
}

#[test]
fn task3_bug_07_on_shuffled_boards_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 3,
            number: 7,
            untested: "Try boards with the blank in many different cells. Shuffle each board before you turn it.",
            unchecked: "Check a rule that looks at every tile. What should four turns give?",
        });
    });
}

#[test]
fn task3_bug_08_on_boards_of_one_shape_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 3,
            number: 8,
            untested: "Try boards of every shape: square, wide and tall.",
            unchecked: "Two wrong turns can cancel each other. Also check a rule about a single turn. Where does the tile in the top left corner go?",
        });
    });
}

#[test]
fn task4_bug_09_in_the_frame_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 4,
            number: 9,
            untested: "Take a snapshot of an ordinary card.",
            unchecked: "Give the whole card to `assert_snapshot!`.",
        });
    });
}

#[test]
fn task4_bug_10_with_some_names_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 4,
            number: 10,
            untested: "A snapshot checks only one input. Which name is hard to fit on a card?",
            unchecked: "Give the whole card to `assert_snapshot!`.",
        });
    });
}

#[test]
fn task5_bug_11_in_reading_the_arguments_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 5,
            number: 11,
            untested: "Run the program with a name and three different numbers.",
            unchecked: "Check what the program prints to stdout, and not only that it succeeds.",
        });
    });
}

#[test]
fn task5_bug_12_in_the_exit_code_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 5,
            number: 12,
            untested: "Run the program with bad arguments.",
            unchecked: "Check the exact exit code after bad arguments, with `code`.",
        });
    });
}

#[test]
fn task5_bug_13_in_the_error_message_is_caught() {
    check(|| {
        must_be_caught(Bug {
            task: 5,
            number: 13,
            untested: "Run the program with bad arguments.",
            unchecked: "Check what the program prints after bad arguments, and whether it goes to stdout or to stderr.",
        });
    });
}
