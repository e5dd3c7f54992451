//! `cargo course compare` on 3x3: its time, side by side with `cargo test -p`, and its memory.
//!
//! Run with `cargo bench -p huarong-course --bench compare --profile course`. Memory needs Linux.

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};
use huarong_checks::scratch::{self, Scratch};

const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let course = &huarong_checks::scratch!("huarong-course", "bench");
    scratch::remove(&course.root.join("target/overlay/compare"));
    course.solve(2);
    println!("first run, after step 2: {:.1} s\n", compare(course)?.0);
    course.solve(6);
    course.solve(8);

    let (mut tested, mut edited, mut warm) = (Vec::new(), Vec::new(), Vec::new());
    for round in 0..=ROUNDS {
        tested.push((course.time_cargo_test(2, &course.answer_by(round, 2))?, 0));
        edited.push(compare(course)?);
        warm.push(compare(course)?);
    }
    // The first round also builds what the steps depend on.
    let tested = median(&mut tested[1..]);
    println!("cargo test -p step02_shuffle, after a save: {tested:.2} s\n");
    println!("all seven ways    median   / cargo test   most memory");
    for (name, runs) in [
        ("warm build", &mut warm[1..]),
        ("after a save", &mut edited[1..]),
    ] {
        let megabytes = runs.iter().map(|run| run.1 >> 10).max().unwrap_or(0);
        let seconds = median(runs);
        println!(
            "{name:<14}{seconds:>8.2} s{:>15.1}{megabytes:>11} MB",
            seconds / tested
        );
    }
    Ok(())
}

/// The seconds of one run, and the most kilobytes that all its processes held at once.
fn compare(course: &Scratch) -> Result<(f64, u64)> {
    let start = Instant::now();
    let mut child = course
        .command()
        .arg("compare")
        .stdout(Stdio::null())
        .spawn()?;
    let mut most = 0;
    loop {
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "compare ended with {status}");
            return Ok((start.elapsed().as_secs_f64(), most));
        }
        most = most.max(kilobytes(&child.id().to_string()).unwrap_or(0));
        thread::sleep(Duration::from_millis(10));
    }
}

/// The memory of a process and of all that it has started.
fn kilobytes(process: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let own = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .ok()?
        .flatten();
    let children = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    let children: String = children.collect();
    let theirs: u64 = children.split_whitespace().filter_map(kilobytes).sum();
    Some(own.parse::<u64>().ok()? + theirs)
}

fn median(runs: &mut [(f64, u64)]) -> f64 {
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    runs[runs.len() / 2].0
}
