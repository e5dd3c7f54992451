//! The game without its looks: what the full screen and the line-by-line game have in common.

mod action;
mod dealer;
mod round;
mod route_finder;
mod session;

pub use action::{Action, is_text, key_for};
pub use dealer::Dealer;
pub use round::Round;
pub use route_finder::SolverReply;
pub use session::Session;
