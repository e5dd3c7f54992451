//! Stopping work in an orderly way when the user presses Ctrl-C.

use std::io;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// A flag that is set when this program is told to end. Make one for a whole command.
///
/// While it exists, the program lives on until it has ended the processes that it started.
pub struct Stop {
    told_to_end: Arc<AtomicBool>,
    dropped: Arc<AtomicBool>,
}

impl Stop {
    /// Starts to listen.
    pub fn on_signals() -> io::Result<Stop> {
        let stop = Stop {
            told_to_end: Arc::default(),
            dropped: Arc::default(),
        };
        for &signal in TERM_SIGNALS {
            flag::register_conditional_default(signal, Arc::clone(&stop.dropped))?;
            flag::register(signal, Arc::clone(&stop.told_to_end))?;
        }
        Ok(stop)
    }
}

impl Deref for Stop {
    type Target = AtomicBool;

    fn deref(&self) -> &AtomicBool {
        &self.told_to_end
    }
}

impl Drop for Stop {
    fn drop(&mut self) {
        self.dropped.store(true, SeqCst);
    }
}
