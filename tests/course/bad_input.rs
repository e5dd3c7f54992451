//! The steps' programs answer bad input with a message and another try, or a clean exit.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use huarong_checks::{course, overlay};

/// The programs of the solutions to steps 1 to 8.
fn programs() -> Vec<PathBuf> {
    let overlay = overlay();
    let course = course();
    let packages = course.steps()[..8]
        .iter()
        .map(|step| step.solution_package());
    let build = |package: String| {
        let output = overlay
            .cargo()
            .args(["build", "-p", &package])
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        let file = package + std::env::consts::EXE_SUFFIX;
        overlay.root().join("target/debug").join(file)
    };
    packages.map(build).collect()
}

fn screen(program: &PathBuf, input: &[u8]) -> String {
    let mut command = assert_cmd::Command::new(program);
    let run = command.write_stdin(input).timeout(Duration::from_secs(20));
    let output = run.assert().success().stderr("").get_output().clone();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "builds every program; run by .ci/run"]
fn bad_input_never_ends_in_a_panic_or_a_spin() {
    let sizes: &[u8] = b"0\r\n1\r\n-2\r\nx\r\n51\r\n\xff\xfe\r\n3\r\n";
    let moves: &[u8] = b"k\r\n\r\n\xff\r\nww\r\nw\r\nq\r\nk\r\nr\r\np\r\nq\r\nn\r\n";
    for program in programs() {
        let asks_first = screen(&program, b"").contains("New game?");
        let input = [if asks_first { b"y\r\n" } else { &b""[..] }, sizes, moves].concat();
        let whole = screen(&program, &input);
        if whole.contains("Size (") {
            assert_eq!(whole.matches("Try again: ").count(), 6, "{whole}");
        }
        if whole.contains("Move (") {
            assert!(
                whole.matches("That key does nothing here.").count() >= 2,
                "{whole}"
            );
            assert!(whole.matches("Type one key").count() >= 2, "{whole}");
        }
        for end in 0..input.len() {
            screen(&program, &input[..end]);
        }

        let mut wrong_flag = assert_cmd::Command::new(&program);
        wrong_flag.arg("--nonsense").assert().code(2).stdout("");

        let (reader, closed_pipe) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(&program);
        let output = command
            .stdin(Stdio::null())
            .stdout(closed_pipe)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}
