// Given: shuffles four tiles many times in two ways, and measures how fair
// each way is.

use huarong_board::{BLANK, Console, Dice, Flag, Options};
use step02_shuffle::{fisher_yates, swap_any};
use step09_fairness::{bias, chi_square, sorted_counts, tally};

const DEALS: usize = 4800;
/// Four tiles have 4 * 3 * 2 * 1 orders.
const POSSIBLE: u64 = 24;
/// With 24 outcomes, a fair shuffle has a chi-square above this in only
/// one run out of 1000.
const SUSPICIOUS: f64 = 49.7;

/// A function like `swap_any` or `fisher_yates`.
type Shuffle = fn(&mut [usize], &mut Dice);

fn main() {
    let seed = Options::from_command_line(&[Flag::Seed]).seed;
    let mut dice = Dice::seeded(seed);
    let mut console = Console::terminal();
    console.say(&format!(
        "{DEALS} deals each. To repeat them, use --seed {seed}"
    ));
    console.say(&measure("swap_any", swap_any, &mut dice));
    console.say(&measure("fisher_yates", fisher_yates, &mut dice));
}

/// Deals with `shuffle` many times, and describes the result in one line.
fn measure(name: &str, shuffle: Shuffle, dice: &mut Dice) -> String {
    let mut deals = vec![vec![1, 2, 3, BLANK]; DEALS];
    for deal in &mut deals {
        shuffle(deal, dice);
    }
    let counts = sorted_counts(&tally(&deals));
    let smallest = counts.first().expect("there is at least one count");
    let largest = counts.last().expect("there is at least one count");
    let bias = bias(&counts, POSSIBLE);
    let chi_square = chi_square(&counts, POSSIBLE);
    let verdict = if chi_square > SUSPICIOUS {
        "unfair"
    } else {
        "could be luck"
    };
    format!(
        "{name:<13} counts {smallest} to {largest}, bias {bias:.3}, \
         chi-square {chi_square:.1}: {verdict}"
    )
}
