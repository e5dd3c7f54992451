// The tests of step 8. Each is named for the rule that it checks.

use huarong_board::Direction::{self, Down, Left, Right, Up};
use huarong_board::{Board, Dice, Position};
use huarong_testkit::{
    Case, Outcomes, board, check, every_roll, given, on, ordered, program, sample, winning_keys,
};
use step06_win_check::fair_deal;
use step07_boxed_ui::box_frame;
use step08_scramble_replay::{Game, pair_blend, random_walk, swap_cells};

#[test]
fn task1_any_two_cells_trade_what_they_hold() {
    check(|| {
        for (before, a, b, after) in [
            ("1 2/3 0", (0, 0), (0, 1), "2 1/3 0"),
            ("1 2 3/4 5 0", (0, 1), (1, 2), "1 0 3/4 5 2"),
            ("1 2/3 4/5 0", (2, 0), (1, 1), "1 2/3 5/4 0"),
            ("1 2/3 0", (1, 0), (1, 0), "1 2/3 0"),
        ] {
            let [a, b] = [a, b].map(|(row, column)| Position { row, column });
            let mut yours = board(before);
            let case = on(&yours)
                .and("a", a)
                .and("b", b)
                .when("swap_cells(&mut board, a, b)");
            swap_cells(&mut yours, a, b);
            case.expect(board(after), yours);
        }
    });
}

fn blended(start: &Board, dice: &mut Dice) -> Board {
    let mut board = start.clone();
    pair_blend(&mut board, dice);
    board
}

#[test]
fn task2_each_cell_is_swapped_once_and_at_most_one_is_left_over() {
    check(|| {
        let mut dice = Dice::seeded(8);
        for start in ["1 2 3/4 5 0", "4 3/0 5/1 2", "1 2 3/4 5 6/7 8 0"].map(board) {
            let case = on(&start).when("pair_blend(&mut board, &mut dice), 50 times");
            for _ in 0..50 {
                let yours = blended(&start, &mut dice);
                let changes: Vec<_> = start.tiles().iter().zip(yours.tiles()).collect();
                let in_pairs = changes
                    .iter()
                    .all(|&(old, new)| changes.contains(&(new, old)));
                let unmoved = changes.iter().filter(|(old, new)| old == new).count();
                let rule = "tiles that have traded places in pairs, with at most one tile unmoved";
                case.expect_that(in_pairs && unmoved <= 1, rule, &yours);
            }
        }
    });
}

#[test]
fn task2_every_pairing_is_equally_likely() {
    check(|| {
        let start = ordered(2, 2);
        on(&start)
            .when("pair_blend, once for every way that the dice can fall")
            .snapshot(
                "pair_blend",
                &every_roll(|dice| blended(&start, dice).to_string()).table(),
            );

        let start = ordered(3, 2);
        let case = on(&start).when("pair_blend, 400 times");
        let boards = sample(400, |dice| blended(&start, dice).to_string());
        case.about("the number of different boards")
            .note("Six cells can be paired in 15 ways.")
            .expect(15, boards.different());
    });
}

#[test]
fn task2_on_an_odd_board_any_cell_may_be_left_over() {
    check(|| {
        let start = ordered(3, 3);
        let case = on(&start).when("pair_blend, 300 times");
        let mut dice = Dice::seeded(8);
        let boards: Vec<Board> = (0..300).map(|_| blended(&start, &mut dice)).collect();
        let stays = |&cell: &usize| {
            boards
                .iter()
                .any(|board| board.tiles()[cell] == start.tiles()[cell])
        };
        case.about("the indexes of the cells that were ever left over")
            .note("Both cells of a pair are picked at random.")
            .expect((0..9).collect::<Vec<_>>(), (0..9).filter(stays).collect());
    });
}

fn walks(start: &Board, moves: usize, times: usize) -> (Case, Outcomes) {
    let case = on(start).when(format!(
        "random_walk(&mut board, {moves}, &mut dice), {times} times"
    ));
    let ends = sample(times, |dice| {
        let mut board = start.clone();
        random_walk(&mut board, moves, dice);
        board.to_string()
    });
    (case, ends)
}

