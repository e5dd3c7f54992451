//! What the book shows of the tests' reports, recorded in the current language.

use huarong_course::{Language, Step, Tree, Verdict, source};
use huarong_support::language::VARIABLE;
use huarong_testkit::generated;

use crate::mistake::Mistake;
use crate::overlay;

/// Checks the book's copy of some output, in the current language.
pub fn is_current(name: &str, text: &str) {
    let text = text.replace(std::path::MAIN_SEPARATOR, "/");
    match Language::current() {
        Language::English => generated::is_current(name, &text),
        Language::Chinese => generated::is_current(&format!("zh/{name}"), &text),
    }
}

/// Checks "The usual mistakes" of a step's page, given each one's name and verdict.
///
/// The book shows a mistake as a student meets it, which is by its first failure.
pub fn failures_are_current(step: &Step, mistakes: &[(String, Mistake, Verdict)]) {
    let example = |(anchor, mistake, verdict): &(String, Mistake, Verdict)| {
        let first = verdict.first_failure().expect("a mistake fails");
        let (test, report, wrong) = (&first.name, &first.report, &mistake.wrong);
        format!(
            "<details><summary><code>{test}</code></summary>\n\n{wrong}\n\n\
             <!-- ANCHOR: {anchor} -->\n```text\n{report}```\n<!-- ANCHOR_END: {anchor} -->\n\n\
             </details>\n"
        )
    };
    // Each starts with the test's name, so this is task order.
    let mut examples = Vec::from_iter(mistakes.iter().map(example));
    examples.sort();
    is_current(
        &format!("{}/failures.md", step.name()),
        &examples.join("\n"),
    );
}

/// Checks the first task of the course, and what `cargo test` says before it is written.
pub fn first_run_is_current() {
    let (step, overlay, language) = (crate::step(0), overlay(), Language::current());
    let starter = step.starter_for(language).expect("the starter can be read");
    let (_, text) = starter.sources().next().expect("it has a file");
    let task = source::doc_and_function(&text, &step.tasks()[0].functions[0]);
    is_current("first_task.txt", &task.expect("it has its first task"));

    let laid = overlay.lay_answer(Tree::Chapters, &step, &starter);
    laid.expect("target/ is writable");
    let mut cargo = overlay.cargo();
    cargo
        .args(["test", "-p", step.name()])
        .env(VARIABLE, language.code());
    let screen = cargo.output().expect("cargo runs").stdout;
    let screen = String::from_utf8_lossy(&screen);
    // What follows is the list of names once more, and the time taken.
    let (shown, _) = screen.rsplit_once("\nfailures:").expect("the tests fail");
    is_current("first_run.txt", &format!("{}\n", shown.trim()));
}
