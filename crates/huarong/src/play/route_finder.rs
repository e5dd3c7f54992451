//! Asking the solver without waiting for it, and keeping to its route once there is one.

use std::collections::VecDeque;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use huarong_board::{Board, Direction};
use huarong_solver::{Monitor, Solution, Solver, finds_shortest, solve_quickly};

use super::Round;

/// How long a hint waits for a shortest route before it takes the quick one.
const HINT_TIMEOUT: Duration = Duration::from_secs(5);

/// The state of a question to the solver. Ask again while it is `Pending`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverReply<T> {
    Pending,
    Known(T),
    Unknown,
}

/// The moves from the present board to the goal.
pub struct Route {
    pub moves: VecDeque<Direction>,
    pub is_shortest: bool,
}

#[derive(Default)]
pub struct RouteFinder {
    solver: Arc<Solver>,
    from_board: Option<Search>,
    from_deal: Option<Search>,
}

impl RouteFinder {
    /// The way on from the board.
    ///
    /// It is kept for as long as the player follows it, and so shrinks with every hint. A fresh
    /// quick route after each move could lead round in circles.
    pub fn route(&mut self, round: &Round) -> SolverReply<&Route> {
        let start = || Search::start(&self.solver, round.board(), round.goal());
        self.from_board.get_or_insert_with(start).poll(HINT_TIMEOUT)
    }

    /// The fewest steps that win the deal, if they can be found within `timeout`.
    pub fn fewest_steps(&mut self, round: &Round, timeout: Duration) -> SolverReply<usize> {
        if !finds_shortest(round.deal().size()) {
            return SolverReply::Unknown;
        }
        let start = || Search::start(&self.solver, round.deal(), round.goal());
        match self.from_deal.get_or_insert_with(start).poll(timeout) {
            SolverReply::Pending => SolverReply::Pending,
            SolverReply::Known(route) if route.is_shortest => SolverReply::Known(route.moves.len()),
            _ => SolverReply::Unknown,
        }
    }

    /// Notes a move on the board.
    pub fn moved(&mut self, direction: Direction) {
        let search = self.from_board.as_mut();
        let route = search.and_then(|search| search.route.as_mut());
        if route.and_then(|route| route.moves.pop_front()) != Some(direction) {
            self.forget_board();
        }
    }

    /// Notes that the board has changed in some other way.
    pub fn forget_board(&mut self) {
        self.from_board = None;
    }

    /// Notes that there is a new deal. The solver's tables are kept.
    pub fn forget_deal(&mut self) {
        (self.from_board, self.from_deal) = (None, None);
    }
}

/// A search on a thread of its own, and then its result. Dropping it cancels it.
struct Search {
    monitor: Arc<Monitor>,
    began: Instant,
    worker: Option<JoinHandle<Option<Solution>>>,
    route: Option<Route>,
}

impl Search {
    fn start(solver: &Arc<Solver>, board: &Board, goal: &Board) -> Search {
        let monitor = Arc::new(Monitor::new());
        let (solver, watched) = (Arc::clone(solver), Arc::clone(&monitor));
        let (board, goal) = (board.clone(), goal.clone());
        let worker = thread::spawn(move || {
            let shortest = solver.solve_with(&board, &goal, &watched);
            shortest.or_else(|_| solve_quickly(&board, &goal)).ok()
        });
        Search {
            monitor,
            began: Instant::now(),
            worker: Some(worker),
            route: None,
        }
    }

    fn poll(&mut self, timeout: Duration) -> SolverReply<&Route> {
        if let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) {
            let solution = worker.join();
            let solution = solution.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.route = solution.map(|solution| Route {
                is_shortest: solution.is_shortest,
                moves: solution.moves.into(),
            });
        }
        if self.worker.is_none() {
            return self
                .route
                .as_ref()
                .map_or(SolverReply::Unknown, SolverReply::Known);
        }
        if self.began.elapsed() >= timeout {
            self.monitor.cancel();
        }
        SolverReply::Pending
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

#[cfg(test)]
mod tests {
    use step01_grid::ordered_board;

    use super::*;

    #[test]
    fn a_search_that_outlasts_the_timeout_gives_the_quick_route() {
        // One of the few boards that need 80 moves.
        let board: Board = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse().unwrap();
        let goal = ordered_board(board.size());
        let mut search = Search::start(&Arc::default(), &board, &goal);
        while matches!(search.poll(Duration::ZERO), SolverReply::Pending) {
            thread::sleep(Duration::from_millis(1));
        }
        let route = search.route.take().unwrap();
        let mut round = Round::new(board, goal);
        assert!(route.moves.iter().all(|&direction| round.slide(direction)));
        assert!(round.is_won() && !route.is_shortest);
    }
}
