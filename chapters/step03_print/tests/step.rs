// The tests of step 3. Each is named for the rule that it checks.

use huarong_board::{BLANK, Board, Dice};
use huarong_testkit::{
    Catalog, arrangements, board, check, framed, on, ordered, program, tr, when,
};
use step03_print::{cell_text, column_width, plain};

static CHINESE: Catalog = Catalog::new(include_str!("../zh.po"));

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
            when(tr!(
                "column_width of a {width}x{height} board",
                width,
                height
            ))
            .note(&tr!(
                "One cell is the blank, so the largest tile is {largest}.",
                largest
            ))
            .expect(digits, column_width(&ordered(width, height)));
        }
    });
}

/// The digits that a board needs, by the most cells that it may have.
const DIGITS: [(usize, usize); 4] = [(10, 1), (100, 2), (1_000, 3), (2_500, 4)];

fn digits_for(cells: usize) -> usize {
    let entry = DIGITS.iter().find(|&&(most, _)| cells <= most);
    entry.expect("no board has more than 2,500 cells").1
}

/// A board of this size, with some tiles and the blank in random places.
fn mixed(width: usize, height: usize, dice: &mut Dice) -> Board {
    let mut board = ordered(width, height);
    let cells = width * height;
    board.tiles_mut().rotate_left(dice.roll(cells));
    for _ in 0..10 {
        board.tiles_mut().swap(dice.roll(cells), dice.roll(cells));
    }
    board
}

/// Every small size, and sizes near the points where a digit is added.
fn sizes() -> Vec<(usize, usize)> {
    let mut sizes = vec![(11, 9), (10, 10), (17, 6), (50, 2), (2, 50), (3, 34)];
    sizes.extend([(16, 17), (27, 37), (25, 40), (44, 23), (50, 50)]);
    for width in 2..=7 {
        sizes.extend((2..=7).map(|height| (width, height)));
    }
    sizes.sort_by_key(|&(width, height)| (width * height, height));
    sizes
}

#[test]
fn task1_the_order_of_the_tiles_does_not_matter() {
    check(|| {
        let mut dice = Dice::seeded(1);
        let mut boards = Vec::new();
        // 12 cells have only two tiles of two digits. Try them everywhere.
        for shift in 0..12 {
            let mut board = ordered(4, 3);
            board.tiles_mut().rotate_left(shift);
            boards.push(board);
        }
        for (width, height) in sizes() {
            boards.push(mixed(width, height, &mut dice));
        }
        boards.sort_by_key(|board| board.tiles().len());
        for board in boards {
            let cells = board.tiles().len();
            let case = match cells <= 49 {
                true => on(&board).when("column_width(&board)"),
                false => when(tr!(
                    "column_width of a mixed {size} board",
                    size = board.size()
                )),
            };
            case.note(&tr!("The largest tile is {largest}.", largest = cells - 1))
                .expect(digits_for(cells), column_width(&board));
        }
    });
}

fn cell_is(tile: usize, width: usize, expected: &str) {
    when(format!("cell_text({tile}, {width})"))
        .note(tr!(
            "The brackets only mark where the text starts and ends."
        ))
        .expect(expected, &cell_text(tile, width));
}

#[test]
fn task2_a_number_is_on_the_right() {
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
        cell_is(BLANK, 3, "   ");
        let mut spaces = String::new();
        for width in 1..=50 {
            spaces.push(' ');
            cell_is(BLANK, width, &spaces);
        }
    });
}

#[test]
fn task2_tiles_of_any_length_fill_any_width() {
    check(|| {
        for tile in (1..=21).chain([99, 100, 101, 256, 999, 1_000, 2_048, 2_499]) {
            let mut expected = tile.to_string();
            while expected.len() <= 50 {
                if expected.len() <= 6 || tile == 7 || tile == 2_499 {
                    cell_is(tile, expected.len(), &expected);
                }
                expected.insert(0, ' ');
            }
        }
    });
}

#[test]
fn task3_a_board_is_rows_of_cells_with_a_space_between() {
    check(|| {
        let board = board("5 1 2 3/9 0 7 4/13 6 11 8/14 10 15 12");
        on(&board)
            .when("plain(&board)")
            .note(tr!(
                "The brackets only mark where each line starts and ends."
            ))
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

/// The text of `board`, made by writing digits over a page of spaces.
fn page_of(board: &Board) -> String {
    let room = digits_for(board.tiles().len()) + 1;
    let mut page = vec![b' '; board.tiles().len() * room];
    for (index, &tile) in board.tiles().iter().enumerate() {
        let mut place = (index + 1) * room - 1;
        if (index + 1).is_multiple_of(board.width()) {
            page[place] = b'\n';
        }
        let mut rest = tile;
        while rest > 0 {
            place -= 1;
            page[place] = b"0123456789"[rest % 10];
            rest /= 10;
        }
    }
    String::from_utf8(page).expect("digits and spaces are text")
}

#[test]
fn task3_tiles_of_mixed_boards_line_up_at_every_size() {
    check(|| {
        let mut dice = Dice::seeded(3);
        let mut boards = arrangements(2, 2);
        for (width, height) in sizes() {
            boards.push(mixed(width, height, &mut dice));
        }
        for board in boards {
            let case = match board.tiles().len() <= 49 {
                true => on(&board).when("plain(&board)"),
                false => when(tr!("plain of a mixed {size} board", size = board.size())),
            };
            case.note(tr!(
                "The brackets only mark where each line starts and ends."
            ))
            .expect(page_of(&board), plain(&board));
        }
    });
}

#[test]
fn task3_tiles_of_four_digits_do_not_run_together() {
    check(|| {
        let case =
            when(tr!("plain of a finished 50x50 board")).about(tr!("the start of the last row"));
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
