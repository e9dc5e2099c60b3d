//! A table as plain data: shapes, poses, prompts and gestures.
//!
//! Lengths are centimetres. On the table x grows east, y grows north and z grows up.
//! Turns are degrees clockwise, seen from above.

mod geometry;
mod layout;
mod model;
mod name;
mod prompt;
mod seat;
mod text;

pub use geometry::{Bounds, Point, Pose, contains};
pub use layout::{
    Cell, Gallery, Grid, Layout, Mark, Patch, Piece, Placement, Posture, Region, SeatPanel, Spot,
    Tally,
};
pub use model::{Artist, Finish, Model, Part, Rgb, Solid, Stuff, Svg};
pub use name::{Id, Key};
pub use prompt::{Gain, Gesture, Preview, Prompt, Refusal, Told, Way};
pub use seat::{Colour, Seat, SeatSet};
pub use text::{Span, Text};
