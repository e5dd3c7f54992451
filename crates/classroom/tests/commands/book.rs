//! A handout comes with its book already built.

use huarong_checks::run::{ends, has, lacks};
use huarong_checks::scratch::{read, write};

#[test]
#[ignore = "needs mdbook on the PATH"]
fn the_book_is_built_from_the_pages_that_students_get() {
    let course = crate::quick();
    write(&course.root.join("book/book/old.html"), "a solution");
    let handout = course.beside.join("handout");
    let said = ends(
        0,
        course
            .command()
            .args(["handout", "--no-tests"])
            .arg(&handout),
    );
    assert_eq!(said.stderr, "");

    let book = handout.join("book/book");
    has(&read(&book.join("index.html")), "Get the course");
    assert!(!book.join("old.html").exists() && !book.join("instructors").exists());
    let all_pages = read(&book.join("print.html"));
    has(&all_pages, "<details class=\"hint\">");
    lacks(&all_pages, "<details class=\"solution\">");
    lacks(&all_pages, "<details class=\"instructor\">");
    lacks(&read(&handout.join(".gitignore")), "book");
}

#[test]
fn with_no_mdbook_and_no_network_the_rest_is_still_handed_out() {
    let course = crate::quick();
    let handout = course.beside.join("handout");
    let mut command = course.command();
    command.env("PATH", &course.beside);
    command.env("CARGO_HOME", course.beside.join("empty cargo home"));
    command.env("CARGO_NET_OFFLINE", "true");
    let said = ends(0, command.args(["handout", "--no-tests"]).arg(&handout));
    has(&said.stderr, "warning: the handout has no built book");
    has(&said.stderr, "could not install mdbook");
    assert!(handout.join("book/src/index.md").is_file());
    assert!(!handout.join("book/book").exists());
}
