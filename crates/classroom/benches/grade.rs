//! `grade`, side by side with a loop of `cargo test -p`.
//!
//! Run with `cargo bench -p huarong-classroom --bench grade --profile course`: that profile is the
//! one that `cargo course` is built in. Class sizes may follow, as in `-- 12 120`. The loop is
//! timed for the first size only.

use std::env;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use huarong_checks::scratch::Scratch;

const STEPS: usize = 8;

fn main() -> Result<()> {
    let mut sizes: Vec<usize> = env::args().filter_map(|size| size.parse().ok()).collect();
    if sizes.is_empty() {
        sizes.push(12);
    }
    println!("{} cores", huarong_support::cores());
    grading(
        &huarong_checks::scratch!("huarong-classroom", "bench"),
        &sizes,
    )
}

fn grading(course: &Scratch, sizes: &[usize]) -> Result<()> {
    let mut authors = 1000..;
    let mut submit = || {
        let author = authors.next().unwrap_or_default();
        let answers = (1..=STEPS)
            .map(|step| course.submit(&author.to_string(), step, course.answer_by(author, step)));
        (author, answers.collect::<Vec<_>>().remove(0))
    };
    let in_a_loop = |author| -> Result<f64> {
        (1..=STEPS)
            .map(|step| course.time_cargo_test(step, &course.answer_by(author, step)))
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
            course.answer_by(1_000_000 + class[0], 5),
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
