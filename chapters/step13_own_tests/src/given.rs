// Given: the code that you test. It is right, so do not change it.
// Each doc comment is a list of promises. Your tests check them.

use std::process::ExitCode;

use huarong_board::{Board, Console, Size};

/// The time that a game took, as a clock shows it.
///
/// - Under one hour it is minutes and seconds: 754 gives `12:34`.
/// - From one hour on, the hours come first: 4530 gives `1:15:30`.
/// - Every number after a `:` has two digits.
pub fn clock(seconds: usize) -> String {
    let hours = seconds / 3600;
    let minutes = seconds / 60 % 60;
    let seconds = seconds % 60;
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

/// The stars for a win in `moves` moves, when the shortest solution has
/// `fewest` moves. The difference is the number of extra moves.
///
/// - 0 to 10 extra moves give `Some(3)`.
/// - 11 to 30 extra moves give `Some(2)`.
/// - 31 or more give `Some(1)`.
/// - Nobody can win in fewer moves than `fewest`, so that gives `None`.
pub fn stars(moves: usize, fewest: usize) -> Option<usize> {
    let extra = moves.checked_sub(fewest)?;
    if extra <= 10 {
        Some(3)
    } else if extra <= 30 {
        Some(2)
    } else {
        Some(1)
    }
}

/// The board after a quarter turn clockwise, for a screen on its side.
///
/// `1 2 3/4 5 0` gives `4 1/5 2/0 3`: the width and the height change
/// places, and the top row becomes the right column. The blank turns like
/// any other cell. This works for every size.
pub fn turn(board: &Board) -> Board {
    let mut tiles = Vec::new();
    // Each column, read from the bottom up, becomes a row.
    for column in 0..board.width() {
        for row in board.tiles().chunks(board.width()).rev() {
            tiles.push(row[column]);
        }
    }
    let size = Size::new(board.height(), board.width());
    let size = size.expect("both sides come from a board");
    Board::new(size, tiles).expect("the tiles come from a board")
}

/// The card that a player gets after a win, in a frame.
///
/// - It shows the name, the moves, the time and the stars, in that order.
/// - The stars are drawn as `***`, `**.` or `*..`, and `None` as `?`.
/// - A name is cut after 16 characters, so that it fits in the frame.
pub fn score_card(name: &str, moves: usize, fewest: usize, seconds: usize) -> String {
    let time = clock(seconds);
    let rating = match stars(moves, fewest) {
        Some(count) => format!("{:.<3}", "*".repeat(count)),
        None => "?".to_string(),
    };
    let mut card = String::from("+------------------+\n");
    card += &format!("| {name:<16.16} |\n");
    card += &format!("| moves {moves:>10} |\n");
    card += &format!("| time  {time:>10} |\n");
    card += &format!("| stars {rating:>10} |\n");
    card + "+------------------+\n"
}

/// The whole program. Its arguments are `NAME MOVES FEWEST SECONDS`.
///
/// - It prints the score card to stdout, and its exit code is 0.
/// - With no arguments, or with `--help`, it prints how to use it instead.
/// - Each number is a whole number from 0 to 65535. After a bad number, or
///   too few or too many arguments, it prints a message to stderr and
///   nothing to stdout, and its exit code is 2.
pub fn run(arguments: &[String]) -> ExitCode {
    match reply(arguments) {
        Ok(text) => {
            Console::terminal().say(&text);
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}

/// What the program prints, or what is wrong with its arguments. Your
/// tests cannot call this: they run the program.
pub(crate) fn reply(arguments: &[String]) -> Result<String, String> {
    let usage = "give NAME MOVES FEWEST SECONDS, such as: Mei 40 22 125";
    if arguments.is_empty() || arguments == ["--help"] {
        return Ok(format!("To print a score card, {usage}"));
    }
    if arguments.len() != 4 {
        return Err(usage.to_string());
    }
    let moves = number(&arguments[1])?;
    let fewest = number(&arguments[2])?;
    let seconds = number(&arguments[3])?;
    Ok(score_card(&arguments[0], moves, fewest, seconds))
}

fn number(text: &str) -> Result<usize, String> {
    // A `u16` holds 0 to 65535, and all of those fit on the card.
    match text.parse::<u16>() {
        Ok(number) => Ok(usize::from(number)),
        Err(_) => Err(format!("{text:?} is not a number from 0 to 65535")),
    }
}
