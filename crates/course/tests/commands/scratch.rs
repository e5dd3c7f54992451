//! A copy of the course with untouched chapters, to run commands in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use huarong_course::{Course, Step};
use walkdir::WalkDir;

const PARTS: [&str; 11] = [
    ".cargo",
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "README.md",
    "book",
    "chapters",
    "crates",
    "solutions",
    "tests",
];

const BUILT_BOOK: &str = "book/book";

pub struct Scratch {
    pub root: PathBuf,
    /// A folder beside the copy, for submissions and handouts.
    pub beside: PathBuf,
    course: Course,
    _lock: File,
}

impl Scratch {
    /// Makes the copy called `name` anew. Only what was compiled in it is kept from last time.
    pub fn new(name: &str) -> Scratch {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let (root, beside) = (home.join("my course"), home.join("class of 2b"));
        fs::create_dir_all(&root).unwrap();
        let lock = File::create(home.join("lock")).unwrap();
        lock.lock().unwrap();
        let original = Course::find(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
        let walk = WalkDir::new(&root).min_depth(1).into_iter();
        let entries = walk.filter_entry(|entry| entry.path() != root.join("target"));
        for path in Vec::from_iter(entries.flatten().map(|entry| entry.into_path())) {
            let inner = path.strip_prefix(&root).unwrap();
            let copied =
                PARTS.iter().any(|part| inner.starts_with(part)) && !inner.starts_with(BUILT_BOOK);
            if !(copied && original.root().join(inner).exists()) {
                remove(&path);
            }
        }
        remove(&root.join("target/verdicts"));
        remove(&beside);
        fs::create_dir(&beside).unwrap();

        for file in PARTS
            .iter()
            .flat_map(|part| files_under(&original.root().join(part)))
        {
            let inner = file.strip_prefix(original.root()).unwrap();
            if !inner.starts_with(BUILT_BOOK) {
                let (copy, contents) = (root.join(inner), fs::read(&file).unwrap());
                if !fs::read(&copy).is_ok_and(|old| old == contents) {
                    write(&copy, contents);
                }
            }
        }
        let course = Course::find(&root).unwrap();
        for step in course.steps() {
            write(&step.exercise(), read(&step.starter()));
        }
        Scratch {
            root,
            beside,
            course,
            _lock: lock,
        }
    }

    pub fn step(&self, number: usize) -> &Step {
        &self.course.steps()[number - 1]
    }

    pub fn solution(&self, number: usize) -> String {
        read(&self.step(number).solution())
    }

    /// Saves `source` as the student's answer to a step.
    pub fn save(&self, number: usize, source: impl AsRef<[u8]>) {
        write(&self.step(number).exercise(), source);
    }

    /// Puts an answer in the submission called `name`, and returns the submission's folder.
    pub fn submit(&self, name: &str, number: usize, source: impl AsRef<[u8]>) -> PathBuf {
        let folder = self.beside.join(name);
        let chapter = folder.join("chapters").join(self.step(number).name());
        write(&chapter.join("src/lib.rs"), source);
        folder
    }

    /// `cargo course`, to be run at the top of the copy.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_huarong-course"));
        command.current_dir(&self.root).env_remove("CLICOLOR_FORCE");
        command
    }
}

/// A text file, with Unix line ends however it was checked out.
pub fn read(path: &Path) -> String {
    let text = fs::read_to_string(path);
    text.unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        .replace("\r\n", "\n")
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) {
    if path.is_dir() {
        fs::remove_dir_all(path).unwrap();
    } else if path.exists() {
        fs::remove_file(path).unwrap();
    }
}

pub fn files_under(path: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().flatten();
    entries
        .map(|entry| entry.into_path())
        .filter(|path| path.is_file())
        .collect()
}
