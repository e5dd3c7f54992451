//! Picture puzzles, as the line-by-line game prints them.

use std::fs;

use image::{Rgb, RgbImage};

use crate::program::Folder;

/// Black and red above green and white.
pub fn quarters() -> RgbImage {
    let colours = [[0, 0, 0], [255, 0, 0], [0, 255, 0], [255, 255, 255]];
    RgbImage::from_fn(64, 64, |x, y| Rgb(colours[(y / 32 * 2 + x / 32) as usize]))
}

#[test]
fn a_text_picture_is_cut_by_tile_and_rebuilt_from_a_save() {
    let folder = Folder::new();
    fs::write(folder.path().join("art"), "\u{feff}aa华\r\n\x1b[1mccdd\r\n").unwrap();
    let played = folder.run(
        &["--board", "3 1/2 0", "--picture", "art", "--save", "game"],
        "d",
    );
    assert!(
        played.out.contains("Steps: 0\nccaa\n华  \n"),
        "{}",
        played.out
    );
    for command in ["--load", "replay"] {
        let again = folder.run(&[command, "game", "--picture", "art"], "").out;
        assert!(again.contains("1\nccaa\n  华\n"), "{again}");
    }
}

#[test]
fn a_png_and_a_jpeg_are_sketched_whatever_their_names() {
    let folder = Folder::new();
    for name in ["a.png", "a.jpg"] {
        quarters().save(folder.path().join(name)).unwrap();
        fs::rename(folder.path().join(name), folder.path().join("photo")).unwrap();
        let out = folder
            .run(&["--board", "3 1/2 0", "--picture", "photo"], "")
            .out;
        let line = out
            .lines()
            .skip_while(|line| *line != "Steps: 0")
            .nth(5)
            .unwrap();
        assert_eq!((&line[5..10], &line[25..30]), ("#####", "....."), "{out}");
    }
}

#[test]
fn a_picture_that_cannot_be_used_is_refused_with_the_cause() {
    let folder = Folder::new();
    let path = folder.path().join("a.jpg");
    quarters().save(&path).unwrap();
    let mut huge = fs::read(&path).unwrap();
    // The height and the width stand five bytes into a JPEG's frame header.
    let frame = huge
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    huge[frame + 5..frame + 9].fill(0x3f);
    for (bytes, cause) in [
        (&huge[..], "16191 by 16191 pixels"),
        (b"\x89PNG\r\n\x1a\nbroken", "damaged"),
        (b"GIF89a\x01\0\x01\0", "not a PNG, a JPEG, or text"),
        (b" \n\n", "it is empty"),
        (&[b'x'; 1001], "1000 columns"),
    ] {
        fs::write(&path, bytes).unwrap();
        folder.run(&["--picture", "a.jpg"], "").is_refused(cause);
    }
    folder
        .run(&["--picture", "b.jpg"], "")
        .is_refused("there is no file");
}
