//! The pages of steps 12 and 14 show real games, and the closing page's commands work.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use huarong_checks::{course, read};
use huarong_testkit::generated;

const PROMPT: &str = "Your move: ";
const BOARD: &str = "1 2 3/4 0 5/7 8 6";

/// What a solution's program prints.
fn screen(package: &str, arguments: &[&str], input: &str) -> String {
    let mut cargo = Command::new("cargo");
    cargo
        .args(["run", "--quiet", "-p", package, "--"])
        .args(arguments);
    let run = cargo.write_stdin(input).assert().success();
    String::from_utf8_lossy(&run.get_output().stdout).into_owned()
}

#[test]
#[ignore = "builds programs; run by .ci/run"]
fn the_pages_show_real_games() {
    let input = "3x2\nright\nundo\nleft 99\nquit\n";
    let game = screen("solution12_own_types", &["--seed", "7"], input);
    let start = game.find("Moves: 0").unwrap();
    generated::is_current("step12_own_types/program.txt", &game[start..]);

    // A terminal shows what is typed, but a pipe does not.
    let game = screen("solution14_own_program", &[BOARD], "a\nw\n");
    let screens = game.trim_start_matches('\n').split_inclusive(PROMPT);
    let typed = screens.zip(["a\n", "w\n", ""]);
    let game: String = typed.flat_map(|(screen, line)| [screen, line]).collect();
    generated::is_current("step14_own_program/program.txt", &game);
}

/// The lines of the page's `sh` blocks.
fn commands(page: &str) -> impl Iterator<Item = &str> {
    let blocks = page.split("```sh\n").skip(1);
    blocks.flat_map(|block| block.lines().take_while(|line| *line != "```"))
}

/// What the page asks for in words, after its `cd`.
fn copy_the_solution(project: &Path) {
    let source = course().root().join("solutions/step14_own_program/src");
    for file in fs::read_dir(source).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), project.join("src").join(file.file_name())).unwrap();
    }
}

#[test]
#[ignore = "needs the registry, and builds rand three times; run by .ci/run"]
fn the_closing_page_takes_the_program_out_of_the_course() {
    let home = tempfile::Builder::new()
        .prefix("my home")
        .tempdir()
        .unwrap();
    let installed = home.path().join(format!("bin/my_puzzle{EXE_SUFFIX}"));
    let page = read(&course().root().join("book/src/after-the-course.md"));
    let mut folder = home.path().to_path_buf();
    let mut has_played = false;
    for line in commands(&page) {
        match &line.split(' ').collect::<Vec<_>>()[..] {
            ["cd", name] => {
                folder.push(name);
                copy_the_solution(&folder);
            }
            ["cargo", arguments @ ..] => {
                let run = Command::new("cargo")
                    .args(arguments)
                    .current_dir(&folder)
                    .env("CARGO_INSTALL_ROOT", home.path())
                    .env_remove("CARGO_TARGET_DIR")
                    .assert()
                    .success();
                // A warning about the code has an arrow to its line.
                let said = String::from_utf8_lossy(&run.get_output().stderr);
                assert!(!said.contains("--> src"), "{line}:\n{said}");
            }
            ["my_puzzle", arguments @ ..] => {
                play(&installed, arguments);
                has_played = true;
            }
            _ => panic!("teach this check to follow the command {line:?}"),
        }
    }
    assert!(has_played, "the page never runs the installed game");
    assert!(!installed.exists(), "the page does not remove the game");
}

/// Quits the game that `arguments` deal, and wins another.
fn play(program: &Path, arguments: &[&str]) {
    let run = |arguments: &[&str], input: &str, code: i32| {
        let mut command = Command::new(program);
        command.args(arguments).timeout(Duration::from_secs(20));
        let run = command.write_stdin(input).assert().code(code).stderr("");
        String::from_utf8_lossy(&run.get_output().stdout).into_owned()
    };
    assert!(run(arguments, "q\n", 1).ends_with(PROMPT));
    assert!(run(&[BOARD], "a\nw\n", 0).ends_with("You won! Moves: 2\n"));
}
