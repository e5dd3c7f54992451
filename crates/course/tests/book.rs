//! `cargo course book`, on a course of one page. `.ci/book` tries the real book in a browser.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

const PAGE: &str = "book/src/index.md";
const BUILT_PAGE: &str = "book/book/index.html";

struct Course(TempDir);

struct Output {
    stdout: String,
    stderr: String,
}

impl Course {
    fn handout() -> Course {
        let course = Course(TempDir::with_prefix("my course").unwrap());
        course.write("Cargo.toml", "");
        course.write("chapters/quoted.txt", "apples");
        course.write("book/book.toml", "[book]\ntitle = \"Small\"\n");
        course.write("book/src/SUMMARY.md", "[Welcome](index.md)\n");
        course.write(
            PAGE,
            "# Welcome\r\n\r\n{{#include ../../chapters/quoted.txt}}\r\n\r\n\
             <details class=\"answer\"><summary>Open</summary>\r\n\r\nzebra\r\n\r\n</details>\r\n",
        );
        course
    }

    fn full() -> Course {
        let course = Course::handout();
        fs::create_dir(course.path("solutions")).unwrap();
        course
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Runs the command where mdbook cannot be installed, and expects the exit code `code`.
    fn run(&self, code: i32, path: Option<&Path>) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_huarong-course"));
        command.args(["book", "--no-open"]).current_dir(&self.0);
        command.env("CARGO_HOME", self.path("empty cargo home"));
        command.env("CARGO_NET_OFFLINE", "true");
        command.envs(path.map(|path| ("PATH", path)));
        let output = command.assert().code(code).get_output().clone();
        Output {
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn with_mdbook(&self, code: i32) -> Output {
        self.run(code, None)
    }

    fn without_mdbook(&self, code: i32) -> Output {
        self.run(code, Some(self.0.path()))
    }
}

#[test]
fn with_no_mdbook_and_no_network_it_says_where_the_pages_are() {
    let Output { stdout, stderr } = Course::full().without_mdbook(2);
    assert_eq!(stdout, "");
    assert!(stderr.contains("could not install mdbook"), "{stderr}");
    assert!(stderr.contains("book/src/"), "{stderr}");
}

#[test]
fn the_book_that_came_with_a_handout_needs_no_mdbook() {
    let course = Course::handout();
    course.write(BUILT_PAGE, "built by the instructor");
    let Output { stdout, stderr } = course.without_mdbook(0);
    assert_eq!(stderr, "");
    let named = stdout.lines().last().unwrap();
    assert_eq!(
        fs::read_to_string(named).unwrap(),
        "built by the instructor"
    );
}

#[test]
#[ignore = "needs mdbook on the PATH"]
fn the_book_is_built_again_only_when_a_source_changes() {
    let course = Course::full();
    course.with_mdbook(0);
    assert!(course.read(BUILT_PAGE).contains("apples"));
    assert_eq!(course.without_mdbook(0).stderr, "");

    course.write("chapters/quoted.txt", "pears");
    course.with_mdbook(0);
    assert!(course.read(BUILT_PAGE).contains("pears"));
}

#[test]
#[ignore = "needs mdbook on the PATH"]
fn an_answer_is_on_its_page_but_not_in_the_search_index() {
    let course = Course::full();
    course.with_mdbook(0);
    assert!(course.read(BUILT_PAGE).contains("zebra"));
    let files = fs::read_dir(course.path("book/book")).unwrap();
    let mut names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let name = names.find(|name| name.starts_with("searchindex")).unwrap();
    let index = course.read(&format!("book/book/{name}"));
    assert!(index.contains("apples") && !index.contains("zebra"));
}

#[test]
#[ignore = "needs mdbook on the PATH"]
fn a_broken_page_is_named_and_the_old_book_is_kept() {
    for (course, code) in [(Course::full(), 2), (Course::handout(), 0)] {
        course.with_mdbook(0);
        for (page, cause) in [
            ("{{#include gone.txt}}\n", "gone.txt"),
            ("<!-- instructor-only -->\n", "book/src/index.md: line 1"),
        ] {
            course.write(PAGE, page);
            let stderr = course.with_mdbook(code).stderr;
            assert!(stderr.contains(cause), "{stderr}");
            assert!(course.read(BUILT_PAGE).contains("apples"));
        }
    }
}
