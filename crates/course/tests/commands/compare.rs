//! `compare` measures the student's functions as they are, and one that is broken costs one row.

use huarong_checks::run::{has, lacks};
use huarong_checks::scratch::Scratch;
use serde_json::Value;

/// The rows of a report by name, and the messages.
fn report(course: &Scratch, arguments: &[&str]) -> (Value, String) {
    let said = course.run(0, &[&["compare", "--format", "json"], arguments].concat());
    let json: Value = serde_json::from_str(&said.stdout).unwrap();
    let rows = json["methods"].as_array().unwrap().iter();
    let named = rows.map(|row| (row["name"].as_str().unwrap(), row.clone()));
    (named.collect(), said.stderr)
}

/// `source`, with `code` run first in `function`.
fn starting_with(source: &str, function: &str, code: &str) -> String {
    let (before, rest) = source.split_once(&format!("pub fn {function}(")).unwrap();
    let rest = rest.replacen('{', &format!("{{ {code};"), 1);
    format!("{before}pub fn {function}({rest}")
}

fn note<'a>(rows: &'a Value, name: &str, status: &str) -> &'a str {
    assert_eq!(rows[name]["status"], status, "{}", rows[name]);
    rows[name]["note"].as_str().unwrap_or_default()
}

#[test]
#[ignore = "builds the comparison; run by .ci/run"]
fn a_wrong_shuffle_is_measured_as_it_is() {
    let course = crate::compiling();
    let table = course.run(0, &["compare"]).stdout;
    has(&table, "Verdict: none yet");

    let sattolo = course.mistake(2, "sattolo").source;
    course.save(2, starting_with(&sattolo, "redraw", "todo!()"));
    // Steps that no row measures may be in any state.
    course.save(1, "not Rust");
    let (rows, messages) = report(&course, &["--svg", "my picture.svg"]);
    assert_eq!(messages, "");
    assert_eq!(rows["fisher-yates"]["code"], "yours");
    assert_eq!(rows["fisher-yates"]["basis"], "counted");
    assert_eq!(rows["fisher-yates"]["boards_reached"], 40_320);
    has(note(&rows, "redraw", "not-written"), "todo! at chapters");
    has(note(&rows, "fair", "not-written"), "Step 6 is not started");
    assert!(course.root.join("my picture.svg").is_file());

    let only_on_nine = "if tiles.len() == 9 { return swap_any(tiles, dice) }";
    let source = starting_with(&course.solution(2), "fisher_yates", only_on_nine);
    course.submit("a", 2, source);
    for (size, even) in [("3x2", true), ("3x3", false)] {
        let (rows, messages) = report(&course, &["--from", "../class of 2b/a", "--size", size]);
        assert_eq!(rows["fisher-yates"]["code"], "submission");
        assert_eq!(rows["fisher-yates"]["even"], even);
        has(&messages, "step06_win_check/src/lib.rs is missing");
    }
    has(
        &course.run(2, &["compare", "--size", "4x1"]).stderr,
        "cannot pass each other",
    );
}

#[test]
#[ignore = "builds the comparison; run by .ci/run"]
fn a_function_that_goes_wrong_costs_only_its_own_row() {
    let course = crate::compiling();
    let save = |step, faults: &[(&str, &str)]| {
        let add = |source: String, &(function, code)| starting_with(&source, function, code);
        course.save(step, faults.iter().fold(course.solution(step), add));
    };
    let grows = "let mut all = Vec::new(); \
                 loop { all.push(vec![1u8; 1 << 20]); std::hint::black_box(&all); }";
    save(
        2,
        &[
            ("draw", r#"panic!("\x1b[2J")"#),
            ("redraw", "loop { dice.roll(2); }"),
            ("swap_any", grows),
            ("fisher_yates", r#"println!("{tiles:?}"); dbg!(1)"#),
        ],
    );
    save(6, &[]);
    let recurses = "fn deep(n: u64) -> u64 { std::hint::black_box(deep(n + 1)) + 1 } deep(0)";
    save(
        8,
        &[
            ("pair_blend", "std::process::exit(0)"),
            ("random_walk", recurses),
        ],
    );

    let (rows, messages) = report(&course, &["--size", "3x2"]);
    assert_eq!(messages, "");
    for (name, words) in [
        ("draw", "panicked at chapters"),
        ("draw", "\\u{1b}[2J"),
        ("redraw", "endless loop"),
        ("swap-any", "256 MB"),
        ("pair-blend", "exit code 0"),
        ("walk", "overflowed the stack"),
    ] {
        has(note(&rows, name, "failed"), words);
        lacks(note(&rows, name, "failed"), "It prints");
    }
    for name in ["fisher-yates", "fair"] {
        has(note(&rows, name, "measured"), "It prints");
        assert_eq!(rows[name]["bias"], 0.0);
    }
}

#[test]
#[ignore = "builds the comparison; run by .ci/run"]
fn a_step_that_does_not_compile_hides_no_other() {
    let course = crate::compiling();
    course.solve(2);
    course.solve(8);
    let without_its_function = course
        .solution(6)
        .replace("pub fn fair_deal", "fn fair_deal");
    for (source, error) in [
        ("not Rust", "chapters/step06_win_check/src/lib.rs:1"),
        (&without_its_function, "`fair_deal` is private"),
    ] {
        course.save(6, source);
        let (rows, messages) = report(&course, &["--size", "2"]);
        has(&messages.replace('\\', "/"), error);
        has(note(&rows, "fair", "failed"), "does not compile");
        for name in ["fisher-yates", "walk"] {
            assert_eq!(note(&rows, name, "measured"), "");
        }
    }
}
