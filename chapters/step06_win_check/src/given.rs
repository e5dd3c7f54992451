// Given: the questions and messages of a round. You call these in task 5.

use huarong_board::{Board, Console, Direction};
use step05_move::direction_for_key;

/// The reply to a key that is not a direction.
pub const UNKNOWN_KEY: &str = "That key does nothing here.";
/// The reply to a move that is blocked.
pub const BLOCKED: &str = "No tile can slide that way.";

/// What stays the same for a whole round.
pub struct Rules {
    /// The board to reach.
    pub goal: Board,
    /// Whether each key means the opposite direction.
    pub inverted: bool,
    /// The function that turns a board into text, such as step 3's `plain`.
    pub draw: fn(&Board) -> String,
}

/// Asks until a key means a direction.
///
/// `None` means that the player has quit, or that the input has ended.
pub fn ask_direction(rules: &Rules, console: &mut Console) -> Option<Direction> {
    loop {
        let key = console.ask_key("Move (w a s d, or q to quit): ")?;
        if key == 'q' || key == 'Q' {
            return None;
        }
        if let Some(direction) = direction_for_key(key, rules.inverted) {
            return Some(direction);
        }
        console.say(UNKNOWN_KEY);
    }
}

/// Prints the number of moves so far, and the board.
pub fn show(board: &Board, move_count: usize, rules: &Rules, console: &mut Console) {
    console.say(&format!("\nSteps: {move_count}"));
    console.say(&(rules.draw)(board));
}

/// Prints the goal.
pub fn show_goal(rules: &Rules, console: &mut Console) {
    console.say("\nSlide the tiles until the board looks like this:");
    console.say(&(rules.draw)(&rules.goal));
}

/// Tells the player that they have won, and in how many moves.
pub fn announce_win(move_count: usize, console: &mut Console) {
    if move_count == 1 {
        console.say("You won in 1 step!");
    } else {
        console.say(&format!("You won in {move_count} steps!"));
    }
}
