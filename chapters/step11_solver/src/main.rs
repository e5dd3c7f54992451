// Given: deals a board, solves it with both searches, and says how much
// work each search did.

use huarong_board::{Board, Console, Dice, Direction, Flag, Options, Size};
use step01_grid::ordered_board;
use step03_print::plain;
use step06_win_check::fair_deal;
use step08_scramble_replay::random_walk;
use step11_solver::{breadth_first, ida_star, manhattan};

/// On a board with more cells, a fair deal can take these searches hours.
const MOST_CELLS: usize = 9;
/// So a larger board is scrambled with only this many moves.
const WALK_LENGTH: usize = 50;

/// A function like `breadth_first` or `ida_star`.
type Search = fn(&Board, &Board, &mut u64) -> Option<Vec<Direction>>;

fn main() {
    let options = Options::from_command_line(&[Flag::Seed, Flag::Goal]);
    let mut dice = Dice::seeded(options.seed);
    let mut console = Console::terminal();
    let goal = match options.goal {
        Some(goal) => goal,
        None => ordered_board(Size::new(3, 3).expect("3x3 is a size")),
    };

    let is_small = goal.tiles().len() <= MOST_CELLS;
    let start = if is_small {
        fair_deal(&goal, &mut dice)
    } else {
        let mut board = goal.clone();
        random_walk(&mut board, WALK_LENGTH, &mut dice);
        board
    };
    console.say(&format!("The deal of --seed {}:", options.seed));
    console.say(&plain(&start));

    if is_small {
        console.say(&report("Breadth-first", breadth_first, &start, &goal));
    } else {
        console.say("\nBreadth-first: left out, as it could run out of memory");
    }
    let distance = manhattan(&start, &goal);
    console.say(&format!("\nManhattan distance: {distance}"));
    console.say(&report("IDA*", ida_star, &start, &goal));
}

/// Runs one search, and describes its solution and its work.
fn report(name: &str, search: Search, start: &Board, goal: &Board) -> String {
    let mut looked_at = 0;
    let Some(moves) = search(start, goal, &mut looked_at) else {
        return format!("\n{name}: no solution");
    };
    let letters: String = moves.iter().map(|direction| direction.letter()).collect();
    let length = moves.len();
    format!("\n{name}: {letters}\n  moves: {length}\n  boards looked at: {looked_at}")
}
