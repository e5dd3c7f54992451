//! Reading the values that several commands take.

use anyhow::{Context, Result, ensure};
use huarong_board::{Board, Size, SizeError};
use step01_grid::ordered_board;
use step07_boxed_ui::parse_size;

/// A size as the steps read it, or with `×` or a comma between the numbers.
pub fn size(text: &str) -> Result<Size, SizeError> {
    parse_size(&text.replace(['×', ','], "x"))
}

/// The goal that `--goal` and `--size` name between them.
pub fn goal(text: Option<&str>, size: Option<Size>) -> Result<Board> {
    let Some(text) = text else {
        return Ok(ordered_board(size.unwrap_or(Size::DEFAULT)));
    };
    let goal: Board = text.parse().context("cannot read the goal")?;
    let size = size.unwrap_or(goal.size());
    ensure!(
        size == goal.size(),
        "the goal is {}, but the size is {size}",
        goal.size()
    );
    Ok(goal)
}

/// How many times to do something: at least once.
pub fn count(text: &str) -> Result<u64, &'static str> {
    match text.parse() {
        Ok(count @ 1..) => Ok(count),
        _ => Err("give a whole number, 1 or more"),
    }
}
