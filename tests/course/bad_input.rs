//! The steps' programs answer bad input with a message and another try, or a clean exit.

use std::process::{Command, Stdio};

use huarong_checks::{course, overlay};

use crate::programs::{build, screen};

#[test]
#[ignore = "builds every program; run by .ci/run"]
fn bad_input_never_ends_in_a_panic_or_a_spin() {
    let sizes: &[u8] = b"0\r\n1\r\n-2\r\nx\r\n51\r\n\xff\xfe\r\n3\r\n";
    let moves: &[u8] = b"k\r\n\r\n\xff\r\nww\r\nw\r\nq\r\nk\r\nr\r\np\r\nq\r\nn\r\n";
    let overlay = overlay();
    for step in &course().steps()[1..=8] {
        let program = build(&overlay, step);
        let asks_first = screen(&program, &[], b"").contains("New game?");
        let input = [if asks_first { b"y\r\n" } else { &b""[..] }, sizes, moves].concat();
        let whole = screen(&program, &[], &input);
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
            screen(&program, &[], &input[..end]);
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
