//! Saving, loading and replaying, and that no game or other file is lost on the way.

use std::fs;

use huarong_testkit::generated;

use crate::program::{Folder, NEAR};

#[test]
fn a_game_is_saved_loaded_and_replayed() {
    let folder = Folder::new();
    folder.run(&["--board", NEAR, "--save", "my game.txt"], "wwsu\na\nq");
    let save = folder.read("my game.txt");
    generated::is_current("game/save.txt", &save);
    let loaded = folder.run(&["--load", "my game.txt"], "uya");
    assert!(loaded.out.contains("You won in 4 steps!"));
    assert_eq!(folder.read("my game.txt"), save);
    let replay = folder.run(&["replay", "my game.txt", "--style", "plain"], "");
    generated::is_current("game/replay_lines.txt", &replay.out);
    assert_eq!(folder.names(), ["my game.txt"]);
}

#[test]
fn saving_to_an_unfinished_game_goes_on_with_it() {
    let folder = Folder::new();
    folder.run(&["--board", NEAR, "--save", "game"], "w");
    folder.run(&["--save", "game", "--size", "3"], "w");
    folder.run(&["--save", "game", "--load", "game"], "a");
    folder.run(&["--save", "game"], "a");
    assert!(folder.read("game").contains("moves: UULL\n"));
    assert_eq!(folder.names(), ["game"]);
}

#[test]
fn another_game_sets_the_saved_one_aside() {
    let folder = Folder::new();
    let flags = ["--board", NEAR, "--save", "game.txt"];
    folder.run(&flags, "w");
    let second = folder.run(&flags, "wwaa\ny\n2\nq\ny\n4\n");
    assert!(second.err.contains("kept in \"game.1.txt\""));
    assert!(folder.read("game.1.txt").contains("moves: U\n"));
    assert!(folder.read("game.2.txt").contains("moves: UULL\n"));
    assert!(folder.read("game.txt").contains("15 0\nmoves:\n"));
    // The 2x2 game had no moves to lose.
    assert_eq!(folder.names(), ["game.1.txt", "game.2.txt", "game.txt"]);
}

#[test]
fn a_restart_sets_the_moves_aside_and_can_be_taken_back() {
    let folder = Folder::new();
    folder.run(&["--board", NEAR, "--save", "game"], "ww\nr\na\n");
    assert!(folder.read("game.1").contains("moves: UU\n"));
    assert!(folder.read("game").contains("moves: L\n"));
    folder.run(&["--save", "game"], "r\nw\nu\nu\n");
    assert!(folder.read("game").contains("moves: L\n"));
}

#[test]
fn a_line_of_text_plays_moves_only() {
    let folder = Folder::new();
    let run = folder.run(
        &["--board", NEAR, "--save", "game"],
        "ww\ncargo run\nquit\n",
    );
    assert!(folder.read("game").contains("moves: UUL\n"));
    assert_eq!(folder.names(), ["game"]);
    assert_eq!(run.out.matches("New game?").count(), 1);
    assert!(run.out.contains("quit\nNew game?"), "{}", run.out);
}

#[test]
fn a_file_that_is_no_good_save_is_refused_and_left_alone() {
    let folder = Folder::new();
    let good = "huarong save 1\nstart: 0 1/3 2\ngoal: 1 2/3 0\nmoves: LU\nend\n";
    for (text, cause) in [
        ("milk, eggs\n".to_string(), "not a saved game"),
        (good.replace("save 1", "save 2"), "newer"),
        (good.replace("LU", "LL"), "move 2 (L) is illegal"),
        (good.replace("end\n", ""), "cut short"),
        (" ".repeat(5 << 20), "over the limit of 4 MB"),
    ] {
        fs::write(folder.path().join("file"), &text).unwrap();
        for command in ["--save", "--load", "replay"] {
            folder
                .run(&[command, "file"], "y\n3\nwasd")
                .is_refused(cause);
        }
        assert!(folder.read("file") == text && folder.names() == ["file"]);
    }
    folder
        .run(&["--load", "absent"], "")
        .is_refused("there is no file \"absent\"");
    folder
        .run(&["--save", "."], "")
        .is_refused("not an ordinary file");
}

#[test]
fn a_failed_save_is_reported_once_and_the_game_goes_on() {
    let folder = Folder::new();
    let path = folder.path().join("locked");
    fs::write(&path, "").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for (file, cause) in [("gone/game", "there is no folder"), ("locked", "read-only")] {
        let run = folder.run(&["--board", NEAR, "--save", file], "w\nw\na\na\n");
        assert!(
            run.out.contains("You won") && run.err.contains(cause),
            "{run:?}"
        );
        assert_eq!((run.code, run.err.lines().count()), (0, 1));
    }
    assert_eq!(folder.names(), ["locked"]);
}

#[test]
fn a_game_that_the_first_release_saved_still_opens() {
    let released = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/released/0f62acd/game.txt"
    );
    let loaded = Folder::new().run(&["--load", released], "a");
    assert!(loaded.out.contains("You won in 3 steps!"), "{}", loaded.out);
}
