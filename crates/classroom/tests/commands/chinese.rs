//! A class that reads Chinese: its handout, and its feedback.

use huarong_checks::run::{has, lacks};
use huarong_checks::scratch::read;
use huarong_course::files::Files;
use huarong_course::translation::{catalog_of, messages};
use huarong_course::{Catalog, Course, Language, Tree};
use serde_json::Value;

use crate::download::run;
use crate::release::hand_out;

#[test]
fn a_chinese_handout_starts_in_chinese_with_nothing_begun() {
    let course = crate::quick();
    hand_out(&course, 0, "zh", &["--lang=zh", "--steps=1-2"]);
    let handout = Course::find(&course.beside.join("zh")).unwrap();
    let language = Language::in_file(&handout.root().join("book/language"));
    assert_eq!(language, Some(Language::Chinese));
    has(&read(&handout.root().join("README.md")), "包含第 0-2 步");
    for step in handout.steps() {
        has(&read(&step.exercise()), "任务 1");
        let answer = step.answer_in(Tree::Chapters).unwrap();
        assert!(step.is_starter(&answer).unwrap());
    }
}

#[test]
#[ignore = "needs every translation; run by .ci/run"]
fn a_handouts_catalogs_translate_all_that_it_has_and_nothing_else() {
    let course = crate::quick();
    for (name, flags) in [
        ("few", ["--hints=0", "--steps=1-4"]),
        ("all", ["--hints=3", "--lang=en"]),
    ] {
        hand_out(&course, 0, name, &flags);
        let files = Files::read(&course.beside.join(name), &["book", "chapters"]).unwrap();
        for (path, bytes) in &files.0 {
            let is_shown =
                path.starts_with("book/") || path.contains("/.starter/") || path.ends_with(".md");
            let Some(catalog) = catalog_of(path).filter(|_| is_shown) else {
                continue;
            };
            let catalog = Catalog::from_bytes(files.get(&catalog).unwrap_or_default());
            for message in messages(path, &String::from_utf8_lossy(bytes)) {
                assert!(catalog.get(&message).is_some(), "{path}: {message}");
            }
        }
    }
    let few = course.beside.join("few");
    let chapter = read(&few.join("chapters/step04_find_blank/zh.po"));
    // A title stays. A hint goes, and so does a comment of the solution.
    has(&chapter, "From an index to a row and column");
    lacks(&chapter, "Each row above the cell");
    lacks(&chapter, "The full rows before the cell");
    let page = read(&few.join("book/zh/steps/step04_find_blank.po"));
    lacks(&page, "Open this when your tests pass");
    lacks(&page, "Answers: (1)");
    assert!(!few.join("book/zh/steps/step05_move.po").exists());
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn feedback_can_be_chinese_and_the_marks_are_the_same() {
    let course = crate::compiling();
    course.submit_answer("a", 4, &course.mistake(4, "zero_for_none").answer);
    let starter = course.step(4).starter_for(Language::Chinese).unwrap();
    course.submit_answer("b", 4, &starter);
    let [english, chinese] = ["en", "zh"].map(|code| {
        let flags = format!("--steps=4 --format=json --lang={code} --feedback @{code} @a @b");
        serde_json::from_str::<Value>(&run(&course, 0, &flags).stdout).unwrap()
    });
    for (student, status) in [(0, "failed"), (1, "not-started")] {
        let [english, chinese] = [&english, &chinese].map(|it| &it["submissions"][student]);
        assert_eq!(english["score"], chinese["score"]);
        assert_eq!(chinese["steps"][0]["status"], status);
        for field in ["status", "tests", "likely_mistakes"] {
            assert_eq!(english["steps"][0][field], chinese["steps"][0][field]);
        }
    }
    has(&read(&course.beside.join("en/a.txt")), "expected: None");
    let feedback = read(&course.beside.join("zh/a.txt"));
    has(&feedback, "期望：    None");
    lacks(&feedback, "Task");
    has(&read(&course.beside.join("zh/b.txt")), "还没有开始");
}
