//! How cargo would compile a step, overheard once so that each answer can be compiled without it.
//!
//! Cargo is given this program as its `RUSTC_WORKSPACE_WRAPPER`. Calls for the step's own crates
//! are written down, and all others go on to the compiler. So flags, lints and dependencies are
//! those of `cargo test -p`, and any number of answers can be built side by side.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::child::{Child, Ending, Stop};
use crate::files::{Files, read};
use crate::{Overlay, Step};

/// The package whose calls are written down, and the folder that they are written to.
const PACKAGE: &str = "HUARONG_OVERHEAR";
const FOLDER: &str = "HUARONG_OVERHEARD";

/// One call of the compiler.
#[derive(Serialize, Deserialize)]
pub struct Call {
    program: String,
    arguments: Vec<String>,
    environment: Vec<(String, String)>,
}

/// The three calls that build a step.
#[derive(Serialize, Deserialize)]
pub struct Recipe {
    /// The overlay, and the state of the course, that the calls are good for.
    good_for: (String, u64),
    pub library: Call,
    pub program: Call,
    pub tests: Call,
}

impl Recipe {
    /// Builds what `step` depends on. The inner error is the compiler's, if that does not compile.
    pub(super) fn learn(
        overlay: &Overlay,
        files: &Files,
        step: &Step,
        setting: u64,
        stop: &Stop,
    ) -> Result<Result<Recipe, String>> {
        // Only the latest recipe is kept: building for another may replace the libraries it names.
        let kept = overlay.root().join("target").join("recipe-v1.json");
        let good_for = (overlay.root().display().to_string(), setting);
        let latest = fs::read(&kept)
            .ok()
            .and_then(|json| serde_json::from_slice(&json).ok());
        if let Some(recipe) = latest.filter(|recipe: &Recipe| recipe.good_for == good_for) {
            return Ok(Ok(recipe));
        }
        let _ = fs::remove_file(&kept);
        overlay.fill(files)?;

        let (name, heard) = (step.name(), tempfile::tempdir_in(overlay.root())?);
        let mut cargo = overlay.cargo();
        cargo
            .args(["test", "--quiet", "--no-run", "--package", name, "--config"])
            // A setting that differs from the workspace's keeps the step that is overheard, and so
            // never built, apart from the same step as a later one's dependency in a handout.
            .arg(format!("profile.test.package.{name}.codegen-units=2"))
            .env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?)
            .env(PACKAGE, name)
            .env(FOLDER, heard.path());
        match Child::start(&mut cargo)?.finish(Duration::MAX, &stop.everything)? {
            Ending::Failure(errors) if errors.contains("could not compile") => {
                return Ok(Err(errors));
            }
            Ending::Failure(errors) => bail!("cargo cannot build {name}:\n{}", errors.trim_end()),
            Ending::Success | Ending::TooSlow => {}
        }
        let call = |source: &str| -> Result<Call> {
            let json = read(&heard.path().join(source))
                .with_context(|| format!("cargo did not ask to compile the {source} of {name}"))?;
            Ok(serde_json::from_slice(&json)?)
        };
        let recipe = Recipe {
            good_for,
            library: call("lib.rs")?,
            program: call("main.rs")?,
            tests: call("step.rs")?,
        };
        fs::write(kept, serde_json::to_vec(&recipe)?)?;
        Ok(Ok(recipe))
    }
}

impl Call {
    /// This call, writing to `out` under plain names, and finding the step's library there.
    pub fn command(&self, step: &Step, out: &Path, incremental: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(redirected(&self.arguments, step.name(), out, incremental))
            .envs(self.variables());
        command
    }

    /// What cargo tells a crate about its package.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.environment
            .iter()
            .map(|(name, value)| (&name[..], &value[..]))
    }
}

fn redirected(
    arguments: &[String],
    library: &str,
    out: &Path,
    incremental: &Path,
) -> Vec<OsString> {
    let joined = |key: &str, path: PathBuf| OsString::from_iter([key.into(), OsString::from(path)]);
    let dropped = [
        "--error-format=",
        "--json=",
        "--emit=",
        "--diagnostic-width=",
    ];
    let own = format!("{library}=");
    let mut result: Vec<OsString> = vec!["--color=never".into()];
    let mut arguments = arguments.iter().peekable();
    while let Some(flag) = arguments.next() {
        let value = arguments.peek().map_or("", |value| value.as_str());
        let new_value = match flag.as_str() {
            "--out-dir" => Some(out.into()),
            "--extern" if value.starts_with(&own) => {
                Some(joined(&own, out.join(format!("lib{library}.rlib"))))
            }
            "-C" if value.starts_with("incremental=") => {
                Some(joined("incremental=", incremental.into()))
            }
            "-C" if value.starts_with("extra-filename=") => Some("extra-filename=".into()),
            _ if dropped.iter().any(|start| flag.starts_with(start)) => continue,
            _ => None,
        };
        result.push(flag.into());
        if let Some(value) = new_value {
            arguments.next();
            result.push(value);
        }
    }
    result
}

/// If cargo started this process in place of the compiler, does that job.
pub fn stand_in_for_rustc() -> Option<Result<ExitCode>> {
    let (package, folder) = (env::var_os(PACKAGE)?, env::var_os(FOLDER)?);
    let mut arguments = env::args_os().skip(1);
    let program = arguments.next()?;
    if env::var_os("CARGO_PKG_NAME") != Some(package) {
        let status = Command::new(program).args(arguments).status();
        let code = status.map(|status| ExitCode::from(u8::from(!status.success())));
        return Some(code.context("cannot run rustc"));
    }
    let text = |text: OsString| text.to_string_lossy().into_owned();
    let about_the_crate =
        |(name, _): &(String, String)| name.starts_with("CARGO_PKG_") || name == "CARGO_CRATE_NAME";
    let variables = env::vars_os().map(|(name, value)| (text(name), text(value)));
    let call = Call {
        program: text(program),
        arguments: arguments.map(text).collect(),
        environment: variables.filter(about_the_crate).collect(),
    };
    Some(write_down(&call, Path::new(&folder)))
}

fn write_down(call: &Call, folder: &Path) -> Result<ExitCode> {
    let source = call
        .arguments
        .iter()
        .find(|argument| argument.ends_with(".rs"));
    let name = source.and_then(|source| Path::new(source).file_name());
    let name = name.context("cargo named no file to compile")?;
    fs::write(folder.join(name), serde_json::to_vec(call)?)?;
    Ok(ExitCode::SUCCESS)
}

/// The compiler's version, and the flags that the shell adds.
pub fn toolchain() -> Result<&'static str> {
    static TOOLCHAIN: OnceLock<String> = OnceLock::new();
    if let Some(toolchain) = TOOLCHAIN.get() {
        return Ok(toolchain);
    }
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let version = rustc
        .arg("-vV")
        .output()
        .context("cannot run rustc")?
        .stdout;
    let version = String::from_utf8_lossy(&version);
    let flags = ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"].map(env::var_os);
    Ok(TOOLCHAIN.get_or_init(|| format!("{version}{flags:?}")))
}
