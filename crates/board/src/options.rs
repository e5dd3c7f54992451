//! The command line of the steps' programs. It uses no library, so that steps compile quickly.

use std::io::{self, Write};
use std::{env, process};

use crate::{Board, Dice, Size, SizeError};

/// How a board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Numbers only.
    Plain,
    /// A frame of `|` and `_`.
    Ascii,
    /// A frame of box-drawing characters.
    #[default]
    Box,
}

/// How step 8's program scrambles a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// Step 6's fair deal.
    #[default]
    Fair,
    /// Swaps of random pairs of cells.
    PairBlend,
    /// Random moves.
    Walk,
}

/// A flag that a step's program may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flag {
    /// `--seed N`
    Seed,
    /// `--goal BOARD`
    Goal,
    /// `--invert`
    Invert,
    /// `--style plain|ascii|box`
    Style,
    /// `--method fair|pair-blend|walk`
    Method,
    /// `--size N`
    Size,
}

impl Flag {
    /// The flag's name, its value, and what it is for.
    fn help(self) -> [&'static str; 3] {
        match self {
            Flag::Seed => ["--seed", "N", "the same number gives the same deals"],
            Flag::Goal => ["--goal", "BOARD", "the board to reach, as \"0 1 2/3 4 5\""],
            Flag::Invert => ["--invert", "", "the keys move the blank, not the tile"],
            Flag::Style => ["--style", "STYLE", "plain, ascii or box"],
            Flag::Method => ["--method", "NAME", "fair, pair-blend or walk"],
            Flag::Size => ["--size", "N", "the width and height of a square board"],
        }
    }
}

/// What the player chose on the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The seed for the dice: the number after `--seed`, or else a new one.
    pub seed: u64,
    /// The board to reach, if the player named one.
    pub goal: Option<Board>,
    /// Whether each key means the opposite direction.
    pub inverted: bool,
    /// How to draw the board.
    pub style: Style,
    /// How to scramble the board.
    pub method: Method,
    /// The size of the board, if the player named one.
    pub size: Option<Size>,
}

impl Options {
    /// Reads this program's arguments, which may be any of `flags`.
    ///
    /// Ends the program after `--help`, or with a message and exit code 2 after a mistake.
    pub fn from_command_line(flags: &[Flag]) -> Options {
        let arguments: Vec<String> = env::args_os()
            .skip(1)
            .map(|argument| argument.to_string_lossy().into_owned())
            .collect();
        // A failed write is ignored: the program is ending, and nobody reads its output.
        if arguments
            .iter()
            .any(|word| word == "--help" || word == "-h")
        {
            let _ = write!(io::stdout(), "{}", usage(flags));
            process::exit(0);
        }
        Options::parse(&arguments, flags).unwrap_or_else(|message| {
            let _ = write!(io::stderr(), "error: {message}\n\n{}", usage(flags));
            process::exit(2);
        })
    }

    /// Checks the arguments of a program that takes no flags.
    ///
    /// Ends the program after `--help`, or with a message and exit code 2 after any other argument.
    pub fn expect_none() {
        Options::from_command_line(&[]);
    }

    /// Reads `arguments`, which may be any of `flags`, or says what is wrong with them.
    pub fn parse(arguments: &[impl AsRef<str>], flags: &[Flag]) -> Result<Options, String> {
        let mut options = Options {
            seed: Dice::fresh_seed(),
            ..Options::default()
        };
        let mut words = arguments.iter().map(AsRef::as_ref);
        while let Some(word) = words.next() {
            let (name, attached) = match word.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (word, None),
            };
            let Some(&flag) = flags.iter().find(|flag| flag.help()[0] == name) else {
                return Err(format!("this program has no option {name:?}"));
            };
            let value = match (flag, attached) {
                (Flag::Invert, Some(_)) => return Err(format!("{name} takes no value")),
                (Flag::Invert, None) => "",
                (_, Some(value)) => value,
                (_, None) => words.next().ok_or(format!("{name} needs a value"))?,
            };
            options
                .set(flag, value)
                .map_err(|reason| format!("{name} {value:?}: {reason}"))?;
        }
        Ok(options)
    }

    fn set(&mut self, flag: Flag, value: &str) -> Result<(), Box<dyn std::error::Error>> {
        match (flag, value) {
            (Flag::Seed, _) => {
                let reason = |_| format!("a seed is a whole number from 0 to {}", u64::MAX);
                self.seed = value.parse().map_err(reason)?;
            }
            (Flag::Goal, _) => self.goal = Some(value.parse()?),
            (Flag::Invert, _) => self.inverted = true,
            (Flag::Style, "plain") => self.style = Style::Plain,
            (Flag::Style, "ascii") => self.style = Style::Ascii,
            (Flag::Style, "box") => self.style = Style::Box,
            (Flag::Style, _) => return Err("the styles are plain, ascii and box".into()),
            (Flag::Method, "fair") => self.method = Method::Fair,
            (Flag::Method, "pair-blend") => self.method = Method::PairBlend,
            (Flag::Method, "walk") => self.method = Method::Walk,
            (Flag::Method, _) => return Err("the methods are fair, pair-blend and walk".into()),
            (Flag::Size, _) => {
                let side = value.parse().map_err(|_| SizeError::NotANumber)?;
                self.size = Some(Size::new(side, side)?);
            }
        }
        Ok(())
    }
}

fn usage(flags: &[Flag]) -> String {
    let mut text = String::from("Options go after two dashes: cargo run -p STEP -- --help\n");
    let help = ["--help", "", "print this"];
    for [name, value, purpose] in flags.iter().map(|flag| flag.help()).chain([help]) {
        text += &format!("  {:<15}{purpose}\n", format!("{name} {value}"));
    }
    text
}
