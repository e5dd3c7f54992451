//! Watching a search, and cancelling it, from another thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

/// The link between a search and the thread that waits for it. Share it by reference or in an `Arc`.
#[derive(Debug, Default)]
pub struct Monitor {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    at_least: AtomicUsize,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many boards have been looked at, repeats included.
    pub nodes: u64,
    /// No solution has fewer moves than this.
    pub at_least: usize,
}

impl Monitor {
    /// A monitor that has seen no search, and is not cancelled.
    pub fn new() -> Monitor {
        Monitor::default()
    }

    /// Ends every search that has this monitor, now or later, with
    /// [`SolveError::Cancelled`](crate::SolveError::Cancelled).
    ///
    /// This returns at once. A search that is building tables finishes them first, for the next
    /// search to use.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// The latest figures. If searches share the monitor, `nodes` is their sum and `at_least` the
    /// largest of theirs.
    pub fn progress(&self) -> Progress {
        Progress {
            nodes: self.nodes.load(Relaxed),
            at_least: self.at_least.load(Relaxed),
        }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(crate) fn report(&self, more_nodes: u64, at_least: usize) {
        self.nodes.fetch_add(more_nodes, Relaxed);
        self.at_least.fetch_max(at_least, Relaxed);
    }
}
