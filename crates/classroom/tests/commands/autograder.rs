//! The zip for Gradescope, unpacked and run in the folders that its specification names.

use huarong_checks::run::has;
use huarong_checks::scratch::{read, write};

use crate::release::unzip;

#[test]
fn the_zip_has_both_scripts_at_its_top_and_the_hidden_tests() {
    let course = crate::quick();
    let hidden = "chapters/step02_shuffle/tests/hidden.rs";
    write(&course.root.join(hidden), "// mine");
    let arguments = ["autograder", "../class of 2b/a.zip", "--steps", "shuffle-4"];
    course.run(0, &arguments);
    has(&course.run(2, &arguments).stderr, "exists already");
    unzip(&course.beside.join("a.zip"), &course.beside);
    for script in ["setup.sh", "run_autograder"] {
        has(&read(&course.beside.join(script)), "--steps '2,3,4'");
    }
    assert_eq!(read(&course.beside.join("course").join(hidden)), "// mine");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "builds the course as Gradescope does; run by .ci/run"]
fn the_scripts_mark_a_right_a_wrong_and_an_endless_answer() {
    use huarong_checks::run::ends;

    let course = crate::compiling();
    course.run(0, &["autograder", "../class of 2b/a.zip", "--steps=1"]);
    let folder = course.beside.join("autograder");
    unzip(&course.beside.join("a.zip"), &folder.join("source"));
    let script = |name: &str| {
        let mut script = std::process::Command::new(folder.join("source").join(name));
        script
            .current_dir(&folder)
            .env("AUTOGRADER_FOLDER", &folder);
        script.env("CARGO_TARGET_DIR", course.root.join("target/autograder"));
        script.env("CARGO_TERM_COLOR", "never");
        script
    };
    // The script installs nothing on a computer that has these.
    for tool in ["cargo", "cc", "curl"] {
        ends(0, std::process::Command::new(tool).arg("--version"));
    }
    ends(0, &mut script("setup.sh"));
    let results = folder.join("results/results.json");
    let tasks_passed = |answer: String| {
        course.submit("autograder/submission", 1, answer);
        ends(0, &mut script("run_autograder"));
        let json: serde_json::Value = serde_json::from_str(&read(&results)).unwrap();
        let tests = json["tests"].as_array().unwrap().iter();
        let tasks = tests.filter(|test| test["max_score"].as_f64() > Some(0.0));
        Vec::from_iter(tasks.map(|test| test["score"].as_f64() == test["max_score"].as_f64()))
    };
    let tasks = course.step(1).tasks().len();
    assert_eq!(tasks_passed(course.solution(1)), vec![true; tasks]);
    let wrong = tasks_passed(course.mistake(1, "one_tile_too_many").source);
    assert!(!wrong[0] && wrong.contains(&true), "{wrong:?}");
    let endless = tasks_passed(course.step_1_starting_with("while width > 0 {}"));
    assert!(!endless[0] && endless.contains(&true), "{endless:?}");

    // A fault of the autograder gives no results, and so no mark.
    write(
        &folder.join("source/course/solutions/step01_grid/src/lib.rs"),
        "",
    );
    ends(2, &mut script("run_autograder"));
    assert!(!results.exists());
}
