// Given: deals a board, solves it with both searches, and says how much work each one did.

use huarong_board::{Board, Console, Dice, Direction, Flag, Options, Size};
use step01_grid::ordered_board;
use step03_print::plain;
use step06_win_check::fair_deal;
use step08_scramble_replay::random_walk;
use step11_solver::{breadth_first, ida_star, manhattan};

// Stops the program if a loop keeps taking memory.
#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;

fn main() {
    let options = Options::from_command_line(&[Flag::Seed, Flag::Goal]);
    let mut dice = Dice::seeded(options.seed);
    let mut console = Console::terminal();
    let goal = match options.goal {
        Some(goal) => goal,
        None => ordered_board(Size::new(3, 3).expect("3x3 is a size")),
    };

    // Past 9 cells a fair deal can take these searches hours, so a larger board gets a short walk.
    let is_small = goal.tiles().len() <= 9;
    let mut start = goal.clone();
    if is_small {
        start = fair_deal(&goal, &mut dice);
    } else {
        random_walk(&mut start, 50, &mut dice);
    }
    console.say(&format!("The deal of --seed {}:", options.seed));
    console.say(&plain(&start));
    let distance = manhattan(&start, &goal);
    console.say(&format!("\nManhattan distance: {distance}"));

    console.say(&report("IDA*", ida_star, &start, &goal));
    if is_small {
        console.say(&report("Breadth-first", breadth_first, &start, &goal));
    } else {
        console.say("\nBreadth-first: left out, as it could run out of memory");
    }
}

/// A function like `ida_star` or `breadth_first`.
type Search = fn(&Board, &Board, &mut u64) -> Option<Vec<Direction>>;

fn report(name: &str, search: Search, start: &Board, goal: &Board) -> String {
    let mut looked_at = 0;
    let Some(moves) = search(start, goal, &mut looked_at) else {
        return format!("\n{name}: no solution");
    };
    let mut letters = String::new();
    for direction in &moves {
        letters.push(direction.letter());
    }
    let length = moves.len();
    format!("\n{name}: {letters}\n  moves: {length}\n  boards looked at: {looked_at}")
}
