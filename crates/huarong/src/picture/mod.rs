//! Pictures for the picture puzzle: loading one, whichever kind it is.

mod art;
mod photo;

use std::path::Path;

use anyhow::{Context, Result};
use huarong_board::Board;
use step10_picture::draw_picture;

use crate::{files, text};
pub use art::{Art, FILLER};
pub use photo::Photo;

/// The name of the picture that needs no file.
pub const BUILT_IN: &str = "builtin";

/// The most that a picture's file may hold.
const MEGABYTES: u64 = 64;

/// The room that a photo takes when it is printed line by line.
const SKETCH_ROOM: (usize, usize) = (64, 20);

pub enum Picture {
    Art(Art),
    Photo(Photo),
}

impl Picture {
    /// The picture in the file at `path`. Its contents tell its kind; its name does not matter.
    pub fn load(path: &Path) -> Result<Picture> {
        if path == Path::new(BUILT_IN) {
            return Art::read(include_str!("pagoda.txt")).map(Picture::Art);
        }
        let bytes = files::read(path, MEGABYTES)?;
        let picture = match Photo::format_of(&bytes) {
            Some(format) => Photo::read(&bytes, format).map(Picture::Photo),
            None => Art::read(&text::decode(&bytes)).map(Picture::Art),
        };
        picture.with_context(|| format!("cannot use {} as a picture", files::name(path)))
    }

    /// The columns and rows of characters that show the picture best, within `room`.
    pub fn extent(&self, room: (usize, usize)) -> (usize, usize) {
        let (width, height) = match self {
            Picture::Art(art) if art.width() <= room.0 && art.height() <= room.1 => {
                return (art.width(), art.height());
            }
            Picture::Art(art) => (art.width(), art.height()),
            // A character is about twice as high as it is wide.
            Picture::Photo(photo) => (2 * photo.width(), photo.height()),
        };
        let columns = room.0.min(room.1 * width / height);
        (columns.max(1), room.1.min(room.0 * height / width).max(1))
    }

    /// `board` as lines of text, each tile drawn as the piece that lies under it in `goal`.
    pub fn text(&self, board: &Board, goal: &Board) -> String {
        let (columns, rows) = match self {
            Picture::Art(art) => (art.width(), art.height()),
            Picture::Photo(_) => self.extent(SKETCH_ROOM),
        };
        let columns = columns.next_multiple_of(board.width());
        let art = self.as_art(columns, rows.next_multiple_of(board.height()));
        draw_picture(board, &art.pieces(goal)).replace(FILLER, "")
    }

    /// The picture in characters alone, exactly `columns` by `rows`.
    pub fn as_art(&self, columns: usize, rows: usize) -> Art {
        match self {
            Picture::Art(art) => art.fitted(columns, rows),
            Picture::Photo(photo) => photo.sketch(columns, rows),
        }
    }
}
