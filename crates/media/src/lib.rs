//! Players' own pictures and models, and the zip that carries them with a save.
//!
//! A file is named by its content, as a [`MediaId`], and held in a [`Library`]. The functions in
//! [`make`] give items whose keys describe them in full, so a table is the same with or without
//! its files, and only looks different. This crate knows nothing of tables, disks or threads.

mod cutout;
mod face;
mod id;
mod library;
pub mod listing;
pub mod make;
mod mesh;
mod picture;
#[cfg(feature = "raster")]
mod portrait;
#[cfg(feature = "raster")]
mod press;
mod shape;
mod typed;
pub mod zip;

pub use cutout::Cutout;
pub use face::{Art, Face, Source, Typed, Window};
pub use id::MediaId;
pub use library::{FILE_LIMIT, Format, Library, Medium, check_file_size};
pub use mesh::{Mesh, TRIANGLE_LIMIT};
pub use picture::{PIXEL_LIMIT, Picture};
pub use shape::Outline;
pub use typed::Paste;
pub use zip::Bundle;

use baize_pieces::Key;
use serde::{Serialize, de::DeserializeOwned};

/// A key is this, and then its description as JSON.
const PREFIX: &str = "own/";

/// Whether a key names a face or a model of this crate's.
pub fn is_own(key: &Key) -> bool {
    key.as_str().starts_with(PREFIX)
}

fn key_of(description: &impl Serialize) -> Key {
    let json = serde_json::to_string(description).expect("a description is plain data");
    format!("{PREFIX}{json}").into()
}

fn described<T: DeserializeOwned>(key: &Key) -> Option<T> {
    serde_json::from_str(key.as_str().strip_prefix(PREFIX)?).ok()
}
