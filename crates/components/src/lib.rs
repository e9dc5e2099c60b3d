//! An owner's corrected tables and scans: the folder that holds them, and what they change.
//!
//! [`export`] gives the files to begin from, and [`Corrections::read`] takes them back as a
//! spreadsheet left them. It names no game, and only [`disk`] touches files.

mod archive;
mod changes;
mod corrections;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
mod export;
mod folder;

pub use changes::{Change, Difference};
pub use corrections::Corrections;
pub use export::export;
pub use folder::Folder;
