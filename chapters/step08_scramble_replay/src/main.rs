// Given: the complete game. After each round it offers the same deal again, or a replay.

use huarong_board::{Board, Console, Dice, Flag, Method, Options};
use step06_win_check::{Rules, fair_deal, is_winnable, is_won, play};
use step07_boxed_ui::ask_rules;
use step08_scramble_replay::{Game, pair_blend, random_walk};

// Stops the program if a loop keeps taking memory.
#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;

const MENU: &str = "Next (p play this deal again, r replay, n new game, q quit): ";

fn main() {
    let flags = [
        Flag::Seed,
        Flag::Method,
        Flag::Goal,
        Flag::Invert,
        Flag::Style,
    ];
    let options = Options::from_command_line(&flags);
    let mut dice = Dice::seeded(options.seed);
    let mut console = Console::terminal();
    console.say(&format!(
        "To get these deals again, use --seed {}",
        options.seed
    ));

    while let Some(rules) = ask_rules(&options, &mut console) {
        let mut game = Game::new(deal(options.method, &rules.goal, &mut dice));
        play_round(&mut game, &rules, &mut console);
        loop {
            match console.ask_key(MENU) {
                Some('p') | Some('P') => {
                    game.restart();
                    play_round(&mut game, &rules, &mut console);
                }
                Some('r') | Some('R') => show_replay(&game, &rules, &mut console),
                Some('n') | Some('N') => break,
                Some('q') | Some('Q') | None => return,
                Some(_) => console.say("Please answer p, r, n or q."),
            }
        }
    }
}

/// A blend may be unwinnable, and a walk may end where it began, so either may need another try.
fn deal(method: Method, goal: &Board, dice: &mut Dice) -> Board {
    loop {
        let mut board = goal.clone();
        match method {
            Method::Fair => board = fair_deal(goal, dice),
            Method::PairBlend => pair_blend(&mut board, dice),
            Method::Walk => random_walk(&mut board, 20 * goal.tiles().len(), dice),
        }
        if is_winnable(&board, goal) && !is_won(&board, goal) {
            return board;
        }
    }
}

/// Step 6's loop plays on a copy of the board, and the game takes note of the moves.
fn play_round(game: &mut Game, rules: &Rules, console: &mut Console) {
    let mut board = game.board().clone();
    for direction in play(&mut board, rules, console) {
        game.make_move(direction);
    }
}

fn show_replay(game: &Game, rules: &Rules, console: &mut Console) {
    let mut captions = vec!["The deal".to_string()];
    for (index, direction) in game.moves().iter().enumerate() {
        captions.push(format!("Step {}: {direction}", index + 1));
    }
    for (caption, board) in captions.iter().zip(game.replay()) {
        console.say(&format!("\n{caption}"));
        console.say(&(rules.draw)(&board));
    }
}
