// Given: deals the tiles of a 3x3 board in each of the five ways.

use huarong_board::{Console, Dice, Flag, Generator, Options};
use rand::SeedableRng;
use step01_grid::ordered_tiles;
use step02_shuffle::{draw, fisher_yates, library_shuffle, redraw, swap_any};

fn main() {
    let seed = Options::from_command_line(&[Flag::Seed]).seed;
    let mut console = Console::terminal();
    console.say(&format!("To see these deals again, use --seed {seed}"));

    let mut dice = Dice::seeded(seed);
    console.say(&describe("draw", draw, &mut dice));
    console.say(&describe("redraw", redraw, &mut dice));
    console.say(&describe("swap_any", swap_any, &mut dice));
    console.say(&describe("fisher_yates", fisher_yates, &mut dice));

    let mut tiles = ordered_tiles(3, 3);
    library_shuffle(&mut tiles, &mut Generator::seed_from_u64(seed));
    console.say(&format!("library_shuffle {tiles:?}"));
}

/// Calls the function `deal` on a new list, and says what it did.
fn describe(name: &str, deal: fn(&mut [usize], &mut Dice), dice: &mut Dice) -> String {
    let mut tiles = ordered_tiles(3, 3);
    let rolls_before = dice.rolls();
    deal(&mut tiles, dice);
    let rolls = dice.rolls() - rolls_before;
    format!("{name:<16}{tiles:?} in {rolls} rolls")
}
