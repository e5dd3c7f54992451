//! A failure points at its real cause.

use huarong_checks::run::{ends, has, lacks};
use huarong_checks::scratch::read;

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn the_compilers_warnings_are_shown_beside_a_failure_only() {
    let course = crate::compiling();
    let unused = course.step_1_starting_with("\" a \".trim()");
    course.save(1, &unused);
    lacks(&course.run(0, &["check", "1"]).stdout, "warning");
    course.save(
        1,
        unused.replacen(".trim()", ".trim(); assert!(width > 2)", 1),
    );
    has(
        &course.run(1, &["check", "1"]).stdout,
        "unused return value",
    );

    course.save(1, course.step_1_starting_with("todo!()"));
    let said = course.run(1, &["check", "1"]).stdout;
    has(&said, "Not written yet");
    has(&said, "warning: unreachable");
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn misleading_errors_get_advice() {
    let course = crate::compiling();
    let starter = read(&course.step(1).starter());
    let above_the_todo =
        |code: &str| starter.replacen("    todo!(", &format!("    {code}\n    todo!("), 1);
    let in_step_2 = |old: &str, new: &str| {
        let source = course.solution(2);
        assert!(source.contains(old), "{old}");
        source.replacen(old, new, 1)
    };
    for (step, source, advice) in [
        (
            1,
            course.solution(1).replace("ordered_tiles", "tiles"),
            "Task 1 needs the function `ordered_tiles`",
        ),
        (
            1,
            course
                .solution(1)
                .replace("pub fn ordered_tiles", "fn ordered_tiles"),
            "must be: pub fn ordered_tiles(",
        ),
        (
            12,
            read(&course.step(12).starter()).replace("pub struct Game", "struct Game"),
            "Write `pub` before the item",
        ),
        (
            1,
            above_the_todo("let _: Dice;"),
            "Each file needs its own `use` lines",
        ),
        (1, above_the_todo("vec![0]"), "Delete the todo! first"),
        (
            1,
            above_the_todo("let tiles = vec![0];"),
            "code above this todo!",
        ),
        (
            2,
            in_step_2("shuffle(generator)", "shuffle(&mut rand::rng())"),
            "Use the dice or the generator",
        ),
        (
            2,
            in_step_2("= dice.roll(", "= dice.roll(1 + 0 * "),
            "the number of sides in dice.roll(sides)",
        ),
    ] {
        course.save(step, source);
        let said = course.run(1, &["check", &step.to_string()]).stdout;
        has(
            &said.split_whitespace().collect::<Vec<_>>().join(" "),
            advice,
        );
    }
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_stray_print_and_a_test_that_did_not_run_are_pointed_out() {
    let course = crate::compiling();
    let own_test = "\n#[test]\nfn mine() { panic!(\"my own\") }\n";
    course.save(
        4,
        course
            .solution(4)
            .replace("-> Position {", "-> Position { println!(\"here\");")
            + own_test,
    );
    let test = |code, more: &[&str]| {
        ends(
            code,
            course
                .cargo()
                .args(["test", "-p", "step04_find_blank"])
                .args(more),
        )
    };
    let mut outputs = vec![
        course
            .command()
            .args(["check", "4"])
            .output()
            .unwrap()
            .stdout,
    ];
    // Windows cannot print below cargo's summary, and so cannot wait to see what the code prints.
    if cfg!(unix) {
        outputs.push(test(0, &["task"]).stderr.into());
    }
    for said in outputs
        .into_iter()
        .map(|bytes| String::from_utf8(bytes).unwrap())
    {
        has(&said, "Your code prints with println!");
        has(&said, "chapters/step04_find_blank/src/lib.rs:");
        has(&said, "cargo test -p step04_find_blank --lib");
    }
    has(&test(101, &["--lib"]).stdout, "my own");
    lacks(&test(0, &["task"]).stdout, "here\n");
    has(&test(0, &["task", "--", "--nocapture"]).stdout, "here\n");
}

#[test]
#[ignore = "waits longer than the time limit; run by .ci/run"]
fn for_a_debugger_a_test_runs_in_the_first_process_with_no_limit() {
    let course = crate::compiling();
    let busy = "let start = std::time::Instant::now(); while start.elapsed().as_secs() < 6 {} \
                panic!(\"inside: {}\", std::env::var(\"HUARONG_INSIDE_TEST\").is_ok())";
    course.save(1, course.step_1_starting_with(busy));
    let mut cargo = course.cargo();
    cargo
        .args(["test", "-p", "step01_grid", "task1"])
        .env("HUARONG_DEBUG", "1");
    let stderr = String::from_utf8(cargo.output().unwrap().stderr).unwrap();
    has(&stderr, "action:   ordered_tiles(");
    has(&stderr, "panicked: inside: false");
}
