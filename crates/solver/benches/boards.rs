//! Solves a list of boards on one core, with a solver that starts with no tables.
//!
//! Run with `cargo bench -p huarong-solver --bench boards -- FILE`. Each line of the file is a
//! board, with the default goal. The length of its shortest solution and a tab may stand before
//! it, and that length is then checked. Lines that start with `#` are skipped. A relative path
//! starts at the top of the workspace. With no file, the boards are 100 seeded 4x4 deals.

use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use huarong_board::{Board, Dice, Size};
use huarong_solver::{Monitor, Solver};
use step01_grid::ordered_board;
use step05_move::slide;
use step06_win_check::fair_deal;

struct Case {
    board: Board,
    length: Option<usize>,
}

fn main() -> Result<()> {
    // Cargo adds `--bench` to the arguments.
    let cases = match env::args_os()
        .skip(1)
        .find(|argument| argument != "--bench")
    {
        Some(file) => read(file.as_ref())?,
        None => deals(),
    };
    let solver = Solver::new();
    let cold = pass("from nothing", &solver, &cases)?;
    let warm = pass("with the tables kept", &solver, &cases)?;
    let checked = cases.iter().filter(|case| case.length.is_some()).count();
    println!(
        "the second pass takes {:.2} of the time of the first",
        warm / cold
    );
    println!(
        "{} solutions win, and {checked} have the length that the file gives",
        cases.len()
    );
    if let Some(peak) = peak_memory() {
        println!("peak memory: {peak}");
    }
    Ok(())
}

/// The most memory that this process has held, where the system tells as Linux does.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().to_string())
}

/// Solves and checks every case, prints the figures, and returns the seconds spent solving.
fn pass(name: &str, solver: &Solver, cases: &[Case]) -> Result<f64> {
    let monitor = Monitor::new();
    let (mut seconds, mut slowest, mut total_moves) = (0.0, 0.0_f64, 0);
    for Case { board, length } in cases {
        let goal = ordered_board(board.size());
        let start = Instant::now();
        let solution = solver.solve_with(board, &goal, &monitor);
        let taken = start.elapsed().as_secs_f64();
        let moves = solution
            .with_context(|| format!("cannot solve {board}"))?
            .moves;
        let (mut played, found) = (board.clone(), moves.len());
        let all_slide = moves
            .into_iter()
            .all(|direction| slide(&mut played, direction));
        ensure!(
            all_slide && played == goal,
            "the solution of {board} does not win"
        );
        let wanted = length.unwrap_or(found);
        ensure!(
            found == wanted,
            "{board} took {found} moves, but the file says {wanted}"
        );
        seconds += taken;
        slowest = slowest.max(taken);
        total_moves += found;
    }
    let nodes = monitor.progress().nodes;
    println!(
        "{name}: {seconds:.3} s, slowest board {slowest:.3} s, {nodes} nodes, {total_moves} moves"
    );
    Ok(seconds)
}

fn read(file: &Path) -> Result<Vec<Case>> {
    // Cargo starts a benchmark in its package's folder.
    let text = fs::read_to_string(Path::new("../..").join(file))
        .with_context(|| format!("cannot read {}", file.display()))?;
    let lines = text.lines().map(str::trim).zip(1..);
    let cases: Vec<Case> = lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| case(line).with_context(|| format!("cannot read line {number}")))
        .collect::<Result<_>>()?;
    ensure!(!cases.is_empty(), "{} holds no board", file.display());
    Ok(cases)
}

fn case(line: &str) -> Result<Case> {
    let (length, board) = match line.split_once('\t') {
        Some((length, board)) => (Some(length.parse()?), board),
        None => (None, line),
    };
    let board = board.parse()?;
    Ok(Case { board, length })
}

fn deals() -> Vec<Case> {
    let (goal, mut dice) = (ordered_board(Size::DEFAULT), Dice::seeded(1));
    let deal = |_| Case {
        board: fair_deal(&goal, &mut dice),
        length: None,
    };
    (0..100).map(deal).collect()
}
