//! Sizes, boards, dice and options.

use huarong_board::{Board, Dice, Flag, Options, Size, SizeError, Style};

#[test]
fn each_side_is_2_to_50() {
    assert_eq!(Size::new(2, 50).unwrap().to_string(), "2x50");
    assert_eq!(Size::new(0, 4), Err(SizeError::TooSmall(0)));
    assert_eq!(Size::new(4, 51), Err(SizeError::TooLarge(51)));
    let one_row = Size::new(4, 1).unwrap_err().to_string();
    assert!(one_row.contains("cannot pass each other"), "{one_row}");
}

#[test]
fn a_board_prints_as_it_is_read() {
    for text in ["1 2/3 0", "1 2 3/4 5 0", "5 4/3 2/1 0"] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), text);
    }
}

#[test]
fn a_bad_board_is_refused_with_the_cause() {
    for (text, cause) in [
        ("1 1/2 0", "1 appears twice and 3 is missing"),
        ("1 2 3/4 0", "row 2 is 2 long, but row 1 is 3 long"),
        ("1 2/x 0", "\"x\" is not a tile's number"),
        ("1 2/3 4", "but no 4"),
        ("1 2 3 0", "a side of 1 is too small"),
        ("", "a side of 0 is too small"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    let short = Board::new(Size::DEFAULT, vec![1, 0]).unwrap_err();
    assert_eq!(short.to_string(), "a 4x4 board needs 16 numbers, not 2");
}

#[test]
fn dice_show_every_side_and_repeat_with_their_seed() {
    let rolls = |seed| {
        let mut dice = Dice::seeded(seed);
        let rolls: Vec<usize> = (0..60).map(|_| dice.roll(6)).collect();
        assert_eq!(dice.rolls(), 60);
        rolls
    };
    assert_eq!(rolls(1), rolls(1));
    assert_ne!(rolls(1), rolls(2));
    let mut sides = rolls(1);
    sides.sort();
    sides.dedup();
    assert_eq!(sides, [0, 1, 2, 3, 4, 5]);
}

const FLAGS: &[Flag] = &[
    Flag::Seed,
    Flag::Goal,
    Flag::Invert,
    Flag::Style,
    Flag::Size,
];

#[test]
fn options_are_read_in_both_spellings() {
    let arguments = ["--seed=7", "--goal", "0 1/2 3", "--invert", "--style=ascii"];
    let options = Options::parse(&arguments, FLAGS).unwrap();
    assert_eq!(options.seed, 7);
    assert_eq!(options.goal.unwrap().tiles(), [0, 1, 2, 3]);
    assert!(options.inverted);
    assert_eq!(options.style, Style::Ascii);
    assert_eq!(options.size, None);
    let options = Options::parse(&["--size", "5"], FLAGS).unwrap();
    assert_eq!(options.size, Some(Size::new(5, 5).unwrap()));
}

#[test]
fn a_bad_option_is_refused_with_the_cause() {
    for (argument, cause) in [
        ("--seed", "--seed needs a value"),
        ("--seed=-1", "a seed is a whole number"),
        ("--goal=1 1/2 0", "1 appears twice"),
        ("--style=round", "plain, ascii and box"),
        ("--size=x", "a whole number from 2 to 50"),
        ("--size=51", "too large"),
        ("--invert=no", "takes no value"),
        ("--colour", "no option \"--colour\""),
    ] {
        let message = Options::parse(&[argument], FLAGS).unwrap_err();
        assert!(message.contains(cause), "{argument}: {message}");
    }
    assert!(Options::parse(&["--invert"], &[Flag::Seed]).is_err());
}
