// Given: deals the tiles of a 3x3 board in each of the five ways.

use huarong_board::{Console, Dice, Flag, Generator, Options};
use rand::SeedableRng;
use step01_grid::ordered_tiles;
use step02_shuffle::{draw, fisher_yates, library_shuffle, redraw, swap_any};

// Stops the program if a loop keeps taking memory.
#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;

fn main() {
    let seed = Options::from_command_line(&[Flag::Seed]).seed;
    let mut console = Console::terminal();
    console.say(&format!("To see these deals again, use --seed {seed}"));

    let mut dice = Dice::seeded(seed);
    let mut show = |name: &str, deal: fn(&mut [usize], &mut Dice)| {
        let mut tiles = ordered_tiles(3, 3);
        let rolls_before = dice.rolls();
        deal(&mut tiles, &mut dice);
        let rolls = dice.rolls() - rolls_before;
        console.say(&format!("{name:<16}{tiles:?} in {rolls} rolls"));
    };
    show("draw", draw);
    show("redraw", redraw);
    show("swap_any", swap_any);
    show("fisher_yates", fisher_yates);

    let mut tiles = ordered_tiles(3, 3);
    library_shuffle(&mut tiles, &mut Generator::seed_from_u64(seed));
    console.say(&format!("library_shuffle {tiles:?}"));
}
