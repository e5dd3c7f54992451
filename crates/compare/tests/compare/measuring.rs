//! The figures come from the function that is measured, and are called exact only if they are.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use huarong_board::{Board, Dice, Direction, Size};
use huarong_compare::figures::{Basis, Figures, Reason};
use huarong_compare::measure::Dealer;
use huarong_compare::{Function, Method};
use step02_shuffle::{draw, fisher_yates, redraw, swap_any};
use step06_win_check::{fair_deal, is_winnable};
use step08_scramble_replay::{Game, random_walk};

use crate::{measure, reference};

const NO_MODEL: Basis = Basis::Sampled(Reason::NoModelFits);

/// Fisher-Yates in which no cell swaps with itself.
pub fn sattolo(board: &mut Board, _: usize, dice: &mut Dice) {
    for index in (1..board.tiles().len()).rev() {
        board.tiles_mut().swap(index, dice.roll(index));
    }
}

#[test]
fn sattolos_mistake_is_counted() {
    let figures = measure(Method::FisherYates, sattolo, 3, 3);
    assert_eq!(figures.basis, Basis::Counted(40_320));
    assert_eq!(figures.boards_reached, Some(40_320));
    assert!((figures.bias.unwrap() - 8.0 / 9.0).abs() < 1e-9);
}

#[test]
fn a_bias_on_one_size_is_found_on_that_size() {
    let function: Function = |board, _, dice| match board.width() {
        3 => sattolo(board, 0, dice),
        _ => fisher_yates(board.tiles_mut(), dice),
    };
    for (width, height, even) in [(2, 3, true), (3, 2, false), (5, 2, true), (3, 4, false)] {
        let figures = measure(Method::FisherYates, function, width, height);
        assert_eq!(
            figures.is_even(Method::FisherYates),
            Some(even),
            "{width}x{height}"
        );
    }
}

#[test]
fn one_wrong_sequence_among_all_is_found() {
    let function: Function = |board, _, dice| {
        fisher_yates(board.tiles_mut(), dice);
        if board.tiles() == [7, 6, 5, 4, 3, 2, 1, 0] {
            board.tiles_mut().swap(0, 1);
        }
    };
    let figures = measure(Method::FisherYates, function, 4, 2);
    assert_eq!(figures.boards_reached, Some(40_319));
    assert_eq!(figures.is_even(Method::FisherYates), Some(false));
}

#[test]
fn a_model_is_refused_if_the_function_differs_now_and_then_at_that_size() {
    fn change_a_few(board: &mut Board) {
        if board.width() == 4 && board.tiles().starts_with(&[5, 4, 3, 2]) {
            board.tiles_mut().swap(0, 1);
        }
    }
    let functions: [(Method, Function); 3] = [
        (Method::Draw, |board, _, dice| {
            draw(board.tiles_mut(), dice);
            change_a_few(board);
        }),
        (Method::Redraw, |board, _, dice| {
            redraw(board.tiles_mut(), dice);
            change_a_few(board);
        }),
        (Method::SwapAny, |board, _, dice| {
            swap_any(board.tiles_mut(), dice);
            change_a_few(board);
        }),
    ];
    for (method, function) in functions {
        assert_eq!(measure(method, function, 4, 2).basis, NO_MODEL, "{method}");
    }
}

#[test]
fn a_function_that_does_anothers_job_gets_the_figures_of_that_job() {
    let swap_any = Method::SwapAny.function().unwrap();
    let figures = measure(Method::FisherYates, swap_any, 4, 2);
    assert_eq!(figures.basis, Basis::Model);
    assert_eq!(figures.is_even(Method::FisherYates), Some(false));
}

#[test]
fn sequences_of_different_lengths_are_weighed_by_their_chance() {
    let function: Function = |board, _, dice| {
        if dice.roll(2) == 1 {
            board.tiles_mut().swap(0, dice.roll(3));
        }
    };
    let figures = measure(Method::SwapAny, function, 2, 2);
    assert_eq!(figures.basis, Basis::Counted(4));
    assert!((figures.already_won.unwrap() - 2.0 / 3.0).abs() < 1e-12);
    assert!((figures.rolls - 1.5).abs() < 1e-12);
}

#[test]
fn a_fair_deal_is_exact_only_if_its_later_tries_are_like_the_first() {
    let on_sattolo: Function = |board, _, dice| {
        let goal = board.clone();
        while *board == goal || !is_winnable(board, &goal) {
            sattolo(board, 0, dice);
        }
    };
    let gives_up: Function = |board, _, dice| {
        let goal = board.clone();
        for _ in 0..6 {
            if *board == goal || !is_winnable(board, &goal) {
                fisher_yates(board.tiles_mut(), dice);
            }
        }
    };
    for function in [on_sattolo, gives_up] {
        let figures = measure(Method::Fair, function, 3, 2);
        assert_eq!(figures.basis, NO_MODEL);
        assert_eq!(figures.is_even(Method::Fair), Some(false));
    }
}

#[test]
fn a_fair_deal_that_fixes_the_parity_is_exact_and_even() {
    fn deal(board: &mut Board, _: usize, dice: &mut Dice) {
        let goal = board.clone();
        fisher_yates(board.tiles_mut(), dice);
        if !is_winnable(board, &goal) {
            let cells: Vec<usize> = (0..3).filter(|&cell| board.tiles()[cell] != 0).collect();
            board.tiles_mut().swap(cells[0], cells[1]);
        }
        if *board == goal {
            deal(board, 0, dice);
        }
    }
    let figures = measure(Method::Fair, deal, 3, 2);
    assert_eq!((figures.basis, figures.bias), (Basis::Model, Some(0.0)));
}

