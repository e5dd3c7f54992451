//! `watch` and `grade`, side by side with the plain cargo commands that they stand in for.
//!
//! Run with `cargo bench -p huarong-course --bench speed --profile course`: that profile is the
//! one that `cargo course` is built in. Class sizes may follow, as in `-- 30 300`. The loop of
//! `cargo test` is timed for the first size only.

#[path = "../tests/commands/scratch.rs"]
mod scratch;

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use scratch::Scratch;

const STEPS: usize = 8;
const SAVES: usize = 9;

fn main() -> Result<()> {
    let mut sizes: Vec<usize> = env::args().filter_map(|size| size.parse().ok()).collect();
    if sizes.is_empty() {
        sizes.push(30);
    }
    let course = Scratch::new("bench");
    println!("{} cores\n", thread::available_parallelism()?);
    watching(&course)?;
    grading(&course, &sizes)
}

/// A right answer in which each public function differs from that of any other `author`.
fn answer(course: &Scratch, step: usize, author: usize) -> String {
    let mark = |line: &str| match line.trim_start().starts_with("pub fn") && line.ends_with('{') {
        true => format!("{line}\n    std::hint::black_box({author});\n"),
        false => format!("{line}\n"),
    };
    course.solution(step).lines().map(mark).collect()
}

/// Saves an answer and runs `cargo test -p` on it.
fn with_cargo(course: &Scratch, step: usize, source: &str) -> Result<f64> {
    let start = Instant::now();
    course.save(step, source);
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["test", "-p", course.step(step).name()])
        .current_dir(&course.root);
    let output = cargo
        .env("CARGO_TARGET_DIR", course.root.join("target"))
        .output()?;
    ensure!(output.status.success(), "{output:?}");
    Ok(start.elapsed().as_secs_f64())
}

fn watching(course: &Scratch) -> Result<()> {
    println!("median save to verdict   cargo test -p    watch   watch / cargo");
    for step in [1, 5, 8] {
        let (mut bare, mut watched) = (Vec::new(), Vec::new());
        for save in 0..=SAVES {
            bare.push(with_cargo(course, step, &answer(course, step, 2 * save))?);
            watched.push(with_watch(
                course,
                step,
                &answer(course, step, 2 * save + 1),
            )?);
        }
        // The first round also builds what the step depends on.
        let (bare, watched) = (median(&mut bare[1..]), median(&mut watched[1..]));
        let name = course.step(step).name();
        println!(
            "{name:<24}{bare:>12.2} s{watched:>7.2} s{:>16.2}",
            watched / bare
        );
        course.save(step, scratch::read(&course.step(step).starter()));
    }
    Ok(())
}

/// Saves an answer while `watch` is idle on its step, and waits for the verdict.
fn with_watch(course: &Scratch, step: usize, source: &str) -> Result<f64> {
    let mut watch = course
        .command()
        .arg("watch")
        .stdout(Stdio::piped())
        .spawn()?;
    let mut lines = BufReader::new(watch.stdout.take().context("no pipe")?).lines();
    let mut wait_for = |wanted: &str| {
        let mut lines = lines.by_ref().map_while(Result::ok);
        lines
            .find(|line| line.contains(wanted))
            .context("watch ended")
    };
    wait_for("Next: ")?;
    course.save(step, "fn half_typed(");
    wait_for("does not compile")?;
    thread::sleep(Duration::from_millis(100));

    let start = Instant::now();
    course.save(step, source);
    let verdict = wait_for("tests pass")?;
    let seconds = start.elapsed().as_secs_f64();
    watch.kill()?;
    watch.wait()?;
    ensure!(verdict.contains(": all "), "{verdict}");
    Ok(seconds)
}

fn grading(course: &Scratch, sizes: &[usize]) -> Result<()> {
    let mut authors = 1000..;
    let mut submit = || {
        let author = authors.next().unwrap_or_default();
        let answers = (1..=STEPS)
            .map(|step| course.submit(&author.to_string(), step, answer(course, step, author)));
        (author, answers.collect::<Vec<_>>().remove(0))
    };
    let in_a_loop = |author| -> Result<f64> {
        (1..=STEPS)
            .map(|step| with_cargo(course, step, &answer(course, step, author)))
            .sum()
    };
    // Both sides start warm.
    let (warmers, folders): (Vec<_>, Vec<_>) = (0..2).map(|_| submit()).unzip();
    in_a_loop(warmers[0])?;
    grade(course, &folders, 2 * STEPS)?;

    println!("\ngrading {STEPS} steps, every file different");
    let mut first_each = None;
    for &size in sizes {
        let (class, folders): (Vec<_>, Vec<_>) = (0..size).map(|_| submit()).unzip();
        let graded = grade(course, &folders, size * STEPS)?;
        let each = graded / size as f64;
        print!("{size:>4} submissions: grade {graded:.1} s, {each:.2} s each; ");
        if let Some(first_each) = first_each {
            println!(
                "{:.2} times as long each as for {}",
                each / first_each,
                sizes[0]
            );
        } else {
            let looped: f64 = class
                .iter()
                .map(|&author| in_a_loop(author))
                .sum::<Result<_>>()?;
            println!(
                "copy and cargo test -p {looped:.1} s; {:.2} times as fast",
                looped / graded
            );
            first_each = Some(each);
        }
        course.submit(
            &class[0].to_string(),
            5,
            answer(course, 5, 1_000_000 + class[0]),
        );
        println!(
            "     again, after one step of one is changed: {:.2} s",
            grade(course, &folders, 1)?
        );
    }
    Ok(())
}

/// Times `grade`, which must pass every step and test exactly `new` answers.
fn grade(course: &Scratch, folders: &[PathBuf], new: usize) -> Result<f64> {
    let start = Instant::now();
    let options = ["grade", "--format=csv", &format!("--steps=1-{STEPS}")];
    let output = course.command().args(options).args(folders).output()?;
    let seconds = start.elapsed().as_secs_f64();
    let passed = String::from_utf8_lossy(&output.stdout)
        .matches(",passed,")
        .count();
    let tested = String::from_utf8_lossy(&output.stderr).contains(&format!("tested {new} new"));
    // The header has a column called "passed" too.
    ensure!(tested && passed == folders.len() * STEPS + 1, "{output:?}");
    Ok(seconds)
}

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
