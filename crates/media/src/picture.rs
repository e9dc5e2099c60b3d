//! PNG, JPEG and WebP: measured from their headers, and decoded the right way up.

use crate::{Format, MediaId, check_file_size};
use baize_rules::Problem;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, metadata::Orientation,
};
use std::io::Cursor;

pub const PIXEL_LIMIT: u64 = 80_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub id: MediaId,
    /// Pixels across and down, once it is upright.
    pub size: [u32; 2],
}

impl Picture {
    /// Its width over its height.
    pub fn proportion(self) -> f32 {
        self.size[0] as f32 / self.size[1] as f32
    }
}

pub(crate) struct Header {
    pub format: Format,
    pub size: [u32; 2],
    orientation: Orientation,
}

pub(crate) fn format(bytes: &[u8]) -> Option<(Format, ImageFormat)> {
    match image::guess_format(bytes).ok()? {
        own @ ImageFormat::Png => Some((Format::Png, own)),
        own @ ImageFormat::Jpeg => Some((Format::Jpeg, own)),
        own @ ImageFormat::WebP => Some((Format::WebP, own)),
        _ => None,
    }
}

fn damaged(error: ImageError) -> Problem {
    Problem::new(match error {
        ImageError::Limits(_) => "The picture is too large to decode; save a smaller copy.".into(),
        _ => format!("The picture is damaged ({error}); use another copy of it."),
    })
}

impl Header {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        check_file_size(bytes.len() as u64)?;
        let (format, codec) = format(bytes).ok_or_else(|| {
            Problem::new("The file is not a PNG, JPEG or WebP picture; save it as one of those.")
        })?;
        let reader = ImageReader::with_format(Cursor::new(bytes), codec);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if !(1..=PIXEL_LIMIT).contains(&(u64::from(width) * u64::from(height))) {
            return Err(Problem::new(format!(
                "The picture is {width} by {height} pixels, and the most is 80 megapixels; \
                 save a smaller copy."
            )));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let size = match orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => [height, width],
            _ => [width, height],
        };
        Ok(Self {
            format,
            size,
            orientation,
        })
    }
}

/// Upright, in 8-bit colour, and with no side over `longest` pixels.
pub(crate) fn decode(bytes: &[u8], longest: u32) -> Result<DynamicImage, Problem> {
    let header = Header::read(bytes)?;
    let mut image = image::load_from_memory(bytes).map_err(damaged)?;
    if image.width().max(image.height()) > longest {
        image = image.thumbnail(longest, longest);
    }
    image.apply_orientation(header.orientation);
    Ok(if image.has_alpha() {
        image.into_rgba8().into()
    } else {
        image.into_rgb8().into()
    })
}
