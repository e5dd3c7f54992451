//! Where each cell of a board lies, in characters, and how large the cells can be made.

use huarong_board::{Board, Position, Size, Style};
use step03_print::column_width;
use step07_boxed_ui::drawing_for;

use crate::appearance::Appearance;
use crate::picture::Picture;

/// Columns and rows of characters.
pub type Extent = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: Size,
    pub cell: Extent,
    /// What lies between two cells.
    pub gap: Extent,
    /// What lies around them all.
    pub border: usize,
}

impl Grid {
    /// The largest grid for `board` that fits in `room`, or else the smallest.
    pub fn within(room: Extent, board: &Board, appearance: &Appearance) -> Grid {
        if let Some(picture) = &appearance.picture {
            return Grid::for_picture(room, board, picture);
        }
        let drawn = Grid::as_drawn(board, appearance.style);
        let digits = column_width(board);
        let enlarged = [5, 3, 1].map(|height| {
            // As much room on the left of a number as on its right.
            let width = (2 * height + 2 - digits % 2).max(digits + 2);
            let gap = if height > 1 {
                (2 - drawn.border, 1)
            } else {
                drawn.gap
            };
            Grid {
                cell: (width, height),
                gap,
                ..drawn
            }
        });
        let mut fitting = enlarged.into_iter().filter(|grid| grid.fits(room));
        fitting.next().unwrap_or(drawn)
    }

    /// The grid of the steps' own drawing.
    pub fn as_drawn(board: &Board, style: Style) -> Grid {
        let border = usize::from(style != Style::Plain);
        let drawing = drawing_for(style)(board);
        let columns = drawing.chars().take_while(|&c| c != '\n').count();
        let pitch = (columns + 1).saturating_sub(2 * border) / board.width();
        Grid {
            size: board.size(),
            cell: (pitch.max(2) - 1, 1),
            gap: (1, border),
            border,
        }
    }

    fn for_picture(room: Extent, board: &Board, picture: &Picture) -> Grid {
        let (columns, rows) = picture.extent(room);
        // A piece should have room for its number, and for something more if the window allows.
        let side = |wanted: usize, room: usize, cells: usize, least: usize| {
            wanted
                .div_ceil(cells)
                .max(2 * least)
                .min(room / cells)
                .max(least)
        };
        let width = side(columns, room.0, board.width(), column_width(board).max(2));
        Grid {
            size: board.size(),
            cell: (width, side(rows, room.1, board.height(), 1)),
            gap: (0, 0),
            border: 0,
        }
    }

    /// From one cell to the next.
    pub fn pitch(&self) -> Extent {
        (self.cell.0 + self.gap.0, self.cell.1 + self.gap.1)
    }

    pub fn extent(&self) -> Extent {
        let (across, down) = self.pitch();
        (
            self.size.width() * across - self.gap.0 + 2 * self.border,
            self.size.height() * down - self.gap.1 + 2 * self.border,
        )
    }

    pub fn fits(&self, room: Extent) -> bool {
        self.extent().0 <= room.0 && self.extent().1 <= room.1
    }

    /// The top left character of `cell`.
    pub fn corner(&self, cell: Position) -> Extent {
        let (across, down) = self.pitch();
        (
            self.border + cell.column * across,
            self.border + cell.row * down,
        )
    }

    /// The cell that covers this character, and where in the cell it is.
    pub fn locate(&self, x: usize, y: usize) -> Option<(Position, Extent)> {
        let (x, y) = (x.checked_sub(self.border)?, y.checked_sub(self.border)?);
        let (across, down) = self.pitch();
        let (row, column) = (y / down, x / across);
        let inner = (x % across, y % down);
        let is_on_board = row < self.size.height() && column < self.size.width();
        let is_in_cell = inner.0 < self.cell.0 && inner.1 < self.cell.1;
        (is_on_board && is_in_cell).then_some((Position { row, column }, inner))
    }
}
