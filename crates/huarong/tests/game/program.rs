//! Running the program with its input and output piped.

use std::path::Path;

use assert_cmd::Command;

/// What a run printed, and how it ended.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Runs `huarong` in `folder`, in English.
pub fn run_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_huarong"))
        .current_dir(folder)
        .env("LC_ALL", "en_US.UTF-8")
        .args(arguments)
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs `huarong` where it has no files to read or write.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

impl Run {
    /// Fails unless the input was refused with a message that holds `cause`.
    #[track_caller]
    pub fn is_refused(&self, cause: &str) {
        assert!(self.err.contains(cause), "no {cause:?} in {self:?}");
        assert_eq!((self.code, self.out.as_str()), (2, ""));
    }
}
