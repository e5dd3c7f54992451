//! Which part of the board is in the window: it follows the blank, unless the player scrolls.

use huarong_board::Position;
use ratatui::layout::Rect;

use super::grid::{Extent, Grid};

#[derive(Default)]
pub struct Viewport {
    /// The board's character that is at the top left of the window.
    pub offset: Extent,
    is_scrolled: bool,
    /// How the board was last drawn, which is what a click is aimed at.
    shown: Option<(Grid, Rect)>,
}

impl Viewport {
    pub fn follow(&mut self) {
        self.is_scrolled = false;
    }

    pub fn scroll(&mut self, right: isize, down: isize) {
        if let Some((grid, _)) = self.shown {
            let (across, below) = grid.pitch();
            self.offset.0 = self.offset.0.saturating_add_signed(right * across as isize);
            self.offset.1 = self.offset.1.saturating_add_signed(down * below as isize);
            self.is_scrolled = true;
        }
    }

    /// Notes that `grid` is about to be drawn in `window`, and settles the offset.
    pub fn place(&mut self, grid: Grid, window: Rect, blank: Position) {
        let settle = |axis: fn(Extent) -> usize| {
            let length = axis((window.width.into(), window.height.into()));
            let (start, cell) = (axis(grid.corner(blank)), axis(grid.cell));
            // Keep two of the blank's neighbours in sight on each side, where there is room.
            let margin = (2 * axis(grid.pitch()) + 1).min(length.saturating_sub(cell) / 2);
            let mut offset = axis(self.offset);
            if !self.is_scrolled {
                offset = offset.max((start + cell + margin).saturating_sub(length));
                offset = offset.min(start.saturating_sub(margin));
            }
            offset.min(axis(grid.extent()).saturating_sub(length))
        };
        self.offset = (settle(|extent| extent.0), settle(|extent| extent.1));
        self.shown = Some((grid, window));
    }

    /// Notes that no board is on the screen.
    pub fn hide(&mut self) {
        self.shown = None;
    }

    /// The cell that is drawn at this column and row of the screen.
    pub fn cell_at(&self, column: u16, row: u16) -> Option<Position> {
        let (grid, window) = self.shown?;
        if !window.contains((column, row).into()) {
            return None;
        }
        let x = usize::from(column - window.x) + self.offset.0;
        let y = usize::from(row - window.y) + self.offset.1;
        grid.locate(x, y).map(|(cell, _)| cell)
    }
}