#[test]
fn a_fair_deal_that_may_be_the_goal_is_not_even() {
    let function: Function = |board, _, dice| {
        let goal = board.clone();
        fisher_yates(board.tiles_mut(), dice);
        while !is_winnable(board, &goal) {
            fisher_yates(board.tiles_mut(), dice);
        }
    };
    let figures = measure(Method::Fair, function, 3, 2);
    assert!((figures.bias.unwrap() - 1.0 / 360.0).abs() < 1e-12);
}

/// Makes `moves` moves, each chosen from `directions` until one is possible.
fn walk_among(directions: &[usize], board: &mut Board, moves: usize, dice: &mut Dice) {
    let mut game = Game::new(board.clone());
    while game.moves().len() < moves {
        game.make_move(Direction::ALL[directions[dice.roll(directions.len())]]);
    }
    *board = game.board().clone();
}

#[test]
fn a_walks_model_takes_its_chances_from_the_function() {
    let usual = reference(Method::Walk, 3, 2);
    let likes_up: Function =
        |board, moves, dice| walk_among(&[0, 0, 0, 1, 2, 3], board, moves, dice);
    let figures = measure(Method::Walk, likes_up, 3, 2);
    assert_eq!((usual.basis, figures.basis), (Basis::Model, Basis::Model));

    let calls = AtomicU64::new(0);
    let dealer = Dealer::new(Method::Walk, likes_up, Size::new(3, 2).unwrap(), &calls);
    let sample = dealer.sample(1, 4_000, Reason::TooSlow);
    // The blank's row of the heat map, and the rolls.
    let is_near = |a: &Figures, b: &Figures| {
        let mut cells = a.heat.0[5].iter().zip(&b.heat.0[5]);
        cells.all(|(a, b)| (a - b).abs() < 0.15) && (a.rolls / b.rolls - 1.0).abs() < 0.01
    };
    assert!(is_near(&figures, &sample) && !is_near(&usual, &sample));
}

#[test]
fn a_walk_that_is_not_one_move_after_another_is_sampled() {
    let stops_early: Function = |board, moves, dice| random_walk(board, moves.min(50), dice);
    let counts_blocked_moves: Function = |board, moves, dice| {
        let mut game = Game::new(board.clone());
        for _ in 0..moves {
            game.make_move(Direction::ALL[dice.roll(4)]);
        }
        *board = game.board().clone();
    };
    for function in [stops_early, counts_blocked_moves] {
        assert_eq!(measure(Method::Walk, function, 3, 2).basis, NO_MODEL);
    }
}

#[test]
fn a_walk_with_a_very_large_die_is_sampled() {
    let function: Function = |board, moves, dice| {
        for _ in 0..moves {
            random_walk(board, 1, &mut Dice::seeded(dice.roll(1000) as u64));
        }
    };
    assert_eq!(measure(Method::Walk, function, 2, 2).basis, NO_MODEL);
}

#[test]
fn a_function_that_ignores_its_dice_is_sampled() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let function: Function = |board, _, _| {
        let seed = CALLS.fetch_add(1, Relaxed) as u64;
        *board = fair_deal(board, &mut Dice::seeded(seed));
    };
    let figures = measure(Method::Fair, function, 2, 2);
    assert_eq!(figures.basis, Basis::Sampled(Reason::NotOnlyDice));
    assert_eq!(figures.is_even(Method::Fair), Some(true));
}

#[test]
fn deals_that_are_never_boards_leave_the_rest_unknown() {
    let too_large: Function = |board, _, _| board.tiles_mut().fill(usize::MAX);
    let other_size: Function = |board, _, _| *board = "1 2/3 4/5 0".parse().unwrap();
    for function in [too_large, other_size] {
        for (width, height) in [(2, 2), (3, 2), (4, 4)] {
            let figures = measure(Method::Fair, function, width, height);
            assert_eq!(figures.valid.value, 0.0);
            assert_eq!((figures.solvable, figures.bias), (None, None));
        }
    }
}

#[test]
fn a_sample_finds_the_blend_on_an_odd_number_of_cells_by_its_repeats() {
    let figures = measure(Method::PairBlend, blend_by_rolling_again, 3, 3);
    assert_eq!(figures.basis, NO_MODEL);
    assert!(figures.positions.unwrap().p_value > 0.001);
    assert_eq!(figures.is_even(Method::PairBlend), Some(false));
}

fn blend_by_rolling_again(board: &mut Board, _: usize, dice: &mut Dice) {
    let mut cells = vec![0; board.tiles().len()];
    redraw(&mut cells, dice);
    for pair in cells.chunks_exact(2) {
        board.tiles_mut().swap(pair[0], pair[1]);
    }
}

#[test]
fn a_sample_agrees_with_step_6_on_what_can_be_won() {
    for (width, height) in [(5, 2), (2, 5), (4, 3), (3, 4)] {
        assert_eq!(
            reference(Method::Fair, width, height).is_winnable(),
            Some(true)
        );
        let two_tiles_swapped: Function = |board, _, dice| {
            board.tiles_mut().swap(0, 1);
            random_walk(board, 15, dice);
        };
        let figures = measure(Method::Walk, two_tiles_swapped, width, height);
        assert_eq!(figures.solvable.unwrap().value, 0.0);
    }
}
