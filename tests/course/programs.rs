//! Building and running a solution's program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use huarong_course::{Overlay, Step};

/// Builds the program of the step's solution, and says where it is.
pub fn build(overlay: &Overlay, step: &Step) -> PathBuf {
    let package = step.solution_package();
    let output = overlay
        .cargo()
        .args(["build", "-p", &package])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let file = package + std::env::consts::EXE_SUFFIX;
    overlay.root().join("target/debug").join(file)
}

/// What the program prints, given that it ends well and complains of nothing.
pub fn screen(program: &Path, arguments: &[&str], input: &[u8]) -> String {
    let mut command = assert_cmd::Command::new(program);
    let run = command
        .args(arguments)
        .write_stdin(input)
        .timeout(Duration::from_secs(20));
    let output = run.assert().success().stderr("").get_output().clone();
    String::from_utf8(output.stdout).unwrap()
}
