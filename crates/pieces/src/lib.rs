//! A table as plain data: shapes, poses, prompts and gestures.
//!
//! Games, the sandbox and the renderer all speak it, so it knows none of them.
//!
//! Lengths are centimetres. On the table x grows east, y grows north and z grows up.
//! Turns are degrees clockwise, seen from above.

mod digest;
mod form;
mod geometry;
mod grid;
mod guide;
mod layout;
mod loose;
mod model;
mod name;
mod prompt;
mod seat;
mod spin;
mod text;

pub use digest::{Account, Gist, Summary};
pub use form::{Callout, Column, Field, Form, Input, Row};
pub use geometry::{Bounds, Point, Pose, contains};
pub use grid::{Cell, Grid, Placement, Tiling};
pub use guide::{Guide, GuideForm, Lattice};
pub use layout::{
    Gallery, Gauge, Inset, Interjection, Layout, Mark, Patch, Piece, Posture, Region, SeatPanel,
    Secret, Spot, Tally,
};
pub use loose::{BagOrder, Item, Kind, Pile, Unpacked};
pub use model::{Artist, Facet, Finish, Model, Part, Rgb, Solid, Stuff, Svg, Vertex};
pub use name::{Id, Key};
pub use prompt::{Gain, Gesture, Note, Preview, Prompt, Refusal, Told, Way};
pub use seat::{Colour, Seat, SeatSet};
pub use spin::{Point3, Spin};
pub use text::{Span, Text, capital, count};
