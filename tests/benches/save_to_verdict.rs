//! How long a student waits after a save, against the least that cargo can take.
//!
//! Run with `cargo bench -p huarong-checks --bench save_to_verdict`.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use huarong_checks::{chosen_steps, course, read};
use huarong_course::{Overlay, Tree};

const ROUNDS: usize = 9;

fn main() -> Result<()> {
    let overlay = Overlay::open(&course(), "bench")?;
    let target = overlay.root().join("target");
    if target.exists() {
        fs::remove_dir_all(target)?;
    }
    let steps = chosen_steps();
    let test = |package: &str| seconds(overlay.cargo().args(["test", "-p", package]));
    overlay.lay(Tree::Chapters, &steps[0], read(&steps[0].solution()))?;
    let cold = test(steps[0].name())?;
    println!("{} from an empty target/: {cold:.1} s\n", steps[0].name());

    let bare = tempfile::tempdir()?;
    println!(
        "{:<24}{:>8}{:>14}{:>7}",
        "median of saves", "step", "one function", "ratio"
    );
    for step in &steps {
        overlay.lay_answer(Tree::Chapters, step, &step.answer_in(Tree::Solutions)?)?;
        let (mut ours, mut least) = (Vec::new(), Vec::new());
        for round in 0..=ROUNDS {
            // A real edit, so that the compiler cannot reuse all of its earlier work.
            let edit = format!("\npub fn edited() -> usize {{ {round} }}\n");
            overlay.lay(Tree::Chapters, step, read(&step.solution()) + &edit)?;
            ours.push(test(step.name())?);
            least.push(one_function_crate(bare.path(), &edit)?);
        }
        // The first round also builds what the step depends on.
        let (ours, least) = (median(&mut ours[1..]), median(&mut least[1..]));
        println!(
            "{:<24}{ours:>6.2} s{least:>12.2} s{:>7.2}",
            step.name(),
            ours / least
        );
    }
    Ok(())
}

/// Saves and tests what `cargo new --lib` would make.
fn one_function_crate(folder: &Path, function: &str) -> Result<f64> {
    if !folder.join("src").exists() {
        fs::create_dir(folder.join("src"))?;
        let manifest = "[package]\nname = \"bare\"\nversion = \"0.1.0\"\nedition = \"2024\"\n";
        fs::write(folder.join("Cargo.toml"), manifest)?;
    }
    let test = "#[test]\nfn it_works() { assert!(edited() < 100); }\n";
    fs::write(folder.join("src/lib.rs"), format!("{function}{test}"))?;
    let mut cargo = Command::new(env!("CARGO"));
    seconds(
        cargo
            .arg("test")
            .current_dir(folder)
            .env("CARGO_TARGET_DIR", folder.join("target")),
    )
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let output = command.output()?;
    ensure!(output.status.success(), "{output:?}");
    Ok(start.elapsed().as_secs_f64())
}

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
