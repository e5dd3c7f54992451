//! Painting a board: the steps' drawing enlarged and coloured, or the pieces of a picture.

use huarong_board::{BLANK, Board, Position, Style as Frame};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use step04_find_blank::{index_of, position_of};
use step07_boxed_ui::drawing_for;
use unicode_width::UnicodeWidthChar;

use super::grid::{Extent, Grid};
use super::palette::Role;
use crate::appearance::{Appearance, Colours};
use crate::picture::{Art, FILLER, Photo, Picture};

/// What is at a character of the board, counted from its top left.
type Brush<'a> = Box<dyn Fn(usize, usize) -> (char, Style) + 'a>;

pub struct Tiles<'a> {
    pub board: &'a Board,
    pub goal: &'a Board,
    pub appearance: &'a Appearance,
    pub grid: Grid,
    pub hinted: Option<usize>,
    pub is_won: bool,
    /// Whether a picture is shown whole, with the blank's piece and no numbers.
    pub is_whole: bool,
    pub shows_numbers: bool,
}

impl Tiles<'_> {
    /// Paints the part of the board from `offset` on into `window`.
    pub fn paint(&self, buffer: &mut Buffer, window: Rect, offset: Extent) {
        let (columns, rows) = self.grid.extent();
        let brush = match &self.appearance.picture {
            None => self.numbers(),
            Some(Picture::Photo(photo)) if self.appearance.colours != Colours::None => {
                self.labelled(self.photo(photo))
            }
            Some(picture) => self.labelled(self.art(picture.as_art(columns, rows))),
        };
        for spot in window.positions() {
            let x = usize::from(spot.x - window.x) + offset.0;
            let y = usize::from(spot.y - window.y) + offset.1;
            let (symbol, style) = brush(x, y);
            let overhangs = symbol.width() == Some(2) && spot.x + 1 == window.right();
            // Half of 1375 would pass for 75.
            let is_cut = self.grid.locate(x, y).is_some_and(|(_, (inner, _))| {
                x - inner < offset.0
                    || x - inner + self.grid.cell.0 > offset.0 + usize::from(window.width)
            });
            let is_hidden = symbol == FILLER || overhangs || (is_cut && symbol.is_ascii_digit());
            let symbol = if is_hidden { ' ' } else { symbol };
            buffer[spot].set_char(symbol).set_style(style);
        }
    }

    fn tile(&self, cell: Position) -> usize {
        self.board.tiles()[index_of(cell, self.board.width())]
    }

    fn role(&self, cell: Position) -> Role {
        match self.tile(cell) {
            BLANK => Role::Blank,
            _ if self.is_won => Role::Won,
            tile if self.hinted == Some(tile) => Role::Hinted,
            tile if tile == self.goal.tiles()[index_of(cell, self.goal.width())] => Role::Home,
            _ => Role::Tile,
        }
    }

    /// Every character comes from the steps' drawing, whose cells are stretched to the grid's.
    fn numbers(&self) -> Brush<'_> {
        let (grid, drawn) = (self.grid, Grid::as_drawn(self.board, self.appearance.style));
        let drawing = drawing_for(self.appearance.style)(self.board);
        let lines: Vec<Vec<char>> = drawing.lines().map(|line| line.chars().collect()).collect();
        let ink = move |x: usize, y: usize| {
            let symbol = lines.get(y).and_then(|line| line.get(x)).copied();
            symbol.filter(|symbol| !symbol.is_control()).unwrap_or(' ')
        };
        // The line of the drawing, or its column, that a line or column of the frame repeats.
        let source = move |place: usize, axis: fn(Extent) -> usize| {
            let (pitch, drawn_pitch) = (axis(grid.pitch()), axis(drawn.pitch()));
            place / pitch * drawn_pitch + usize::from(!place.is_multiple_of(pitch))
        };
        Box::new(move |x, y| {
            let Some((cell, inner)) = grid.locate(x, y) else {
                let symbol = match grid.border {
                    0 => ' ',
                    _ => ink(source(x, |extent| extent.0), source(y, |extent| extent.1)),
                };
                return (symbol, self.appearance.colours.style(Role::Faint));
            };
            let (left, line) = drawn.corner(cell);
            let mut text: String = (left..left + drawn.cell.0).map(|x| ink(x, line)).collect();
            if grid != drawn {
                let (number, width) = (text.trim(), grid.cell.0);
                // The odd space goes on the left, so that the last digits line up.
                text = format!("{number:>0$}", (width + number.len()).div_ceil(2));
            }
            let symbol = text
                .chars()
                .nth(inner.0)
                .filter(|_| inner.1 == grid.cell.1 / 2);
            (
                symbol.unwrap_or(' '),
                self.appearance.colours.style(self.role(cell)),
            )
        })
    }

    fn art(&self, art: Art) -> Brush<'_> {
        let (pieces, whole) = (art.pieces(self.goal), art.whole());
        let colours = self.appearance.colours;
        Box::new(move |x, y| match self.grid.locate(x, y) {
            Some((cell, (x, y))) if !self.is_whole => {
                let is_odd = (cell.row + cell.column) % 2 == 1;
                let style = colours.shaded(self.role(cell), is_odd);
                (pieces[self.tile(cell)][y][x], style)
            }
            _ if colours == Colours::None => (whole[y][x], Style::new()),
            _ => (
                whole[y][x],
                colours.style(if self.is_won { Role::Won } else { Role::Tile }),
            ),
        })
    }

    /// Two pixels to a character, one above the other.
    fn photo(&self, photo: &Photo) -> Brush<'_> {
        let (columns, rows) = self.grid.extent();
        let pixels = photo.scaled(columns, 2 * rows);
        let mut homes = vec![(0, 0); self.goal.tiles().len()];
        for (index, &tile) in self.goal.tiles().iter().enumerate() {
            homes[tile] = self.grid.corner(position_of(index, self.goal.width()));
        }
        Box::new(move |x, y| {
            let shown = |(cell, _): &(Position, Extent)| self.is_whole || self.tile(*cell) != BLANK;
            let Some((cell, inner)) = self.grid.locate(x, y).filter(shown) else {
                return (' ', Style::new());
            };
            let home = homes[self.tile(cell)];
            let (x, y) = ((home.0 + inner.0) as u32, 2 * (home.1 + inner.1) as u32);
            let [upper, lower] =
                [y, y + 1].map(|y| self.appearance.colours.nearest(pixels[(x, y)]));
            match self.appearance.style {
                // A console that draws box characters double width does the same to the half block.
                Frame::Ascii => (' ', Style::new().bg(upper)),
                _ => ('▄', Style::new().bg(upper).fg(lower)),
            }
        })
    }

    /// Adds each piece's number in its corner: two pieces of sky may look alike.
    fn labelled<'a>(&'a self, picture: Brush<'a>) -> Brush<'a> {
        Box::new(move |x, y| {
            let has_label = |cell: Position| match self.role(cell) {
                Role::Blank => false,
                role => !self.is_whole && (self.shows_numbers || role == Role::Hinted),
            };
            if let Some((cell, (column, 0))) = self.grid.locate(x, y)
                && has_label(cell)
                && let Some(digit) = self.tile(cell).to_string().chars().nth(column)
            {
                let style = self.appearance.colours.style(self.role(cell));
                return match self.appearance.picture {
                    // Among characters, a number needs to stand out.
                    Some(Picture::Art(_)) => (digit, style.reversed()),
                    _ => (digit, style),
                };
            }
            picture(x, y)
        })
    }
}
