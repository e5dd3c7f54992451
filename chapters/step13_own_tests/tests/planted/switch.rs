//! Which bug is on, and notes for the course about what the tests tried.
//!
//! `runner.rs` sets two variables and reads the notes. Without the
//! variables, no bug is on, and nothing is written.

use std::env;
use std::fs::{self, File, OpenOptions};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};

/// The course needs to know of this many different inputs, and no more.
const MOST_INPUTS: usize = 100;

static FOLDER: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| env::var_os("HUARONG_BUG_FOLDER").map(PathBuf::from));

/// The number of the bug that is on.
///
/// The variables are the same in the run without the bug. So a test that
/// looks at them fails on the right code too.
pub fn bug() -> Option<usize> {
    static BUG: LazyLock<Option<usize>> = LazyLock::new(|| {
        let number = fs::read_to_string(FOLDER.as_ref()?.join("on")).ok()?;
        number.parse().ok()
    });
    *BUG
}

/// Adds a line to the file `inputs`, if `subject` is what the task tests
/// and this input is new.
pub fn note_input(subject: &str, input: impl Hash) {
    static SUBJECT: LazyLock<String> =
        LazyLock::new(|| env::var("HUARONG_BUG_IN").unwrap_or_default());
    static SEEN: Mutex<Vec<u64>> = Mutex::new(Vec::new());

    let Some(folder) = &*FOLDER else { return };
    let mut seen = SEEN.lock().expect("nothing panics with the lock");
    if *SUBJECT != subject || seen.len() == MOST_INPUTS {
        return;
    }
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let hash = hasher.finish();
    if !seen.contains(&hash) {
        seen.push(hash);
        let path = folder.join("inputs");
        let file = OpenOptions::new().append(true).create(true).open(path);
        file.and_then(|mut file| file.write_all(b"\n"))
            .expect("the runner has made the folder");
    }
}

/// Gives `answer`, and makes a note if it is not the right one.
pub fn choose<T: PartialEq>(right: T, answer: T, describe: impl Fn(&T) -> String) -> T {
    if answer != right {
        note_wrong_answer(|| describe(&answer));
    }
    answer
}

/// Describes the first wrong answer of a run in the file `wrong`: one
/// line for the input, and then the answer, if it can be shown.
/// `verdict.rs` adds the words, in the student's language.
pub fn note_wrong_answer(describe: impl Fn() -> String) {
    let Some(folder) = &*FOLDER else { return };
    if let Ok(mut file) = File::create_new(folder.join("wrong")) {
        file.write_all(describe().as_bytes())
            .expect("the new file is writable");
    }
}
