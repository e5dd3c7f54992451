// Given: a game that is played with your commands.

use huarong_board::{Console, Dice, Flag, Options};
use step01_grid::ordered_board;
use step06_win_check::{fair_deal, is_won};
use step07_boxed_ui::{ask_size, box_frame};
use step12_own_types::Game;

const HELP: &str = "Commands: up, left, down, right (or w a s d), \
                    undo, redo, restart, quit.\n\
                    To slide several tiles, add a count: left 2";

fn main() {
    let options = Options::from_command_line(&[Flag::Seed]);
    let mut console = Console::terminal();
    let Some(size) = ask_size(&mut console) else {
        return;
    };
    let goal = ordered_board(size);
    let deal = fair_deal(&goal, &mut Dice::seeded(options.seed));
    let mut game = Game::new(deal);

    console.say(HELP);
    show(&game, &mut console);
    while let Some(line) = console.ask("Command: ") {
        match game.run_line(&line) {
            Ok(true) => show(&game, &mut console),
            Ok(false) => return,
            Err(error) => console.say(&format!("Error: {error}")),
        }
        if is_won(&game.board(), &goal) {
            console.say("You won!");
            return;
        }
    }
}

fn show(game: &Game, console: &mut Console) {
    console.say(&format!("\nMoves: {}", game.move_count()));
    console.say(&box_frame(&game.board()));
}
