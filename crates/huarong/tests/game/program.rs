//! Running the program with its input and output piped.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

/// A board that `wwaa` wins.
pub const NEAR: &str = "0 2 3/1 5 6/4 7 8";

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

/// An empty folder in which to run `huarong` several times.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn run(&self, arguments: &[&str], input: &str) -> Run {
        run_in(self.path(), arguments, input)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The names of the files here, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path()).unwrap();
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let mut names: Vec<String> = entries.flatten().map(name).collect();
        names.sort();
        names
    }
}

impl Run {
    /// Fails unless the input was refused with a message that holds `cause`.
    #[track_caller]
    pub fn is_refused(&self, cause: &str) {
        assert!(self.err.contains(cause), "no {cause:?} in {self:?}");
        assert_eq!((self.code, self.out.as_str()), (2, ""));
    }
}
