//! Saves on disk, or in a browser. This is the one place where saves meet files, threads and clocks.
//!
//! It knows no game's rules, and nothing of Bevy.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod keeper;
#[cfg(not(target_arch = "wasm32"))]
mod media;
mod news;
#[cfg(not(target_arch = "wasm32"))]
mod shelf;

#[cfg(target_arch = "wasm32")]
pub use browser::Shelf;
pub use news::{News, Shelved, Slot};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    file::{
        default_data_dir, make_folder, read, read_bundle, read_limited, write, write_bundle,
        write_bytes,
    },
    shelf::Shelf,
};
