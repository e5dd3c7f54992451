//! What each key means, in both forms of the game.

use huarong_board::Direction;
use step05_move::direction_for_key;

use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Slide(Direction),
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    Goal,
    Replay,
    New,
    Help,
    Quit,
}

impl Action {
    /// The action of `key`, in either case and either width.
    pub fn for_key(key: char, inverted: bool) -> Option<Action> {
        let key = text::narrow_char(key);
        if let Some(direction) = direction_for_key(key, inverted) {
            return Some(Action::Slide(direction));
        }
        Some(match key.to_ascii_lowercase() {
            'u' => Action::Undo,
            'y' => Action::Redo,
            'r' => Action::Restart,
            'h' => Action::Hint,
            // Not a letter, so that a mistyped key does not show the solution.
            '!' => Action::Solve,
            'g' => Action::Goal,
            'p' => Action::Replay,
            'n' => Action::New,
            '?' => Action::Help,
            'q' => Action::Quit,
            _ => return None,
        })
    }
}

/// Whether `keys` are text that was pasted or typed by mistake, such as `cargo run`.
///
/// Of such text only the moves are played. One letter that means nothing may be a mistyped key.
pub fn is_text(keys: impl Iterator<Item = char>) -> bool {
    let mut unknown =
        keys.filter(|&key| key.is_alphabetic() && Action::for_key(key, false).is_none());
    let first = unknown.next();
    unknown.any(|key| Some(key) != first)
}

/// The key that slides a tile in `direction`.
pub fn key_for(direction: Direction, inverted: bool) -> Option<char> {
    "wasd"
        .chars()
        .find(|&key| direction_for_key(key, inverted) == Some(direction))
}
