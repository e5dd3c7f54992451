// Given: the complete game. After each round, it offers a replay, or the
// same deal again.

use huarong_board::{Board, Console, Dice, Direction, Flag, Method, Options};
use step06_win_check::{Rules, fair_deal, is_winnable, is_won, play};
use step07_boxed_ui::ask_rules;
use step08_scramble_replay::{Game, pair_blend, random_walk};

const MENU: &str = "Next (p play this deal again, r replay, n new game, q quit): ";
const WALK_MOVES_PER_CELL: usize = 20;

fn main() {
    let options = Options::from_command_line(&[
        Flag::Seed,
        Flag::Method,
        Flag::Goal,
        Flag::Invert,
        Flag::Style,
    ]);
    let seed = options.seed;
    let mut dice = Dice::seeded(seed);
    let mut console = Console::terminal();
    console.say(&format!("To get these deals again, use --seed {seed}"));

    while let Some(rules) = ask_rules(&options, &mut console) {
        let deal = new_deal(options.method, &rules.goal, &mut dice);
        let moves = play_round(&deal, &rules, &mut console);
        let mut game = Game::new(deal);
        record(&mut game, &moves);
        loop {
            match console.ask_key(MENU) {
                Some('p' | 'P') => {
                    game.restart();
                    let moves = play_round(game.board(), &rules, &mut console);
                    record(&mut game, &moves);
                }
                Some('r' | 'R') => show_replay(&game, &rules, &mut console),
                Some('n' | 'N') => break,
                Some('q' | 'Q') | None => return,
                Some(_) => console.say("Please answer p, r, n or q."),
            }
        }
    }
}

/// A board that can be won, and is not won yet.
fn new_deal(method: Method, goal: &Board, dice: &mut Dice) -> Board {
    let walk_length = WALK_MOVES_PER_CELL * goal.tiles().len();
    // A blend may be unwinnable, and a walk may end where it began.
    loop {
        let mut board = goal.clone();
        match method {
            Method::Fair => board = fair_deal(goal, dice),
            Method::PairBlend => pair_blend(&mut board, dice),
            Method::Walk => random_walk(&mut board, walk_length, dice),
        }
        if is_winnable(&board, goal) && !is_won(&board, goal) {
            return board;
        }
    }
}

/// Lets the player play on a clone of `start`, and returns their moves.
fn play_round(start: &Board, rules: &Rules, console: &mut Console) -> Vec<Direction> {
    let mut board = start.clone();
    play(&mut board, rules, console)
}

/// Makes the moves of a round in `game`, so that it remembers them.
fn record(game: &mut Game, moves: &[Direction]) {
    for &direction in moves {
        let moved = game.make_move(direction);
        assert!(moved, "make_move returned false for a possible move");
    }
}

/// Shows the deal, and then each move with the board after it.
fn show_replay(game: &Game, rules: &Rules, console: &mut Console) {
    for (number, board) in game.replay().iter().enumerate() {
        if number == 0 {
            console.say("\nThe deal");
        } else {
            let direction = game.moves()[number - 1];
            console.say(&format!("\nStep {number}: {direction}"));
        }
        console.say(&(rules.draw)(board));
    }
}
