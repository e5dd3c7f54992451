// The tests of step 3. Each is named for the rule that it checks.

use huarong_testkit::{board, check, framed, on, ordered, program, when};
use step03_print::{cell_text, column_width, plain};

#[test]
fn task1_a_column_is_as_wide_as_the_largest_tile() {
    check(|| {
        for (text, digits) in [
            ("1 2 3/4 5 6/7 8 0", 1),
            ("1 2 3 4/5 6 7 8/9 10 11 0", 2),
            ("0 11 10/9 8 7/6 5 4/3 2 1", 2),
        ] {
            let board = board(text);
            on(&board)
                .when("column_width(&board)")
                .expect(digits, column_width(&board));
        }
    });
}

#[test]
fn task1_the_largest_tile_is_one_less_than_the_number_of_cells() {
    check(|| {
        for (width, height, digits) in [
            (5, 2, 1),
            (10, 10, 2),
            (11, 10, 3),
            (40, 25, 3),
            (50, 50, 4),
        ] {
            let largest = width * height - 1;
            when(format!("column_width of a {width}x{height} board"))
                .note(&format!(
                    "One cell is the blank, so the largest tile is {largest}."
                ))
                .expect(digits, column_width(&ordered(width, height)));
        }
    });
}

fn cell_is(tile: usize, width: usize, expected: &str) {
    when(format!("cell_text({tile}, {width})"))
        .note("The brackets only mark where the text starts and ends.")
        .expect(expected, &cell_text(tile, width));
}

#[test]
fn task2_a_number_stands_on_the_right() {
    check(|| {
        cell_is(7, 3, "  7");
        cell_is(7, 1, "7");
        cell_is(10, 2, "10");
        cell_is(205, 5, "  205");
    });
}

#[test]
fn task2_the_blank_is_all_spaces() {
    check(|| {
        cell_is(0, 3, "   ");
        cell_is(0, 1, " ");
    });
}

#[test]
fn task3_a_board_is_rows_of_cells_with_a_space_between() {
    check(|| {
        let board = board("5 1 2 3/9 0 7 4/13 6 11 8/14 10 15 12");
        on(&board)
            .when("plain(&board)")
            .note("The brackets only mark where each line starts and ends.")
            .snapshot("four_by_four", &framed(&plain(&board)));
    });
}

#[test]
fn task3_a_row_is_as_long_as_the_board_is_wide() {
    check(|| {
        for (text, expected) in [
            ("1 2 3/4 0 5", "1 2 3\n4   5\n"),
            ("0 1/2 3/4 5", "  1\n2 3\n4 5\n"),
            ("1 2/3 0", "1 2\n3  \n"),
        ] {
            let board = board(text);
            on(&board)
                .when("plain(&board)")
                .expect(expected, &plain(&board));
        }
    });
}

#[test]
fn task3_tiles_of_four_digits_do_not_run_together() {
    check(|| {
        let case = when("plain of a finished 50x50 board").about("the start of the last row");
        let text = plain(&ordered(50, 50));
        let start: String = text.lines().last().unwrap_or("").chars().take(14).collect();
        case.expect("2451 2452 2453", &start);
    });
}

#[test]
fn the_program_prints_a_board_of_the_size_asked_for() {
    check(|| {
        let run = program(&[], &["5"]);
        run.case.snapshot("program", &run.screen);
    });
}
