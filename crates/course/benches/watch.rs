//! `watch`, side by side with `cargo test -p`.
//!
//! Run with `cargo bench -p huarong-course --bench watch --profile course`: that profile is the
//! one that `cargo course` is built in.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use huarong_checks::scratch::{self, Scratch};

const SAVES: usize = 15;

fn main() -> Result<()> {
    let course = &huarong_checks::scratch!("huarong-course", "bench");
    println!("median save to verdict   cargo test -p    watch   watch / cargo");
    for step in [1, 5, 8] {
        let (mut bare, mut watched) = (Vec::new(), Vec::new());
        for save in 0..=SAVES {
            bare.push(course.time_cargo_test(step, &course.answer_by(2 * save, step))?);
            watched.push(with_watch(
                course,
                step,
                &course.answer_by(2 * save + 1, step),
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

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
