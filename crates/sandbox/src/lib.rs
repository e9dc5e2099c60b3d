//! A table with no rules, as data: its contents, operations and undo.
//!
//! It finds a game's box only through the catalog, and knows nothing of Bevy, files or sockets.
//!
//! A seat changes the [`Sandbox`] by an [`Op`], and sees it through a [`View`]. Heights follow from
//! what lies on what, so only dice and thrown pieces need physics, and its answer is an `Op` too.
//! Where each seat has a screen of its own, the table is [`shared`].

mod arrival;
mod contents;
mod history;
mod kept;
mod kit;
mod landing;
mod layout;
mod limits;
mod mend;
mod op;
mod ops;
mod sandbox;
mod save;
pub mod shared;
mod survey;
mod view;
mod words;

pub use arrival::packet;
pub use contents::{Contents, HandOfCards, Loose, PileId, TableSize};
pub use history::Moment;
pub use kept::Kept;
pub use kit::Kit;
pub use landing::Landing;
pub use limits::{DEPTH_LIMIT, GUIDE_LIMIT, NAME_LIMIT, NOTE_LIMIT, PIECE_LIMIT, SCALES};
pub use op::{Done, GuideId, Op, Rested};
pub use sandbox::Sandbox;
pub use view::{HandView, Seen, View};
pub use words::shown;
