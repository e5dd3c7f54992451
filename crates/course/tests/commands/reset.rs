//! `reset` never loses a student's work. The copy that it runs in is no git repository.

use std::fs;
use std::process::Command;

use crate::run::{ends, has};
use crate::scratch::{Scratch, read, remove, write};

#[test]
fn each_reset_keeps_a_backup_of_its_own_outside_target() {
    let course = Scratch::new("quick");
    let tries: [&[u8]; 2] = [b"first\r\n", b"not UTF-8: \xff"];
    let backups = tries.map(|work| {
        course.save(3, work);
        let said = course.run(0, &["reset", "3"]).stdout;
        assert_eq!(
            read(&course.step(3).exercise()),
            read(&course.step(3).starter())
        );
        said.split_once("kept in ").unwrap().1.trim().to_string()
    });
    assert_eq!(backups[1], ".course/backups/step03_print/lib-2.rs");
    assert_eq!(
        backups.map(|backup| fs::read(course.root.join(backup)).unwrap()),
        tries
    );
    has(
        &course.run(0, &["reset", "3"]).stdout,
        "the starter already",
    );
}

#[test]
fn without_a_backup_nothing_is_reset() {
    let course = Scratch::new("quick");
    course.save(1, "mine");
    write(&course.root.join(".course"), "in the way");
    has(&course.run(2, &["reset", "1"]).stderr, "nothing was reset");
    assert_eq!(read(&course.step(1).exercise()), "mine");
}

#[test]
fn cargo_can_still_start_the_companion_when_every_exercise_is_gone() {
    let course = Scratch::new("quick");
    for number in 1..=huarong_checks::course().steps().len() {
        remove(&course.step(number).exercise());
    }
    // If this fails, add `path = "src/lib.rs"` under [lib] in the manifest that it names.
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "metadata",
        "--no-deps",
        "--format-version=1",
        "--color=never",
    ]);
    has(
        &ends(0, cargo.current_dir(&course.root)).stdout,
        "huarong-course",
    );
}

#[test]
fn a_deleted_exercise_is_noticed_and_brought_back() {
    let course = Scratch::new("quick");
    remove(&course.step(1).exercise());
    has(&course.run(0, &[]).stdout, "cargo course reset 1");
    course.run(0, &["reset", "1"]);
    assert_eq!(
        read(&course.step(1).exercise()),
        read(&course.step(1).starter())
    );
}