#[test]
fn task3_a_walk_makes_exactly_the_moves_asked_for() {
    check(|| {
        for moves in 0..=3 {
            let (case, ends) = walks(&ordered(3, 2), moves, 300);
            let ends: Vec<&str> = ends.counts().map(|(end, _)| end).collect();
            case.about("the boards that it ended on")
                .note("A blocked move does not count, and a move may undo the one before it.")
                .snapshot(&format!("walk_of_{moves}"), &ends.join("\n"));
        }
    });
}

#[test]
fn task3_every_possible_move_has_the_same_chance() {
    check(|| {
        for (text, choices) in [("1 2 3/4 0 5/6 7 8", 4), ("1 0 2/3 4 5", 3), ("1 2/3 0", 2)] {
            let (case, ends) = walks(&board(text), 1, 1200);
            let fair_share = 1200 / choices;
            if ends
                .counts()
                .any(|(_, count)| count.abs_diff(fair_share) > 80)
            {
                case.reject(
                    &format!("{choices} boards, each about {fair_share} times"),
                    &ends.table(),
                );
            }
        }
    });
}

const DEAL: &str = "4 1 2/0 5 3";

/// A game on `DEAL` after these moves have been tried, and the case that says so.
fn game_after(moves: &[Direction], then: &str) -> (Case, Game) {
    let calls: String = moves
        .iter()
        .map(|direction| format!(", make_move({direction:?})"))
        .collect();
    let case = given("deal", board(DEAL)).when(format!("Game::new(deal){calls}{then}"));
    let mut game = Game::new(board(DEAL));
    for &direction in moves {
        game.make_move(direction);
    }
    (case, game)
}

fn game_is(case: &Case, game: &Game, now: &str, moves: &[Direction]) {
    case.about("game.board()").expect(&board(now), game.board());
    case.about("game.moves()").expect(moves, game.moves());
    case.about("game.deal()").expect(&board(DEAL), game.deal());
}

#[test]
fn task4_a_new_game_stands_at_its_deal() {
    check(|| {
        let (case, game) = game_after(&[], "");
        game_is(&case, &game, DEAL, &[]);
    });
}

#[test]
fn task4_moves_are_remembered_unless_they_are_blocked() {
    check(|| {
        let (case, mut game) = game_after(&[Down], ", make_move(Left)");
        case.about("what the last call returns")
            .expect(true, game.make_move(Left));
        game_is(&case, &game, "1 0 2/4 5 3", &[Down, Left]);

        let (case, mut game) = game_after(&[], ", make_move(Right)");
        case.about("what the last call returns")
            .expect(false, game.make_move(Right));
        game_is(&case, &game, DEAL, &[]);
    });
}

#[test]
fn task4_restart_brings_back_the_very_same_deal() {
    check(|| {
        let (case, mut game) = game_after(&[Down, Left], ", restart()");
        game.restart();
        game_is(&case, &game, DEAL, &[]);
    });
}

#[test]
fn task5_a_replay_is_the_deal_and_then_the_board_after_each_move() {
    check(|| {
        let (case, game) = game_after(&[Down, Left, Left, Up], ", replay()");
        let boards: Vec<String> = game.replay().iter().map(Board::to_string).collect();
        case.about("the boards, one to a line")
            .snapshot("replay", &boards.join("\n"));
    });
}

#[test]
fn task5_a_replay_of_no_moves_is_the_deal_alone() {
    check(|| {
        let (case, game) = game_after(&[], ", replay()");
        case.expect(vec![board(DEAL)], game.replay());
    });
}

#[test]
fn the_program_restarts_and_replays_a_game_that_was_won() {
    check(|| {
        let goal = ordered(3, 2);
        let deal = fair_deal(&goal, &mut Dice::seeded(7));
        let keys = winning_keys(&deal, &goal).unwrap_or_default();
        let lines = [&["3x2"], &keys[..], &["p"], &keys[..], &["r", "q"]].concat();
        let run = program(&["--seed", "7"], &lines);
        let expect = |times, text: &str| run.case.expect_on_screen(times, text, &run.screen);
        expect(2, &format!("Steps: 0\n{}", box_frame(&deal)));
        expect(2, &format!("You won in {} step", keys.len()));
        expect(1, &format!("The deal\n{}", box_frame(&deal)));
        expect(keys.len(), "\nStep ");
    });
}
