//! Placing one rectangle inside another.

use ratatui::layout::Rect;

/// A rectangle of this size in the middle of `area`, or as much of one as fits.
pub fn centred(area: Rect, columns: usize, rows: usize) -> Rect {
    let width = columns.min(area.width.into()) as u16;
    let height = rows.min(area.height.into()) as u16;
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}
