//! The full-screen game. Only `terminal` touches the terminal; the rest is state and drawing.

mod app;
mod area;
mod dialog;
mod grid;
mod input;
mod palette;
mod playback;
mod terminal;
#[cfg(test)]
mod tests;
mod tiles;
mod view;
mod viewport;

pub use app::App;
pub use terminal::run;
