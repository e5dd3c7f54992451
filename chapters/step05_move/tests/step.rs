// The tests of step 5. Each is named for the rule that it checks.

use huarong_board::Direction::{self, Down, Left, Right, Up};
use huarong_testkit::{board, check, on, program, when};
use step05_move::{direction_for_key, opposite, slide, sliding_cell};

#[test]
fn task1_each_direction_has_its_opposite() {
    check(|| {
        for (direction, expected) in [(Up, Down), (Down, Up), (Left, Right), (Right, Left)] {
            when(format!("opposite({direction:?})")).expect(expected, opposite(direction));
        }
    });
}

fn keys_mean(keys: &str, inverted: bool, directions: [Direction; 4]) {
    for (key, direction) in keys.chars().zip(directions) {
        when(format!("direction_for_key({key:?}, {inverted})"))
            .expect(Some(direction), direction_for_key(key, inverted));
    }
}

#[test]
fn task2_four_keys_are_directions_in_either_case() {
    check(|| {
        keys_mean("wasd", false, [Up, Left, Down, Right]);
        keys_mean("WASD", false, [Up, Left, Down, Right]);
    });
}

#[test]
fn task2_inverted_keys_mean_the_opposite() {
    check(|| {
        keys_mean("wasd", true, [Down, Right, Up, Left]);
        keys_mean("WASD", true, [Down, Right, Up, Left]);
    });
}

#[test]
fn task2_other_keys_are_no_direction() {
    check(|| {
        for key in "xquUlLrR4 上".chars() {
            for inverted in [false, true] {
                when(format!("direction_for_key({key:?}, {inverted})"))
                    .expect(None, direction_for_key(key, inverted));
            }
        }
    });
}

fn cell_is(text: &str, direction: Direction, expected: Option<usize>) {
    let side = match direction {
        Up => "below",
        Left => "to the right of",
        Down => "above",
        Right => "to the left of",
    };
    let board = board(text);
    on(&board)
        .when(format!("sliding_cell(&board, {direction:?})"))
        .note(&match expected {
            Some(_) => format!("Give the index of the cell {side} the blank."),
            None => {
                format!("Only a tile {side} the blank can slide {direction}, and there is none.")
            }
        })
        .expect(expected, sliding_cell(&board, direction));
}

#[test]
fn task3_a_direction_is_the_way_that_the_tile_moves() {
    check(|| {
        for (direction, cell) in [(Up, 7), (Left, 5), (Down, 1), (Right, 3)] {
            cell_is("8 7 6/5 0 4/3 2 1", direction, Some(cell));
        }
    });
}

#[test]
fn task3_a_tile_never_wraps_into_the_next_row() {
    check(|| {
        cell_is("1 2 3/0 4 5/6 7 8", Right, None);
        cell_is("1 2 3/4 5 0/6 7 8", Left, None);
    });
}

#[test]
fn task3_no_tile_comes_from_beyond_the_edge() {
    check(|| {
        cell_is("1 0 2/3 4 5/6 7 8", Down, None);
        cell_is("1 2 3/4 5 6/7 0 8", Up, None);
        cell_is("0 1/2 3", Right, None);
        cell_is("1 2/3 0", Left, None);
    });
}

#[test]
fn task3_wide_and_tall_boards_have_their_own_edges() {
    check(|| {
        let (wide, tall) = ("7 6 0 5/4 3 2 1", "7 6/5 4/0 3/2 1");
        for (direction, cell) in [
            (Up, Some(6)),
            (Left, Some(3)),
            (Down, None),
            (Right, Some(1)),
        ] {
            cell_is(wide, direction, cell);
        }
        for (direction, cell) in [
            (Up, Some(6)),
            (Left, Some(5)),
            (Down, Some(2)),
            (Right, None),
        ] {
            cell_is(tall, direction, cell);
        }
        cell_is("7 6 5 4/3 0 2 1", Up, None);
        cell_is("7 0/6 5/4 3/2 1", Left, None);
    });
}

fn slides_to(before: &str, direction: Direction, after: &str) {
    let mut yours = board(before);
    let case = on(&yours).when(format!("slide(&mut board, {direction:?})"));
    let moved = slide(&mut yours, direction);
    case.about("the board afterwards")
        .expect(board(after), yours);
    case.about("what slide returns")
        .expect(before != after, moved);
}

#[test]
fn task4_a_blocked_move_changes_nothing_and_says_so() {
    check(|| {
        slides_to("1 2 3/0 4 5/6 7 8", Right, "1 2 3/0 4 5/6 7 8");
        slides_to("1 2/3 0", Up, "1 2/3 0");
    });
}

#[test]
fn task4_a_tile_trades_places_with_the_blank() {
    check(|| {
        slides_to("1 2 3/4 0 5/6 7 8", Up, "1 2 3/4 7 5/6 0 8");
        slides_to("1 2/3 4/0 5", Left, "1 2/3 4/5 0");
        slides_to("5 4 3/2 1 0", Down, "5 4 0/2 1 3");
        slides_to("3 0/2 1", Right, "0 3/2 1");
    });
}

#[test]
fn task4_four_moves_in_a_ring_turn_three_tiles() {
    check(|| {
        let mut board = board("1 2 3/4 5 0");
        let case = on(&board).when("slide Down, Right, Up and Left");
        let mut story = String::new();
        for direction in [Down, Right, Up, Left] {
            slide(&mut board, direction);
            story += &format!("after {direction:<5}  {board}\n");
        }
        case.snapshot("ring", &story);
    });
}

#[test]
fn the_program_slides_tiles_and_refuses_what_it_cannot_do() {
    check(|| {
        let run = program(&[], &["3", "s", "d", "s", "s", "q"]);
        run.case.snapshot("program", &run.screen);
    });
}
