//! Comparing with a snapshot: insta judges, and neither advises nor rewrites.

use std::panic::{self, Location};
use std::path::PathBuf;
use std::{env, fs, io};

use crate::tr;

/// Compares `yours` with the snapshot `name` beside the calling test. The error is the expected text.
#[track_caller]
pub fn compare(name: &str, yours: &str) -> Result<(), String> {
    let root = course_root().map_err(|error| error.to_string())?;
    let folder = root
        .join(Location::caller().file())
        .with_file_name("snapshots");
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(&folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _settings = settings.bind_to_scope();

    // insta reports a difference by panicking, which is no crash of the student's.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let verdict = panic::catch_unwind(|| insta::assert_snapshot!(name, yours));
    panic::set_hook(usual_hook);

    verdict.map_err(
        |_| match fs::read_to_string(folder.join(format!("{name}.snap"))) {
            Ok(file) => {
                let after_header = file.lines().skip(1).skip_while(|line| *line != "---");
                after_header.skip(1).collect::<Vec<_>>().join("\n")
            }
            Err(error) => tr!(
                "tests/snapshots/{name}.snap, which cannot be read:\n{error}",
                name,
                error
            ),
        },
    )
}

/// cargo runs a test in its package's folder, two levels below the top of the course.
fn course_root() -> io::Result<PathBuf> {
    let mut folder = env::current_dir()?;
    folder.pop();
    folder.pop();
    Ok(folder)
}
