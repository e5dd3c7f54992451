// The tests of step 5. Each is named for the rule that it checks.

use huarong_board::Direction::{self, Down, Left, Right, Up};
use huarong_board::{BLANK, Board, Dice};
use huarong_testkit::many::{expect_each, mixed, sizes_up_to};
use huarong_testkit::{Case, Catalog, board, check, given, on, program, tr, when};
use step05_move::{direction_for_key, opposite, slide, sliding_cell};

static CHINESE: Catalog = Catalog::new(include_str!("../zh.po"));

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
        // All of Unicode would take too long. These are its first 12,288
        // characters, its full-width letters, and the characters that
        // look like a key if their high bits are cut off.
        let look_alikes = (1..=16).flat_map(|high| b"wasdWASD".map(|key| high << 16 | key as u32));
        let codes = (0..0x3000).chain(0xff00..=0xffff).chain(look_alikes);
        let keys: Vec<char> = "xq4 上"
            .chars()
            .chain(codes.filter_map(char::from_u32))
            .filter(|&key| !key.is_ascii() || !"wasdWASD".contains(key))
            .chain([char::MAX])
            .collect();
        for inverted in [false, true] {
            expect_each(
                tr!("direction_for_key, on thousands of characters"),
                keys.iter().map(|&key| (key, None)),
                |&key| direction_for_key(key, inverted),
                |key| {
                    when(format!("direction_for_key({key:?}, {inverted})"))
                        .note(tr!("Only w, a, s, d, W, A, S and D are directions."))
                },
            );
        }
        keys_mean("wasd", false, [Up, Left, Down, Right]);
    });
}

/// In words: where the tile that slides in `direction` is, and which way
/// it goes.
fn place_and_way(direction: Direction) -> (&'static str, &'static str) {
    match direction {
        Up => (tr!("below the blank"), tr!("up")),
        Left => (tr!("to the right of the blank"), tr!("left")),
        Down => (tr!("above the blank"), tr!("down")),
        Right => (tr!("to the left of the blank"), tr!("right")),
    }
}

fn cell_is(text: &str, direction: Direction, expected: Option<usize>) {
    let (place, way) = place_and_way(direction);
    let note = match expected {
        Some(_) => tr!("Give the index of the cell {place}.", place),
        None => tr!(
            "Only a tile {place} can slide {way}, and there is none.",
            place,
            way
        ),
    };
    let board = board(text);
    on(&board)
        .when(format!("sliding_cell(&board, {direction:?})"))
        .note(&note)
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
        cell_is("1 2 3/4 5 0/6 7 8", Right, Some(4));
    });
}

