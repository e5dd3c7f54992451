//! A search reports its progress, can be cancelled, and is not begun on an unwinnable board.

use std::thread;

use huarong_solver::{Monitor, Progress, SolveError, Solver, solve_quickly};

use crate::support::{HARDEST, board, ordered};

#[test]
fn an_unwinnable_board_is_refused_with_no_search() {
    for (start, goal) in [
        (board("8 1 2/0 4 3/7 6 5"), ordered(3, 3)),
        (board("0 1/3 2"), board("0 1/2 3")),
        (
            board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"),
            ordered(4, 4),
        ),
    ] {
        let monitor = Monitor::new();
        let result = Solver::new().solve_with(&start, &goal, &monitor);
        assert_eq!(result, Err(SolveError::Unwinnable));
        assert_eq!(monitor.progress(), Progress::default());
        assert_eq!(solve_quickly(&start, &goal), result);
    }
}

#[test]
fn progress_ends_at_the_length_of_the_solution() {
    let monitor = Monitor::new();
    let solution = Solver::new().solve_with(&board("8 6 7/2 5 4/3 0 1"), &ordered(3, 3), &monitor);
    assert_eq!(monitor.progress().at_least, solution.unwrap().moves.len());
    assert!(monitor.progress().nodes >= 31);
}

#[test]
fn another_thread_sees_progress_and_cancels() {
    let (solver, monitor, goal) = (Solver::new(), Monitor::new(), ordered(4, 4));
    let result = thread::scope(|scope| {
        let search = scope.spawn(|| solver.solve_with(&board(HARDEST), &goal, &monitor));
        while monitor.progress().nodes == 0 && !search.is_finished() {
            thread::yield_now();
        }
        monitor.cancel();
        search.join().unwrap()
    });
    assert_eq!(result, Err(SolveError::Cancelled));
    assert!((50..=80).contains(&monitor.progress().at_least));
    // The solver is none the worse for it.
    let easy = board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
    assert_eq!(solver.solve(&easy, &goal).unwrap().moves.len(), 1);
}

#[test]
fn a_cancelled_monitor_starts_nothing() {
    let monitor = Monitor::new();
    monitor.cancel();
    for goal in [ordered(3, 3), ordered(9, 9)] {
        let result = Solver::new().solve_with(&goal, &goal, &monitor);
        assert_eq!(result, Err(SolveError::Cancelled));
    }
}
