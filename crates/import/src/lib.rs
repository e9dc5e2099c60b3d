//! Turns players' files into pieces for the sandbox.
//!
//! It reads their [`own`] pictures, models and spreadsheets, and the saves of Tabletop Simulator
//! ([`tts`]). It names no game, and knows nothing of windows or of where saves are kept.

pub mod own;
pub mod tts;
