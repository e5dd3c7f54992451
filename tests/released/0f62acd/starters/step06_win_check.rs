//! Step 6: win the game. The goal may be any board, and is always the size of the one being played.
//!
//! This step builds on three earlier ones. Add each line below the other `use` when you need it:
//!
//! - task 3: `use step04_find_blank::blank_position;`
//! - task 4: `use step02_shuffle::fisher_yates;`
//! - task 5: `use step05_move::slide;`
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step06_win_check`.

use huarong_board::{Board, Console, Dice, Direction};

/// Task 1: whether every tile of `board` is where `goal` has it.
pub fn is_won(board: &Board, goal: &Board) -> bool {
    todo!("step 6, task 1: compare {board} with the goal {goal}")
}

/// Task 2: how many pairs of tiles are out of order, with the larger one earlier in the list.
///
/// The two need not be neighbours, and the blank belongs to no pair.
/// `[3, 1, 0, 2]` has 2 inversions: 3 before 1, and 3 before 2.
pub fn count_inversions(tiles: &[usize]) -> usize {
    todo!("step 6, task 2: count the inversions in {tiles:?}")
}

/// Task 3, first half: the board's parity, a number that no move can change.
///
/// Count the inversions. If the board's width is even, add the blank's row (the top row is 0).
/// The parity is 0 if that total is even, and 1 if it is odd.
pub fn parity(board: &Board) -> usize {
    todo!("step 6, task 3: work out the parity of {board}")
}

/// Task 3, second half: whether moves can turn `board` into `goal`.
///
/// They can exactly when the two have the same parity.
pub fn is_winnable(board: &Board, goal: &Board) -> bool {
    todo!("step 6, task 3: say whether {board} can reach {goal}")
}

/// Task 4: a shuffled board that can reach `goal`, and is not already won.
///
/// Every such board is equally likely. `goal.clone()` makes a copy, and the copy's `tiles_mut()`
/// is the list to shuffle.
pub fn fair_deal(goal: &Board, dice: &mut Dice) -> Board {
    let _ = dice;
    todo!("step 6, task 4: deal a board that can reach {goal}")
}

/// Task 5: plays one round on `board`, and returns the moves made, in order. Each is one step.
///
/// First `show` the board. Then, for as long as it is not won (the goal is `&rules.goal`), get a
/// direction from `ask_direction(rules, console)`, and try to `slide` that way:
///
/// - if there is no direction, the player has quit: return at once;
/// - if a tile slid, remember the direction, and `show` the board again;
/// - if the move was blocked, `console.say(BLOCKED)`. That is not a step.
///
/// Once the board is won, `announce_win`. The three helpers and `BLOCKED` are given below.
pub fn play(board: &mut Board, rules: &Rules, console: &mut Console) -> Vec<Direction> {
    let _ = (rules, console);
    todo!("step 6, task 5: let the player play on {board}")
}

// The rest is given.

/// The reply to a key that is no direction.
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

/// Asks until a key means a direction. `None` means that the player has quit, or the input is over.
pub fn ask_direction(rules: &Rules, console: &mut Console) -> Option<Direction> {
    loop {
        let key = match console.ask_key("Move (w a s d, or q to quit): ") {
            None | Some('q') | Some('Q') => return None,
            Some(key) => key,
        };
        match step05_move::direction_for_key(key, rules.inverted) {
            Some(direction) => return Some(direction),
            None => console.say(UNKNOWN_KEY),
        }
    }
}

/// Prints the board, and how many steps have been made.
pub fn show(board: &Board, steps: usize, rules: &Rules, console: &mut Console) {
    console.say(&format!("\nSteps: {steps}"));
    console.say(&(rules.draw)(board));
}

/// Prints the goal.
pub fn show_goal(rules: &Rules, console: &mut Console) {
    console.say("\nSlide the tiles until the board looks like this:");
    console.say(&(rules.draw)(&rules.goal));
}

/// Tells the player that they have won, and in how many steps.
pub fn announce_win(steps: usize, console: &mut Console) {
    if steps == 1 {
        console.say("You won in 1 step!");
    } else {
        console.say(&format!("You won in {steps} steps!"));
    }
}
