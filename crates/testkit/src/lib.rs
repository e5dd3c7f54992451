//! What the steps' tests share. A test reads like this:
//!
//! ```text
//! #[test]
//! fn task3_a_tile_never_wraps_into_the_next_row() {
//!     check(|| {
//!         let board = board("1 2 3/0 4 5/6 7 8");
//!         on(&board)
//!             .when("sliding_cell(&board, Right)")
//!             .expect(None, sliding_cell(&board, Right));
//!     });
//! }
//! ```
//!
//! [`check`] runs the test in a process of its own, with limits on time and memory.
//! [`Case::when`] notes what is about to be tried, so that even a crash can be explained.
#![warn(missing_docs)]

mod boards;
mod case;
mod channel;
mod dice;
pub mod generated;
mod isolate;
mod layout;
pub mod many;
mod player;
mod program;
mod report;
mod show;
mod snapshot;
mod supervise;

pub use boards::{arrangements, board, distances, ordered, winning_keys};
pub use case::{Case, given, on, when};
pub use dice::{Outcomes, every_roll, rolling, sample};
pub use isolate::check;
pub use player::Player;
pub use program::{Program, program};
pub use show::{Show, framed};

#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;
