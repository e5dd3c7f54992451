//! How the game looks and speaks: the flags that `play` and `replay` share, and what they come to.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use huarong_board::Style;

use crate::picture::{BUILT_IN, Picture};
use crate::words::Lang;

#[derive(clap::Args)]
pub struct Args {
    /// The frame. ascii suits consoles that draw box characters double width
    #[arg(long, default_value = "box", value_parser = style())]
    style: Style,
    /// The language [default: the locale's]
    #[arg(long, value_enum)]
    lang: Option<Lang>,
    /// Make it a picture puzzle, from a PNG, a JPEG or text [without FILE: the built-in picture]
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = BUILT_IN)]
    picture: Option<PathBuf>,
    /// Print line by line, for scripts and screen readers [default when not on a terminal]
    #[arg(long)]
    lines: bool,
}

fn style() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(["plain", "ascii", "box"]).map(|name| match name.as_str() {
        "plain" => Style::Plain,
        "ascii" => Style::Ascii,
        _ => Style::Box,
    })
}

/// How many colours the terminal is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed,
    True,
}

pub struct Appearance {
    pub style: Style,
    pub lang: Lang,
    pub picture: Option<Picture>,
    pub colours: Colours,
}

impl Args {
    pub fn appearance(&self) -> Result<Appearance> {
        let variable = |name| env::var_os(name).unwrap_or_default();
        let colours = match variable("COLORTERM").to_str() {
            _ if !variable("NO_COLOR").is_empty() => Colours::None,
            Some("truecolor" | "24bit") => Colours::True,
            _ => Colours::Indexed,
        };
        Ok(Appearance {
            style: self.style,
            lang: self.lang.unwrap_or_else(Lang::of_locale),
            picture: self.picture.as_deref().map(Picture::load).transpose()?,
            colours,
        })
    }

    /// Whether to take the full screen. Piped input is the player's, unless it was a board.
    pub fn is_full_screen(&self, input_was_a_board: bool) -> bool {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        let has_keyboard = io::stdin().is_terminal() || input_was_a_board;
        !self.lines && !is_dumb && has_keyboard && io::stdout().is_terminal()
    }
}
