//! Splitting rows into cells, and telling an empty cell that is the blank from one that is margin.

use anyhow::{Result, bail};
use huarong_board::BLANK;

use crate::text;

/// What ends a cell, so that two in a row enclose an empty one. Spaces only part cells.
const DIVIDERS: [char; 6] = [',', ';', '|', '│', '┃', '║'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A tile, or the blank written out.
    Number(usize),
    Empty,
    /// Something that is no tile.
    Word(String),
}

pub type Row = Vec<Cell>;

impl Cell {
    fn read(word: &str) -> Cell {
        // A spreadsheet may write 7 as 7.0.
        let whole = match word.split_once('.') {
            Some((whole, zeros)) if zeros.chars().all(|c| c == '0') => whole,
            _ => word,
        };
        match whole.parse() {
            Ok(number) => Cell::Number(number),
            Err(_) if word == "." || word.chars().all(|c| c == '_') => Cell::Number(BLANK),
            Err(_) => Cell::Word(word.to_string()),
        }
    }

    pub fn number(&self) -> Option<usize> {
        match self {
            Cell::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Cell::Number(BLANK) | Cell::Empty)
    }
}

/// How many of `cells` have something written in them.
pub fn filled(cells: &[Cell]) -> usize {
    cells.iter().filter(|&cell| *cell != Cell::Empty).count()
}

/// Fails on the first cell that holds no tile. `place` describes where an index is.
pub fn words_are_tiles(cells: &[Cell], place: impl Fn(usize) -> String) -> Result<()> {
    for (index, cell) in cells.iter().enumerate() {
        if let Cell::Word(word) = cell {
            let (word, place) = (text::quoted(word), place(index));
            bail!("{word} is not a tile's number ({place}); the blank is written 0");
        }
    }
    Ok(())
}

/// The cells of each row that has any.
pub fn rows(texts: &[String]) -> Vec<Row> {
    let (texts, mut rows): (Vec<&str>, Vec<Row>) = texts
        .iter()
        .map(|text| (text.as_str(), row(text)))
        .filter(|(_, cells)| filled(cells) > 0)
        .unzip();
    if !rows.iter().flatten().any(Cell::is_blank)
        && let Some((row, column)) = gap(&texts)
        && column <= rows[row].len()
    {
        rows[row].insert(column, Cell::Empty);
    }
    rows
}

fn row(text: &str) -> Row {
    let dividers: &[char] = match text.contains(DIVIDERS) {
        true => &DIVIDERS,
        false => &['\t'],
    };
    let mut cells = Vec::new();
    for field in text.split(dividers) {
        let field = field.replace(['"', '\''], " ");
        if field.trim().is_empty() {
            cells.push(Cell::Empty);
        }
        cells.extend(field.split_whitespace().map(Cell::read));
    }
    cells
}

/// The row and column of a blank that is drawn as spaces, among numbers that line up on the right.
fn gap(texts: &[&str]) -> Option<(usize, usize)> {
    let ends_of = |text: &&str| -> Vec<usize> {
        let is_digit = |index: usize| text.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
        (1..=text.len())
            .filter(|&end| is_digit(end - 1) && !is_digit(end))
            .collect()
    };
    let ends: Vec<Vec<usize>> = texts.iter().map(ends_of).collect();
    let full = ends.iter().max_by_key(|row| row.len())?;
    let row = ends.iter().rposition(|row| row != full)?;
    // Only the first line may differ too, for it may be the size.
    let is_aligned = ends.iter().take(row).skip(1).all(|row| row == full);
    if !is_aligned || texts[row].contains(|c: char| c != ' ' && !c.is_ascii_digit()) {
        return None;
    }
    let column = full
        .iter()
        .zip(&ends[row])
        .take_while(|(a, b)| a == b)
        .count();
    // A row that merely stops early shows no gap, and its blank could be anywhere.
    let is_drawn = full[column + 1..] == ends[row][column..] && texts[row].len() >= full[column];
    is_drawn.then_some((row, column))
}

/// Removes the empty cells that a frame, a spreadsheet or a last comma leaves beside the board.
pub fn drop_margins(rows: &mut [Row]) {
    let is_empty = |cell: &&Cell| **cell == Cell::Empty;
    let end = |row: &Row| row.len() - row.iter().rev().take_while(is_empty).count();
    let starts = rows
        .iter()
        .map(|row| row.iter().take_while(is_empty).count());
    let left = starts.min().unwrap_or(0);
    let right = rows.iter().map(end).max().unwrap_or(0);
    // In a single row, an empty cell at either end may be the blank.
    if rows.len() > 1 {
        for row in rows {
            row.truncate(right);
            row.drain(..left);
        }
    }
}
