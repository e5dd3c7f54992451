//! The full-screen game, in a pseudo-terminal.

use std::path::Path;

use portable_pty::CommandBuilder;

use crate::pictures::quarters;
use crate::program::{Folder, NEAR};
use crate::pty::Pty;

fn command(folder: &Path, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_huarong"));
    command.args(arguments);
    command.cwd(folder);
    command.env_clear();
    // Windows needs this one to start a program.
    if let Some(folder) = std::env::var_os("SystemRoot") {
        command.env("SystemRoot", folder);
    }
    command.env("TERM", "xterm-256color");
    command.env("LANG", "en_US.UTF-8");
    command
}

fn start(arguments: &[&str]) -> Pty {
    Pty::start(command(&std::env::temp_dir(), arguments))
}

/// The background colours along a row of the screen, each once.
fn backgrounds(pty: &Pty, row: u16) -> Vec<vt100::Color> {
    let mut colours = Vec::new();
    for column in 0..80 {
        let colour = pty.screen().cell(row, column).unwrap().bgcolor();
        if !colours.contains(&colour) {
            colours.push(colour);
        }
    }
    colours
}

#[test]
#[cfg_attr(windows, ignore = "Windows translates colours and the mouse")]
fn letters_arrows_full_width_keys_and_the_mouse_all_move_tiles() {
    let mut pty = start(&["--board", NEAR]);
    pty.sees("q quit").keys("W\x1b[A").sees("Steps: 2");
    pty.keys("ｓu").keys("ａ").sees("Steps: 3");
    // A press and its release, on the bottom right tile.
    pty.keys("\x1b[<0;45;17M\x1b[<0;45;17m");
    pty.sees("You won in 4 steps!")
        .sees("No solution is shorter.");
    assert_eq!(pty.keys("q").ends(), 0);
    assert_eq!(pty.screen().contents(), "");
}

#[test]
fn ctrl_c_restores_the_terminal_and_leaves_the_way_back_in() {
    let mut pty = start(&["--board", NEAR]);
    pty.sees("q quit").keys("w").sees("Steps: 1");
    assert_eq!(pty.keys("\x03").ends(), 0);
    pty.sees("huarong --board \"1 2 3/0 5 6/4 7 8\"");
}

#[test]
fn a_long_paste_is_played_to_its_end() {
    let mut pty = start(&["--board", NEAR]);
    pty.sees("q quit").keys(&("ad".repeat(1500) + "wwaa"));
    pty.sees("You won in 3004 steps!");
}

#[test]
fn a_paste_plays_moves_only() {
    let marked = cfg!(unix).then_some("\x1b[200~a run\r\x1b[201~");
    for paste in ["cargo run\r"].into_iter().chain(marked) {
        let folder = Folder::new();
        let mut pty = Pty::start(command(folder.path(), &["--board", NEAR, "--save", "game"]));
        pty.sees("q quit").keys("ww").sees("Steps: 2");
        assert_eq!(pty.keys(paste).sees("Steps: 3").keys("q").ends(), 0);
        assert!(folder.read("game").contains("moves: UUL\n"));
        assert_eq!(folder.names(), ["game"]);
    }
}

#[test]
#[cfg(unix)]
fn a_signal_restores_the_terminal_and_leaves_only_the_save() {
    for signal in ["HUP", "INT", "QUIT", "TERM"] {
        let folder = Folder::new();
        let mut pty = Pty::start(command(folder.path(), &["--board", NEAR, "--save", "game"]));
        pty.sees("q quit").keys("ww").sees("Steps: 2");
        let mut kill = std::process::Command::new("sh");
        kill.args(["-c", &format!("kill -{signal} {}", pty.process_id())]);
        assert!(kill.status().unwrap().success());
        assert_eq!(pty.ends(), 0, "{signal}");
        assert!(folder.read("game").contains("moves: UU\n"));
        assert_eq!(folder.names(), ["game"]);
    }
}