#[test]
fn task3_no_tile_comes_from_beyond_the_edge() {
    check(|| {
        cell_is("1 0 2/3 4 5/6 7 8", Down, None);
        cell_is("1 2 3/4 5 6/7 0 8", Up, None);
        cell_is("0 1/2 3", Right, None);
        cell_is("1 2/3 0", Left, None);
        cell_is("1 2/3 0", Down, Some(1));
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

/// A move to try: a board, where its blank is, and a direction.
struct Move {
    board: Board,
    blank: usize,
    direction: Direction,
}

impl Move {
    fn case(&self, call: &str) -> Case {
        let direction = self.direction;
        let (place, way) = place_and_way(direction);
        let case = match self.board.tiles().len() {
            ..=25 => on(&self.board),
            _ => given(tr!("size"), self.board.size()),
        };
        case.and_text(tr!("blank"), &tr!("at index {index}", index = self.blank))
            .when(format!("{call}, {direction:?})"))
            .note(&tr!("Only a tile {place} can slide {way}.", place, way))
    }
}

/// Moves on boards from 2x2 to 50x50, each with the cell that slides.
///
/// On a small board the blank visits every cell. On a large one it visits
/// two corners and the centre.
fn many_moves() -> Vec<(Move, Option<usize>)> {
    let mut dice = Dice::seeded(5);
    let large = [(50, 2), (2, 50), (17, 23), (50, 50)];
    let mut moves = Vec::new();
    for (width, height) in sizes_up_to(5).into_iter().chain(large) {
        let mut board = mixed(width, height, &mut dice);
        let cells: Vec<usize> = (0..width * height).collect();
        let blanks = match cells.len() {
            ..=25 => cells.clone(),
            count => vec![0, count / 2 + width / 2, count - 1],
        };
        for blank in blanks {
            let old_blank = board.tiles().iter().position(|&tile| tile == BLANK);
            board.tiles_mut().swap(blank, old_blank.unwrap());
            // The two lines of cells that cross at the blank.
            let row = cells.chunks(width).nth(blank / width).unwrap().to_vec();
            let column: Vec<usize> = (blank % width..cells.len()).step_by(width).collect();
            for (line, to_start, to_end) in [(row, Left, Right), (column, Up, Down)] {
                let after = line.iter().find(|&&cell| cell > blank);
                let before = line.iter().rfind(|&&cell| cell < blank);
                for (direction, cell) in [(to_start, after), (to_end, before)] {
                    let tried = Move {
                        board: board.clone(),
                        blank,
                        direction,
                    };
                    moves.push((tried, cell.copied()));
                }
            }
        }
    }
    moves
}

#[test]
fn task3_works_on_boards_of_any_size() {
    check(|| {
        expect_each(
            tr!("sliding_cell, on boards from 2x2 to 50x50"),
            many_moves(),
            |tried| sliding_cell(&tried.board, tried.direction),
            |tried| tried.case("sliding_cell(&board"),
        );
    });
}

fn slides_to(before: &str, direction: Direction, after: &str) {
    let mut yours = board(before);
    let case = on(&yours).when(format!("slide(&mut board, {direction:?})"));
    let moved = slide(&mut yours, direction);
    case.about(tr!("the board afterwards"))
        .expect(board(after), yours);
    case.about(tr!("what slide returns"))
        .expect(before != after, moved);
}

#[test]
fn task4_a_blocked_move_changes_nothing_and_says_so() {
    check(|| {
        slides_to("1 2 3/0 4 5/6 7 8", Right, "1 2 3/0 4 5/6 7 8");
        slides_to("1 2/3 0", Up, "1 2/3 0");
        slides_to("1 2/3 0", Down, "1 0/3 2");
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
        let case = on(&board).when(tr!("slide Down, Right, Up and Left"));
        let mut story = String::new();
        for direction in [Down, Right, Up, Left] {
            slide(&mut board, direction);
            story += &format!("after {direction:<5}  {board}\n");
        }
        case.snapshot("ring", &story);
    });
}

#[test]
fn task4_works_on_boards_of_any_size() {
    check(|| {
        let moves = many_moves();
        let slid = |tried: &Move| {
            let mut board = tried.board.clone();
            let moved = slide(&mut board, tried.direction);
            (board, moved)
        };
        let boards = moves.iter().map(|(tried, cell)| {
            let mut after = tried.board.clone();
            let cell = cell.unwrap_or(tried.blank);
            after.tiles_mut().swap(cell, tried.blank);
            (tried, after)
        });
        expect_each(
            tr!("slide, on boards from 2x2 to 50x50"),
            boards,
            |tried| slid(tried).0,
            |tried| {
                tried
                    .case("slide(&mut board")
                    .about(tr!("the board afterwards"))
            },
        );
        expect_each(
            tr!("slide, on boards from 2x2 to 50x50"),
            moves.iter().map(|(tried, cell)| (tried, cell.is_some())),
            |tried| slid(tried).1,
            |tried| {
                tried
                    .case("slide(&mut board")
                    .about(tr!("what slide returns"))
            },
        );
    });
}

#[test]
fn the_program_slides_tiles_and_refuses_what_it_cannot_do() {
    check(|| {
        let run = program(&[], &["3", "s", "d", "s", "s", "q"]);
        run.case.snapshot("program", &run.screen);
    });
}
