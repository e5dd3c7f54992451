// The tests of step 2. Each is named for the rule that it checks.

use huarong_board::{Dice, Generator};
use huarong_testkit::{Outcomes, check, every_roll, given, program, rolling, when};
use rand::{SeedableRng, seq::SliceRandom};
use step02_shuffle::{draw, fisher_yates, library_shuffle, redraw, swap_any};

type Deal = fn(&mut [usize], &mut Dice);

/// What `deal` makes of `start`, for every way that the dice can fall.
fn outcomes(deal: Deal, start: &[usize]) -> Outcomes {
    every_roll(|dice| {
        let mut tiles = start.to_vec();
        deal(&mut tiles, dice);
        format!("{tiles:?}")
    })
}

fn chances_match(name: &str, deal: Deal, start: &[usize], note: &str) {
    given("tiles", start)
        .when(format!("{name}, once for every way that the dice can fall"))
        .note(note)
        .snapshot(name, &outcomes(deal, start).table());
}

fn rolls_give(name: &str, deal: Deal, rolls: &[usize], expected: &[usize]) {
    let mut tiles = huarong_testkit::ordered(2, 2).tiles().to_vec();
    let case = given("tiles", &tiles)
        .and("rolls", rolls)
        .when(format!("{name}(&mut tiles, &mut dice)"));
    deal(&mut tiles, &mut rolling(rolls));
    case.expect(expected, &tiles);
}

/// Lists of many lengths must come out with the numbers that they went in with.
fn keeps_every_number(name: &str, deal: Deal, first: usize) {
    for length in [6, 9, 100, 2, 1, 0] {
        let before: Vec<usize> = (first..first + length).collect();
        let case = given("tiles", &before).when(format!("{name}(&mut tiles, &mut dice)"));
        let mut tiles = before.clone();
        deal(&mut tiles, &mut Dice::seeded(2));
        let mut sorted = tiles.clone();
        sorted.sort();
        case.expect_that(sorted == before, "the same numbers, each once", &tiles);
        case.expect_that(length < 100 || tiles != before, "a new order", &tiles);
    }
}

#[test]
fn task1_each_cell_takes_its_roll_even_if_it_repeats() {
    check(|| {
        rolls_give("draw", draw, &[3, 0, 3, 1], &[3, 0, 3, 1]);
        when("draw on an empty list").expect(1, outcomes(draw, &[]).different());
    });
}

#[test]
fn task1_the_die_has_a_side_for_each_cell() {
    check(|| {
        let note = "Two cells hold 0 and 1, so the die has two sides.";
        chances_match("draw", draw, &[1, 0], note);
    });
}

#[test]
fn task2_a_used_number_is_rolled_again_until_it_is_new() {
    check(|| {
        rolls_give("redraw", redraw, &[1, 1, 0, 2, 3], &[1, 0, 2, 3]);
        rolls_give("redraw", redraw, &[2, 3, 2, 3, 2, 1, 0], &[2, 3, 1, 0]);
    });
}

#[test]
fn task2_every_order_is_equally_likely() {
    check(|| {
        let note = "Every roll has as many sides as there are cells.";
        chances_match("redraw", redraw, &[1, 2, 0], note);
        keeps_every_number("redraw", redraw, 0);
    });
}

#[test]
fn task3_each_cell_from_the_first_swaps_with_the_cell_rolled() {
    check(|| {
        rolls_give("swap_any", swap_any, &[0, 1, 2, 3], &[1, 2, 3, 0]);
        rolls_give("swap_any", swap_any, &[2, 0, 3, 0], &[1, 3, 0, 2]);
        keeps_every_number("swap_any", swap_any, 10);
    });
}

#[test]
fn task3_some_orders_come_up_more_often_than_others() {
    check(|| {
        let note =
            "This shuffle is meant to be uneven: three rolls of three sides fall in 27 ways.";
        chances_match("swap_any", swap_any, &[1, 2, 0], note);
    });
}

#[test]
fn task4_every_order_is_equally_likely() {
    check(|| {
        let note = "A cell may swap with itself, but never with one that has had its turn.";
        chances_match("fisher_yates", fisher_yates, &[1, 2, 0], note);

        let case = when("fisher_yates on 5 tiles, for every way that the dice can fall");
        let five = outcomes(fisher_yates, &[1, 2, 3, 4, 0]);
        case.about("the number of orders")
            .expect(120, five.different());
        let even = five.counts().all(|(_, count)| count == 1);
        if !even {
            case.reject("1 in 120 for every order", &five.table());
        }
    });
}

#[test]
fn task4_lists_of_any_length_keep_their_tiles() {
    check(|| keeps_every_number("fisher_yates", fisher_yates, 10));
}

#[test]
fn task4_one_roll_for_each_cell_is_enough() {
    check(|| {
        let case = when("fisher_yates on 16 tiles").about("the number of rolls");
        let mut dice = Dice::seeded(2);
        fisher_yates(huarong_testkit::ordered(4, 4).tiles_mut(), &mut dice);
        case.expect_that(dice.rolls() <= 16, "16 or fewer", dice.rolls());
    });
}

#[test]
fn task5_the_order_is_the_one_that_rand_gives() {
    check(|| {
        for seed in 0..5 {
            let mut tiles = vec![1, 2, 3, 4, 5, 6, 7, 8, 0];
            let case = given("tiles", &tiles).when("library_shuffle(&mut tiles, &mut generator)");
            let mut expected = tiles.clone();
            expected.shuffle(&mut Generator::seed_from_u64(seed));
            library_shuffle(&mut tiles, &mut Generator::seed_from_u64(seed));
            case.note(
                "Call `shuffle` once, on all the tiles, with the generator that you are given.",
            )
            .expect(expected, tiles);
        }
    });
}

#[test]
fn the_program_deals_five_ways_and_a_seed_repeats_them() {
    check(|| {
        let run = program(&["--seed", "7"], &[]);
        run.case.expect_on_screen(4, " rolls\n", &run.screen);
        run.case
            .expect_on_screen(1, "library_shuffle [", &run.screen);
        run.case
            .expect(run.screen, program(&["--seed", "7"], &[]).screen);
    });
}
