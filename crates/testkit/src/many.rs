//! Trying a function on thousands of inputs, and telling the story of the first wrong answer only.

use std::panic::{self, AssertUnwindSafe};

use huarong_board::{Board, Dice};

use crate::{Case, Show, ordered, tr, when};

/// Expects `yours` to give each example's answer. An example is an input and its right answer.
///
/// Put small inputs first: the first one that gives a wrong answer, or panics, is reported in the
/// words of `case`. If `yours` never returns, the report has only `summary` as its action.
pub fn expect_each<Input, Answer: Show + PartialEq>(
    summary: &str,
    examples: impl IntoIterator<Item = (Input, Answer)>,
    yours: impl Fn(&Input) -> Answer,
    case: impl Fn(&Input) -> Case,
) {
    let _ = when(summary);
    let Some(wrong) = first_wrong(examples, &yours) else {
        return;
    };
    let case = case(&wrong.input);
    // A second call puts a panic, and what the function prints, under the story of this input.
    let again = yours(&wrong.input);
    match wrong.answer {
        Some(answer) => case.expect(wrong.expected, answer),
        None => case.reject(
            &wrong.expected.show(),
            &tr!(
                "a panic, and on a second call {value}",
                value = again.show()
            ),
        ),
    }
}

/// An example that was not answered correctly.
struct Wrong<Input, Answer> {
    input: Input,
    expected: Answer,
    /// `None` after a panic.
    answer: Option<Answer>,
}

fn first_wrong<Input, Answer: PartialEq>(
    examples: impl IntoIterator<Item = (Input, Answer)>,
    yours: impl Fn(&Input) -> Answer,
) -> Option<Wrong<Input, Answer>> {
    // The test's own hook would report a panic at once, without its input.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let mut wrong = None;
    for (input, expected) in examples {
        match panic::catch_unwind(AssertUnwindSafe(|| yours(&input))) {
            Ok(answer) if answer == expected => {}
            result => {
                wrong = Some(Wrong {
                    input,
                    expected,
                    answer: result.ok(),
                });
                break;
            }
        }
    }
    panic::set_hook(usual_hook);
    wrong
}

/// Every width and height with both sides from 2 to `longest_side`, fewest cells first.
pub fn sizes_up_to(longest_side: usize) -> Vec<(usize, usize)> {
    let sides = || 2..=longest_side;
    let mut sizes: Vec<_> = sides()
        .flat_map(|height| sides().map(move |width| (width, height)))
        .collect();
    sizes.sort_by_key(|(width, height)| width * height);
    sizes
}

/// A board with its tiles in a mixed order, winnable or not. It is no fair shuffle.
pub fn mixed(width: usize, height: usize, dice: &mut Dice) -> Board {
    let mut board = ordered(width, height);
    let cells = width * height;
    for _ in 0..cells.min(100) {
        board.tiles_mut().swap(dice.roll(cells), dice.roll(cells));
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wrong_answer_or_panic_is_found() {
        let doubles = || (0..9_usize).map(|number| (number, number * 2));
        assert!(first_wrong(doubles(), |number| number + number).is_none());

        let wrong = first_wrong(doubles(), |number| number * 2 % 10).unwrap();
        assert_eq!((wrong.input, wrong.expected), (5, 10));
        assert_eq!(wrong.answer, Some(0));

        let wrong = first_wrong(doubles(), |&number| [0, 2, 4][number]).unwrap();
        assert_eq!((wrong.input, wrong.answer), (3, None));
    }

    #[test]
    fn sizes_come_smallest_first() {
        assert_eq!(sizes_up_to(3), [(2, 2), (3, 2), (2, 3), (3, 3)]);
    }
}
