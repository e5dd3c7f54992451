//! `cargo course play`: the finished game, built on the student's own passing steps.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::busy;
use super::student::TESTING;
use crate::judge::Stop;
use crate::progress::{Progress, Standing};
use crate::source::first_error;
use crate::text::tell;
use crate::{Course, Overlay, Step, Tree};

const GAME: &str = "huarong";

pub fn play(course: &Course, arguments: &[OsString]) -> Result<ExitCode> {
    let stop = Stop::default();
    let progress = Progress::read(course, &stop)?;
    let standings = busy(TESTING, || progress.all())?;
    let mut files = progress.files().clone();
    let package = if course.is_handout() {
        let finished = standings
            .iter()
            .take_while(|standing| standing.verdict.passes());
        let last = best_to_play(finished.map(|standing| standing.step)).context(
            "this copy of the course has no solutions to fill in for you, \
             so there is nothing to play until step 1 passes",
        )?;
        let name = last.name();
        tell(&format!(
            "This copy of the course has no finished game, so here is the nearest thing that \
             you have made.\nIt is all your own code: cargo run -p {name}"
        ));
        name
    } else {
        let manifest = files
            .get(&format!("crates/{GAME}/Cargo.toml"))
            .unwrap_or_default();
        tell(&credits(&standings, &String::from_utf8_lossy(manifest)));
        let yours = standings
            .iter()
            .filter(|standing| standing.verdict.passes());
        for Standing { step, source, .. } in yours {
            files
                .0
                .insert(step.source_in(Tree::Solutions), source.clone().into());
        }
        GAME
    };

    let overlay = Overlay::lock(course, "play")?;
    overlay.fill(&files)?;
    let program = busy("Building (the first time takes longest)", || {
        build(&overlay, package)
    })?;
    drop(overlay);

    // It runs in the student's folder, so that is where `--save game.txt` goes.
    let status = Command::new(program)
        .args(arguments)
        .status()
        .context("cannot start the game")?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

/// The last step that is a game, or failing that, the last step.
fn best_to_play<'a>(finished: impl Iterator<Item = &'a Step>) -> Option<&'a Step> {
    finished.max_by_key(|step| (step.is_playable(), step.number()))
}

/// Whose code each step is, among those that the game's `manifest` names.
fn credits(standings: &[Standing], manifest: &str) -> String {
    let [yours, reference] = [true, false].map(|passes| {
        let numbers: Vec<String> = standings
            .iter()
            .filter(|it| it.verdict.passes() == passes && manifest.contains(it.step.name()))
            .map(|it| it.step.number().to_string())
            .collect();
        match &numbers[..] {
            [] => "none".to_string(),
            [number] => format!("step {number}"),
            _ => format!("steps {}", numbers.join(", ")),
        }
    });
    format!("Your code:      {yours}\nReference code: {reference}")
}

/// Builds a package's program, and returns where it is.
fn build(overlay: &Overlay, package: &str) -> Result<PathBuf> {
    let output = overlay
        .cargo()
        .args([
            "build",
            "--quiet",
            "--message-format=json-render-diagnostics",
        ])
        .args(["--package", package, "--bin", package])
        .output()
        .context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "the game does not build. Has a `pub` item of a starter been changed or removed?\n\n{}",
        first_error(&String::from_utf8_lossy(&output.stderr))
    );
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let mut programs = messages
        .map_while(Result::ok)
        .filter_map(|message| Some(message["executable"].as_str()?.into()));
    programs.next().context("cargo built no program")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handout_plays_its_last_game_and_not_a_later_report() {
        let course = Course::find(&std::env::current_dir().unwrap()).unwrap();
        for (finished, played) in [(0, None), (3, Some(3)), (6, Some(6)), (11, Some(8))] {
            let best = best_to_play(course.steps().iter().take(finished));
            assert_eq!(best.map(Step::number), played);
        }
    }
}