#[test]
fn the_game_follows_a_resize() {
    let mut pty = start(&["--size", "12", "--seed", "1"]);
    pty.sees("does not fit").resize(140, 40).sees("At home");
    pty.resize(20, 5)
        .sees("too")
        .resize(80, 24)
        .sees("does not fit");
    assert_eq!(pty.keys("q").ends(), 0);
}

#[test]
fn keys_are_answered_during_a_long_search() {
    let mut pty = start(&["--board", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"]);
    pty.sees("q quit").keys("h").sees("Thinking...");
    assert_eq!(pty.keys("w").sees("Steps: 1").keys("hq").ends(), 0);
}

#[test]
fn a_save_is_kept_up_as_the_game_goes_and_can_be_replayed() {
    let folder = Folder::new();
    let mut pty = Pty::start(command(folder.path(), &["--board", NEAR, "--save", "game"]));
    pty.sees("q quit").keys("ww").sees("Steps: 2");
    assert!(folder.read("game").contains("moves: UU\n"));
    pty.keys("!").sees("You won").keys("n\r").sees("\"game.1\"");
    assert_eq!(pty.keys("q").ends(), 0);

    let mut pty = Pty::start(command(folder.path(), &["replay", "game.1"]));
    pty.sees("step 4 of 4")
        .keys("\x1b[D")
        .sees("step 3 of 4")
        .sees("Paused");
    assert_eq!(pty.keys("q").ends(), 0);
}

#[test]
fn restarting_a_won_game_keeps_the_win() {
    let folder = Folder::new();
    let mut pty = Pty::start(command(folder.path(), &["--board", NEAR, "--save", "game"]));
    pty.sees("q quit").keys("wwaa").sees("You won");
    assert_eq!(pty.keys("raq").ends(), 0);
    assert!(folder.read("game.1").contains("moves: UULL\n"));
    assert!(folder.read("game").contains("moves: L\n"));
}

#[test]
fn a_failed_save_is_shown_and_the_game_goes_on() {
    let folder = Folder::new();
    let mut pty = Pty::start(command(
        folder.path(),
        &["--board", NEAR, "--save", "gone/game"],
    ));
    pty.sees("not saved").keys("wwaa").sees("You won");
    assert_eq!(pty.keys("q").ends(), 0);
    pty.sees("not saved");
}

#[test]
#[cfg_attr(windows, ignore = "Windows translates colours and the mouse")]
fn each_piece_of_a_photo_travels_with_its_tile() {
    use vt100::Color::Rgb;
    let folder = Folder::new();
    quarters().save(folder.path().join("a.png")).unwrap();
    let mut command = command(folder.path(), &["--board", "3 1/2 0", "--picture", "a.png"]);
    command.env("COLORTERM", "truecolor");
    let mut pty = Pty::start(command);
    let quarters = [
        Rgb(0, 0, 0),
        Rgb(255, 0, 0),
        Rgb(0, 255, 0),
        Rgb(255, 255, 255),
    ];
    pty.sees("g goal");
    let pieces = |row| {
        let mut seen = backgrounds(&pty, row);
        seen.retain(|colour| quarters.contains(colour));
        seen
    };
    assert_eq!(pieces(5), [quarters[2], quarters[0]]);
    assert_eq!(pieces(15), [quarters[1]]);
}

#[test]
#[cfg_attr(windows, ignore = "Windows translates colours and the mouse")]
fn the_locale_chooses_the_language_and_no_color_is_obeyed() {
    let mut command = command(&std::env::temp_dir(), &["--board", NEAR]);
    command.env("LANG", "zh_CN.UTF-8");
    command.env("NO_COLOR", "1");
    let mut pty = Pty::start(command);
    pty.sees("步数：0").sees("g 目标");
    assert_eq!(backgrounds(&pty, 10), [vt100::Color::Default]);
}

#[test]
fn with_lines_a_terminal_gets_each_prompt_before_the_game_waits() {
    let mut pty = start(&["--lines"]);
    pty.sees("New game?")
        .keys("y\r")
        .sees("Size")
        .keys("2\r")
        .sees("Move");
    assert!(!pty.screen().alternate_screen());
    assert_eq!(pty.keys("q\rn\r").ends(), 0);
}
