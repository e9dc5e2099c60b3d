//! Saves on disk. This is the one place where saves meet files, threads and clocks.

mod file;
mod keeper;
mod shelf;

pub use file::{default_data_dir, make_folder, read, write};
pub use shelf::{News, Shelf, Shelved, Slot};
