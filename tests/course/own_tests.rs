//! Step 13 as its page leads a student through it, with plain `cargo test`.

use std::fs;

use huarong_checks::lessons::{self, FIRST_TEST, report_of};
use huarong_checks::{course, is_the_recorded_compiler, overlay, read};
use huarong_testkit::generated;

const STEP: &str = "step13_own_tests";
const SNAPSHOT_TEST: &str = r#"use insta::assert_snapshot;
use step13_own_tests::score_card;

#[test]
fn task4_an_ordinary_card() {
    assert_snapshot!(score_card("Mei", 40, 22, 125));
}
"#;
/// Settings that would accept a snapshot, or change what a test prints.
const SHELL: [(&str, &str); 5] = [
    ("INSTA_UPDATE", "always"),
    ("INSTA_FORCE_PASS", "1"),
    ("INSTA_FORCE_UPDATE", "1"),
    ("HUARONG_RECORD", "1"),
    ("CI", "true"),
];

#[test]
#[ignore = "compiles step 13 several times; run by .ci/run"]
fn a_student_writes_a_test_and_accepts_a_snapshot_as_the_page_says() {
    let overlay = overlay();
    let tests = overlay.root().join("chapters").join(STEP).join("tests");
    let (mine, snapshots) = (tests.join("mine.rs"), tests.join("snapshots"));
    let starter = read(&mine);
    let page = read(&course().root().join(format!("book/src/steps/{STEP}.md")));
    assert!(page.contains(FIRST_TEST) && page.contains(SNAPSHOT_TEST));
    let cargo = |command: &str, arguments: &[&str]| {
        let mut cargo = overlay.cargo();
        cargo.args([command, "-p", STEP]).args(arguments);
        let output = cargo.envs(SHELL).env("RUST_BACKTRACE", "0").output();
        let output = output.unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        (output.status.success(), stdout.replace("\\mine", "/mine"))
    };

    let (_, card) = cargo("run", &["--", "Mei", "40", "22", "125"]);
    record("card", &card);

    fs::write(&mine, FIRST_TEST.replace("12:34", "12:43")).unwrap();
    let (_, screen) = cargo("test", &["mine"]);
    let report = report_of("mine::task1_", &screen);
    // The thread's number is different in each run.
    let (thread, rest) = report.split_once(" (").unwrap();
    let (_, rest) = rest.split_once(')').unwrap();
    let (panic, _) = rest.split_once("note: ").unwrap();
    if is_the_recorded_compiler() {
        let text = format!("{thread}{panic}").replace('\\', "/");
        record("failed_assertion", &text);
    }

    fs::write(&mine, FIRST_TEST).unwrap();
    assert!(cargo("test", &["mine"]).0);
    lessons::missed_bug_is_current(&overlay);

    fs::write(&mine, SNAPSHOT_TEST).unwrap();
    let _ = fs::remove_dir_all(&snapshots);
    assert!(!cargo("test", &["task4_bug"]).0);
    assert!(!snapshots.exists(), "the course's tests wrote a snapshot");
    assert!(!cargo("test", &["mine"]).0);
    let accepted = snapshots.join("step__mine__task4_an_ordinary_card.snap");
    let new = accepted.with_extension("snap.new");
    assert!(!accepted.exists(), "the shell accepted a snapshot");
    assert!(!cargo("test", &["task4_bug_09"]).0);
    let text = read(&new);
    record("new_snapshot", &text);

    fs::copy(&new, &accepted).unwrap();
    assert!(cargo("test", &["task4_bug_09"]).0);
    assert_eq!([read(&accepted), read(&new)], [text.clone(), text]);
    assert!(cargo("test", &["mine"]).0);

    fs::remove_dir_all(snapshots).unwrap();
    fs::write(mine, starter).unwrap();
}

fn record(name: &str, text: &str) {
    generated::is_current(&format!("{STEP}/{name}.txt"), text);
}
