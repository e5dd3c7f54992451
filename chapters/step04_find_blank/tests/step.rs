// The tests of step 4. Each is named for the rule that it checks.

use huarong_board::Position;
use huarong_testkit::{board, check, on, program, when};
use step04_find_blank::{blank_position, find_blank, index_of, position_of};

/// Every cell of a board in reading order, which is the order of their indexes.
fn cells(width: usize, height: usize) -> impl Iterator<Item = Position> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Position { row, column }))
}

fn blank_is(tiles: &[usize], expected: Option<usize>) {
    when(format!("find_blank(&{tiles:?})")).expect(expected, find_blank(tiles));
}

#[test]
fn task1_the_blank_is_found_in_any_cell() {
    check(|| {
        blank_is(&[3, 0, 1, 2], Some(1));
        blank_is(&[0, 1, 2, 3], Some(0));
        blank_is(&[1, 2, 3, 4, 5, 0], Some(5));
    });
}

#[test]
fn task1_the_first_of_several_blanks_counts() {
    check(|| blank_is(&[2, 0, 3, 0], Some(1)));
}

#[test]
fn task1_without_a_blank_the_answer_is_none() {
    check(|| {
        blank_is(&[3, 1, 1, 2], None);
        blank_is(&[], None);
    });
}

#[test]
fn task2_indexes_run_along_a_row_and_then_down() {
    check(|| {
        let case = when("position_of(index, 3), for the indexes 0 to 5");
        let mut table = String::new();
        for index in 0..6 {
            let Position { row, column } = position_of(index, 3);
            table += &format!("index {index}: row {row}, column {column}\n");
        }
        case.snapshot("three_wide", &table);
    });
}

#[test]
fn task2_rows_are_counted_for_any_width() {
    check(|| {
        for (width, height) in [(2, 5), (4, 4), (50, 3)] {
            for (index, position) in cells(width, height).enumerate() {
                when(format!("position_of({index}, {width})"))
                    .expect(position, position_of(index, width));
            }
        }
    });
}

#[test]
fn task3_a_row_and_column_lead_back_to_the_index() {
    check(|| {
        for (width, height) in [(3, 2), (2, 5), (50, 3)] {
            for (index, position) in cells(width, height).enumerate() {
                when(format!("index_of({position:?}, {width})"))
                    .expect(index, index_of(position, width));
            }
        }
    });
}

fn blank_is_at(text: &str, row: usize, column: usize) {
    let board = board(text);
    on(&board)
        .when("blank_position(&board)")
        .expect(Position { row, column }, blank_position(&board));
}

#[test]
fn task4_the_blank_is_placed_on_a_square_board() {
    check(|| {
        blank_is_at("1 2 3/4 5 0/6 7 8", 1, 2);
        blank_is_at("0 1/2 3", 0, 0);
    });
}

#[test]
fn task4_the_blank_is_placed_on_wide_and_tall_boards() {
    check(|| {
        blank_is_at("1 2 3 0/4 5 6 7", 0, 3);
        blank_is_at("1 2/3 4/0 5", 2, 0);
    });
}

#[test]
fn the_program_says_where_the_blank_is() {
    check(|| {
        let run = program(&[], &[]);
        run.case.snapshot("program", &run.screen);
    });
}
