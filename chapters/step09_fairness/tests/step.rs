// The tests of step 9. Each is named for the rule that it checks.

use huarong_testkit::{check, given, program, when};
use step09_fairness::{Tally, bias, chi_square, sorted_counts, tally};

/// A line for each deal, in a fixed order.
fn table(tally: &Tally) -> String {
    let mut lines: Vec<String> = tally
        .iter()
        .map(|(deal, count)| format!("{deal:?}: {count}"))
        .collect();
    lines.sort();
    lines.join("\n")
}

#[test]
fn task1_each_deal_is_counted_as_often_as_it_comes() {
    check(|| {
        let deals = [
            [1, 2, 0],
            [2, 1, 0],
            [1, 2, 0],
            [0, 1, 2],
            [1, 2, 0],
            [2, 1, 0],
        ]
        .map(Vec::from);
        given("deals", &deals[..])
            .when("tally(&deals)")
            .snapshot("tally", &table(&tally(&deals)));
    });
}

#[test]
fn task1_no_deals_make_an_empty_tally() {
    check(|| when("tally(&[]).len()").expect(0, tally(&[]).len()));
}

#[test]
fn task2_counts_run_from_smallest_to_largest_and_equal_ones_stay() {
    check(|| {
        // Long enough that a HashMap's own order is never the right one by luck.
        let expected: Vec<u64> = vec![1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let tally: Tally = (0..16)
            .map(|index| (vec![index * 7 % 16], expected[index]))
            .collect();
        let case = when("sorted_counts, on a tally of 16 different deals");
        let yours = sorted_counts(&tally);
        if !yours.is_sorted() {
            case.clone()
                .note("A HashMap keeps no order.")
                .reject("the smallest count first", "another order");
        }
        case.expect(expected, yours);
        when("sorted_counts, on an empty tally").expect(vec![], sorted_counts(&Tally::new()));
    });
}

/// Floats are rounded at every turn, so two right answers may differ in their last digits.
fn comes_to(
    name: &str,
    measure: fn(&[u64], u64) -> f64,
    counts: &[u64],
    possible: u64,
    expected: f64,
) {
    let case = when(format!("{name}(&{counts:?}, {possible})"));
    let yours = measure(counts, possible);
    let close = (yours - expected).abs() <= 1e-9 * expected.max(1.0);
    case.expect_that(close, &format!("{expected:?}"), yours);
}

#[test]
fn task3_an_even_spread_has_no_bias() {
    check(|| comes_to("bias", bias, &[5, 5, 5], 3, 0.0));
}

#[test]
fn task3_bias_is_half_the_sum_of_the_gaps() {
    check(|| {
        comes_to("bias", bias, &[3, 1], 2, 0.25);
        comes_to("bias", bias, &[4, 4, 4, 5, 5, 5], 6, 1.0 / 18.0);
        comes_to("bias", bias, &[9_000_000_000, 1_000_000_000], 2, 0.4);
    });
}

#[test]
fn task3_outcomes_that_never_came_up_have_a_gap_too() {
    check(|| {
        comes_to("bias", bias, &[3, 1], 4, 0.5);
        comes_to("bias", bias, &[3, 0, 1], 4, 0.5);
        comes_to("bias", bias, &[1, 1, 1], 24, 0.875);
        comes_to("bias", bias, &[7], 1_000_000_000_000, 1.0);
    });
}

#[test]
fn task4_chi_square_adds_up_squared_gaps_over_the_expected_count() {
    check(|| {
        comes_to("chi_square", chi_square, &[5, 5, 5], 3, 0.0);
        comes_to("chi_square", chi_square, &[6, 4], 2, 0.4);
        comes_to("chi_square", chi_square, &[600, 400], 2, 40.0);
    });
}

#[test]
fn task4_outcomes_that_never_came_up_count_as_zero() {
    check(|| {
        comes_to("chi_square", chi_square, &[3, 1], 4, 6.0);
        comes_to("chi_square", chi_square, &[6, 6], 4, 12.0);
    });
}

#[test]
fn task4_the_expected_count_need_not_be_whole() {
    check(|| comes_to("chi_square", chi_square, &[3, 2], 2, 0.2));
}

#[test]
fn the_program_finds_that_swapping_with_any_cell_is_unfair() {
    check(|| {
        let run = program(&["--seed", "7"], &[]);
        run.case.expect_on_screen(2, "chi-square", &run.screen);
        run.case
            .expect_on_screen(1, ": unfair\nfisher_yates", &run.screen);
    });
}
