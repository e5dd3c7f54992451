// Given: draws a picture on a finished board, and then on a shuffled one.

use huarong_board::{BLANK, Console, Dice, Flag, Options, Size};
use step01_grid::ordered_board;
use step06_win_check::fair_deal;
use step10_picture::{Picture, draw_picture, pieces_by_tile, read_picture};

/// In a string that starts with `r"`, a `\` is an ordinary character.
const BOAT: &str = r" \ | /     |\      v
-- O --   /| \   v
 / | \   / |  \      v
        /  |   \
       /___|____\
   ________|_________
~~~\  o   o   o   o /~~~
~ ~ \______________/ ~ ~
 ~  ~  ~  ~  ~  ~  ~  ~";

fn main() {
    let seed = Options::from_command_line(&[Flag::Seed]).seed;
    let mut console = Console::terminal();
    let goal = ordered_board(Size::new(3, 3).expect("3x3 is a size"));
    let pieces: Vec<Picture> = pieces_by_tile(&read_picture(BOAT), &goal)
        .iter()
        .enumerate()
        .map(|(tile, piece)| with_frame(tile, piece))
        .collect();

    console.say(&format!("The goal, {goal}."));
    console.say("The blank is in the bottom right corner:");
    console.say(&draw_picture(&goal, &pieces));

    let deal = fair_deal(&goal, &mut Dice::seeded(seed));
    console.say(&format!("\nThe deal of --seed {seed}, {deal}:"));
    console.say(&draw_picture(&deal, &pieces));
}

/// The piece in a frame, so that you can see where it ends. The top of the
/// frame shows the tile's number. The blank gets more spaces instead.
fn with_frame(tile: usize, piece: &Picture) -> Picture {
    let width = piece[0].len();
    if tile == BLANK {
        return vec![vec![' '; width + 2]; piece.len() + 2];
    }
    let mut text = format!("┌{tile:─<width$}┐\n");
    for row in piece {
        let row: String = row.iter().collect();
        text.push_str(&format!("│{row}│\n"));
    }
    text.push_str(&format!("└{}┘", "─".repeat(width)));
    read_picture(&text)
}
