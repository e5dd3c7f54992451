// Given: one line of a frame, and the questions that start a round.

use huarong_board::{Board, Console, Options, SizeError, Style};
use step01_grid::ordered_board;
use step03_print::plain;
use step06_win_check::{Rules, show_goal};

use crate::{ascii_frame, ask_size, box_frame};

/// The question before each round.
pub const NEW_GAME_QUESTION: &str = "New game? (y/n): ";
/// The reply to a key that is neither yes nor no.
pub const YES_OR_NO: &str = "Please answer y or n.";
/// The question about a round's size.
pub const SIZE_QUESTION: &str = "Size (such as 3 or 4x3, or just Enter for 4x4): ";

/// One line of a frame, with its `\n`.
///
/// It has a left end, the cells with `between` between them, and a right
/// end. If the cells are `"a"` and `"b"`, then
/// `line("<", &cells, "|", ">")` is `"<a|b>\n"`.
pub fn line(left: &str, cells: &[String], between: &str, right: &str) -> String {
    format!("{left}{}{right}\n", cells.join(between))
}

/// Tells the player why their answer is not a size.
pub fn explain(error: SizeError, console: &mut Console) {
    console.say(&format!("Try again: {error}."));
}

/// Asks whether to play, until the answer is yes or no.
///
/// The end of the input counts as no.
pub fn ask_new_game(console: &mut Console) -> bool {
    loop {
        match console.ask_key(NEW_GAME_QUESTION) {
            Some('y' | 'Y') => return true,
            Some('n' | 'N') | None => return false,
            Some(_) => console.say(YES_OR_NO),
        }
    }
}

/// Chooses a round's goal, keys and frame, and shows the goal.
///
/// `None` means that the input has ended.
pub fn ask_rules(options: &Options, console: &mut Console) -> Option<Rules> {
    // A goal from the command line already has a size.
    let goal = match &options.goal {
        Some(goal) => goal.clone(),
        None => ordered_board(ask_size(console)?),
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
        Style::Plain => plain,
        Style::Ascii => ascii_frame,
        Style::Box => box_frame,
    }
}
