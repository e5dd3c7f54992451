//! The packages that a step is built from. Each is read once, so what is hashed is what is built.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use toml_edit::{Array, Document, DocumentMut, InlineTable, Item, value};

use crate::files::{Files, cannot_read, write_if_changed};
use crate::{Answer, Course, Overlay, Step, Tree, tr};

/// The course's packages, as they were when each was first asked for.
pub struct Sources {
    root: PathBuf,
    top: Files,
    manifest: DocumentMut,
    hash: u64,
    steps: Vec<Step>,
    packages: Mutex<BTreeMap<String, Arc<Package>>>,
}

/// One folder of the workspace.
pub struct Package {
    /// Its path from the top of the course.
    pub folder: String,
    pub files: Files,
    /// The folders of the packages that it uses, and of those that only its tests use.
    uses: Vec<String>,
    tests_use: Vec<String>,
    /// Of the files that are not a student's, and of those that are.
    hashes: [u64; 2],
}

impl Sources {
    pub fn read(course: &Course) -> Result<Sources> {
        let top = Files::read(course.root(), &["Cargo.toml", "Cargo.lock", ".cargo"])?;
        let manifest = String::from_utf8_lossy(top.get("Cargo.toml").unwrap_or_default());
        Ok(Sources {
            root: course.root().to_path_buf(),
            manifest: manifest
                .parse()
                .with_context(|| cannot_read("Cargo.toml"))?,
            hash: hash(&top),
            top,
            steps: course.steps().to_vec(),
            packages: Mutex::default(),
        })
    }

    /// Makes later steps use the step's chapter with `answer` in it, and not its solution.
    pub fn build_on(&mut self, step: &Step, answer: &Answer) -> Result<()> {
        let mut chapter = self.read_package(&step.folder_in(Tree::Chapters))?;
        let (folder, answer) = (chapter.folder.clone(), answer.normalized());
        let own = chapter.files.of_folder(&folder);
        let mut files = own.only(|path| !step.belongs_to_student(path));
        files.0.extend(answer.files().0.clone());
        chapter.files = files.inside(&folder);
        chapter.hashes[1] = hash(&answer);
        self.manifest["workspace"]["dependencies"][step.name()] =
            value(InlineTable::from_iter([("path", &folder)]));
        let packages = self.packages.get_mut().expect("reading does not panic");
        packages.insert(folder, Arc::new(chapter));
        Ok(())
    }

    /// The step's chapter.
    pub fn chapter(&self, step: &Step) -> Result<Arc<Package>> {
        self.package(&step.folder_in(Tree::Chapters))
    }

    /// The step's chapter, and then all that it is built on.
    pub fn for_step(&self, step: &Step) -> Result<Vec<Arc<Package>>> {
        let mut packages = vec![self.chapter(step)?];
        let mut wanted = [packages[0].uses.clone(), packages[0].tests_use.clone()].concat();
        while let Some(folder) = wanted.pop() {
            if packages.iter().all(|package| package.folder != folder) {
                let package = self.package(&folder)?;
                wanted.extend(package.uses.clone());
                packages.push(package);
            }
        }
        Ok(packages)
    }

    /// A hash of all that the step is built from, but for the answer to it.
    pub fn hash_for(&self, step: &Step) -> Result<u64> {
        let packages = self.for_step(step)?;
        let others: Vec<[u64; 2]> = packages[1..].iter().map(|it| it.hashes).collect();
        Ok(hash(&(self.hash, packages[0].hashes[0], others)))
    }

