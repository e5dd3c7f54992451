// Given: shuffles four tiles many times in two ways, and measures how fair each way is.

use huarong_board::{Console, Dice, Flag, Options};
use step02_shuffle::{fisher_yates, swap_any};
use step09_fairness::{bias, chi_square, sorted_counts, tally};

// Stops the program if a loop keeps taking memory.
#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;

const DEALS: usize = 4800;
/// Four tiles have 4 * 3 * 2 * 1 orders.
const POSSIBLE: u64 = 24;
/// With 24 outcomes, a fair shuffle has a chi-square above this once in 1000 runs.
const SUSPICIOUS: f64 = 49.7;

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

fn measure(name: &str, shuffle: fn(&mut [usize], &mut Dice), dice: &mut Dice) -> String {
    let mut deals = vec![vec![1, 2, 3, 0]; DEALS];
    for deal in &mut deals {
        shuffle(deal, dice);
    }
    let counts = sorted_counts(&tally(&deals));
    let bias = bias(&counts, POSSIBLE);
    let chi_square = chi_square(&counts, POSSIBLE);
    let verdict = if chi_square > SUSPICIOUS {
        "unfair"
    } else {
        "could be luck"
    };
    let (rarest, commonest) = (counts[0], counts[counts.len() - 1]);
    format!(
        "{name:<13} counts {rarest} to {commonest}, bias {bias:.3}, chi-square {chi_square:.1}: {verdict}"
    )
}
