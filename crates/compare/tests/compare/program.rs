//! The program that `cargo course compare` runs, in each language.
//!
//! The language is one setting of a whole process, so only the program's own is ever changed.

use std::process::{Command, Output};

use huarong_board::SizeError;
use huarong_support::language::VARIABLE;
use huarong_support::width::width;
use serde_json::Value;

fn run(language: &str, arguments: &str) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_huarong-compare"));
    program.args(arguments.split(' ')).env(VARIABLE, language);
    program.output().unwrap()
}

#[test]
fn a_bad_size_is_explained_in_each_language() {
    for (size, error, chinese) in [
        ("big", SizeError::NotANumber, "2 到 50"),
        ("2x2x2", SizeError::WrongCount, "一个或两个数"),
        ("4x1", SizeError::TooSmall(1), "边长 1 太小"),
        ("0", SizeError::TooSmall(0), "边长 0 太小"),
        ("51", SizeError::TooLarge(51), "边长 51 太大"),
    ] {
        let said = |language| {
            let output = run(language, &format!("--size {size}"));
            assert_eq!(output.status.code(), Some(2));
            String::from_utf8(output.stderr).unwrap()
        };
        assert_eq!(said("en"), format!("error: --size {size}: {error}\n"));
        let said = said("zh");
        assert!(
            said.starts_with("错误：") && said.contains(chinese),
            "{said}"
        );
    }
}

#[test]
fn a_note_is_in_chinese_and_its_status_stays_english() {
    let arguments = "--size 2 --code yours --broken-step 2 --broken-step 6 --broken-step 8";
    let table = String::from_utf8(run("zh", arguments).stdout).unwrap();
    assert!(table.lines().all(|line| width(line) <= 80), "{table}");
    let note = "draw、redraw、swap-any、fisher-yates：第 2 步的代码或它依赖的代码无法通过编译。";
    assert!(table.replace("\n  ", "").contains(note), "{table}");

    let json = run("zh", &format!("{arguments} --format json")).stdout;
    let json: Value = serde_json::from_slice(&json).unwrap();
    let row = &json["methods"][0];
    assert_eq!([&row["status"], &row["code"]], ["failed", "yours"]);
    assert!(note.ends_with(row["note"].as_str().unwrap()));
}