    /// Makes `overlay` a workspace of this one step, which cargo reads faster than the whole course.
    ///
    /// The student's files of the step are left as they are there.
    pub fn lay(&self, overlay: &Overlay, step: &Step) -> Result<()> {
        let (root, packages) = (overlay.root(), self.for_step(step)?);
        let mut manifest = self.manifest.clone();
        let chapter = step.folder_in(Tree::Chapters);
        manifest["workspace"]["members"] = value(Array::from_iter([&chapter]));
        manifest["workspace"]["default-members"] = value(Array::from_iter([&chapter]));
        write_if_changed(&root.join("Cargo.toml"), manifest.to_string().as_bytes())?;
        let config = self.top.only(|path| path.starts_with(".cargo/"));
        config.mirror(root, &[".cargo"])?;
        // cargo cuts the lock file down to what this step needs, so it is laid once for each step.
        let stamp = format!("{:016x}", self.hash_for(step)?);
        let is_laid = std::fs::read_to_string(root.join("stamp")).is_ok_and(|old| old == stamp);
        if !is_laid || !root.join("Cargo.lock").exists() {
            write_if_changed(&root.join("stamp"), b"")?;
            self.top.only(|path| path == "Cargo.lock").write(root)?;
            write_if_changed(&root.join("stamp"), stamp.as_bytes())?;
        }

        let is_students = |path: &str| {
            let inner = path.strip_prefix(&format!("{chapter}/"));
            inner.is_some_and(|inner| step.belongs_to_student(inner))
        };
        let mut own = packages[0].files.only(|path| !is_students(path));
        own.0
            .extend(Files::read(root, &[&chapter])?.only(is_students).0);
        own.mirror(root, &[&chapter])?;
        // No answer may include its own solution.
        Files::default().mirror(root, &[&step.folder_in(Tree::Solutions)])?;
        let mut others = packages[1..].iter();
        others.try_for_each(|package| package.files.mirror(root, &[&package.folder]))
    }

    fn package(&self, folder: &str) -> Result<Arc<Package>> {
        let mut packages = self.packages.lock().expect("reading does not panic");
        if !packages.contains_key(folder) {
            packages.insert(folder.to_string(), Arc::new(self.read_package(folder)?));
        }
        Ok(Arc::clone(&packages[folder]))
    }

    fn read_package(&self, folder: &str) -> Result<Package> {
        let step_in = |tree| {
            self.steps
                .iter()
                .find(|step| step.folder_in(tree) == folder)
        };
        // A solution includes its chapter's given code.
        let given =
            step_in(Tree::Solutions).map(|step| step.folder_in(Tree::Chapters) + "/src/given.rs");
        let parts: Vec<&str> = given.as_deref().into_iter().chain([folder]).collect();
        let files = Files::read(&self.root, &parts)?;

        let path = format!("{folder}/Cargo.toml");
        let text = files
            .get(&path)
            .with_context(|| tr!("{file} is missing", file = path))?;
        let manifest =
            Document::parse(String::from_utf8_lossy(text)).with_context(|| cannot_read(&path))?;
        let folders_in = |table| {
            let table = manifest.get(table).and_then(Item::as_table_like);
            let dependencies = table.into_iter().flat_map(|table| table.iter());
            dependencies
                .filter_map(|(name, item)| self.folder_of(folder, name, item))
                .collect()
        };
        let is_students = |path: &str| {
            let inner = path
                .strip_prefix(folder)
                .unwrap_or(path)
                .trim_start_matches('/');
            step_in(Tree::Chapters).is_some_and(|step| step.belongs_to_student(inner))
        };
        Ok(Package {
            folder: folder.to_string(),
            uses: folders_in("dependencies"),
            tests_use: folders_in("dev-dependencies"),
            hashes: [false, true].map(|own| hash(&files.only(|path| is_students(path) == own))),
            files,
        })
    }

    /// The folder of a dependency of the package in `user`, if it is part of the course.
    fn folder_of(&self, user: &str, name: &str, dependency: &Item) -> Option<String> {
        let (start, dependency) = match dependency.get("workspace") {
            Some(_) => (
                "",
                self.manifest
                    .get("workspace")?
                    .get("dependencies")?
                    .get(name)?,
            ),
            None => (user, dependency),
        };
        let mut parts: Vec<&str> = start.split_terminator('/').collect();
        let path = dependency.get("path")?.as_str()?;
        for part in path.split('/').filter(|_| Path::new(path).is_relative()) {
            match part {
                "." | "" => {}
                ".." => drop(parts.pop()?),
                name => parts.push(name),
            }
        }
        Some(parts.join("/")).filter(|folder| !folder.is_empty())
    }
}

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
