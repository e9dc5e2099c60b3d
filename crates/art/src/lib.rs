//! The shared drawing kit, and faces turned into pixels.
//!
//! It knows the plain data of `baize-pieces`, and no game, rule or renderer.
//!
//! Drawings use SVG's axes: x grows to the right, y grows down and turns are degrees clockwise.
//! [`Clay`] builds models in the round. The `raster` feature adds the fonts and the rasteriser.

mod canvas;
mod clay;
pub mod curve;
mod depth;
#[cfg(feature = "raster")]
pub mod fonts;
mod ink;
pub mod path;
#[cfg(feature = "raster")]
mod picture;
pub mod plane;
pub mod portrait;
mod print;
mod scatter;
pub mod shapes;
pub mod space;

pub use canvas::{Canvas, Face};
pub use clay::Clay;
pub use ink::{Ink, hex, mix};
#[cfg(feature = "raster")]
pub use picture::{Picture, RenderError};
pub use print::Print;
pub use scatter::Scatter;
