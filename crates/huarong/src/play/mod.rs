//! The game without its looks: what the full screen and the line-by-line game have in common.

mod action;
mod adviser;
mod dealer;
mod round;
mod table;

pub use action::{Action, key_for};
pub use adviser::Answer;
pub use dealer::Dealer;
pub use round::Round;
pub use table::Table;
