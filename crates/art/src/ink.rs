use baize_pieces::Rgb;
use std::fmt;

/// A colour written as `0xRRGGBB`.
pub const fn hex(colour: u32) -> Rgb {
    let [_, red, green, blue] = colour.to_be_bytes();
    Rgb(red, green, blue)
}

/// The colour a `share` of the way from one to the other.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let blend = |a: u8, b: u8| (f32::from(a) * (1.0 - share) + f32::from(b) * share).round() as u8;
    Rgb(
        blend(from.0, to.0),
        blend(from.1, to.1),
        blend(from.2, to.2),
    )
}

/// What a shape is filled or stroked with: a colour, or a gradient from a [`Canvas`](crate::Canvas).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    source: Source,
    pub(crate) opacity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Flat(Rgb),
    Gradient(u32),
}

impl Ink {
    /// A colour that lets what is underneath show through.
    pub const fn wash(colour: Rgb, opacity: f32) -> Self {
        Self {
            source: Source::Flat(colour),
            opacity,
        }
    }

    pub(crate) fn gradient(id: u32) -> Self {
        Self {
            source: Source::Gradient(id),
            opacity: 1.0,
        }
    }

    pub(crate) fn paint(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.source {
            Source::Flat(Rgb(red, green, blue)) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
            Source::Gradient(id) => write!(f, "url(#d{id})"),
        })
    }
}

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Self {
        Self::wash(colour, 1.0)
    }
}
