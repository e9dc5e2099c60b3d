//! Pictures and small figures of animals.
//!
//! It knows nothing of any game or its cards.
//!
//! Each species is a few lines of strokes in `assets/bestiary`, whose README gives the notation.
//! The same strokes are drawn flat for its picture and filled out for its figure.
//!
//! ```
//! use baize_art::Canvas;
//! use baize_bestiary::{BOX, Species};
//!
//! let lion = Species::named("lion").unwrap();
//! let mut canvas = Canvas::centred(BOX);
//! lion.scene(&mut canvas);
//! assert!(!lion.figure().parts.is_empty());
//! ```

mod book;
mod figure;
mod markings;
mod notation;
mod outline;
mod paintwork;
mod picture;
mod reader;
mod sketch;

use baize_art::Canvas;
use baize_pieces::{Model, Point};
use book::{BOOK, Entry};

/// The width and height of a picture, which lies about the origin.
pub const BOX: Point = [100.0, 75.0];
/// The most that a figure measures from west to east, from south to north and upward.
pub const FIGURE_SIZE: [f32; 3] = [2.0, 2.0, 1.5];
/// The most triangles in a figure.
pub const FIGURE_TRIANGLES: usize = 900;

/// One kind of animal.
#[derive(Debug)]
pub struct Species {
    entry: Entry,
    habitat: &'static str,
    /// The share of [`FIGURE_SIZE`] that its figure fills, so that a stoat is less than a bison.
    stature: f32,
}

impl Species {
    pub fn all() -> &'static [Species] {
        &BOOK.species
    }

    /// The species with an English name, in capitals or not.
    pub fn named(name: &str) -> Option<&'static Species> {
        (Self::all().iter()).find(|species| species.name().eq_ignore_ascii_case(name))
    }

    pub fn name(&self) -> &'static str {
        self.entry.name
    }

    /// The animal on a clear ground, facing right and fitted to [`BOX`]. A climber has its branch.
    pub fn draw(&self, canvas: &mut Canvas) {
        picture::alone(canvas, &self.entry.sketch());
    }

    /// The animal in its habitat, which fills [`BOX`].
    pub fn scene(&self, canvas: &mut Canvas) {
        picture::at_home(canvas, &self.entry, BOOK.habitat(self.habitat));
    }

    /// A painted figure that faces east, centred over the origin, with its lowest point at z = 0.
    pub fn figure(&self) -> Model {
        let is_afloat = BOOK.habitat(self.habitat).is_afloat();
        figure::model(&self.entry.sketch(), self.stature, is_afloat)
    }
}
