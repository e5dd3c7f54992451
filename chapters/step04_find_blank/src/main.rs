// Given: prints two boards, and says where the blank is on each.

use huarong_board::{Board, Console, Options};
use step03_print::plain;
use step04_find_blank::{blank_position, index_of};

fn main() {
    Options::expect_none();
    let mut console = Console::terminal();
    for text in ["1 2 3 4/5 6 0 7/8 9 10 11", "1 2/3 4/0 5"] {
        let board: Board = text.parse().expect("both texts are boards");
        let blank = blank_position(&board);
        let index = index_of(blank, board.width());
        console.say(&plain(&board));
        console.say(&format!(
            "The blank is at index {index}: row {}, column {}.\n\n",
            blank.row, blank.column
        ));
    }
}
