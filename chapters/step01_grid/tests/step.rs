// The tests of step 1. Each is named for the rule that it checks.

use huarong_board::{Size, SizeError};
use huarong_testkit::{check, program, when};
use step01_grid::{ordered_tiles, parse_number, square_size};

#[test]
fn task1_a_small_board_counts_from_one_and_ends_in_the_blank() {
    check(|| {
        when("ordered_tiles(2, 2)").expect(vec![1, 2, 3, 0], ordered_tiles(2, 2));
        when("ordered_tiles(4, 4)").snapshot("four_by_four", &format!("{:?}", ordered_tiles(4, 4)));
    });
}

#[test]
fn task1_any_width_and_height_has_a_number_for_each_cell() {
    check(|| {
        for (width, height) in [(3, 2), (2, 5), (3, 3), (50, 49)] {
            let expected = huarong_testkit::ordered(width, height).tiles().to_vec();
            when(format!("ordered_tiles({width}, {height})"))
                .expect(expected, ordered_tiles(width, height));
        }
    });
}

fn number_is(text: &str, expected: Result<usize, SizeError>) {
    when(format!("parse_number({text:?})")).expect(expected, parse_number(text));
}

#[test]
fn task2_digits_become_a_number() {
    check(|| {
        for number in [4, 12, 0, 51, 1000] {
            number_is(&number.to_string(), Ok(number));
        }
    });
}

#[test]
fn task2_spaces_and_line_breaks_around_a_number_do_not_matter() {
    check(|| {
        for text in [" 12 ", "12\n", "12\r\n"] {
            when(format!("parse_number({text:?})"))
                .note("Enter adds \\n to what a player types, and on Windows \\r\\n.")
                .expect(Ok(12), parse_number(text));
        }
    });
}

#[test]
fn task2_words_and_the_like_are_not_numbers() {
    check(|| {
        for text in ["x", "-2", "4.5", "4 4", "", "四", "99999999999999999999999"] {
            number_is(text, Err(SizeError::NotANumber));
        }
    });
}

fn size_is(text: &str, expected: Result<Size, SizeError>) {
    when(format!("square_size({text:?})")).expect(expected, square_size(text));
}

#[test]
fn task3_a_number_is_both_width_and_height() {
    check(|| {
        for (text, side) in [("3", 3), ("2", 2), ("50", 50), (" 5\n", 5)] {
            size_is(text, Size::new(side, side));
        }
    });
}

#[test]
fn task3_enter_alone_means_four_by_four() {
    check(|| {
        for text in ["", "  ", "\n", "\r\n"] {
            size_is(text, Ok(Size::DEFAULT));
        }
    });
}

#[test]
fn task3_sides_under_2_or_over_50_are_refused() {
    check(|| {
        size_is("0", Err(SizeError::TooSmall(0)));
        size_is("1", Err(SizeError::TooSmall(1)));
        size_is("51", Err(SizeError::TooLarge(51)));
    });
}

#[test]
fn task3_unreadable_text_is_an_error_and_not_the_default() {
    check(|| {
        size_is("x", Err(SizeError::NotANumber));
        size_is("-2", Err(SizeError::NotANumber));
    });
}

#[test]
fn the_program_asks_until_it_has_a_size() {
    check(|| {
        let run = program(&[], &["x", "1", "51", "3"]);
        run.case.snapshot("program", &run.screen);
    });
}
