//! Turns players' files into pieces for the sandbox.

pub mod own;
pub mod tts;
