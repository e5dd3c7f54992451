//! Step 7: frames, any width and height, and one game after another.
//!
//! Start by reading `line`, below the tasks: both frames are made of it. Add helpers of your own
//! wherever they make a task shorter, and each of these lines to the `use` lines when you need it:
//!
//! - tasks 1 and 2: `use step03_print::{cell_text, column_width};`
//! - task 3: `use step01_grid::{parse_number, square_size};`
//! - task 5: `use step06_win_check::{fair_deal, play};`
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step07_boxed_ui`.

use huarong_board::{Board, Console, Dice, Options, Size, SizeError, Style};
use step06_win_check::{Rules, show_goal};

/// Task 1: the board in a frame of `|` and `_`, which any screen can show.
///
/// ```text
/// _____________________
/// | 1  | 2  | 3  | 4  |
/// _____________________
/// | 5  |    | 10 | 11 |
/// _____________________
/// ```
///
/// Those are two rows of a larger board. Each number is centred in a cell that is 2 wider than
/// `column_width(board)`; an odd space goes to the right, as `{:^width$}` does it. The blank is
/// all spaces. A rule as long as a row stands above the first row and below every row.
/// Every line ends in `\n`.
pub fn ascii_frame(board: &Board) -> String {
    todo!("step 7, task 1: draw {board} in an ASCII frame")
}

/// Task 2: the board in a frame of box-drawing characters. Copy them from here.
///
/// ```text
/// ┌──┬──┬──┐
/// │ 1│ 2│ 3│
/// ├──┼──┼──┤
/// │ 4│  │ 5│
/// └──┴──┴──┘
/// ```
///
/// Each number stands on the right of a cell that is 1 wider than `column_width(board)`.
/// The blank is all spaces. Every line ends in `\n`.
pub fn box_frame(board: &Board) -> String {
    todo!("step 7, task 2: draw {board} in a box frame")
}

/// Task 3: the size that a player asks for by typing `text`, width first.
///
/// `"4 3"`, `"4x3"` and `"4 X 3"` all mean 4 wide and 3 high. So an `x` or `X` counts as a
/// space, and what matters is how many words are left:
///
/// - two: the width and the height, read by `parse_number` and checked by `Size::new`;
/// - three or more: `Err(SizeError::WrongCount)`;
/// - one or none: whatever `square_size` makes of `text` as it was typed. That way `"4"` is
///   4x4, Enter alone is the default, and `"x"` and `"4x"` are errors.
pub fn parse_size(text: &str) -> Result<Size, SizeError> {
    todo!("step 7, task 3: turn {text:?} into a width and a height")
}

/// Task 4: asks `SIZE_QUESTION` until the answer is a size.
///
/// After any other answer, `explain` the error. `console.ask(question)` gives `None` once the
/// input is over, and then so does this function. `ask_new_game`, below, has the same shape.
pub fn ask_size(console: &mut Console) -> Option<Size> {
    let _ = console;
    todo!("step 7, task 4: ask for a size until you get one")
}

/// Task 5: the whole game. For as long as `ask_new_game` says yes:
///
/// 1. get this round's rules from `ask_rules`, given below, and return if there are none;
/// 2. deal one board for their goal, with step 6's `fair_deal`;
/// 3. let the player `play` it, until they win or quit.
pub fn run(options: &Options, dice: &mut Dice, console: &mut Console) {
    let _ = (options, dice, console);
    todo!("step 7, task 5: play one game after another")
}

// The rest is given.

/// One line of a frame, with its `\n`: a left end, the cells with something between, a right end.
///
/// With the cells `"a"` and `"b"`, `line("<", &cells, "|", ">")` is `"<a|b>\n"`.
pub fn line(left: &str, cells: &[String], between: &str, right: &str) -> String {
    format!("{left}{}{right}\n", cells.join(between))
}

/// Asks whether to play, until the answer is yes or no. The end of the input is a no.
pub fn ask_new_game(console: &mut Console) -> bool {
    loop {
        match console.ask_key(NEW_GAME_QUESTION) {
            Some('y') | Some('Y') => return true,
            Some('n') | Some('N') | None => return false,
            Some(_) => console.say(YES_OR_NO),
        }
    }
}

/// The question before each round.
pub const NEW_GAME_QUESTION: &str = "New game? (y/n): ";
/// The reply to a key that is neither yes nor no.
pub const YES_OR_NO: &str = "Please answer y or n.";
/// The question about a round's size.
pub const SIZE_QUESTION: &str = "Size (such as 3 or 4x3, or just Enter for 4x4): ";

/// Tells the player why their answer is not a size.
pub fn explain(error: SizeError, console: &mut Console) {
    console.say(&format!("Try again: {error}."));
}

/// Settles a round's goal, keys and frame, and shows the goal. `None` means that the input is over.
pub fn ask_rules(options: &Options, console: &mut Console) -> Option<Rules> {
    // A goal that the player has named has its size already.
    let goal = match &options.goal {
        Some(goal) => goal.clone(),
        None => step01_grid::ordered_board(ask_size(console)?),
    };
    let rules = Rules {
        goal,
        inverted: options.inverted,
        draw: drawing_for(options.style),
    };
    show_goal(&rules, console);
    Some(rules)
}

/// The function that draws a board in this style.
pub fn drawing_for(style: Style) -> fn(&Board) -> String {
    match style {
        Style::Plain => step03_print::plain,
        Style::Ascii => ascii_frame,
        Style::Box => box_frame,
    }
}
