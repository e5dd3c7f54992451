//! PNG and JPEG pictures.

use std::cell::RefCell;
use std::io::Cursor;

use anyhow::{Result, ensure};
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Pixel, Rgb, RgbImage, Rgba};

use super::Art;

/// The most pixels that are decoded, in millions.
const MEGAPIXELS: u64 = 64;

/// The longest side that is kept. No terminal shows more.
const KEPT_SIDE: u32 = 400;

pub struct Photo {
    pixels: RgbImage,
    /// The picture as it was last asked for, since every frame asks for the same.
    scaled: RefCell<RgbImage>,
}

impl Photo {
    /// The format of `bytes`, if it is one of the two.
    pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
        let format = image::guess_format(bytes).ok()?;
        matches!(format, ImageFormat::Png | ImageFormat::Jpeg).then_some(format)
    }

    pub fn read(bytes: &[u8], format: ImageFormat) -> Result<Photo> {
        // The decoders' errors repeat themselves in their causes.
        let damaged = |error| anyhow::anyhow!("it is damaged: {error}");
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        ensure!(
            (1..=MEGAPIXELS * 1_000_000).contains(&(u64::from(width) * u64::from(height))),
            "it is {width} by {height} pixels, and the limit is {MEGAPIXELS} million"
        );
        // A phone stores its photos sideways, with a note of which way is up.
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        if width.max(height) > KEPT_SIDE {
            image = image.thumbnail(KEPT_SIDE, KEPT_SIDE);
        }
        image.apply_orientation(orientation);
        let image = image.into_rgba8();
        let pixels = RgbImage::from_fn(image.width(), image.height(), |x, y| {
            let mut paper = Rgba([255; 4]);
            paper.blend(&image[(x, y)]);
            paper.to_rgb()
        });
        let scaled = RefCell::default();
        Ok(Photo { pixels, scaled })
    }

    pub fn width(&self) -> usize {
        self.pixels.width() as usize
    }

    pub fn height(&self) -> usize {
        self.pixels.height() as usize
    }

    /// The picture at exactly this many pixels.
    pub fn scaled(&self, width: usize, height: usize) -> RgbImage {
        let (width, height) = (width as u32, height as u32);
        let mut scaled = self.scaled.borrow_mut();
        if scaled.dimensions() != (width, height) {
            *scaled = imageops::resize(&self.pixels, width, height, FilterType::Triangle);
        }
        scaled.clone()
    }

    /// The picture without colour: the lighter a spot, the denser its character.
    pub fn sketch(&self, columns: usize, rows: usize) -> Art {
        const SHADES: &[u8] = b".:-=+*#%@";
        let pixels = self.scaled(columns, rows);
        Art::from_fn(columns, rows, |x, y| {
            let pixel: Rgb<u8> = pixels[(x as u32, y as u32)];
            char::from(SHADES[usize::from(pixel.to_luma()[0]) * SHADES.len() / 256])
        })
    }
}
